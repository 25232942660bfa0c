<!-- Marks a target. It goes inside an <svg>. -->
<script lang="ts">
  import type { Target } from './targets';

  const {
    target,
    look,
  }: { target: Target; look: 'plain' | 'pointed' | 'leaving' | 'chosen' | 'missing' } = $props();

  const { x, y, radius, corners, ends, kind } = $derived(target);
</script>

{#if ends}
  <line class={look} x1={ends[0].x} y1={ends[0].y} x2={ends[1].x} y2={ends[1].y} />
{:else if corners}
  <polygon class={look} points={corners.map((corner) => `${corner.x},${corner.y}`).join(' ')} />
{:else}
  <circle class={look} cx={x} cy={y} r={kind === 'spot' ? 10 : radius} />
{/if}

<style>
  polygon,
  circle {
    fill: transparent;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  line {
    stroke-width: 14;
    stroke-linecap: round;
    stroke-opacity: 0.3;
  }

  .pointed {
    stroke: var(--accent);
  }

  .leaving {
    fill: var(--paper);
    fill-opacity: 0.6;
    stroke: var(--accent);
  }

  .leaving:not(line) {
    stroke-dasharray: 6 5;
  }

  .chosen {
    fill: var(--match);
    fill-opacity: 0.18;
    stroke: var(--match);
  }

  line.chosen {
    stroke-opacity: 0.55;
  }

  .missing {
    stroke: var(--branch);
    stroke-width: 1.5;
    stroke-dasharray: 4 5;
  }
</style>
