<!-- A tree with its legend. One that is too large for the screen scrolls, or is shrunk if the reader asks. -->
<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window';
  import { sliceKey, withoutSearchedLine } from '../../../shared/strategic/views/tree/key';
  import type { Direction } from '../../../shared/strategic/views/tree/layout';
  import { layOutForPane } from '../../../shared/strategic/views/tree/pane';
  import type { TreeSlice } from '../../../shared/strategic/views/tree/slice';
  import KeyEntries from '../../ui/figures/KeyEntries.svelte';
  import PosedTree, { LEAST_SCALE } from '../../workspaces/strategic/search/PosedTree.svelte';
  import type { SearchAnswer } from '../../workspaces/strategic/state/search-answer.svelte';

  interface Props {
    slice: TreeSlice;
    direction: Direction;
    answer?: SearchAnswer;
    /** Whether it shows a search that is under way. */
    isMidSearch?: boolean;
  }

  const { slice, direction, answer, isMidSearch = false }: Props = $props();

  /** The share of the screen's height up to which a tree is enlarged. */
  const HEIGHT_SHARE = 0.55;
  /** A tree that is only a little too broad is shrunk unasked, down to this scale. */
  const LEGIBLE_SCALE = 0.85 * LEAST_SCALE;

  let width = $state(0);
  let isShrunk = $state(false);

  const room = $derived({ width, height: HEIGHT_SHARE * (innerHeight.current ?? 0) });
  const layout = $derived(layOutForPane(slice, direction, { width, height: Infinity }));
  const wholeScale = $derived(width / layout.bounds.width);
  const isTooBroad = $derived(wholeScale < LEGIBLE_SCALE);
  const isFitted = $derived(isTooBroad ? isShrunk : wholeScale < LEAST_SCALE);
  const legend = $derived(isMidSearch ? sliceKey(slice) : withoutSearchedLine(sliceKey(slice)));

  /** A tree that runs downward has its root in the middle. */
  function showRoot(pane: HTMLElement): void {
    if (layout.downward && width > 0) pane.scrollLeft = (pane.scrollWidth - width) / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="room"
  role="group"
  aria-label="The tree’s pane"
  tabindex={isTooBroad ? 0 : undefined}
  bind:clientWidth={width}
  {@attach showRoot}
>
  {#if width > 0}
    <PosedTree {layout} {room} {answer} fixedScale={isFitted ? wholeScale : undefined} />
  {/if}
</div>
{#if isTooBroad}
  <p class="muted small">
    {isShrunk ? '' : 'The tree scrolls sideways.'}
    <button class="link" onclick={() => (isShrunk = !isShrunk)}>
      {isShrunk ? 'Enlarge the tree' : 'See it whole'}
    </button>
  </p>
{/if}
<div class="legend row wrap small" role="group" aria-label="Legend">
  <KeyEntries entries={legend} />
</div>

<style>
  .room {
    display: flex;
    margin-inline: -10px;
    padding-block: 14px 6px;
    overflow: auto hidden;
  }

  .legend {
    gap: 2px 14px;
  }
</style>
