<!-- The names of cells and points, written lightly. It goes inside an <svg>. -->
<script lang="ts">
  import { draftGeometry, isGridBoard } from '../../../../../shared/board/editing/draft';
  import { ownersOf } from '../../../../../shared/board/editing/pieces';
  import { inViewport } from '../../../../../shared/figure/pictures/board/plan';
  import type { Stage } from './targets';

  /** In pixels. Where sites are closer, their names would run together. */
  const LEAST_UNIT = { cell: 44, point: 22 };
  /** Between the lines that most often leave a point. */
  const ANGLE = -Math.PI / 8;

  const { stage }: { stage: Stage } = $props();

  const { data, plan, viewport } = $derived(stage);
  const isTiled = $derived(plan.layout.form === 'cells' || plan.layout.form === 'hexagons');

  const names = $derived.by(() => {
    if (plan.unit < LEAST_UNIT[isGridBoard(data.board) ? 'cell' : 'point']) return [];
    const owners = ownersOf(data);
    return draftGeometry(data.board).points.flatMap((point, index) => {
      const { x, y } = inViewport(viewport, point);
      const isTaken = data.board.playOn === 'points' && owners.has(index);
      if (isTiled) return isTaken ? [] : { name: point.name, x, y };
      const away = Math.max(24, (isTaken ? 0.36 : 0.16) * plan.unit);
      return {
        name: point.name,
        x: x + away * Math.cos(ANGLE) - 4,
        y: y + away * Math.sin(ANGLE) - 3,
      };
    });
  });
</script>

<g aria-hidden="true" text-anchor={isTiled ? 'middle' : 'start'} class={{ haloed: !isTiled }}>
  {#each names as { name, x, y } (name)}
    <text {x} {y}>{name}</text>
  {/each}
</g>

<style>
  text {
    fill: var(--muted);
    fill-opacity: 0.85;
    dominant-baseline: central;
  }

  .haloed {
    stroke: var(--paper);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
