<script lang="ts">
  import { getEnvironment } from '../context.svelte';

  const { host } = getEnvironment();
</script>

<p class="muted" aria-busy="true">
  {host.longTasks.size > 0
    ? 'This will appear when the search under way has ended.'
    : 'Not worked out yet.'}
</p>

<style>
  /* After a moment, so that an answer that comes quickly does not flicker. */
  p {
    padding: 8px;
    animation: appear 0s 400ms both;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
