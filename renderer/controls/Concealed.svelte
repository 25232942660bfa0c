<script lang="ts">
  import { terms } from '../state/play.svelte';
</script>

<p class="muted">
  This would show who is winning, and you are playing with hints off.
  <button class="link" onclick={() => (terms.hints = true)}>Turn hints on</button>
</p>

<style>
  p {
    max-width: 300px;
    margin: auto;
    padding: 24px 8px;
    text-align: center;
  }
</style>
