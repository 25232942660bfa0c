<script lang="ts">
  import Status from '../ui/controls/Status.svelte';
  import type { Learning } from './learning.svelte';

  const { learning }: { learning: Learning } = $props();
</script>

<!-- Stands in for a study that may show the answers to its own exercises. -->
<main aria-busy={learning.page !== 'contents'}>
  {#if learning.page === 'contents'}
    <div class="stack">
      <h2>This study has exercises.</h2>
      <p class="muted">
        Choose a set or a lesson on the left. The rest of the study is out of sight while you are in
        Learn, in case it shows the answers.
      </p>
    </div>
  {/if}
  <Status />
</main>

<style>
  main {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
  }

  div {
    max-width: 380px;
    font-size: 14px;
    text-align: center;
  }

  h2 {
    font-size: 18px;
  }
</style>
