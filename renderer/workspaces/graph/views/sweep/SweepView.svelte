<script lang="ts">
  import { untrack } from 'svelte';
  import { resized, sizesOf } from '../../../../../shared/board/editing/sizes';
  import { LIMITS } from '../../../../../shared/core/limits';
  import type { OptionField, Rules } from '../../../../../shared/core/options';
  import type { StoredGame } from '../../../../../shared/core/schemas';
  import { formatCount, formatList, pluralise } from '../../../../../shared/core/text';
  import type { CellMark, TableData } from '../../../../../shared/document/table';
  import { tableFigure } from '../../../../../shared/document/table-figure';
  import type { Overview } from '../../../../../shared/graph/results';
  import {
    axisFor,
    formatOption,
    idleOptionNote,
    sweepFigures,
    sweepKey,
    sweepVerdict,
    valuesOf,
    type SweepAxis as Axis,
    type SweptRules,
  } from '../../../../../shared/graph/views/sweep/results';
  import { sweepFailures } from '../../../../../shared/graph/views/sweep/claim';
  import { toneOf } from '../../../../../shared/graph/drawing/drawing';
  import { boardDataOf, gameOfBoard } from '../../../../../shared/study/own-board';
  import { getStudy } from '../../../../study/context';
  import { offerFigure } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../../ui/tables/DataTable.svelte';
  import Sweep from './state.svelte';
  import SweepAxis from './SweepAxis.svelte';
  import SweepClaim from './SweepClaim.svelte';
  import SweepPlots from './SweepPlots.svelte';
  import type { Explorer } from '../../state/explorer.svelte';

  interface Line {
    label: string;
    rules: Rules;
  }

  const { explorer }: { explorer: Explorer } = $props();

  const { games } = getStudy();
  // svelte-ignore state_referenced_locally
  const sweep = explorer.stateOf(Sweep);

  const { listing, overview, setup } = $derived(explorer);
  const axes = $derived(setup.sweep);
  /** A game from the builder has no options for its sizes: each cell is an edit of its data. */
  const built = $derived(boardDataOf(explorer.game));
  const sizes = $derived(built ? sizesOf(built) : []);
  const fields = $derived([...sizes, ...listing.options.filter(({ type }) => type !== 'text')]);
  const fieldOf = (axis: Axis | null): OptionField | undefined =>
    fields.find(({ name }) => name === axis?.option);

  // The saved axes may be another game's options.
  const down = $derived(fieldOf(axes.rows) ?? fields[0]);
  const rowAxis = $derived(fieldOf(axes.rows) ? axes.rows : axisFor(down, overview));
  const across = $derived(fieldOf(axes.columns) === down ? undefined : fieldOf(axes.columns));
  const varied = $derived(across ? [down, across] : [down]);

  const variedSizes = $derived(varied.filter((field) => sizes.includes(field)));
  const claimFields = $derived([...variedSizes, ...listing.options]);

  function gameWith(rules: Rules): StoredGame {
    if (!built) return { game: listing.name, rules };
    const settings = Object.entries(rules).filter(([name]) => name in overview.rules);
    return gameOfBoard(resized(built, rules), Object.fromEntries(settings));
  }

  function linesOf(field: OptionField, axis: Axis): Line[] {
    return valuesOf(field, axis).map((value) => ({
      label: `${field.label}: ${formatOption(value)}`,
      rules: { [field.name]: value },
    }));
  }

  const rows = $derived(linesOf(down, rowAxis));
  const wantedColumns = $derived(
    across && axes.columns ? linesOf(across, axes.columns) : [{ label: 'Result', rules: {} }],
  );
  const columns = $derived(wantedColumns.slice(0, Math.floor(LIMITS.sweepGames / rows.length)));
  const wanted: (SweptRules & { rules: Rules })[][] = $derived(
    rows.map((row) =>
      columns.map((column) => {
        const rules = { ...overview.rules, ...row.rules, ...column.rules };
        const choice = gameWith(rules);
        return { key: sweepKey(listing.name, choice.rules, fields), choice, rules };
      }),
    ),
  );

  $effect(() => {
    const all = wanted.flat();
    untrack(() => void sweep.run(all));
    return () => sweep.stop();
  });

  const grid = $derived(
    wanted.map((ofRow, row) =>
      ofRow.map((each, column) => {
        const cell = sweep.cell(each);
        const result: Overview | null = cell && 'overview' in cell ? cell.overview : null;
        const failure = cell && 'brief' in cell ? cell : null;
        const name = across ? `${rows[row].label}, ${columns[column].label}` : rows[row].label;
        return { row, column, name, rules: each.rules, overview: result, failure };
      }),
    ),
  );
  const byColumn = $derived(columns.map((_, column) => grid.map((ofRow) => ofRow[column])));
  const solved = $derived(
    grid.flat().flatMap((game) => (game.overview ? { ...game, overview: game.overview } : [])),
  );
  const tried = $derived(solved.length + grid.flat().filter(({ failure }) => failure).length);
  const idleNotes = $derived(
    [idleOptionNote(down, fields, byColumn), across && idleOptionNote(across, fields, grid)].filter(
      Boolean,
    ),
  );

  const claimed = $derived(
    setup.sweepClaim.trim() === '' ? null : sweepFailures(setup.sweepClaim, claimFields, solved),
  );
  const failing = $derived(
    claimed && 'failures' in claimed ? claimed.failures.map(({ name }) => name) : [],
  );
  const failingNames = $derived(new Set(failing));

  const table: TableData = $derived({
    columns: ['', ...columns.map(({ label }) => label)],
    rows: rows.map(({ label }, row) => [
      label,
      ...grid[row].map((game) =>
        game.overview ? sweepVerdict(game.overview) : (game.failure?.brief ?? ''),
      ),
    ]),
    marks: solved.map(({ row, column, name, overview: { start } }): CellMark => ({
      row,
      column: column + 1,
      tone: toneOf(start, 'winner'),
      emphasis: failingNames.has(name) ? 'ring' : undefined,
    })),
  });

  const firstMover = $derived(
    overview.partizan ? '' : `${overview.board?.first ?? 'A'} moves first. `,
  );
  /** The open game's own start need not be a position under other rules. */
  const starter = $derived(
    `${overview.from === null ? '' : 'Each is solved from its usual start. '}${firstMover}`,
  );
  const subject = $derived({
    ...overview,
    from: null,
    words: `Apart from ${formatList(varied.map(({ label }) => `“${label}”`))}, each game is like this one: ${overview.words}`,
  });

  offerFigure(
    'sweep',
    ({ answers }) => {
      const blank = {
        columns: table.columns,
        rows: rows.map(({ label }) => [label, ...columns.map(() => '')]),
      };
      const claim = `“${setup.sweepClaim.trim()}”`;
      const finding =
        failing.length > 0
          ? ` Ringed: where ${claim} fails.`
          : ` ${claim} holds for every game solved here.`;
      const rings = answers && claimed && 'failures' in claimed ? finding : '';
      return tableFigure(
        'Who wins as the rules vary.',
        `${starter}The moves of both players are counted.${rings}`,
        [{ table: answers ? table : blank }],
        subject,
      );
    },
    ['answers'],
  );

  async function open(rules: Rules): Promise<void> {
    if (await games.open(gameWith(rules))) setup.name = 'network';
  }
</script>

<div class="axes row wrap">
  <SweepAxis
    label="Down"
    fields={fields.filter((field) => field !== across)}
    {overview}
    axis={rowAxis}
    onchange={(axis) => (axes.rows = axis ?? axes.rows)}
  />
  <SweepAxis
    label="Across"
    optional
    fields={fields.filter((field) => field !== down)}
    {overview}
    axis={axes.columns}
    onchange={(axis) => (axes.columns = axis)}
  />
</div>
<SweepClaim
  fields={claimFields}
  varied={down}
  solved={solved.length}
  result={claimed && 'failures' in claimed ? { ...claimed, failures: failing } : claimed}
  bind:text={setup.sweepClaim}
/>
<div class="row">
  <p class="muted grow" role="status" aria-busy={sweep.running}>
    Solved {formatCount(tried)} of {formatCount(rows.length * columns.length)}. {starter}The other
    rules are the open game’s. Choose a cell to open it.
    {#if Math.max(rows.length, wantedColumns.length) === LIMITS.sweepValues}
      A sweep takes up to {LIMITS.sweepValues} values of an option.
    {/if}
    {#if columns.length < wantedColumns.length}
      A sweep holds up to {pluralise(LIMITS.sweepGames, 'game')}, so only the first {pluralise(
        columns.length,
        'column',
      )} are solved.
    {/if}
  </p>
  {#if sweep.running}
    <button class="link" onclick={() => sweep.stop()}>Stop</button>
  {:else if tried < rows.length * columns.length}
    <button class="link" onclick={() => sweep.run(wanted.flat())}>Go on</button>
  {/if}
  <CopyTable name="the sweep" table={sweepFigures(varied, solved)} />
</div>
{#each idleNotes as note (note)}<p class="card" role="note">{note}</p>{/each}

<div class="results">
  <DataTable name="Sweep" {table} grid>
    {#snippet cell({ value: text, row, column })}
      {const game = $derived(grid[row][column - 1])}
      {#if column === 0}
        {text}
      {:else if game.overview}
        <button class="cell row" onclick={() => open(game.rules)}>
          <strong class="grow">{failingNames.has(game.name) ? '✗ ' : ''}{text}</strong>
          <span class="small">{pluralise(game.overview.positions, 'position')}</span>
        </button>
      {:else}
        <span class="cell row muted" title={game.failure?.reason}>{text || '…'}</span>
      {/if}
    {/snippet}
  </DataTable>
  {#if down.type === 'integer' && rows.length > 1 && solved.length > 0}
    <SweepPlots
      {subject}
      axis={down.label}
      first={Number(rows[0].rules[down.name])}
      columns={columns.map(({ label }, column) => ({
        label,
        games: byColumn[column].map((game) => game.overview),
      }))}
    />
  {/if}
</div>

<style>
  .results {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 14px 24px;
  }

  .axes {
    gap: 6px 20px;
  }

  .results :global(table) {
    align-self: start;
    border-spacing: 3px;
    white-space: nowrap;
  }

  .results :global(th) {
    padding: 0 6px;
    font-weight: 600;
    text-align: left;
  }

  .results :global(td) {
    padding: 0;
    border-radius: 5px;
  }

  .cell {
    gap: 12px;
    width: 100%;
    min-width: 150px;
    height: 29px;
    padding: 0 9px;
    border-radius: 5px;
    text-align: left;
  }

  span.cell {
    background: var(--surface);
  }

  .cell strong {
    flex: 1 0 auto;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--ink);
  }
</style>
