<script lang="ts">
  import type { WordingPart } from '../../../shared/study/wording';
  import type { Export } from './export.svelte';
  import SetAsideWords from './SetAsideWords.svelte';

  const MAX_LINE = 200;
  /** The most that a study holds in one text. */
  const MAX_OPENING = 10_000;

  const { job }: { job: Export } = $props();

  const { wording } = $derived(job);

  function type(part: WordingPart, text: string): void {
    wording.type(part, text === '' ? undefined : text);
  }
</script>

<label class="named">
  Title
  <input
    class="field"
    placeholder={job.usualTitle}
    maxlength={MAX_LINE}
    bind:value={() => wording.text('title'), (text) => type('title', text)}
  />
</label>
<SetAsideWords {wording} part="title" />
<label class="named">
  Author
  <input class="field" placeholder="Your name" maxlength={MAX_LINE} bind:value={wording.author} />
</label>
<textarea
  class="field"
  rows="3"
  aria-label="Opening words"
  placeholder="Your opening words. Each line is a paragraph."
  maxlength={MAX_OPENING}
  bind:value={() => wording.text('opening'), (text) => type('opening', text)}></textarea>
<SetAsideWords {wording} part="opening" />

<style>
  textarea {
    flex: 1 0 auto;
    padding-block: 3px;
  }
</style>
