<script lang="ts">
  import type { Scene } from '../../../../shared/figure/scene';
  import type { Camera } from '../../../canvas/camera.svelte';
  import { ViewMap } from '../../../canvas/map';
  import type { View } from '../../../../shared/graph/views';

  const { scene, view, camera }: { scene: Scene; view: View; camera: Camera } = $props();

  let width = $state(0);
  let height = $state(0);
  const map = $derived(new ViewMap(view.bounds, width, height));
  const generations = $derived(
    (view.downward ? view.rowHeadings : view.columnHeadings)?.items ?? [],
  );
  const every = $derived(
    Math.ceil((generations.length * 24) / Math.max(1, view.downward ? height : width)),
  );
</script>

<div class={['overview', { downward: view.downward }]}>
  <button
    aria-label="The whole tree. Choose a place to zoom in on."
    bind:clientWidth={width}
    bind:clientHeight={height}
    onclick={({ offsetX, offsetY }) => camera.closeIn(map.toView({ x: offsetX, y: offsetY }))}
  >
    <canvas {@attach (canvas) => map.draw(canvas, scene, true)}></canvas>
    {#each generations as { at }, index (index)}
      {const { x, y } = $derived(map.toMap({ x: at, y: at }))}
      {#if index % every === 0}
        <span
          class="muted small"
          style:left="{view.downward ? -12 : x}px"
          style:top="{view.downward ? y : -11}px"
        >
          {index + 1}
        </span>
      {/if}
    {/each}
  </button>
</div>

<style>
  .overview {
    position: absolute;
    inset: 0;
    background: var(--paper);
  }

  button {
    position: absolute;
    inset: 24px 8px 8px;
    width: calc(100% - 16px);
    cursor: zoom-in;
  }

  .downward button {
    inset: 8px 8px 8px 28px;
    width: calc(100% - 36px);
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  span {
    position: absolute;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
</style>
