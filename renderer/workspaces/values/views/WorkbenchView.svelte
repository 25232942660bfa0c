<script lang="ts" module>
  export const hasPanel = true;
  export const showsSum = true;
</script>

<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { LIMITS, LONGEST_EXPRESSION } from '../../../../shared/core/limits';
  import { PARTIZAN_SIDES } from '../../../../shared/core/players';
  import { abridge, formatCount } from '../../../../shared/core/text';
  import { workOfGame } from '../../../../shared/study/own-work';
  import { writeSum } from '../../../../shared/values/model/sum-text';
  import type { PartReport, SumMove, SumReport } from '../../../../shared/values/results';
  import { addedUp, sumVerdict } from '../../../../shared/values/views/sum-words';
  import { getStudy } from '../../../study/context';
  import Explanations from '../../../study/Explanations.svelte';
  import { getEnvironment, offerFigure } from '../../../ui/context.svelte';
  import FigureLinks from '../../../ui/figures/FigureLinks.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import { lastAnswered, watchJob } from '../../../ui/jobs.svelte';
  import SumDesk from '../parts/SumDesk.svelte';
  import PartCard from '../parts/PartCard.svelte';
  import Refusal from '../parts/Refusal.svelte';
  import { partsFigure, subjectOf, sumFigure } from '../../../../shared/values/views/sum-figure';
  import SumMoves from '../parts/SumMoves.svelte';

  const { notices } = getEnvironment();
  const study = getStudy();
  const { games, sums } = study;
  const { blank, play } = $derived(sums);
  const answer = watchJob(
    'sum',
    () => (blank ? null : sums.sumQuestion(sums.expression)),
    sums.session,
  );
  const read = lastAnswered(answer, () => blank);
  const report = $derived(read.value);
  const current = $derived(answer.fresh && answer.value !== undefined);
  const side = $derived(report?.sides.at(sums.mover) ?? report?.sides[0]);
  const names = $derived(report?.partizan ? PARTIZAN_SIDES : (['A', 'B'] as const));
  const kept = $derived(report !== undefined && sums.state.kept.includes(report.text));

  let explained = $state<number | null>(null);
  const asked = $derived(explained === null ? undefined : report?.parts.at(explained));
  const why = watchJob('explainPart', () =>
    asked
      ? { expression: asked.text, games: sums.gamesIn(asked.text), terms: games.setup.terms }
      : null,
  );
  const explanations = $derived([
    ...(asked && why.asked?.expression === asked.text ? (why.value ?? []) : []).map((each) => ({
      ...each,
      title: `Part ${(explained ?? 0) + 1}, played alone. ${each.title}`,
    })),
    ...(report?.explanations ?? []),
  ]);

  offerFigure(
    'sum',
    ({ answers }) => {
      if (!report || !answer.fresh) return undefined;
      return answers ? sumFigure(report, sums.mover, explanations) : partsFigure(report);
    },
    ['answers'],
  );

  const played = $derived.by(() => {
    const { lastMove } = sums;
    if (lastMove?.leaves !== sums.expression || sums.state.cursor === 0) return null;
    return `${names[lastMove.side]} played in part ${lastMove.move.part + 1}: ${lastMove.move.label}.`;
  });

  /** A part from one of the user's games goes by the name that the game has in the study. */
  function titleOf({ text, title }: PartReport): string {
    const game = Object.values(sums.gamesIn(text)).at(0);
    const work = text.startsWith('own') && game ? workOfGame(game, study.own.all) : undefined;
    return work?.name ?? title;
  }

  function onmove(move: SumMove): void {
    if (current) notices.guard(sums.move(move));
  }

  function remove(parts: PartReport[], removed: PartReport): void {
    const others = parts.filter((part) => part !== removed).map(({ text }) => text);
    if (current) sums.set(others.length > 0 ? writeSum(others) : '');
  }

  function open({ text, start, impartial }: SumReport): void {
    const second = sums.mover === 1;
    const games = sums.gamesIn(text);
    const own = Object.keys(games).length > 0 ? JSON.stringify(games) : '';
    if (own.length > LONGEST_EXPRESSION) {
      notices.fail(
        `A sum has a graph only if your rules in it hold ${formatCount(LONGEST_EXPRESSION)} characters or fewer in all.`,
      );
      return;
    }
    const rules = { parts: text, first: second && !impartial ? 'right' : 'left', own };
    const from = second && impartial ? `B ${start}` : undefined;
    notices.guard(study.showGraphOf({ game: 'sum', rules, from }));
  }
</script>

<div class="split">
  <SumDesk {answer} warnings={report?.warnings}>
    {#snippet beside()}
      <IconButton
        icon={Star}
        label="Keep this sum"
        pressed={kept}
        disabled={!current || (!kept && sums.state.kept.length >= LIMITS.keptSums)}
        onclick={() => report && sums.toggleKept(report.text)}
      />
    {/snippet}
    {#if report}
      {const shown = $derived(report)}
      <section aria-label="The total" aria-live="polite">
        <p class="total">
          {#if shown.parts.length > 1}
            <span class="muted">
              {abridge(addedUp(shown.parts.map(({ value }) => value.shown)), 200)}
            </span>
          {/if}
          = <strong>{shown.value.shown}</strong>
        </p>
        <h2>{sumVerdict(shown.value, !shown.partizan)}</h2>
      </section>
      <ol class="tiles" style:--tile="225px" aria-label="Parts">
        {#each shown.parts as part, index (index)}
          <PartCard
            part={{ ...part, title: titleOf(part) }}
            {index}
            moves={side?.moves.filter((move) => move.part === index) ?? []}
            explained={explained === index}
            {onmove}
            onremove={() => remove(shown.parts, part)}
            onexplain={() => (explained = explained === index ? null : index)}
          />
        {/each}
      </ol>
      <div class="row wrap">
        <button class="button" disabled={shown.noGraph !== null} onclick={() => open(shown)}>
          Open its graph
        </button>
        <span class="muted small grow">{shown.noGraph ?? ''}</span>
        <FigureLinks name="the sum" />
      </div>
      {#if asked && why.refusal !== undefined}<Refusal text={why.refusal} />{/if}
      <Explanations {explanations} subject={subjectOf(shown.text)} />
    {:else if blank}
      <p class="muted">Type an expression, or add parts from the list on the left.</p>
    {/if}
  </SumDesk>
  <SumMoves
    side={answer.refusal === undefined ? side : undefined}
    {names}
    {played}
    disabled={!current || play.computersTurn}
    {onmove}
  />
</div>

<style>
  .split :global(.desk > .stack) {
    gap: 10px;
  }

  .split :global([aria-pressed='true'] .lucide-star) {
    fill: var(--walked);
  }

  h2 {
    font-size: 15px;
  }
</style>
