<!-- On a first run. It takes room of its own, so it covers nothing and blocks nothing. -->
<script lang="ts">
  import { getEnvironment } from '../ui/context.svelte';
  import type { Learning } from './learning.svelte';

  const { learning }: { learning: Learning } = $props();

  const { commands } = getEnvironment();
</script>

{#if learning.offersTour}
  <section class="stack" aria-label="Tour">
    <p><strong>New here?</strong> See what this picture shows, in five short steps.</p>
    <div class="row wrap">
      <button class="button primary" onclick={() => commands.run('tour')}>Take the tour</button>
      <button class="link" onclick={() => learning.withdrawTour()}>No thanks</button>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    margin: 6px;
    padding: 10px;
    border-radius: 8px;
    background: var(--accentSoft);
  }

  div {
    gap: 10px;
  }
</style>
