<script lang="ts">
  import {
    dominanceMarks,
    dominanceWords,
  } from '../../../../shared/strategic/views/dominance/frames';
  import { getStudy } from '../../../study/context';
  import { offerExports } from '../../../ui/context.svelte';
  import Stepper from '../../../ui/controls/Stepper.svelte';
  import { viewExports } from '../exports.svelte';
  import type { MatrixViewProps } from '../view-contract';
  import MatrixTable from './MatrixTable.svelte';

  const { overview, form }: MatrixViewProps = $props();

  const { trees } = getStudy();
  const { state } = trees;

  const answer = trees.watch('treeDominance', () => ({ reduced: state.picks.reduced }));
  const report = $derived(answer.fresh ? answer.value : undefined);
  const last = $derived(report?.steps.length ?? 0);
  const step = $derived(Math.min(state.removals, last));

  offerExports('ofView', () => (report ? viewExports(trees, overview, 'dominance') : []));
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
  {#if last > 0}<span class="fixed muted">{step} of {last}</span>{/if}
</footer>

<style>
  footer {
    gap: 12px;
    min-height: 78px;
    padding: 5px 14px;
    border-top: 1px solid var(--border);
    font-size: 14px;
  }
</style>
