<script lang="ts">
  import { formatCount } from '../../shared/core/text';
  import { getEnvironment } from '../ui/context.svelte';
  import type { Learning } from './learning.svelte';
  import PreparedText from './PreparedText.svelte';

  const { learning }: { learning: Learning } = $props();

  const { commands } = getEnvironment();

  const { study, prepared } = $derived(learning);
  const { practice } = $derived(learning.learnt);
  const title = $derived(
    study?.workspace === 'trees'
      ? study.trees.overview?.title
      : study?.games.explorer?.listing.title,
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<article class="page stack" aria-label="Practice" aria-busy={!prepared} tabindex="0">
  {#if title}<h2>{title}</h2>{/if}
  <button class="link small" onclick={() => commands.run('library')}>Practise another game…</button>
  <PreparedText {learning} />
</article>
<footer class="row">
  <span class="grow muted small">
    {formatCount(practice.right)} of {formatCount(practice.asked)} right at the first try
  </span>
  <button
    class="button primary"
    disabled={prepared !== null && !prepared.question}
    onclick={() => learning.nextExercise()}
  >
    Another
  </button>
</footer>
