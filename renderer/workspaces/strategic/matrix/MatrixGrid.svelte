<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { MatrixGrid } from '../../../../shared/strategic/results';
  import { getStudy } from '../../../study/context';
  import DataTable from '../../../ui/tables/DataTable.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import EditField from '../EditField.svelte';

  const { grid, revision, players }: { grid: MatrixGrid; revision: number; players: string[] } =
    $props();

  const { trees } = getStudy();

  const [rows, columns] = $derived(grid.strategies);
  const busy = $derived(trees.edits.reshaping || revision < trees.edits.shapeRevision);
  const KINDS = ['row', 'column'];

  const table = $derived({
    columns: ['', ...columns.names],
    rows: rows.names.map((name) => [name, ...columns.names.map(() => '')]),
  });

  const refusals = $derived(
    trees.editor.refused.flatMap(({ draft, message }) => {
      const cell = grid.cells.findIndex(({ node }) => node === draft.node);
      if (cell < 0) return [];
      const width = columns.names.length;
      return `Row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}, for ${players[draft.place]}: ${message}`;
    }),
  );

  function inputsBeside(input: HTMLInputElement): HTMLInputElement[] {
    return [...(input.closest('table')?.querySelectorAll<HTMLInputElement>('td input') ?? [])];
  }

  /** A comma goes on to the second payoff, and Enter or Tab to the next payoff. */
  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (!(target instanceof HTMLInputElement)) return;
    const inputs = inputsBeside(target);
    const place = inputs.indexOf(target);
    const tabsOn = key === 'Tab' && !event.shiftKey && place < inputs.length - 1;
    const goesOn = tabsOn || key === 'Enter' || (key === ',' && place % 2 === 0);
    if (place < 0 || !goesOn) return;
    event.preventDefault();
    inputs.at(place + 1)?.select();
  }

  function onfocusin({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement) target.select();
  }

  /** Cells fill from the one that they are pasted into, as in a spreadsheet. */
  function onpaste(event: ClipboardEvent): void {
    const { target, clipboardData } = event;
    if (!(target instanceof HTMLInputElement)) return;
    const text = clipboardData?.getData('text/plain') ?? '';
    const cell = Math.floor(inputsBeside(target).indexOf(target) / 2);
    const isSeveral = /[\t\n]/.test(text.trim());
    const isPair = cell >= 0 && text.includes(',');
    if (!isSeveral && !isPair) return;
    event.preventDefault();
    const width = columns.names.length;
    const corner = cell < 0 ? undefined : [Math.floor(cell / width), cell % width];
    // The tab keeps a lone pair from being read as two cells.
    void trees.edits.paste(isSeveral ? text : `${text.trim()}\t`, corner);
  }
</script>

{#snippet strategy(player: number, place: number)}
  {const { node, names } = $derived(grid.strategies[player])}
  <div class="row name">
    <EditField
      label="Name of {KINDS[player]} {place + 1}"
      field="nameMove"
      {place}
      at={{ node, held: names[place], revision }}
    />
    {#if names.length > 1}
      <IconButton
        icon={X}
        label="Remove {KINDS[player]} {place + 1}"
        once
        {busy}
        onclick={() => trees.edits.change({ kind: 'removeMove', place }, node)}
      />
    {/if}
  </div>
{/snippet}

{#snippet adder(player: number)}
  <button
    class="button"
    aria-disabled={busy}
    onclick={() => trees.edits.change({ kind: 'addStrategy' }, grid.strategies[player].node)}
  >
    <Plus size={15} />Add a {KINDS[player]}
  </button>
{/snippet}

<div class="options row wrap">
  <p class="muted grow">
    Each cell pays <strong class="first">{players[0]}</strong>, and then
    <strong class="second">{players[1]}</strong>. Type or paste.
  </p>
  {@render adder(0)}
  {@render adder(1)}
</div>
<div class="matrix">
  <DataTable name="Matrix to edit" {table} grid {onkeydown} {onfocusin} {onpaste}>
    {#snippet heading({ column })}{@render strategy(1, column - 1)}{/snippet}
    {#snippet cell({ row, column })}
      {#if column === 0}
        {@render strategy(0, row)}
      {:else}
        {const { node, payoffs } = $derived(grid.cells[row * columns.names.length + column - 1])}
        <div class="row cell">
          {#each payoffs as held, place (place)}
            <EditField
              label="Row {row + 1}, column {column}, to {players[place]}"
              field="payoffs"
              {place}
              at={{ node, held, revision }}
            />
          {/each}
        </div>
      {/if}
    {/snippet}
  </DataTable>
</div>
{#each refusals as message (message)}<p class="error small" role="alert">{message}</p>{/each}

<style>
  .options {
    gap: 4px 8px;
    padding: 6px 14px;
  }

  .matrix :global(:is(th, td)) {
    padding: 8px 6px;
  }

  .name,
  .cell {
    gap: 3px;
    width: 124px;
  }

  .matrix :global(input) {
    width: 0;
    text-align: center;
  }

  .first,
  .cell :global(:first-child) {
    color: var(--firstStrong);
  }

  .second,
  .cell :global(:last-child) {
    color: var(--secondStrong);
  }

  .error {
    margin: 0 14px 6px;
  }
</style>
