<!-- Every position of a game at which a search to one depth picks a move that worsens the outcome. -->
<script lang="ts">
  import { formatCount } from '../../../../shared/core/text';
  import type { GameSource } from '../../../../shared/study/strategic-state';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import { tableExport } from '../../../ui/export/offers';
  import Thumbnail from '../../../ui/figures/Thumbnail.svelte';

  const PAGE = 20;
  /** The most depths whose counts are shown. */
  const MAX_DEPTHS = 12;
  const RESULTS = { win: 'wins', draw: 'draws', loss: 'loses' };

  const { game, depth }: { game: GameSource; depth: number } = $props();

  const { notices, settings } = getEnvironment();
  const { trees } = getStudy();
  const { search } = $derived(trees.state);

  let limit = $state(PAGE);
  const question = $derived({ depth, evaluation: search.evaluation });
  const answer = trees.watch('treeSearchErrors', () => ({ ...question, limit }));

  async function saveAll(): Promise<void> {
    const { result } = await trees.ask('treeSearchErrors', question);
    if (result) settings.openExport({ only: [tableExport('where the search errs', result.table)] });
  }
</script>

{#if answer.value?.result}
  {const { words, counts, count, listed, pictures } = $derived(answer.value.result)}
  <section class="stack" aria-label="Where it errs" aria-busy={!answer.fresh}>
    <div class="row">
      <h3 class="grow">In the whole game</h3>
      {#if count > 0}
        <button class="link small" onclick={() => notices.guard(saveAll())}>Save the list…</button>
      {/if}
    </div>
    <p role="status">{words}</p>
    <div class="depths small" role="group" aria-label="Errors at each depth">
      <p class="muted"><span>Depth</span><span>Errors</span></p>
      {#each counts.slice(0, MAX_DEPTHS) as errors, index (index)}
        <button
          class="item"
          aria-current={index + 1 === depth}
          aria-label="Depth {index + 1}: errs at {formatCount(errors)}"
          onclick={() => (search.depth = index + 1)}
        >
          <span class="muted">{index + 1}</span><span>{formatCount(errors)}</span>
        </button>
      {/each}
    </div>
    <ol aria-label="Positions at which it errs">
      {#each listed as { position, move, result, bestMove, outcome }, index (position)}
        {const picture = $derived(pictures.at(index))}
        <li>
          <button
            class="item row"
            title="Search from here"
            aria-current={position === game.searchFrom}
            onclick={() => trees.openGame({ ...game, searchFrom: position })}
          >
            {#if picture}<Thumbnail {picture} name={position} />{/if}
            <span class="words grow">
              {#if !picture}<strong>{position}</strong>{/if}
              <span>Picks “{move}”: {RESULTS[result]}</span>
              <span class="muted">Misses “{bestMove}”: {RESULTS[outcome]}</span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
    {#if listed.length < count}
      <button class="link" onclick={() => (limit += 4 * PAGE)}>Show more</button>
    {/if}
  </section>
{:else if answer.value}
  <p class="muted">{answer.value.refusal}</p>
{/if}

<style>
  section {
    gap: 4px;
  }

  ol {
    margin: 0 -6px;
  }

  ol .item {
    display: flex;
    padding: 3px 6px;
  }

  .words {
    display: grid;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .depths > * {
    display: grid;
    padding: 3px 6px;
  }

  .depths {
    display: flex;
    flex-wrap: wrap;
    margin: 0 -6px;
  }

  .depths .item {
    width: auto;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
