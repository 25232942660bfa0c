<!-- The names of cells and points, written lightly. It goes inside an <svg>. -->
<script lang="ts">
  import { draftGeometry, isGridBoard } from '../../../../../shared/board/editing/draft';
  import { ownersOf } from '../../../../../shared/board/editing/pieces';
  import type { Point } from '../../../../../shared/figure/geometry';
  import { inViewport } from '../../../../../shared/figure/pictures/board/plan';
  import { distance } from '../../../../../shared/figure/routing/curves';
  import { pointBetween } from '../../../../../shared/figure/shapes';
  import type { Stage } from './targets';

  /** In pixels. Where sites are closer, their names would run together. */
  const LEAST_UNIT = { cell: 44, point: 22 };
  /** A name stands up and to the right, between the lines that most often leave a point. */
  const SLOPE = 0.55;

  const { stage }: { stage: Stage } = $props();

  const { data, plan, viewport } = $derived(stage);
  const isTiled = $derived(plan.layout.form === 'cells' || plan.layout.form === 'hexagons');

  /** A place for the name of a ring's centre, in the gap between two spokes that is most nearly level. */
  function betweenSpokes(centre: Point, spokes: number): Point {
    const ring = draftGeometry(data.board).points.slice(0, spokes);
    const gaps = ring.map((point, index) =>
      inViewport(viewport, pointBetween(point, ring[(index + 1) % spokes], 0.5)),
    );
    const [rightmost] = gaps.toSorted((a, b) => b.x - a.x);
    return pointBetween(centre, rightmost, 0.6);
  }

  const names = $derived.by(() => {
    if (plan.unit < LEAST_UNIT[isGridBoard(data.board) ? 'cell' : 'point']) return [];
    const owners = ownersOf(data);
    return draftGeometry(data.board).points.flatMap((point, index) => {
      const { x, y } = inViewport(viewport, point);
      const isTaken = data.board.playOn === 'points' && owners.has(index);
      if (isTiled) return isTaken ? [] : { name: point.name, x, y, anchor: 'middle' };
      const away = (isTaken ? 0.36 : 0.14) * plan.unit;
      if (data.board.shape === 'ring' && index < data.board.points) {
        const centre = { x: viewport.size.width / 2, y: viewport.size.height / 2 };
        const outside = pointBetween(
          centre,
          { x, y },
          1 + (1.25 * away + 8) / distance(centre, { x, y }),
        );
        return { name: point.name, ...outside, anchor: 'middle' };
      }
      if (data.board.shape === 'ring')
        return {
          name: point.name,
          ...betweenSpokes({ x, y }, data.board.points),
          anchor: 'middle',
        };
      return {
        name: point.name,
        x: x + away + 2,
        y: y - Math.max(10, away * SLOPE),
        anchor: 'start',
      };
    });
  });
</script>

<g
  aria-hidden="true"
  font-size={Math.min(17, Math.max(13, plan.unit / 11))}
  class={{ haloed: !isTiled }}
>
  {#each names as { name, x, y, anchor } (name)}
    <text {x} {y} text-anchor={anchor}>{name}</text>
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
