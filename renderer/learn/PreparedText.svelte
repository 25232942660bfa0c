<script lang="ts">
  import Glossed from '../ui/controls/Glossed.svelte';
  import Waiting from '../ui/controls/Waiting.svelte';
  import ExerciseCard from './ExerciseCard.svelte';
  import type { Learning } from './learning.svelte';

  const { learning }: { learning: Learning } = $props();

  const { prepared, study } = $derived(learning);
</script>

{#if prepared && study}
  {#each prepared.text as text, index (index)}<p><Glossed {text} /></p>{/each}
  {#if prepared.failure}<p class="error" role="alert">{prepared.failure}</p>{/if}
  {#if prepared.question}
    {#key prepared}
      <ExerciseCard {study} question={prepared.question} onmark={(right) => learning.mark(right)} />
    {/key}
  {/if}
{:else}
  <Waiting />
{/if}
