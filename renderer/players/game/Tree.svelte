<!-- The tree under the position on the board, which the reader unfolds. -->
<script lang="ts">
  import type { Visit } from '../../../shared/graph/snapshot/reader';
  import Branch from './Branch.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting, onshow }: { sitting: Sitting; onshow: (line: Visit[]) => void } = $props();
</script>

<section aria-label="The tree">
  <h2>The tree from here</h2>
  <p class="muted small">Choose a position to unfold its moves, or ▶ to put it on the board.</p>
  <div class="card">
    {#key sitting.visit}
      <ul><Branch {sitting} line={sitting.line} {onshow} isRoot /></ul>
    {/key}
  </div>
</section>

<style>
  .card {
    max-height: 80svh;
    margin-top: 8px;
    border-radius: 12px;
    overflow: auto;
  }

  ul {
    width: max-content;
  }
</style>
