<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<!-- Says why a view has nothing to show. -->
<p class="muted">{@render children()}</p>

<style>
  p {
    max-width: 420px;
    margin: auto;
    font-size: 14px;
    text-align: center;
  }
</style>
