<!-- Under the depth: the evaluation, and where a search to that depth goes wrong. -->
<script lang="ts">
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import EvaluationField from '../../../ui/forms/EvaluationField.svelte';
  import ErrorList from './ErrorList.svelte';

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

{#if depth === null}
  <p class="muted">
    With a depth, a search stops early and guesses what the nodes there are worth. It can then be
    fooled, and this panel shows where.
  </p>
{:else}
  {#if isSolved}
    <EvaluationField id="evaluation" help={help.value} bind:text={search.evaluation} />
  {:else}
    <p class="muted">
      A node at that depth is evaluated as 0.
      {#if game}
        <button class="link" onclick={() => trees.openGame({ ...game, searchFrom: '' })}>
          Evaluate the game’s positions
        </button>
      {:else}
        To write an evaluation, choose a position in Games, and Search from here.
      {/if}
    </p>
  {/if}
  {#if verdict.value && trees.answers}
    {const { isFooled, words } = $derived(verdict.value)}
    <p class={isFooled ? 'error' : 'success'} role="status" aria-label="Its move">
      <strong>{isFooled ? 'Fooled here.' : 'Not fooled here.'}</strong>
      {words}
    </p>
  {/if}
  {#if game && isSolved}
    {#if !study.temporary}
      <button class="button" onclick={() => notices.guard(study.playAgainstSearch(game, depth))}>
        Play against this search
      </button>
    {/if}
    {#if trees.answers}<ErrorList {game} {depth} />{/if}
  {/if}
{/if}
