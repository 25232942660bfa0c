<!-- Lies over the canvas, and lets a node be moved among its siblings: by dragging, or with Ctrl and an arrow key. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { Point } from '../../../../shared/figure/geometry';
  import { siblingsOf } from '../../../../shared/strategic/views/search-findings/hand-order';
  import type { TreeLayout } from '../../../../shared/strategic/views/tree/layout';
  import type { PlacedNode } from '../../../../shared/strategic/views/tree/node-parts';
  import type { Mounted } from '../../../canvas/mount';
  import { getStudy } from '../../../study/context';
  import { ARROW_KEYS } from '../../../ui/arrow-keys';

  const { layout, mounted }: { layout: TreeLayout; mounted: Mounted } = $props();

  /** In pixels: a shorter drag is a click. */
  const LEAST_DRAG = 6;
  /** A small node can be taken from this far off its centre. */
  const LEAST_REACH = 10;
  /** How far beyond the first or the last sibling the mark stands. */
  const OUTER_GAP = 34;

  const { trees } = getStudy();
  const { search } = trees;
  const { camera, canvas } = $derived(mounted);
  const container = $derived(canvas.cy.container());
  const axis = $derived(layout.downward ? 'x' : 'y');

  let held = $state.raw<{ node: PlacedNode; from: Point; at: Point }>();
  const drag = $derived.by(() => {
    if (!held || Math.hypot(held.at.x - held.from.x, held.at.y - held.from.y) < LEAST_DRAG)
      return null;
    const { node, at } = held;
    const siblings = siblingsOf(layout.nodes, node.id);
    const stops = siblings.map((each) => camera.toScreen(each)[axis]);
    const own = siblings.findIndex(({ id }) => id === node.id);
    // It would land in this gap. The gaps on both sides of its own place leave it where it is.
    const gap = stops.filter((stop) => stop < at[axis]).length;
    const place = gap > own ? gap - 1 : gap;
    const before = gap > 0 ? stops[gap - 1] : stops[0] - 2 * OUTER_GAP;
    const after = stops.at(gap) ?? before + 2 * OUTER_GAP;
    const mark = { ...camera.toScreen(node), [axis]: (before + after) / 2 };
    return { node, at, place, mark: place === own ? null : mark };
  });

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left = 0, top = 0 } = container?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  function take(event: PointerEvent): void {
    const at = pointOf(event);
    const node = layout.nodes.find((each) => {
      const { x, y } = camera.toScreen(each);
      const reach = (length: number): number => Math.max(LEAST_REACH, (length * camera.zoom) / 2);
      return Math.abs(at.x - x) <= reach(each.width) && Math.abs(at.y - y) <= reach(each.height);
    });
    if (event.button === 0 && node && siblingsOf(layout.nodes, node.id).length > 1)
      held = { node, from: at, at };
  }

  function drop(): void {
    if (drag?.mark) search.moveNode(layout.nodes, drag.node.id, drag.place);
    held = undefined;
  }

  function moveByKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') held = undefined;
    const by = ARROW_KEYS[event.key]?.[axis];
    if (!by || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const { chosen } = trees.state;
    const siblings = siblingsOf(layout.nodes, chosen);
    const place = siblings.findIndex(({ id }) => id === chosen) + by;
    if (place >= 0 && place < siblings.length) search.moveNode(layout.nodes, chosen, place);
  }

  // Otherwise the whole tree would follow the pointer.
  const isHolding = $derived(held !== undefined);
  $effect(() => {
    if (!isHolding) return undefined;
    const { cy } = canvas;
    cy.userPanningEnabled(false);
    return () => void cy.userPanningEnabled(true);
  });
  $effect(() => (container ? on(container, 'pointerdown', take) : undefined));
  $effect(() => (container ? on(container, 'keydown', moveByKey, { capture: true }) : undefined));
</script>

<svelte:window
  onpointermove={(event) => held && (held = { ...held, at: pointOf(event) })}
  onpointerup={drop}
  onpointercancel={() => (held = undefined)}
/>

{#if drag}
  {#if drag.mark}
    <span class={['mark', axis]} style:left="{drag.mark.x}px" style:top="{drag.mark.y}px"></span>
  {/if}
  <span class="ghost" style:left="{drag.at.x}px" style:top="{drag.at.y}px">
    {drag.mark ? `Try as move ${drag.place + 1}` : 'Drag past a neighbour'}
  </span>
{/if}

<style>
  span {
    position: absolute;
    pointer-events: none;
  }

  .mark {
    width: 56px;
    height: 4px;
    border-radius: 2px;
    background: var(--accent);
    translate: -50% -50%;
  }

  .mark.x {
    rotate: 90deg;
  }

  .ghost {
    padding: 3px 9px;
    border-radius: 6px;
    color: var(--onStrong);
    background: var(--accent);
    white-space: nowrap;
    translate: -50% -54px;
  }
</style>
