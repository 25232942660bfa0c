<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<!-- The row of a view's own controls, which goes when it is empty. -->
<div class="row wrap">{@render children()}</div>

<style>
  div {
    gap: 4px 10px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--border);
  }

  div:not(:has(:global(*))) {
    display: none;
  }
</style>
