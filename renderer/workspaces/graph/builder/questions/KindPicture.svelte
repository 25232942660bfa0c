<script lang="ts">
  import type { Kind } from './kinds';

  const CELL = 12;

  const { kind }: { kind: Kind } = $props();

  const head = $props.id();
</script>

<svg class="fixed" width="38" height="38" viewBox="-1 -1 38 38" aria-hidden="true">
  <marker
    id={head}
    viewBox="0 0 4 4"
    refX="3"
    refY="2"
    markerWidth="3.6"
    markerHeight="3.6"
    orient="auto"
  >
    <path class="head" d="M0 0 4 2 0 4Z" />
  </marker>
  {#each kind.cells as mark, index (index)}
    <g transform="translate({(index % 3) * CELL} {Math.floor(index / 3) * CELL})">
      <rect width={CELL} height={CELL} class={{ marked: mark === '#' }} />
      {#if 'abx'.includes(mark)}<circle class={mark} cx={CELL / 2} cy={CELL / 2} r="4" />{/if}
    </g>
  {/each}
  {#if kind.arrow}<path class="arrow" d={kind.arrow} marker-end="url(#{head})" />{/if}
</svg>

<style>
  rect {
    fill: var(--paper);
    stroke: var(--drawLine);
    stroke-width: 0.7;
  }

  .marked {
    fill: var(--firstSoft);
  }

  .a {
    fill: var(--firstStrong);
  }

  .b {
    fill: var(--secondStrong);
  }

  .x {
    fill: none;
    stroke: var(--firstStrong);
    stroke-dasharray: 2 1.5;
  }

  .arrow {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  .head {
    fill: var(--ink);
  }
</style>
