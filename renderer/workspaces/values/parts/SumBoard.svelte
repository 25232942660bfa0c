<script lang="ts">
  import {
    sumMoveTitle,
    moverIn,
    movesIn,
    nameOfSum,
    sumMoveId,
  } from '../../../../shared/lessons/sum-questions';
  import type { SumMove } from '../../../../shared/values/results';
  import { partsFigure } from '../../../../shared/values/views/sum-figure';
  import { getStudy } from '../../../study/context';
  import { offerNeutralFigure } from '../../../ui/context.svelte';
  import { watchJob } from '../../../ui/jobs.svelte';
  import PictureView from '../../../ui/figures/PictureView.svelte';

  // A sum while an exercise waits: its parts and its moves, with no value.

  const study = getStudy();
  const { sums } = study;

  const answer = watchJob('sum', () => sums.sumQuestion(sums.expression), sums.session);
  const report = $derived(answer.value);
  const moves = $derived(
    report && study.exercise?.kind === 'move' ? movesIn(report, sums.mover).moves : [],
  );

  offerNeutralFigure('sum', () => report && partsFigure(report));

  function onmove(move: SumMove): void {
    study.onanswer?.(sumMoveId(move));
  }
</script>

<section class="desk stack" aria-label="Board" aria-busy={!answer.fresh}>
  {#if report}
    {const shown = $derived(report)}
    <p class="total">{nameOfSum(shown)}</p>
    <p class="muted">
      A move is made in any one part, and whoever cannot move loses. The values and the views come
      back when the exercise is done.
    </p>
    <ol class="tiles parts" aria-label="Parts">
      {#each shown.parts as { title, picture }, index (index)}
        <li class="card stack" aria-label="Part {index + 1}">
          <strong>{index + 1}. {title}</strong>
          <PictureView
            {picture}
            board
            moves={moves.filter(({ part }) => part === index)}
            {onmove}
          />
        </li>
      {/each}
    </ol>
    {#if moves.length > 0}
      <h3>{moverIn(shown, sums.mover)}’s moves</h3>
      <ol class="tiles" aria-label="Moves">
        {#each moves as move (sumMoveId(move))}
          <li>
            <button class="item" onclick={() => onmove(move)}>
              {sumMoveTitle(move, shown)}
            </button>
          </li>
        {/each}
      </ol>
    {/if}
  {/if}
</section>

<style>
  section > :global(*) {
    flex: none;
  }

  ol {
    --tile: 260px;
    gap: 0 10px;
  }

  .parts {
    gap: 10px;
  }
</style>
