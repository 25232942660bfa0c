<script lang="ts">
  import type { Labelling } from '../../../../shared/graph/drawing/labelling';
  import StepBar from '../../../ui/controls/StepBar.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  const { explorer, labelling }: { explorer: Explorer; labelling: Labelling } = $props();

  const { replay, overview, colourBy } = $derived(explorer);
  const classes = $derived(
    colourBy === 'class' || (overview.impartial && overview.noValues !== null),
  );
</script>

<StepBar
  label="The labelling, step by step"
  labels={['No labels', 'Previous label', 'Next label', 'All labels']}
  step={replay.step}
  last={labelling.steps}
  onstep={(step) => replay.goTo(step)}
  animation={{
    label: 'Animate the labelling',
    running: replay.running,
    run: () => replay.run(),
    pause: () => replay.pause(),
  }}
  sentence={labelling.reason(replay.step, classes)}
>
  <button class="button" onclick={() => replay.goTo(null)}>End the replay</button>
</StepBar>
