<script lang="ts">
  import { joinSentences } from '../../../shared/document/figure';
  import type { NormalFormReport, TreeOverview } from '../../../shared/strategic/results';
  import { NORMAL_FORM_KEY, normalFormTable } from '../../../shared/strategic/views/tables';
  import DataTable from '../../ui/tables/DataTable.svelte';

  interface Props {
    form: NormalFormReport;
    tree: TreeOverview;
    answers: boolean;
  }

  const { form, tree, answers }: Props = $props();

  const { players } = $derived(tree);
  const table = $derived({ ...normalFormTable(form, tree, { answers }), key: undefined });
  const key = $derived(
    joinSentences(
      players.length > 1 && `Payoffs are in the order ${players.join(', ')}.`,
      answers && NORMAL_FORM_KEY,
    ),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="matrix" role="group" aria-label="The matrix" tabindex="0">
  <DataTable name="Payoffs" {table} grid />
</div>
<p class="muted small">{key}</p>

<style>
  .matrix {
    margin: 6px 0;
    overflow-wrap: normal;
  }

  .matrix :global(:is(th, td)) {
    padding: clamp(8px, 1.4vw, 18px) clamp(6px, 2vw, 26px);
    text-align: center;
  }

  .matrix :global(th) {
    font-weight: 600;
  }

  .matrix :global(thead th:first-child) {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
  }

  .matrix :global(td) {
    font-size: clamp(15px, 1.6vw, 19px);
    white-space: nowrap;
  }

  p {
    text-align: center;
  }
</style>
