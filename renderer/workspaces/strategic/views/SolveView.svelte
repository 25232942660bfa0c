<script lang="ts">
  import { getStudy } from '../../../study/context';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import DataTable from '../../../ui/DataTable.svelte';
  import Glossed from '../../../ui/Glossed.svelte';
  import type { TreeViewProps } from '../view-contract';

  const { solution }: TreeViewProps = $props();

  const { trees } = getStudy();

  const { state } = trees;
</script>

{#if !solution}<p class="muted">Solving…</p>
{:else if !state.answers && solution.solved}
  <p class="muted">
    The solution is hidden. <button class="link" onclick={() => (state.answers = true)}>
      Show the answers
    </button>
  </p>
{:else}
  {#each solution.paragraphs as text (text)}<p><Glossed {text} /></p>{/each}
  {#if solution.nodes.length > 0}
    <DataTable
      name="The solution"
      table={solution.table}
      current={solution.nodes.indexOf(state.chosen)}
      onpick={(row) => (state.chosen = solution.nodes[row])}
    />
    <CopyTable name="the solution" table={solution.table} />
  {/if}
{/if}
