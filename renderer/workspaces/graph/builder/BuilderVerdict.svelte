<!-- Who wins the game that is being built, or why that is not known. -->
<script lang="ts">
  import { SYMMETRY_MAY_HELP } from '../../../../shared/board/own';
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import { symmetryClause } from '../../../../shared/graph/words/symmetry';
  import { getStudy } from '../../../study/context';
  import Spoiler from '../../../study/Spoiler.svelte';

  const { games } = getStudy();
  const { builder } = games;
  const { fault, failure, solved } = $derived(builder);
  const overview = $derived(solved ? games.explorer?.overview : undefined);

  // A card of progress under the board would change its size in the middle of drawing.
  $effect(() => {
    const session = games.solving;
    if (!session) return;
    session.shownInPlace = true;
    return () => (session.shownInPlace = false);
  });
</script>

<p role="status" aria-label="Result" aria-busy={!fault && !failure && !overview}>
  {#if fault}
    <strong>Not a game yet.</strong>
    {fault.problem}
    <span class="muted">{fault.cure}</span>
  {:else if failure?.isTooLarge}
    <strong>Too large to solve.</strong>
    {failure.message}
    {#if failure.message.includes(SYMMETRY_MAY_HELP)}
      <button class="link" onclick={() => builder.setSymmetry(true)}>Try it with symmetry</button>
    {/if}
  {:else if failure}
    <strong>Not solved.</strong>
    {failure.message}
    <button class="link" onclick={() => builder.solve()}>Try again</button>
  {:else if overview}
    <Spoiler>
      <strong>{overview.verdict}</strong>
      {#snippet instead()}<strong>Solved, and who wins is hidden while you play.</strong>{/snippet}
    </Spoiler>
    <span class="muted">
      {pluralise(overview.positions, 'position')}{symmetryClause(overview.symmetry)}.
      {#if overview.rules.moveLimit}It is drawn after {pluralise(
          Number(overview.rules.moveLimit),
          'move',
        )}.{/if}
      {#if overview.from !== null}Solved from {overview.from}.{/if}
    </span>
  {:else}
    <span class="muted">Solving…</span>
    {#if games.solving?.progress}
      {const { phase, done } = $derived(games.solving.progress)}
      <button class="link" onclick={() => games.solving?.cancel()}>Cancel</button>
      <span class="muted" aria-hidden="true">{phase}: {formatCount(done)}</span>
    {/if}
  {/if}
</p>

<style>
  /* Room for two lines, so that the board does not move under the pointer. */
  p {
    height: 44px;
    margin-top: 4px;
    overflow-y: auto;
    line-height: 20px;
  }

  strong {
    margin-right: 4px;
    font-size: 16px;
  }
</style>
