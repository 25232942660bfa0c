<script lang="ts">
  import { HIDINGS } from '../workspaces/graph/state/hiding';
  import { getStudy } from './context';

  const study = getStudy();
</script>

<p class="muted">
  {#if study.hiding}{HIDINGS[study.hiding].panel}{/if}
  {#if study.hiding === 'hintsOff'}
    <button class="link" onclick={() => (study.games.terms.hints = true)}>Turn hints on</button>
  {/if}
</p>

<style>
  p {
    max-width: 300px;
    margin: auto;
    padding: 24px 8px;
    text-align: center;
  }
</style>
