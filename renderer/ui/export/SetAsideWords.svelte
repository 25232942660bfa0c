<script lang="ts">
  import type { WordingPart } from '../../../shared/study/wording';
  import type { SetAside, Wording } from './wording.svelte';

  const WHY_SET_ASIDE: Record<SetAside['reason'], string> = {
    answers: 'is set aside, as it may give the answers away',
    position: 'was typed for another position',
    line: 'was typed for other moves',
    game: 'was typed for another game',
  };

  const { wording, part }: { wording: Wording; part: WordingPart } = $props();

  const aside = $derived(wording.setAside(part));
</script>

{#if aside}
  <p class="small muted">
    Your {part}
    {WHY_SET_ASIDE[aside.reason]}.
    <button
      class="link"
      aria-label="Use your {part} here"
      title={aside.text}
      onclick={() => wording.type(part, aside.text)}
    >
      Use it here
    </button>
  </p>
{/if}
