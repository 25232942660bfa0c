<script lang="ts" module>
  export const showsSum = true;
</script>

<script lang="ts">
  import { abridge } from '../../../../shared/core/text';
  import { typeset } from '../../../../shared/values/algebra/print';
  import { heatWords } from '../../../../shared/values/views/heat-words';
  import { LAST_STEP, stepWords } from '../../../../shared/values/views/thermograph-chart';
  import {
    coolingWords,
    partCharts,
    partsThermographs,
    thermographFigure,
    thermographFrames,
    wholeChart,
  } from '../../../../shared/values/views/thermograph-figures';
  import { figureExport, type Exportable } from '../../../core/exportable';
  import { getStudy } from '../../../study/context';
  import { getEnvironment, offerExports } from '../../../ui/context.svelte';
  import FigureLinks from '../../../ui/figures/FigureLinks.svelte';
  import Glossed from '../../../ui/controls/Glossed.svelte';
  import { jobSession, lastAnswered, watchJob } from '../../../ui/jobs.svelte';
  import KeyEntries from '../../../ui/figures/KeyEntries.svelte';
  import Shapes from '../../../ui/figures/Shapes.svelte';
  import Stepper from '../../../ui/controls/Stepper.svelte';
  import Tabs from '../../../ui/controls/Tabs.svelte';
  import SumDesk from '../parts/SumDesk.svelte';
  import { subjectOf } from '../../../../shared/values/views/sum-figure';

  const EXAMPLES = [
    '{4|0}',
    '{3||2|1}',
    '{3|-3} + {20|2||0}',
    'domineering(3,4)',
    'toads(TTT..FFF)',
  ];

  const { settings } = getEnvironment();
  const { sums } = getStudy();
  const { state: saved } = sums;
  const { blank } = $derived(sums);

  const question = $derived({ expression: sums.expression, games: sums.gamesIn(sums.expression) });
  const session = jobSession();
  const answer = watchJob('temperature', () => (blank ? null : question), session);
  const read = lastAnswered(answer, () => blank);
  const report = $derived(read.value);
  const isCurrent = $derived(answer.fresh && answer.value !== undefined);

  const canBuild = $derived((report?.thermograph.options.length ?? 0) > 0);
  const building = $derived(canBuild && saved.thermograph === 'build');
  let step = $state(0);
  const notch = $derived(Math.min(saved.notch, report?.notches ?? 0));
  const taxed = watchJob(
    'cooling',
    () => (isCurrent && notch > 0 ? { ...question, notch } : null),
    session,
  );
  const cooling = $derived(
    notch > 0 && !building && taxed.asked?.expression === sums.expression ? taxed.value : undefined,
  );

  function exportables(): Exportable[] {
    if (!report || !isCurrent) return [];
    const subject = subjectOf(report.text);
    const all: Exportable[] = [
      figureExport('view', 'The thermograph', 'thermograph', () =>
        thermographFigure(report, subject, cooling),
      ),
    ];
    const figures = (): ReturnType<typeof thermographFrames> => thermographFrames(report, subject);
    if (canBuild) {
      const steps = {
        id: 'steps',
        label: 'How it is built, step by step',
        stem: 'thermograph-steps',
        figures,
      };
      if (building) all.unshift(steps);
      else all.push(steps);
    }
    if (report.parts.length > 0)
      all.push(
        figureExport('parts', 'The parts’ thermographs', 'thermographs', () =>
          partsThermographs(report, subject),
        ),
      );
    return all;
  }

  offerExports('ofView', exportables);
</script>

<SumDesk {answer} examples={EXAMPLES}>
  {#if report}
    {const chart = $derived(
      wholeChart(report, building ? { step } : { cooling }, settings.palette),
    )}
    {#if report.parts.length > 0}
      <section class="stack" aria-label="Where to play">
        <div class="row">
          <h2 class="grow">Where to play</h2>
          <FigureLinks
            name="the parts’ thermographs"
            exportables={() => exportables().filter(({ id }) => id === 'parts')}
          />
        </div>
        {#each report.advice as words (words)}<p>{words}</p>{/each}
        <ol class="tiles" style:--tile="264px" aria-label="The parts’ thermographs">
          {#each partCharts(report, settings.palette) as { title, width, height, shapes }, index (index)}
            {const { text, heat, hottest } = $derived(report.parts[index])}
            <li class={['card', { hottest }]}>
              <strong title={text}>{index + 1}. {abridge(text, 26)}</strong>
              <p>Temperature {typeset(heat.temperature)}{hottest ? ', the hottest' : ''}</p>
              <svg role="img" aria-label={title} viewBox="0 0 {width} {height}">
                <Shapes {shapes} />
              </svg>
            </li>
          {/each}
        </ol>
      </section>
      <h2>The whole sum</h2>
    {/if}
    <section class="whole" aria-label="The thermograph">
      <figure>
        <svg role="img" aria-label={chart.title} viewBox="0 0 {chart.width} {chart.height}">
          <Shapes shapes={chart.shapes} />
        </svg>
        <div class="row wrap small">
          <span class="row wrap grow"><KeyEntries entries={chart.key} /></span>
          <FigureLinks name="the thermograph" />
        </div>
      </figure>
      <div class="stack">
        <p class="total">= <strong>{abridge(report.value, 90)}</strong></p>
        <h2 aria-live="polite"><Glossed text={heatWords(report.heat)} /></h2>
        {#if canBuild}
          <Tabs
            label="The thermograph"
            tabs={{ cool: 'Cool it', build: 'Build it up' }}
            bind:current={saved.thermograph}
          />
        {/if}
        {#if building}
          <div class="row">
            <Stepper
              labels={['First step', 'Previous step', 'Next step', 'Last step']}
              {step}
              last={LAST_STEP}
              onstep={(next) => (step = next)}
            />
            <span class="muted">Step {step + 1} of {LAST_STEP + 1}</span>
          </div>
          <p role="status" aria-label="This step">{stepWords(report.thermograph, step)}</p>
        {:else if report.thermograph.temperature < 0}
          <p class="muted">
            Nobody wants to move in a number, even with no tax. So its temperature is below the
            axis, and cooling leaves it as it is.
          </p>
        {:else}
          <label class="row">
            Tax
            <input
              class="grow"
              type="range"
              min="0"
              max={report.notches}
              aria-valuetext={cooling?.taxLabel ?? '0'}
              bind:value={() => notch, (next) => (saved.notch = next)}
            />
          </label>
          <p role="status" aria-label="Cooled">
            {cooling
              ? coolingWords(cooling)
              : (taxed.refusal ??
                'Slide to put a tax on every move, and see what the game becomes.')}
          </p>
        {/if}
      </div>
    </section>
  {/if}
</SumDesk>

<style>
  .whole {
    display: grid;
    grid-template-columns: minmax(0, min(52%, 72vh)) minmax(0, 520px);
    gap: 24px;
  }

  section {
    font-size: 14px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 15px;
  }

  svg {
    width: 100%;
  }

  li {
    border: 2px solid transparent;
  }

  .hottest {
    border-color: var(--heat3);
  }
</style>
