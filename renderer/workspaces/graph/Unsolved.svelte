<script lang="ts">
  import { getStudy } from '../../study/context';
  import { getEnvironment } from '../../ui/context.svelte';
  import { nameOfRules } from './state/rules-name';

  const { catalogue, commands } = getEnvironment();
  const study = getStudy();
  const { games } = study;
  const name = $derived(nameOfRules(games.game, catalogue, study.own.all));
</script>

<section class="stack" aria-label="No game is solved">
  <h2>{name} has not been solved.</h2>
  {#if games.refusal}<p class="error" role="alert">{games.refusal.message}</p>{/if}
  <p class="muted">Your notes, sums and trees are all still in the study.</p>
  <div class="row wrap">
    {#if games.game.game === 'graph' && games.refusal}<button
        class="button primary"
        onclick={() => commands.run('open')}
      >
        Open its file…
      </button>
    {:else}<button class="button primary" onclick={() => games.solveAgain()}>Solve it</button>{/if}
    <button class="button" onclick={() => commands.run('library')}>Choose a game…</button>
  </div>
</section>

<style>
  section {
    max-width: 460px;
    margin: auto;
    padding: 20px;
  }
</style>
