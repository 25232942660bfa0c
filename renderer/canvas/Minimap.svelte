<script lang="ts">
  import type { Rect } from '../../shared/figure/geometry';
  import { LAYER, type Scene } from '../../shared/figure/scene';
  import { getEnvironment } from '../ui/context.svelte';
  import { MAP_ROOM, type Camera } from './camera.svelte';
  import { ViewMap } from './map';

  const MAX_SIDE = MAP_ROOM - 20;
  const MIN_SIDE = 64;
  /** Between it and the pane's corner. */
  const INSET = 10;

  const { scene, bounds, camera }: { scene: Scene; bounds: Rect; camera: Camera } = $props();

  const { settings } = getEnvironment();

  const needed = $derived(
    bounds.width > camera.visible.width * 1.05 || bounds.height > camera.visible.height * 1.05,
  );
  const map = $derived.by(() => {
    const scale = MAX_SIDE / Math.max(bounds.width, bounds.height);
    const [width, height] = [bounds.width, bounds.height].map((side) =>
      Math.round(Math.max(MIN_SIDE, side * scale)),
    );
    return new ViewMap(bounds, width, height);
  });
  const [left, top, width, height] = $derived(map.place(camera.visible));

  const coversSomething = $derived.by(() => {
    const { visible, zoom } = camera;
    const right = visible.x + visible.width / 2;
    const bottom = visible.y + visible.height / 2;
    const corner = {
      x: right - (map.width + INSET) / zoom,
      y: bottom - (map.height + INSET) / zoom,
    };
    return scene.boxes.some(
      ({ layer, x, y, width, height }) =>
        layer !== LAYER.panel &&
        x + width / 2 > corner.x &&
        x - width / 2 < right &&
        y + height / 2 > corner.y &&
        y - height / 2 < bottom,
    );
  });
  /** It must not go from under the pointer that is dragging it. */
  let isHeld = $state(false);

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    camera.centreOn(map.toView({ x: event.offsetX, y: event.offsetY }));
  }
</script>

{#if settings.overviewMap || isHeld || (needed && !coversSomething)}
  <div
    class="map"
    role="img"
    aria-label="Overview map"
    title="The whole view. Drag here to move about."
    style:width="{map.width}px"
    style:height="{map.height}px"
    style:inset="auto {INSET}px {INSET}px auto"
    onpointerenter={() => (isHeld = true)}
    onpointerleave={() => (isHeld = false)}
    onpointerdown={point}
    onpointermove={point}
  >
    <canvas {@attach (canvas) => map.draw(canvas, scene, false)}></canvas>
    <div
      class="frame"
      style:left="{left}px"
      style:top="{top}px"
      style:width="{width}px"
      style:height="{height}px"
    ></div>
  </div>
{/if}

<style>
  .map {
    position: absolute;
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
