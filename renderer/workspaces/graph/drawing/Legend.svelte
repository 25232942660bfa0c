<!-- One line that says what the marks on the graph mean, with the whole key one step away. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { abridge } from '../../../../shared/core/text';
  import type { LegendEntry } from '../../../../shared/figure/legend';
  import {
    focusKey,
    legendOf,
    storyKey,
    type LegendGroup,
  } from '../../../../shared/graph/drawing/highlights';
  import { pickedOutKey } from '../../../../shared/graph/drawing/picked-out';
  import { HIDINGS } from '../../../core/hiding';
  import Spoiler from '../../../study/Spoiler.svelte';
  import Popover from '../../../ui/controls/Popover.svelte';
  import KeyEntries from '../../../ui/figures/KeyEntries.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import WholeKey from './WholeKey.svelte';

  const LONGEST_ENTRY = 44;

  const { explorer }: { explorer: Explorer } = $props();

  const view = $derived(explorer.painter?.view);

  // The last legend stays while the next game's is on its way, so that it does not flicker.
  let last: LegendGroup[] = [];
  const groups = $derived.by(() => {
    const { features } = explorer;
    if (features && view) last = legendOf(features, view, explorer.colourBy);
    return last;
  });
  const outdated = $derived(!explorer.features || !view);

  /** What is drawn now, with what matters most first, since the end of the line may not fit. */
  const entries = $derived.by((): LegendEntry[] => {
    if (explorer.replay.labelling) return groups.at(0)?.entries ?? [];
    const { ask, sheet } = explorer.setup;
    const shown = groups.filter(({ highlight }) => explorer.ticked[highlight]);
    const picked = view && pickedOutKey(view, explorer.marks);
    const asked = [ask.highlights && picked?.matches, sheet.marked && picked?.sheet]
      .flatMap((section) => (section ? section.entries : []))
      .map(({ swatch, text }) => ({ swatch, text: abridge(text, LONGEST_ENTRY) }));
    return [
      ...asked,
      ...shown.flatMap(({ brief }) => brief),
      ...(view ? storyKey(view) : []),
      ...(view && explorer.marks.focus ? focusKey(view) : []),
    ];
  });
</script>

<section class="row" aria-label="Highlights and legend">
  <Spoiler>
    {#snippet instead(hiding)}<span class="muted">{HIDINGS[hiding].legend}</span>{/snippet}
    <div class={['line grow', { outdated }]}><KeyEntries {entries} /></div>
    {#if explorer.features?.pathways === null}
      <button
        class="link fixed"
        title="In a game this large, they take a while to find."
        disabled={explorer.seeksFeatures}
        onclick={() => explorer.findFeatures()}
      >
        Find the traps and pathways
      </button>
    {/if}
    <Popover label="Key and highlights">
      {#snippet face()}Key<ChevronUp size={14} />{/snippet}
      <WholeKey {explorer} {groups} />
    </Popover>
  </Spoiler>
</section>

<style>
  section {
    gap: 4px;
    flex: none;
    height: 34px;
    padding: 0 2px 0 10px;
    border-top: 1px solid var(--border);
  }

  /* An entry that does not fit wraps out of sight, whole. */
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0 9px;
    height: 28px;
    line-height: 28px;
    overflow: hidden;
  }

  .line > :global(span) {
    color: var(--ink);
  }

  /* The last game's legend fades, unless the next game's comes at once. */
  .outdated {
    opacity: 0;
    transition: opacity 0s 300ms;
  }
</style>
