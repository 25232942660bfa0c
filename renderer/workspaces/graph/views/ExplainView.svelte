<script lang="ts">
  import { explanationFigure } from '../../../../shared/document/explanation-figure';
  import { refOf } from '../../../../shared/graph/views/view';
  import Explanations from '../../../ui/Explanations.svelte';
  import { offerFigure } from '../../../core/on-screen.svelte';
  import { settings } from '../../../core/settings.svelte';
  import type { BenchProps } from '../parts/props';

  const { explorer }: BenchProps = $props();

  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('explain', () => ({
    at: refOf(explorer.walk.spot),
    terms: settings.setup.terms,
  }));

  offerFigure(() =>
    explanationFigure(
      `The position ${explorer.walk.spot.named}.`,
      answer.value ?? [],
      explorer.overview,
    ),
  );

  function replay(): void {
    settings.setup.name = 'network';
    explorer.replay.goTo(0);
  }
</script>

<p class="row muted" aria-busy={!answer.fresh}>
  <span class="grow">
    All of this is about the chosen position, <strong>{explorer.walk.spot.named}</strong>.
  </span>
  <button class="link" onclick={replay}>Replay the labelling</button>
</p>
{#if answer.refusal !== undefined}
  <p class="error">{answer.refusal}</p>
{:else}
  <Explanations explanations={answer.value ?? []} subject={explorer.overview} />
{/if}
