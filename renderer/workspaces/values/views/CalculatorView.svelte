<script lang="ts" module>
  export const showsSum = true;
</script>

<script lang="ts">
  import { SIDES } from '../../../../shared/core/players';
  import { abridge, formatCount } from '../../../../shared/core/text';
  import { explanationFigure } from '../../../../shared/document/explanation-figure';
  import type { Figure } from '../../../../shared/document/figure';
  import type { Look } from '../../../../shared/document/look';
  import { bestMoveWords, sumVerdict } from '../../../../shared/values/views/sum-words';
  import { getStudy } from '../../../study/context';
  import Explanations from '../../../study/Explanations.svelte';
  import { offerFigure } from '../../../ui/context.svelte';
  import { lastAnswered, watchJob } from '../../../ui/jobs.svelte';
  import SumDesk from '../parts/SumDesk.svelte';
  import { subjectOf } from '../../../../shared/values/views/sum-figure';

  const EXAMPLES = [
    '{1/4|1}',
    '1/2 + 1/2 - 1',
    '{0,*|0}',
    '↑ + ↑ + *',
    'hackenbush(LRRLRRRR)',
    'cutcake(4,8)',
    'domineering(3,3) + 1',
  ];

  const { sums } = getStudy();
  const { blank } = $derived(sums);
  const answer = watchJob('calculate', () =>
    blank ? null : { expression: sums.expression, games: sums.gamesIn(sums.expression) },
  );
  const read = lastAnswered(answer, () => blank);
  const result = $derived(read.value);

  const QUESTION = [{ title: '', blocks: ['What is it worth, and who wins?'] }];

  function figure({ answers }: Look): Figure | undefined {
    if (!result || !answer.fresh) return undefined;
    const title = answers ? `It is worth ${abridge(result.value.shown)}.` : '';
    return explanationFigure(
      title,
      answers ? result.explanations : QUESTION,
      subjectOf(result.text),
    );
  }

  offerFigure('value', figure, ['answers']);
</script>

<SumDesk {answer} examples={EXAMPLES}>
  {#if result}
    <section class="card stack" aria-label="The result" aria-live="polite">
      <p class="total">= <strong>{result.value.shown}</strong></p>
      <h2>{sumVerdict(result.value)}</h2>
      <p>
        The position is {result.form}, and its value is born on day {abridge(
          formatCount(result.birthday),
        )}.
      </p>
      <ul>
        {#each SIDES as side (side)}<li>{bestMoveWords(result, side)}</li>{/each}
      </ul>
    </section>
    <Explanations explanations={result.explanations} subject={subjectOf(result.text)} />
  {/if}
</SumDesk>

<style>
  section {
    gap: 4px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
