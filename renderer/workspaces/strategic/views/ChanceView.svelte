<script lang="ts" module>
  export const neutral = true;
</script>

<script lang="ts">
  import { pluralise } from '../../../../shared/core/text';
  import { getStudy } from '../../../study/context';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';
  import NodeTable from '../NodeTable.svelte';

  const { trees } = getStudy();
  const { state } = trees;
  const answer = trees.watch('treeChances', () => ({ picks: state.picks, answers: state.answers }));
</script>

{#if answer.refusal !== undefined}
  <p class="error">{answer.refusal}</p>
{:else if answer.value}
  {const { basis, outcomes, leaves, nodes, leftOut } = $derived(answer.value)}
  {#if basis !== ''}<p>{basis}</p>{/if}
  {#if outcomes}
    <div class="row">
      <h3 class="grow">Equal outcomes merged</h3>
      <CopyTable name="the outcomes" table={outcomes} />
    </div>
    <DataTable name="Outcomes" table={{ ...outcomes, numeric: [1, 2, 3] }} />
  {/if}
  <div class="row">
    <h3 class="grow">Each end that can be reached</h3>
    <CopyTable name="the ends" table={leaves} />
  </div>
  <NodeTable name="Ends" table={{ ...leaves, numeric: [1, 2] }} {nodes} />
  {#if leftOut > 0}<p class="muted">{pluralise(leftOut, 'more is', 'more are')} not listed.</p>{/if}
{/if}
