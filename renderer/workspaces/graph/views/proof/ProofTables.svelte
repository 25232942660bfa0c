<script lang="ts">
  import {
    defenceTable,
    defenceTitle,
    proofFigure,
    proofWords,
  } from '../../../../../shared/graph/views/proof/words';
  import { refOf } from '../../../../../shared/graph/drawing/drawing';
  import { offerFigure } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import Waiting from '../../../../ui/controls/Waiting.svelte';
  import { stemFor } from '../../exports/figures';
  import type { Explorer } from '../../state/explorer.svelte';
  import StrategyUnfolding from '../strategy/state.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('proof', () => ({
    at: refOf(explorer.stateOf(StrategyUnfolding).root),
  }));
  const proof = $derived(answer.fresh ? answer.value : undefined);
  const { sides } = $derived(explorer.overview);

  // svelte-ignore state_referenced_locally
  offerFigure(stemFor(explorer, 'proof'), () => proof && proofFigure(proof, explorer.overview));
</script>

{#if answer.refusal !== undefined}
  <p class="error">{answer.refusal}</p>
{:else if proof}
  <section class="stack" aria-label="The argument">
    {#each proofWords(proof, sides) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </section>
  {#each proof.defences.filter(({ rows }) => rows.length > 0) as defence (defence.side)}
    {const title = $derived(defenceTitle(defence, sides))}
    {const table = $derived(defenceTable(defence, sides))}
    <div class="row">
      <h2 class="grow">{title}</h2>
      <CopyTable name="{sides[defence.side]}’s side of the proof" {table} />
    </div>
    <DataTable name={title} {table} />
  {/each}
{:else}
  <Waiting />
{/if}

<style>
  section {
    max-width: 720px;
    font-size: 13.5px;
  }
</style>
