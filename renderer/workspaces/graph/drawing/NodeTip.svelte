<script lang="ts">
  import type { SideNames } from '../../../../shared/core/players';
  import { abridge, pluralise } from '../../../../shared/core/text';
  import type { Point } from '../../../../shared/figure/geometry';
  import { distance } from '../../../../shared/figure/routing/curves';
  import type { Target } from '../../../../shared/figure/scene';
  import { focusKey } from '../../../../shared/graph/drawing/highlights';
  import { notationOf, writePosition } from '../../../../shared/graph/drawing/notation';
  import type { Painter } from '../../../../shared/graph/drawing/painter';
  import { standsForWords } from '../../../../shared/graph/words/symmetry';
  import { positionVerdict, trapVerdict } from '../../../../shared/graph/words/verdict';
  import { showsMoves, type ViewNode } from '../../../../shared/graph/drawing/drawing';
  import type { Camera } from '../../../canvas/camera.svelte';

  interface Props {
    tellsValues: boolean;
    target: Target;
    painter: Painter;
    camera: Camera;
    sides: SideNames;
  }

  const MARGIN = 4;

  const { target, painter, camera, sides, tellsValues }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const node = $derived(painter.locator.nodes.get(target.node));

  function verdict(at: ViewNode): string {
    const over = at.distance === 0;
    if (painter.view.seated) return positionVerdict(at, sides, over);
    const names: SideNames =
      at.side === 0
        ? ['The player to move', 'The opponent']
        : ['The opponent', 'The player to move'];
    return positionVerdict(at, names, over);
  }

  function lines(at: ViewNode): string[] {
    if (target.action === 'followRepeat') return ['A repeat', 'Go to where it first appears'];
    if (target.action === 'fold') {
      return [`${at.branch?.open ? 'Fold' : 'Unfold'} ${pluralise(at.branch?.moves ?? 0, 'move')}`];
    }
    const trap = at.trapDepth === null ? [] : [trapVerdict(at.trapDepth)];
    const values = [
      ...(at.grundy === null ? [] : [`Grundy value ${at.grundy}`]),
      ...(at.value === undefined ? [] : [`Value ${abridge(at.value)}`]),
    ];
    const text = writePosition(at, notationOf(painter.view));
    const name = painter.view.seated && at.distance !== 0 ? `${text}, ${at.player} to move` : text;
    return [
      at.cell ? `${at.cell}: ${name}` : name,
      verdict(at),
      ...(tellsValues ? values : []),
      ...trap,
      ...(at.standsFor === undefined ? [] : [standsForWords(at.standsFor)]),
      ...(focusKey(painter.view).length > 0 ? ['Grey dashes are moves in.'] : []),
    ];
  }

  /** The tip's top left corner, over a node or else under it. */
  function beside(at: ViewNode, paneWidth: number): Point {
    const { x, y } = camera.toScreen(at);
    const reach = (at.height / 2) * camera.zoom + 8;
    return {
      x: Math.max(MARGIN, Math.min(x - width / 2, paneWidth - width - MARGIN)),
      y: y - reach - height > 0 ? y - reach - height : y + reach,
    };
  }

  /** Beside a node the tip would hide its moves, so it takes the corner farthest from their ends. */
  function inCorner(at: ViewNode, paneWidth: number, paneHeight: number): Point {
    const { locator } = painter;
    const ends = [...locator.edgesFrom(at.id), ...locator.edgesTo(at.id)]
      .flatMap(({ from, to }) => locator.nodes.get(from === at.id ? to : from) ?? [])
      .concat(at)
      .map((end) => camera.toScreen(end));
    const roomAt = ({ x, y }: Point): number =>
      Math.min(...ends.map((end) => distance(end, { x: x + width / 2, y: y + height / 2 })));
    const corners = [MARGIN, paneHeight - height - MARGIN].flatMap((y) =>
      [MARGIN, paneWidth - width - MARGIN].map((x) => ({ x, y })),
    );
    return corners.reduce((best, corner) => (roomAt(corner) > roomAt(best) ? corner : best));
  }

  function placeOf(at: ViewNode): Point {
    const paneWidth = camera.visible.width * camera.zoom;
    const paneHeight = camera.visible.height * camera.zoom;
    return showsMoves(painter.view) ? inCorner(at, paneWidth, paneHeight) : beside(at, paneWidth);
  }
</script>

{#if node}
  {const { x, y } = $derived(placeOf(node))}
  {const [title, ...rest] = $derived(lines(node))}
  <div
    role="tooltip"
    bind:offsetWidth={width}
    bind:offsetHeight={height}
    style:left="{x}px"
    style:top="{y}px"
  >
    <strong>{title}</strong>
    {#each rest as line (line)}<span>{line}</span>{/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    display: grid;
    padding: 5px 9px;
    border-radius: 6px;
    font-size: 13px;
    white-space: nowrap;
    color: var(--paper);
    background: var(--ink);
    pointer-events: none;
  }
</style>
