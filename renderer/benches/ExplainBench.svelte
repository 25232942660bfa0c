<script lang="ts">
  import { explanationFigure } from '../../shared/view/explanation-figure';
  import { refOf } from '../../shared/view/types';
  import Explanations from '../controls/Explanations.svelte';
  import { offerFigure } from '../state/on-screen.svelte';
  import { settings } from '../state/settings.svelte';
  import type { BenchProps } from './props';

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
