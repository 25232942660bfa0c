<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Size } from '../../../shared/figure/geometry';
  import type { Target } from '../../../shared/figure/scene';
  import type { TreeLayout } from '../../../shared/strategic/views/tree/layout';
  import { paintSlice } from '../../../shared/strategic/views/tree/paint';
  import Headings from '../../canvas/Headings.svelte';
  import Minimap from '../../canvas/Minimap.svelte';
  import { mountGraph, turnWheel, type Mounted } from '../../canvas/mount';
  import { getStudy } from '../../study/context';
  import { getEnvironment } from '../../ui/context.svelte';
  import LeafField from './search/LeafField.svelte';

  interface Props {
    layout: TreeLayout;
    /** Changes when the drawing is of something else, and so is framed afresh. */
    subject: string;
    busy: boolean;
    /** Is given the canvas's size, at first and whenever it changes. */
    onresize: (size: Size) => void;
    /** What lies over the canvas. */
    children?: Snippet<[Mounted]>;
  }

  const { layout, subject, busy, onresize, children }: Props = $props();

  const { commands, settings } = getEnvironment();
  const { trees } = getStudy();

  let container: HTMLElement;
  let mounted = $state.raw<Mounted>();
  let pointing = $state(false);
  let shown: { subject: string; layout: TreeLayout } | undefined;

  const chosen = $derived(layout.nodes.find(({ id }) => id === trees.state.chosen));
  const focus = $derived(chosen ?? layout.nodes[0]);
  // The overlay changes at every step of a search, before the step's layout has come.
  const ringed = $derived(trees.overlay.kind === 'play' ? null : trees.state.chosen);
  const scene = $derived(paintSlice(layout, ringed, settings.palette));

  function activate({ action, node }: Target): void {
    const target = layout.nodes.find(({ id }) => String(id) === node);
    if (!target) return;
    trees.state.chosen = target.id;
    if (action === 'fold') trees.fold(target.id, target.hidden === target.moves);
    else if (target.moves === 0) trees.typed.typeAt(target.id);
  }

  function measure(): void {
    onresize({ width: container.clientWidth, height: container.clientHeight });
  }

  onMount(() => {
    mounted = mountGraph(
      commands,
      container,
      { activate, hover: (target) => (pointing = target !== null) },
      (camera) => {
        measure();
        camera.resize(focus);
      },
    );
    measure();
    return mounted.unmount;
  });

  $effect(() => {
    if (!mounted) return;
    const { camera, canvas } = mounted;
    const next = { subject, layout };
    untrack(() => {
      const before =
        shown?.subject === subject
          ? shown.layout.nodes.find(({ id }) => id === focus.id)
          : undefined;
      if (before && shown?.layout !== layout) camera.reshape(layout.bounds, before, focus);
      else if (!before) camera.open(layout.bounds, focus, false);
    });
    shown = next;
    canvas.show(scene);
  });

  const chosenId = $derived(chosen?.id);
  $effect(() => {
    if (chosenId !== undefined) untrack(() => mounted?.camera.reveal(focus));
  });

  function stopTyping(): void {
    trees.typed.stopTyping();
    container.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const keys = layout.downward
      ? ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
      : ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
    const { nodes } = layout;
    const level = nodes.filter((node) => node.level === focus.level);
    const place = level.indexOf(focus);
    const ways = [
      nodes[focus.parent ?? 0],
      nodes.find(({ parent }) => parent === nodes.indexOf(focus)),
      level[place - 1],
      level[place + 1],
    ];
    if (keys.includes(event.key)) trees.state.chosen = (ways[keys.indexOf(event.key)] ?? focus).id;
    else if (event.key === 'Enter')
      activate({ action: focus.moves > 0 ? 'fold' : 'choose', node: String(focus.id) });
    else return;
    event.preventDefault();
  }
</script>

<div class="pane">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={['canvas', { pointing }]}
    role="application"
    aria-label="Graph"
    aria-roledescription="game tree; the arrow keys walk it"
    aria-busy={busy}
    tabindex="0"
    bind:this={container}
    onwheel={(event) => turnWheel(event, mounted?.camera, true)}
    {onkeydown}
    onpointerup={() => container.focus({ preventScroll: true })}
  ></div>
  {#if mounted}
    {const { camera } = $derived(mounted)}
    {#if layout.rowHeadings}<Headings band={layout.rowHeadings} axis="y" {camera} />{/if}
    {#if layout.columnHeadings}<Headings band={layout.columnHeadings} axis="x" {camera} />{/if}
    {#if chosen?.moves === 0 && trees.typed.hasField(chosen.id)}
      <LeafField {layout} leaf={chosen} {camera} ondone={stopTyping} />
    {/if}
    <Minimap {scene} bounds={layout.bounds} {camera} />
    {@render children?.(mounted)}
  {/if}
</div>
