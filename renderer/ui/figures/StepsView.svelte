<script lang="ts">
  import type { StepsBlock } from '../../../shared/document/blocks';
  import { blockChart, stepBlock } from '../../../shared/document/explanation-charts';
  import { stepFigures } from '../../../shared/document/explanation-figure';
  import type { Subject } from '../../../shared/document/figure';
  import ChartView from './ChartView.svelte';
  import Stepper from '../controls/Stepper.svelte';

  const { block, subject }: { block: StepsBlock; subject: Subject } = $props();

  let wanted = $state(0);
  const last = $derived(block.steps.length - 1);
  const step = $derived(Math.min(wanted, last));
</script>

<div class="row">
  <Stepper
    labels={['First step', 'Previous step', 'Next step', 'Last step']}
    {step}
    {last}
    onstep={(next) => (wanted = next)}
  />
  <span class="muted">Step {step + 1} of {last + 1}</span>
</div>
<p role="status">{block.steps[step].words}</p>
<ChartView
  {subject}
  untitled
  steps={() => stepFigures(block, subject)}
  draw={(palette) => blockChart(stepBlock(block, step), palette)}
/>

<style>
  p {
    min-height: 2.8em;
    font-size: 14px;
  }
</style>
