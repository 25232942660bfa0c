<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<!-- The scrolling page of a view that is no graph. -->
<div class="view-page stack">{@render children()}</div>

<style>
  div {
    flex: 1;
    gap: 12px;
    padding: 14px 18px;
    overflow: auto;
  }
</style>
