<!-- What it means to have no move. Every game has an answer, so it is always asked. -->
<script lang="ts">
  import { SIDE_KEYS } from '../../../../../shared/board/names';
  import { sideName } from '../../../../../shared/board/nouns';
  import { SIDES, type Outcome } from '../../../../../shared/core/players';
  import Choices from '../../../../ui/controls/Choices.svelte';
  import { hasScores, onlyPlaces, stuckResults, withStuckResults } from './edits';
  import FaultNotes from './FaultNotes.svelte';
  import { faultsWithin, type Form } from './form';

  const RESULTS = { loss: 'loses', win: 'wins', draw: 'draws' };

  const { form }: { form: Form } = $props();

  let wantsApart = $state(false);

  const { data } = $derived(form);
  const results = $derived(stuckResults(data));
  const isApart = $derived(wantsApart || results[0] !== results[1]);
  const faults = $derived(
    data.ends.flatMap(({ kind }, index) =>
      kind === 'stuck' ? faultsWithin(form, ['ends', index]) : [],
    ),
  );

  function set(next: Outcome[]): void {
    form.onchange(withStuckResults(data, next));
  }

  function choose(answer: Outcome | 'apart'): void {
    wantsApart = answer === 'apart';
    if (answer !== 'apart') set([answer, answer]);
  }
</script>

<div class="card stack">
  {#if hasScores(data)}
    <p>When a player cannot move, the game is over and <b>the higher score wins</b>.</p>
  {:else}
    <Choices
      label="A player who cannot move{onlyPlaces(data) ? ', as on a full board' : ''}"
      across={4}
      choices={{ ...RESULTS, apart: 'depends who' }}
      bind:current={() => (isApart ? 'apart' : results[0]), choose}
    />
    {#each isApart ? SIDES : [] as side (side)}
      <Choices
        label="{sideName(data, SIDE_KEYS[side])}, with no move"
        across={3}
        choices={RESULTS}
        bind:current={() => results[side], (result) => set(results.with(side, result))}
      />
    {/each}
  {/if}
  <FaultNotes {form} {faults} />
</div>

<style>
  .card {
    padding: 7px 10px;
    background: var(--paper);
  }
</style>
