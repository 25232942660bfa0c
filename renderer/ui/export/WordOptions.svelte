<script lang="ts">
  import { getEnvironment } from '../context.svelte';
  import type { Export } from './export.svelte';

  const MAX_LENGTH = 2000;

  const { job }: { job: Export } = $props();

  const kept = getEnvironment().settings.exports;
  const { figure, typed } = $derived(job);
</script>

<div class="row wrap switches" role="group" aria-label="Words">
  <label class="row"><input type="checkbox" bind:checked={kept.withTitle} />Title</label>
  <label class="row"><input type="checkbox" bind:checked={kept.withCaption} />Caption</label>
  {#if figure?.legend.length !== 0}
    <label class="row"><input type="checkbox" bind:checked={kept.withLegend} />Legend</label>
  {/if}
</div>
{#if kept.withTitle}
  <textarea
    class="field"
    rows="2"
    aria-label="Text of the title"
    placeholder="No title"
    maxlength={MAX_LENGTH}
    bind:value={() => typed.title ?? figure?.title ?? '', (text) => job.type('title', text)}
  ></textarea>
{/if}
{#if kept.withCaption}
  <textarea
    class="field caption"
    rows="3"
    aria-label="Text of the caption"
    placeholder="No caption"
    maxlength={MAX_LENGTH}
    bind:value={() => typed.caption ?? figure?.caption ?? '', (text) => job.type('caption', text)}
  ></textarea>
{/if}

<style>
  .switches {
    gap: 4px 16px;
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }

  textarea {
    flex: none;
    height: auto;
    padding-block: 3px;
    resize: none;
  }

  .caption {
    flex: 1 0 auto;
    max-height: 170px;
  }
</style>
