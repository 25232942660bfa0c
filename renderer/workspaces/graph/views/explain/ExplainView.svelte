<script lang="ts">
  import { explanationFigure } from '../../../../../shared/document/explanation-figure';
  import { refOf } from '../../../../../shared/graph/drawing/drawing';
  import Explanations from '../../../../study/Explanations.svelte';
  import { offerFigure } from '../../../../ui/context.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { positionText } from '../../state/position-text';

  const { explorer }: { explorer: Explorer } = $props();

  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('explain', () => ({
    at: refOf(explorer.walk.chosen),
    terms: explorer.setup.terms,
  }));

  offerFigure('explanation', () =>
    answer.fresh && answer.value
      ? explanationFigure(
          `The position ${explorer.walk.chosen.named}.`,
          answer.value,
          explorer.overview,
        )
      : undefined,
  );

  function replay(): void {
    explorer.setup.name = 'network';
    explorer.replay.goTo(0);
  }
</script>

<p class="row muted" aria-busy={!answer.fresh}>
  <span class="grow">
    All of this is about the chosen position, <strong>
      {positionText(explorer, explorer.walk.chosen)}
    </strong>.
  </span>
  <button class="link" onclick={replay}>Replay the labelling</button>
</p>
{#if answer.refusal !== undefined}
  <p class="error">{answer.refusal}</p>
{:else}
  <Explanations explanations={answer.value ?? []} subject={explorer.overview} />
{/if}
