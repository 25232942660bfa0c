<script lang="ts">
  import { capitalise } from '../../../shared/core/text';
  import type { WordChoice } from '../../../shared/document/places';
  import type { Export } from './export.svelte';
  import SetAsideWords from './SetAsideWords.svelte';

  const MAX_LENGTH = 2000;

  const { job }: { job: Export } = $props();

  const { figure, wording } = $derived(job);
  const isRewritten = $derived(wording.isRewritten('title') || wording.isRewritten('caption'));

  function reset(): void {
    wording.type('title', undefined);
    wording.type('caption', undefined);
  }
</script>

{#snippet tick(part: keyof WordChoice)}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => wording.choice[part], (on) => wording.tick(part, on)}
    />{capitalise(part)}
  </label>
{/snippet}

<div class="row wrap switches" role="group" aria-label="Words">
  {@render tick('title')}
  {@render tick('caption')}
  {#if figure?.legend.length !== 0}{@render tick('legend')}{/if}
  {#if isRewritten}<button
      class="link small"
      title="Go back to the figure’s own words"
      onclick={reset}
    >
      Reset
    </button>{/if}
</div>
{#each ['title', 'caption'] as const as part (part)}
  {#if wording.choice[part]}
    <textarea
      class={['field', { caption: part === 'caption' }]}
      rows="2"
      aria-label="Text of the {part}"
      placeholder="No {part}"
      maxlength={MAX_LENGTH}
      disabled={!figure}
      bind:value={() => wording.text(part), (text) => wording.type(part, text)}></textarea>
    <SetAsideWords {wording} {part} />
  {/if}
{/each}

<style>
  .switches {
    gap: 4px 12px;
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }

  textarea {
    padding-block: 3px;
    resize: none;
  }

  .caption {
    flex: 1 0 auto;
    max-height: 170px;
  }
</style>
