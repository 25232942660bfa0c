<script lang="ts">
  import { LAYER, type Scene } from '../../shared/view/scene';
  import type { Rect } from '../../shared/view/types';
  import type { Camera } from './camera.svelte';

  const [MOST_WIDTH, MOST_HEIGHT, LEAST_SIDE] = [160, 170, 64];
  const DETAIL = 2;

  const { scene, bounds, camera }: { scene: Scene; bounds: Rect; camera: Camera } = $props();

  let canvas = $state<HTMLCanvasElement>();

  const needed = $derived(
    bounds.width > camera.visible.width * 1.05 || bounds.height > camera.visible.height * 1.05,
  );
  // A very tall or wide view is stretched across, so that its map can still be pointed at.
  const scale = $derived(Math.min(MOST_WIDTH / bounds.width, MOST_HEIGHT / bounds.height));
  const width = $derived(Math.round(Math.max(LEAST_SIDE, bounds.width * scale)));
  const height = $derived(Math.round(Math.max(LEAST_SIDE, bounds.height * scale)));

  function onMap(rect: Rect): [left: number, top: number, width: number, height: number] {
    const [across, down] = [width / bounds.width, height / bounds.height];
    return [
      (rect.x - rect.width / 2 - bounds.x) * across + width / 2,
      (rect.y - rect.height / 2 - bounds.y) * down + height / 2,
      Math.max(1, rect.width * across),
      Math.max(0.8, rect.height * down),
    ];
  }

  const frame = $derived(onMap(camera.visible));

  $effect(() => {
    const context = canvas?.getContext('2d');
    if (!context) return;
    context.setTransform(DETAIL, 0, 0, DETAIL, 0, 0);
    context.clearRect(0, 0, width, height);
    for (const box of scene.boxes) {
      if (box.shape === 'none' || box.layer === LAYER.badge) continue;
      context.fillStyle = box.stroke;
      context.fillRect(...onMap(box));
    }
  });

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    camera.centreOn({
      x: bounds.x + (event.offsetX / width - 0.5) * bounds.width,
      y: bounds.y + (event.offsetY / height - 0.5) * bounds.height,
    });
  }
</script>

{#if needed}
  <div
    class="map"
    role="img"
    aria-label="Overview map"
    title="The whole view. Drag here to move about."
    style:width="{width}px"
    style:height="{height}px"
    onpointerdown={point}
    onpointermove={point}
  >
    <canvas bind:this={canvas} width={width * DETAIL} height={height * DETAIL}></canvas>
    <div
      class="frame"
      style:left="{frame[0]}px"
      style:top="{frame[1]}px"
      style:width="{frame[2]}px"
      style:height="{frame[3]}px"
    ></div>
  </div>
{/if}

<style>
  .map {
    position: absolute;
    right: 10px;
    bottom: 10px;
    border-radius: 6px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--branch),
      0 2px 10px #0003;
    overflow: hidden;
    cursor: crosshair;
  }

  canvas {
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .frame {
    position: absolute;
    border: 1.5px solid var(--ink);
    border-radius: 2px;
    pointer-events: none;
  }
</style>
