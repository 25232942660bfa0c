<!-- The depth and the evaluation, and where a search to that depth goes wrong. -->
<script lang="ts">
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import EvaluationField from '../../../ui/forms/EvaluationField.svelte';
  import DepthLimit from './DepthLimit.svelte';
  import ErrorList from './ErrorList.svelte';

  const EXAMPLE = { game: 'in-a-row', rules: {} };

  const { catalogue, notices } = getEnvironment();
  const study = getStudy();
  const { trees } = study;
  const { search } = $derived(trees.state);

  /** The game of positions that the tree is unfolded from, if it is. */
  const game = $derived.by(() => {
    const { source } = trees.saved;
    if (!('game' in source)) return null;
    const isListed = catalogue.games.some(({ name }) => name === source.game);
    return isListed || source.searchFrom !== undefined ? source : null;
  });
  const isSolved = $derived(game?.searchFrom !== undefined);
  const depth = $derived(search.algorithm === 'mcts' ? null : search.depth);

  const help = trees.watch('treeEvaluation', () =>
    isSolved && depth !== null ? { text: search.evaluation } : null,
  );
  const verdict = trees.watch('treeFooled', () =>
    depth !== null && trees.overlay.kind === 'search'
      ? { settings: trees.saved.search, folds: trees.saved.folds }
      : null,
  );
</script>

{#if isSolved}<DepthLimit />{/if}
{#if !isSolved}
  <p class="muted">
    A search that stops at a depth guesses what the positions there are worth. This tree has values
    only at its leaves, so it is searched to the end.
  </p>
  <button class="button" onclick={() => trees.openGame({ ...(game ?? EXAMPLE), searchFrom: '' })}>
    {game ? 'Search the game’s positions' : 'Try it on tic-tac-toe'}
  </button>
{:else if depth === null}
  <p class="muted">
    With a depth, a search stops early and guesses what the nodes there are worth. It can then be
    fooled, and this panel shows where.
  </p>
{:else}
  <EvaluationField id="evaluation" help={help.value} bind:text={search.evaluation} />
  {#if verdict.value && trees.answers}
    {const { isFooled, words } = $derived(verdict.value)}
    <p class={isFooled ? 'error' : 'success'} role="status" aria-label="Its move">
      <strong>{isFooled ? 'Fooled here.' : 'Not fooled here.'}</strong>
      {words}
    </p>
  {/if}
  {#if game}
    {#if !study.temporary}
      <button class="button" onclick={() => notices.guard(study.playAgainstSearch(game, depth))}>
        Play against this search
      </button>
    {/if}
    {#if trees.answers}<ErrorList {game} {depth} />{/if}
  {/if}
{/if}
