<script lang="ts">
  import { pluralise } from '../../../../shared/core/text';
  import { chartFigure } from '../../../../shared/document/figure';
  import {
    birthdayChart,
    birthdayNodes,
    MAX_DAYS_DRAWN,
    showNumber,
    type BirthdayTree,
  } from '../../../../shared/figure/birthday-tree';
  import { LIGHT } from '../../../../shared/figure/palette';
  import { LAST_BIRTHDAY } from '../../../../shared/study/values-state';
  import {
    ancestorOf,
    childrenOf,
    neighboursOf,
  } from '../../../../shared/values/algebra/birthdays';
  import {
    dyadic,
    formatDyadic,
    numberBirthday,
    type Dyadic,
  } from '../../../../shared/values/algebra/dyadic';
  import { numberWords } from '../../../../shared/values/views/number-words';
  import { getStudy } from '../../../study/context';
  import { getEnvironment, offerFigure } from '../../../ui/context.svelte';
  import FigureLinks from '../../../ui/figures/FigureLinks.svelte';
  import Shapes from '../../../ui/figures/Shapes.svelte';
  import Stepper from '../../../ui/controls/Stepper.svelte';

  const RULE =
    'Each day brings the next whole number at each end, and the midpoint of each pair of neighbours.';

  const { settings } = getEnvironment();
  const { sums } = getStudy();
  const { day, number: saved } = $derived(sums.state);
  const wanted: Dyadic = $derived(dyadic(BigInt(saved.numerator), saved.exponent));

  const ageOf = (number: Dyadic): number => day - Number(numberBirthday(number));
  const chosen = $derived(ancestorOf(wanted, -ageOf(wanted)));
  const tree: BirthdayTree = $derived.by(() => {
    const days = Math.min(day, MAX_DAYS_DRAWN);
    let root = ancestorOf(chosen, days - ageOf(chosen));
    while (ageOf(root) > days)
      root = childrenOf(root)[root.numerator > 0n && root.exponent === 0 ? 0 : 1];
    return { root, days, ringed: chosen };
  });
  const title = $derived(
    `The birthday tree to day ${day}${day > MAX_DAYS_DRAWN ? `, descending from ${showNumber(tree.root)}` : ''}`,
  );
  const chart = $derived(birthdayChart(title, tree, settings.palette));
  const form = $derived(
    `{${neighboursOf(chosen)
      .map((each) => (each ? formatDyadic(each) : ''))
      .join('|')}}`,
  );

  offerFigure('birthdays', () =>
    chartFigure(birthdayChart(title, tree, LIGHT), { title: 'Numbers', words: RULE, from: null }),
  );

  function choose({ numerator, exponent }: Dyadic): void {
    sums.state.number = { numerator: Number(numerator), exponent };
  }

  function calculate(): void {
    sums.set(form);
    sums.state.tab = 'calculator';
  }
</script>

<div class="desk stack">
  <div class="row wrap">
    <Stepper
      labels={['Day 0', 'Previous day', 'Next day', 'Last day']}
      step={day}
      last={LAST_BIRTHDAY}
      onstep={(next) => (sums.state.day = next)}
    />
    <h2 class="grow" role="status" style:flex-basis="260px">
      On day {day}, {pluralise(2 ** day, 'number is', 'numbers are')} born{day > 0
        ? `, making ${pluralise(2 ** (day + 1) - 1, 'number')} in all`
        : ''}.
    </h2>
    <FigureLinks name="the tree" />
  </div>
  <p class="muted">
    {RULE}
    {#if day > MAX_DAYS_DRAWN}Only the descendants of {showNumber(tree.root)} are drawn. Choose a number
      before you step on, to steer.{/if}
  </p>
  <section class="card row" aria-label="The chosen number" aria-live="polite">
    <p class="grow">
      <strong>{showNumber(chosen)} = {form.replaceAll('-', '−')}</strong>, born on day {numberBirthday(
        chosen,
      )}. {numberWords(chosen)}
    </p>
    <button class="button" onclick={calculate}>Open in the calculator</button>
  </section>
  <svg role="group" aria-label={title} viewBox="0 0 {chart.width} {chart.height}">
    <Shapes shapes={chart.shapes} />
    {#each birthdayNodes(tree) as { number, text, x, y, width, height } (text)}
      <rect
        role="button"
        tabindex="0"
        aria-label={text}
        x={x - width / 2}
        y={y - height / 2}
        {width}
        {height}
        rx="6"
        onclick={() => choose(number)}
        onkeydown={({ key }) => (key === 'Enter' || key === ' ') && choose(number)}
      />
    {/each}
  </svg>
</div>

<style>
  svg {
    flex: none;
    width: min(100%, 1200px);
    margin: 8px auto 0;
  }

  rect {
    fill: transparent;
    outline: none;
    cursor: pointer;
  }

  rect:hover,
  rect:focus-visible {
    stroke: var(--accent);
    stroke-width: 2;
  }

  section {
    font-size: 14px;
  }
</style>
