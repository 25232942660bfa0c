<script lang="ts">
  import { getStudy } from './context';

  const study = getStudy();
  const { games } = study;
</script>

<p class="muted">
  {#if study.quiz}This would give away the answer. It comes back when the exercise is done.{:else if games.explorer?.questioner}This
    would give away the answer. It comes back when you leave the drill.{:else}
    This would show who is winning, and you are playing with hints off.
    <button class="link" onclick={() => (games.terms.hints = true)}>Turn hints on</button>{/if}
</p>

<style>
  p {
    max-width: 300px;
    margin: auto;
    padding: 24px 8px;
    text-align: center;
  }
</style>
