<script lang="ts">
  import type { Labelling } from '../../../../shared/graph/drawing/labelling';
  import Stepper from '../../../ui/controls/Stepper.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  const { explorer, labelling }: { explorer: Explorer; labelling: Labelling } = $props();

  const { replay, overview, colourBy } = $derived(explorer);
  const classes = $derived(
    colourBy === 'class' || (overview.impartial && overview.noValues !== null),
  );
</script>

<section aria-label="The labelling, step by step">
  <div class="row">
    <Stepper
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
    />
    <input
      class="grow"
      type="range"
      aria-label="Step"
      max={labelling.steps}
      bind:value={() => replay.step, (step) => replay.goTo(step)}
    />
    <span class="muted count">Step {replay.step} of {labelling.steps}</span>
    <button class="button" onclick={() => replay.goTo(null)}>End the replay</button>
  </div>
  <p role="status">{labelling.reason(replay.step, classes)}</p>
</section>

<style>
  section {
    padding: 5px 14px 0 6px;
    border-top: 1px solid var(--border);
  }

  .count {
    font-variant-numeric: tabular-nums;
  }

  /* Of one height whatever it says, so that the graph keeps its size. */
  p {
    height: 44px;
    padding: 2px 8px;
    font-size: 14px;
    overflow-y: auto;
  }
</style>
