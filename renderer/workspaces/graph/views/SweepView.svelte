<script lang="ts">
  import { untrack } from 'svelte';
  import type { OptionField, OptionValue, Rules } from '../../../../shared/core/options';
  import type { GameChoice } from '../../../../shared/core/schemas';
  import { pluralise } from '../../../../shared/core/text';
  import type { CellMark } from '../../../../shared/document/table';
  import { tableFigure } from '../../../../shared/document/table-figure';
  import { wins } from '../../../../shared/graph/views/verdict';
  import { toneOf } from '../../../../shared/graph/views/view';
  import { getStudy } from '../../../study/context';
  import { getEnvironment, offerFigure } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import { axisFor, Sweep, valuesOf, type Axis, type SweepCell } from '../parts/sweep.svelte';
  import SweepAxis from '../parts/SweepAxis.svelte';
  import type { Explorer } from '../state/explorer.svelte';

  interface Line {
    label: string;
    rules: Rules;
  }

  const { explorer }: { explorer: Explorer } = $props();

  const { host } = getEnvironment();
  const { games } = getStudy();

  const { listing } = $derived(explorer);
  const { sweep: axes } = $derived(explorer.setup);
  const fields = $derived(listing.options.filter(({ type }) => type !== 'text'));
  const fieldOf = (axis: Axis | null): OptionField | undefined =>
    fields.find(({ name }) => name === axis?.option);
  const shown = (value: OptionValue): string =>
    typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

  // The saved axis may be another game's option.
  const rowAxis = $derived(fieldOf(axes.rows) ? axes.rows : axisFor(fields[0]));

  function linesOf(axis: Axis | null): Line[] {
    const field = fieldOf(axis);
    if (!axis || !field) return [{ label: 'Result', rules: {} }];
    return valuesOf(field, axis).map((value) => ({
      label: `${field.label}: ${shown(value)}`,
      rules: { [field.name]: value },
    }));
  }

  const rows = $derived(linesOf(rowAxis));
  const columns = $derived(linesOf(axes.columns));
  const choices: GameChoice[][] = $derived(
    rows.map((row) =>
      columns.map((column) => ({
        game: listing.name,
        rules: { ...explorer.overview.rules, ...row.rules, ...column.rules },
      })),
    ),
  );

  const firstMover = $derived(explorer.overview.partizan ? '' : 'A moves first. ');
  /** The open game's own start need not be a position under other rules. */
  const usualStart = $derived(
    explorer.overview.from === null ? '' : 'Each is solved from its usual start. ',
  );
  const starter = $derived(usualStart + firstMover);
  // svelte-ignore state_referenced_locally
  const sweep = new Sweep(host, explorer.overview);
  $effect(() => {
    const all = choices.flat();
    untrack(() => void sweep.run(all));
    return () => sweep.stop();
  });
  const solved = $derived(choices.flat().filter((choice) => sweep.cell(choice)).length);

  function verdict(cell: SweepCell | undefined): string {
    if (!cell || 'brief' in cell) return cell?.brief ?? '';
    const { start, sides } = cell.overview;
    return start.winner === null ? 'draw' : `${wins(sides[start.winner])} in ${start.distance}`;
  }

  const table = $derived({
    columns: ['', ...columns.map(({ label }) => label)],
    rows: rows.map(({ label }, row) => [
      label,
      ...choices[row].map((choice) => verdict(sweep.cell(choice))),
    ]),
  });

  const marks = $derived(
    choices.flatMap((ofRow, row) =>
      ofRow.flatMap((choice, column): CellMark[] => {
        const cell = sweep.cell(choice);
        return cell && 'overview' in cell
          ? [{ row, column: column + 1, tone: toneOf(cell.overview.start, 'winner') }]
          : [];
      }),
    ),
  );
  offerFigure(
    'sweep',
    ({ answers }) => {
      const blank = table.rows.map(([label, ...cells]) => [label, ...cells.map(() => '')]);
      const shown = answers ? { ...table, marks } : { ...table, rows: blank };
      const { overview } = explorer;
      const words = `The rules that the table does not vary are as in this game: ${overview.words}`;
      return tableFigure(
        'Who wins as the rules vary.',
        `${starter}The moves of both players are counted.`,
        [{ table: shown }],
        { ...overview, words, from: null },
      );
    },
    ['answers'],
  );

  async function open(choice: GameChoice): Promise<void> {
    if (await games.open(choice)) explorer.setup.name = 'network';
  }
</script>

<div class="axes row wrap">
  <SweepAxis
    label="Down"
    fields={fields.filter((field) => field !== fieldOf(axes.columns))}
    axis={rowAxis}
    onchange={(axis) => (axes.rows = axis ?? axes.rows)}
  />
  <SweepAxis
    label="Across"
    optional
    fields={fields.filter((field) => field !== fieldOf(rowAxis))}
    axis={axes.columns}
    onchange={(axis) => (axes.columns = axis)}
  />
</div>
<div class="row">
  <p class="muted grow" role="status" aria-busy={sweep.running}>
    Solved {solved} of {rows.length * columns.length}. {starter}The other rules are the open game’s.
    Choose a cell to open it.
  </p>
  {#if sweep.running}
    <button class="link" onclick={() => sweep.stop()}>Stop</button>
  {:else if solved < rows.length * columns.length}
    <button class="link" onclick={() => sweep.run(choices.flat())}>Go on</button>
  {/if}
  <CopyTable name="the sweep" table={{ ...table, marks }} />
</div>

<table aria-label="Sweep">
  <thead>
    <tr>
      <td></td>
      {#each columns as { label } (label)}<th scope="col">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { label }, row (label)}
      <tr>
        <th scope="row">{label}</th>
        {#each choices[row] as choice, column (column)}
          {const cell = $derived(sweep.cell(choice))}
          <td>
            {#if cell && 'overview' in cell}
              <button
                class="cell row"
                style:background="var(--{toneOf(cell.overview.start, 'winner')}Soft)"
                onclick={() => open(choice)}
              >
                <strong class="grow">{verdict(cell)}</strong>
                <span class="small">{pluralise(cell.overview.positions, 'position')}</span>
              </button>
            {:else}
              <span class="cell row muted" title={cell?.reason}>{cell?.brief ?? '…'}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .axes {
    gap: 6px 20px;
  }

  table {
    align-self: start;
    border-spacing: 3px;
    white-space: nowrap;
  }

  th {
    padding: 0 6px;
    font-weight: 600;
    text-align: left;
  }

  td {
    padding: 0;
  }

  .cell {
    gap: 12px;
    width: 100%;
    min-width: 150px;
    height: 29px;
    padding: 0 9px;
    border-radius: 5px;
    background: var(--surface);
    text-align: left;
  }

  .cell strong {
    flex: 1 0 auto;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--ink);
  }
</style>
