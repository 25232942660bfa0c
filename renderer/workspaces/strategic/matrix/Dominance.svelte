<script lang="ts">
  import {
    dominanceFrames,
    dominanceMarks,
    dominanceWords,
  } from '../../../../shared/strategic/views/matrix-figures';
  import { stemOf } from '../../../core/exportable';
  import { getStudy } from '../../../study/context';
  import { offerExports } from '../../../ui/context.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { MatrixViewProps } from '../view-contract';
  import MatrixTable from './MatrixTable.svelte';

  const { overview, form }: MatrixViewProps = $props();

  const { trees } = getStudy();
  const { state } = trees;

  const answer = trees.watch('treeDominance', () => ({ reduced: state.picks.reduced }));
  const report = $derived(answer.fresh ? answer.value : undefined);
  const last = $derived(report?.steps.length ?? 0);
  const step = $derived(Math.min(state.removals, last));

  offerExports('ofView', () => {
    if (!report) return [];
    const stem = stemOf(`${overview.title} dominance`, 'dominance');
    const frames = dominanceFrames(form, overview, report);
    return [
      { id: 'removals', label: 'Every removal, step by step', stem, figures: () => frames },
      { id: 'removal', label: 'This step', stem, figures: () => [frames[step]] },
    ];
  });
</script>

<MatrixTable
  {form}
  {overview}
  marks={report ? dominanceMarks(report, overview, step) : { answers: false }}
/>
<footer class="row" aria-busy={!answer.fresh}>
  {#if last > 0}
    <Stepper
      labels={['Put every strategy back', 'Put one back', 'Remove the next', 'Remove them all']}
      {step}
      {last}
      onstep={(removals) => (state.removals = removals)}
    />
  {/if}
  <p class="grow" role="status" aria-label="This step">
    {answer.refusal ?? (report ? dominanceWords(report, step) : '')}
  </p>
  {#if last > 0}<span class="muted">{step} of {last}</span>{/if}
</footer>

<style>
  footer {
    gap: 12px;
    min-height: 78px;
    padding: 5px 14px;
    border-top: 1px solid var(--border);
    font-size: 14px;
  }

  span {
    flex: none;
  }
</style>
