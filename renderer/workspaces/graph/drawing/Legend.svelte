<script lang="ts">
  import { abridge } from '../../../../shared/core/text';
  import {
    focusKey,
    labelKey,
    legendOf,
    type LegendGroup,
  } from '../../../../shared/graph/drawing/highlights';
  import { pickedOutKey } from '../../../../shared/graph/drawing/picked-out';
  import { HIDINGS } from '../../../core/hiding';
  import Spoiler from '../../../study/Spoiler.svelte';
  import KeyEntries from '../../../ui/figures/KeyEntries.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import type { HighlightName } from '../../../../shared/graph/drawing/drawing';

  const HINTS: Record<HighlightName, string> = {
    regions:
      'Who wins with best play. Certain: whatever anyone plays. By choice: only with the right moves.',
    traps: 'A drawn or won position where one wrong move lets the opponent force a win.',
    shortest: 'The fewest moves from the start to an end, both players helping.',
    longest:
      'The most moves from the start to an end. Where play can loop there is no most, so the loop and the longest forced win are shown.',
    bestPlay: 'The line on which the winner hurries and the loser delays.',
  };

  const { explorer, hasNewColours }: { explorer: Explorer; hasNewColours: boolean } = $props();

  const { setup } = $derived(explorer);
  const { highlights } = $derived(setup);
  const networked = $derived(setup.name === 'network');

  // The last legend stays while the next game's is on its way, so that the graph keeps its size.
  let last: LegendGroup[] = [];
  const groups = $derived.by(() => {
    const { features, painter } = explorer;
    if (features && painter) last = legendOf(features, painter.view, explorer.colourBy);
    return last;
  });

  const view = $derived(explorer.painter?.view);
  const outdated = $derived(!explorer.features || !view);
  const picked = $derived(view && pickedOutKey(view, explorer.marks));
  const moveEntries = $derived(view && explorer.marks.focus ? focusKey(view) : []);
  const reading = $derived(labelKey(explorer.overview.start, explorer.overview.reading));
</script>

<fieldset
  class={['small', { awaited: groups.length === 0, outdated }]}
  aria-label="Highlights and legend"
>
  <Spoiler>
    {#snippet instead(hiding)}<span class="muted">{HIDINGS[hiding].legend}</span>{/snippet}
    {#if explorer.replay.labelling}
      <div class="row wrap"><KeyEntries entries={groups.at(0)?.entries ?? []} /></div>
    {:else}
      {#each groups as { highlight, title, entries } (highlight)}
        {const changed = $derived(hasNewColours && highlight === 'regions')}
        <div class={['row wrap', { changed }]} title={HINTS[highlight]}>
          {#if changed}<strong class="news" role="status">
              The colours have a new meaning
            </strong>{/if}
          <label class="row">
            <input type="checkbox" bind:checked={highlights[highlight]} />
            <strong>{title}</strong>
          </label>
          <KeyEntries {entries} off={!highlights[highlight]} />
        </div>
        {#if networked && highlight === 'regions'}
          <div class="reading">
            <span class={['muted', { unseen: moveEntries.length > 0 }]} title={reading}>
              {reading}
            </span>
            <div class="row"><KeyEntries entries={moveEntries} /></div>
          </div>
        {/if}
      {/each}
      {#if explorer.features?.pathways === null}
        <button
          class="link"
          title="In a game this large, they take a while to find."
          disabled={explorer.seeksFeatures}
          onclick={() => explorer.findFeatures()}
        >
          Find the traps and pathways
        </button>
      {/if}
      {#if picked?.matches}
        <label class="row" title="From the Ask tab">
          <input type="checkbox" bind:checked={setup.ask.highlights} />
          <strong>{picked.matches.title}</strong>
          <KeyEntries
            entries={picked.matches.entries.map((entry) => ({
              ...entry,
              text: abridge(entry.text, 44),
            }))}
          />
        </label>
      {/if}
      {#if picked?.sheet}
        <label class="row">
          <input type="checkbox" bind:checked={setup.sheet.marked} />
          <strong>{picked.sheet.title}</strong>
          <KeyEntries entries={picked.sheet.entries} />
        </label>
      {/if}
      {#if networked && groups.length > 0}
        <label class="row" title="Of the plain moves, draw only those that keep a win.">
          <input type="checkbox" bind:checked={setup.winningOnly} />
          <strong>Winning moves only</strong>
        </label>
      {/if}
    {/if}
  </Spoiler>
</fieldset>

<style>
  .changed {
    position: relative;
    border-radius: 3px;
    outline: 3px solid var(--walked);
    outline-offset: 2px;
  }

  /* A tab on the ring. It takes no room, so the graph keeps its size when it goes. */
  .news {
    position: absolute;
    bottom: calc(100% + 2px);
    left: -5px;
    padding: 0 6px;
    border-radius: 4px 4px 0 0;
    background: var(--walked);
    color: black;
    white-space: nowrap;
    pointer-events: none;
  }

  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 3px 16px;
    min-height: 34px;
    padding: 5px 12px;
    border-top: 1px solid var(--border);
  }

  /* The last game's numbers fade, unless the next game's come at once. */
  .outdated > :not(span) {
    opacity: 0;
    transition: opacity 0s 300ms;
  }

  /* About the room that the first legend will take, so that the first layout fits. */
  .awaited {
    height: clamp(48px, 1850px - 105vw, 68px);
  }

  div {
    gap: 3px 8px;
  }

  /* The key to a node's moves lies over the reading, so that the graph keeps its size. */
  .reading {
    position: relative;
    min-width: 175px;
    max-width: 100%;
  }

  .reading > span {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .reading > div {
    position: absolute;
    inset: 0 auto;
  }

  .unseen {
    visibility: hidden;
  }

  label {
    gap: 5px;
    cursor: pointer;
  }

  strong {
    font-weight: 600;
  }
</style>
