<!-- A table whose rows stand for nodes of the tree. Choosing a row chooses its node. -->
<script lang="ts">
  import type { TableData } from '../../../shared/document/table';
  import { getStudy } from '../../study/context';
  import DataTable from '../../ui/tables/DataTable.svelte';

  const { name, table, nodes }: { name: string; table: TableData; nodes: number[] } = $props();

  const { state } = getStudy().trees;
  const current = $derived(nodes.indexOf(state.chosen));
</script>

<DataTable {name} {table} {current} onpick={(row) => (state.chosen = nodes[row])} />
