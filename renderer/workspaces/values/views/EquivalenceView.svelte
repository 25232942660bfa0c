<script lang="ts">
  import { abridge } from '../../../../shared/core/text';
  import { writeSum } from '../../../../shared/values/model/sum-text';
  import { CLASS_WORDS, RELATION_WORDS } from '../../../../shared/values/views/sum-words';
  import { getStudy } from '../../../study/context';
  import { offerFigure } from '../../../ui/context.svelte';
  import { watchJob } from '../../../ui/jobs.svelte';
  import ClassBadge from '../parts/ClassBadge.svelte';
  import ExpressionField from '../parts/ExpressionField.svelte';
  import ExpressionNotes from '../parts/ExpressionNotes.svelte';
  import Refusal from '../parts/Refusal.svelte';
  import { equivalenceFigure } from '../../../../shared/values/views/sum-figure';

  const NAMES = ['G', 'H'];
  const LABELS = ['First game', 'Second game'];

  const study = getStudy();
  const { sums } = study;
  const { equivalence: typed } = $derived(sums.state);
  const answer = watchJob('equivalence', () => ({
    expressions: [typed[0], typed[1]] satisfies [string, string],
    games: sums.gamesIn(...typed),
  }));
  /** Which of the two a refusal or a question is about, or −1. */
  const atFault = $derived(
    LABELS.findIndex((label) => answer.refusal?.startsWith(`The ${label.toLowerCase()}`)),
  );

  offerFigure(
    'equivalence',
    ({ answers }) =>
      answer.fresh && answer.value ? equivalenceFigure(answer.value, answers) : undefined,
    ['answers'],
  );
</script>

<div class="desk stack" aria-busy={!answer.fresh}>
  <p class="muted">
    Two games are equivalent when either can stand in for the other in any sum, and never change who
    wins.
  </p>
  {#each LABELS as label, index (label)}
    {const value = $derived(answer.value?.games[index].value)}
    <div class="row game">
      <strong>{NAMES[index]}</strong>
      <ExpressionField
        {label}
        value={typed[index]}
        invalid={index === atFault && !answer.ambiguity}
        oninput={(text) => (typed[index] = text)}
      />
      <span class="row worth">
        {#if value}<span class="grow">= {abridge(value.shown, 24)}</span><ClassBadge
            outcome={value.outcome}
          />{/if}
      </span>
    </div>
    <ExpressionNotes
      expression={typed[index]}
      answer={index === atFault ? answer : undefined}
      onrewrite={(text) => (typed[index] = text)}
    />
  {/each}
  {#if answer.refusal !== undefined && atFault < 0}
    <Refusal text={answer.refusal} />
  {:else if answer.value}
    {const { games, relation, witness, impartial } = $derived(answer.value)}
    <section class="card stack" aria-label="The answer" aria-live="polite">
      {#if witness}
        <h2>They are not equivalent{impartial ? '' : `: G ${RELATION_WORDS[relation]} H`}.</h2>
        <p>
          {games[0].value.outcome === games[1].value.outcome
            ? `Alone, both are ${games[0].value.outcome}.`
            : 'They differ even when played alone.'}
          A third game that tells them apart is <strong>{abridge(witness.text, 200)}</strong>:
        </p>
        <ul class="stack" aria-label="The two sums">
          {#each witness.sums as { text, value }, index (index)}
            <li class="row">
              <ClassBadge outcome={value.outcome} />
              <span class="grow">
                {NAMES[index]} + {abridge(witness.text, 40)} =
                <strong>{abridge(value.shown)}</strong>. {CLASS_WORDS[value.outcome]}.
              </span>
              <button
                class="button"
                aria-label="Play the sum with {NAMES[index]}"
                onclick={() => study.showSum(text)}
              >
                Play it
              </button>
            </li>
          {/each}
        </ul>
      {:else}
        <h2>They are equivalent.</h2>
        <p class="row">
          <span class="grow">
            Both are worth {abridge(games[0].value.shown)}, so the second player wins G {impartial
              ? '+'
              : '−'} H, and no third game can tell them apart.
          </span>
          <button
            class="button"
            onclick={() =>
              study.showSum(
                writeSum([games[0].text, impartial ? games[1].text : `-(${games[1].text})`]),
              )}
          >
            Play it
          </button>
        </p>
      {/if}
    </section>
  {/if}
</div>

<style>
  .desk {
    max-width: 900px;
    font-size: 14px;
  }

  .game {
    gap: 10px;
    font-size: 16px;
  }

  .game > strong {
    width: 14px;
  }

  .worth {
    width: 180px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 17px;
  }
</style>
