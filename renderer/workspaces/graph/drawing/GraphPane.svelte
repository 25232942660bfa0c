<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Target } from '../../../../shared/figure/scene';
  import type { Painter } from '../../../../shared/graph/drawing/painter';
  import { positionKey, showsMoves, type Drawing } from '../../../../shared/graph/drawing/drawing';
  import type { Camera } from '../../../canvas/camera.svelte';
  import type { Canvas } from '../../../canvas/canvas';
  import Headings from '../../../canvas/Headings.svelte';
  import Minimap from '../../../canvas/Minimap.svelte';
  import { mountGraph, turnWheel, ZOOM_STEP } from '../../../canvas/mount';
  import Spoiler from '../../../study/Spoiler.svelte';
  import { ARROW_KEYS } from '../../../ui/arrow-keys';
  import { getEnvironment } from '../../../ui/context.svelte';
  import Waiting from '../../../ui/controls/Waiting.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { activate, stepAside, stepOn } from '../state/navigation';
  import { VIEWS } from '../view-contract';
  import { withinFigure } from '../views/trap/state.svelte';
  import NodeTip from './NodeTip.svelte';
  import TreeOverview from './TreeOverview.svelte';

  const KEY_SCROLL = 80;
  const OVERVIEW_ZOOM = 0.5;
  /** In milliseconds. A pointer that only passes over a node, or between two, changes nothing. */
  const POINTING_DELAY = 120;

  const { explorer }: { explorer: Explorer } = $props();

  const { commands, host, notices, onScreen, settings } = getEnvironment();

  let container: HTMLElement;
  let canvas = $state.raw<Canvas>();
  let camera = $state.raw<Camera>();
  let hovered = $state.raw<Target | null>(null);
  let shown: { explorer: Explorer; painter: Painter; tree: string | null } | undefined;

  const painter = $derived(explorer.painter);
  // A table's note stands beside its controls.
  const note = $derived(painter?.view.form === 'table' ? '' : painter?.noteOn(explorer.marks));
  /** The node that the pointer has come to rest on. */
  let pointed = $state<string | null>(null);
  const marks = $derived.by(() => {
    const { marks: own } = explorer;
    const node =
      pointed === null || own.unlabelled ? undefined : painter?.locator.nodes.get(pointed);
    return node && node !== own.focus ? { ...own, focus: node } : own;
  });
  const scene = $derived(painter?.paint(marks, settings.palette));
  const focus = $derived(explorer.chosenNode ?? painter?.view.nodes[0] ?? { x: 0, y: 0 });

  /** A tree far too long for the pane is stretched to fill it, as an overview. */
  const stretched = $derived(
    painter?.view.form === 'tree' && camera?.afar === true && camera.zoom < OVERVIEW_ZOOM,
  );

  function measure(): void {
    const height = container.clientHeight + notices.takenHeight();
    settings.reshape(container.clientWidth / Math.max(1, height));
  }

  onMount(() => {
    const events = {
      activate: (target: Target) => void withinFigure(explorer, () => activate(explorer, target)),
      hover: (target: Target | null) => (hovered = target),
    };
    const mounted = mountGraph(commands, container, events, (lens) => {
      if (VIEWS[explorer.setup.name].fitsPane) measure();
      // A view that is about to be replaced is not worth drawing again.
      if (explorer.viewIsFresh) lens.resize(focus);
    });
    const lens = mounted.camera;
    canvas = mounted.canvas;
    camera = lens;
    onScreen.camera = lens;
    const withdraw = commands.offer({
      zoomIn: () => (stretched ? lens.closeIn(focus) : lens.zoomBy(ZOOM_STEP)),
      zoomOut: () => stretched || lens.zoomBy(1 / ZOOM_STEP),
    });
    return () => {
      withdraw();
      onScreen.camera = null;
      mounted.unmount();
    };
  });

  $effect(() => {
    const node = painter && showsMoves(painter.view) ? (hovered?.node ?? null) : null;
    const timer = setTimeout(() => (pointed = node), POINTING_DELAY);
    return () => clearTimeout(timer);
  });

  // Coming from another view, the pane may have its size already, and then no resize is seen.
  $effect(() => {
    if (!VIEWS[explorer.setup.name].fitsPane) return;
    untrack(measure);
  });

  /** A map of pictures is too tall for its words to be read from afar. */
  function opensWhole({ form, nodes }: Drawing): boolean {
    return form === 'network' || (form === 'diagram' && nodes[0].shows === 'text');
  }

  /** A tree that only folds or unfolds keeps its place. Any other new view is framed afresh. */
  function frame(lens: Camera, next: Painter): void {
    const request = explorer.shownRequest;
    const tree =
      request?.kind === 'tree'
        ? `${positionKey(request.root)} ${request.layout} ${request.strategyInDraw} ${request.positions}`
        : null;
    const before =
      shown?.explorer === explorer && tree !== null && shown.tree === tree
        ? shown.painter
        : undefined;
    const anchor = explorer.anchor ?? explorer.chosenNode?.id ?? '';
    const to = next.locator.nodes.get(anchor) ?? focus;
    if (before) lens.reshape(next.view.bounds, before.locator.nodes.get(anchor) ?? to, to);
    else lens.open(next.view.bounds, focus, opensWhole(next.view));
    explorer.anchor = null;
    shown = { explorer, painter: next, tree };
  }

  $effect(() => {
    // A slice that is about to be replaced is not worth painting again.
    if (shown?.painter === painter && painter?.view.slice && !explorer.viewIsFresh) return;
    if (!canvas || !camera || !painter || !scene) return;
    const lens = camera;
    untrack(() => {
      if (shown?.painter !== painter) frame(lens, painter);
    });
    canvas.show(scene);
  });

  const chosenId = $derived(explorer.chosenNode?.id);
  $effect(() => {
    if (chosenId === undefined) return;
    untrack(() => {
      if (explorer.chosenNode) camera?.reveal(explorer.chosenNode);
    });
  });

  function showOverview(): void {
    explorer.setup.name = 'table';
    explorer.setup.census = true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROW_KEYS[event.key];
    const { walk, chosenNode: chosen } = explorer;
    if (arrow && event.shiftKey) camera?.scrollBy(arrow.x * KEY_SCROLL, arrow.y * KEY_SCROLL);
    else if (arrow?.x === -1) void withinFigure(explorer, () => walk.stepTo(walk.cursor - 1));
    else if (arrow?.x === 1) void withinFigure(explorer, () => stepOn(explorer));
    else if (arrow) void withinFigure(explorer, () => stepAside(explorer, arrow.y));
    else if (event.key === 'Enter' && chosen && (chosen.branch ?? chosen.repeatOf)) {
      activate(explorer, { action: chosen.branch ? 'fold' : 'followRepeat', node: chosen.id });
    } else return;
    event.preventDefault();
  }
</script>

{#if note}
  <p class={['note muted small', { left: explorer.showsOtherView }]}>
    {note}
    {#if painter?.view.form === 'network' && painter.view.slice}
      <button class="link" onclick={showOverview}> See the overview </button>
    {/if}
  </p>
{/if}
{#if explorer.showsOtherView && host.longTasks.has(explorer.session)}
  <div class="awaited"><Waiting /></div>
{/if}
<div class={['pane', { waiting: !painter, left: explorer.showsOtherView }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={['canvas', { pointing: hovered }]}
    role="application"
    aria-label="Graph"
    aria-roledescription="game graph; the arrow keys walk it"
    aria-busy={!explorer.viewIsFresh || !explorer.features}
    tabindex="0"
    bind:this={container}
    onwheel={(event) => turnWheel(event, camera, painter?.view.form !== 'network')}
    {onkeydown}
    onpointerup={() => {
      container.focus({ preventScroll: true });
    }}
    onpointerleave={() => (hovered = null)}
  ></div>
  {#if camera && painter && scene}
    {const { view } = $derived(painter)}
    {#if stretched}
      <TreeOverview {scene} {view} {camera} />
    {:else}
      {#if view.rowHeadings}<Headings band={view.rowHeadings} axis="y" {camera} />{/if}
      {#if view.columnHeadings}<Headings band={view.columnHeadings} axis="x" {camera} />{/if}
      <Minimap {scene} bounds={view.bounds} {camera} />
    {/if}
    {#if camera.afar}
      <button class={['closer link small', { stretched }]} onclick={() => camera?.closeIn(focus)}>
        Zoom in to read the positions
      </button>
    {/if}
    {#if hovered && !explorer.marks.unlabelled?.has(hovered.node)}
      <Spoiler>
        <NodeTip
          tellsValues={explorer.tellsValues}
          target={hovered}
          {painter}
          {camera}
          sides={explorer.overview.sides}
        />
      </Spoiler>
    {/if}
  {/if}
</div>

<style>
  .note {
    padding: 3px 14px;
    background: var(--surface);
  }

  /* After a moment, so that a view that comes quickly does not flicker. */
  .left {
    opacity: 0;
    pointer-events: none;
    transition: opacity 0s 300ms;
  }

  /* It lies over the pane, which keeps its size. */
  .awaited {
    height: 0;
    text-align: center;
  }

  .closer {
    position: absolute;
    inset: 2px 8px auto auto;
    padding: 0 6px;
    border-radius: 4px;
    background: var(--paper);
  }

  .closer.stretched {
    inset: auto auto 4px 8px;
  }

  /* The last game's drawing is dimmed before it can be read as this one's, but not for just a few frames. */
  .waiting .canvas {
    opacity: 0.25;
    transition: opacity 0s 100ms;
  }
</style>
