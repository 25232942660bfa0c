<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { capitalise, formatCount, formatPercent, pluralise } from '../../../../shared/core/text';
  import { describeMatches } from '../../../../shared/graph/words/conditions';
  import { openFilter } from '../../../../shared/study/graph-state';
  import { getEnvironment } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';
  import Glossed from '../../../ui/controls/Glossed.svelte';
  import NumberField from '../../../ui/forms/NumberField.svelte';
  import SideSelect from '../../../ui/forms/SideSelect.svelte';
  import Waiting from '../../../ui/controls/Waiting.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { VIEWS } from '../view-contract';
  import { pickTrap } from '../views/trap/state.svelte';
  import SightField from './SightField.svelte';
  import {
    describeFilter,
    filterTraps,
    searchTraps,
    trapsAsTable,
    type Measure,
  } from './trap-rows';
  import { watchWeighing } from './weighing.svelte';
  import { positionText } from '../state/position-text';

  const PAGE = 60;
  const MAX_FOLLOWED = 600;
  const MEASURES: Measure[] = ['depth', 'fall', 'lure'];
  /** The columns before these are the position and its outcome, which share a cell here. */
  const measureIn = (column: number): Measure => MEASURES[column - 2];

  const { explorer }: { explorer: Explorer } = $props();

  const { settings } = getEnvironment();

  const { setup } = $derived(explorer);
  const { lure, trapFilter: filter } = $derived(setup);
  const victim = $derived(explorer.overview.sides[lure.victim]);
  const where = $derived(explorer.inquiry.trapFilter ?? undefined);
  // svelte-ignore state_referenced_locally
  const weighing = watchWeighing(explorer, () => ({ model: lure, where }));
  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('trapTable', () =>
    weighing.isDone ? { model: lure, where } : null,
  );
  const all = $derived(answer.value?.rows ?? []);
  let sought = $state('');
  // svelte-ignore state_referenced_locally
  const reading = explorer.watch('find', () =>
    sought.trim() === '' ? null : { text: sought, limit: 1 },
  );
  const found = $derived(
    reading.fresh && reading.value && 'line' in reading.value
      ? reading.value.line.at(-1)?.position
      : undefined,
  );
  const rows = $derived(searchTraps(filterTraps(all, filter), sought, found));
  const filterWords = $derived(describeFilter(filter));
  const chosen = $derived(explorer.walk.chosen.position);
  const chosenRow = $derived(rows.findIndex(({ solved }) => solved.position === chosen));
  let limit = $state(PAGE);

  /** The table is long enough to hold the chosen position, unless that would make it slow. */
  const length = $derived(chosenRow < MAX_FOLLOWED ? Math.max(limit, chosenRow + 1) : limit);

  function sortBy(measure: Measure): void {
    filter.rising = filter.sort === measure && !filter.rising;
    filter.sort = measure;
  }

  const order = $derived(filter.rising ? 'ascending' : 'descending');
  const ticked = $derived(VIEWS[setup.name].tickedTraps?.(explorer));

  async function pick(position: string): Promise<void> {
    const drawn = ticked?.drawn.find((trap) => trap.position === position);
    await pickTrap(explorer, position, drawn?.side);
    explorer.ticked.traps = true;
    if (settings.trapOpensFigure && !ticked) setup.name = 'trap';
  }
</script>

{#if where}
  <p class="pad small">
    Only traps {describeMatches(where.text, where.claim)}.
    <button class="link" onclick={() => (setup.ask.filtersTraps = false)}>Show all</button>
  </p>
{/if}
{#if weighing.progress}
  {const { done, total } = $derived(weighing.progress)}
  <p class="pad row small muted" aria-busy="true">
    Weighing lures
    <progress class="grow" aria-label="Traps weighed" value={done} max={total}></progress>
  </p>
{/if}
{#if answer.value?.total === 0}
  <p class="pad muted">This game has no {answer.asked?.where ? 'such ' : ''}traps.</p>
{:else if answer.value}
  {const { total, horizon } = $derived(answer.value)}
  {const table = $derived(trapsAsTable(rows, lure.sight, horizon, victim))}
  <div class="pad stack small">
    <p class="muted">
      <Glossed
        text="Each trap has a depth. Its fall chance and lure chance come from a model, and not from people."
      />
    </p>
    <details>
      <summary class="link">
        {victim} sees {pluralise(lure.sight, 'move')} ahead, for {pluralise(lure.horizon, 'move')}
      </summary>
      <div class="form">
        <SightField />
        <NumberField
          label="Moves to fall within"
          value={lure.horizon}
          least={1}
          most={LIMITS.horizon}
          onchange={(moves) => (lure.horizon = moves)}
        />
        <SideSelect label="Victim" sides={explorer.overview.sides} bind:side={lure.victim} />
      </div>
    </details>
    <details>
      <summary class="link">Filter and mark</summary>
      <div class="form">
        {#each MEASURES as measure (measure)}
          <NumberField
            label="Least {measure}{measure === 'depth' ? '' : ', in %'}"
            value={filter.least[measure]}
            least={0}
            most={measure === 'depth' ? 9999 : 100}
            onchange={(least) => (filter.least[measure] = least)}
          />
        {/each}
        <label class="row">
          Positions
          <select class="field" aria-label="Positions" bind:value={filter.outcome}>
            <option value="any">drawn or won</option>
            <option>drawn</option>
            <option>won</option>
          </select>
        </label>
        <NumberField
          label="Mark the deepest"
          value={Math.min(setup.markedTraps, total)}
          least={1}
          most={Math.min(total, LIMITS.markedTraps)}
          onchange={(count) => {
            setup.markedTraps = count;
            explorer.ticked.traps = true;
          }}
        />
        <label class="row">
          Picking a trap opens its figure<input
            type="checkbox"
            bind:checked={settings.trapOpensFigure}
          />
        </label>
      </div>
    </details>
    {#if filterWords !== ''}
      <p>
        Only {filterWords}.
        <button class="link" onclick={() => (setup.trapFilter = openFilter(filter))}>
          Show all
        </button>
      </p>
    {/if}
    <input
      class="field"
      type="search"
      aria-label="Search the traps"
      placeholder="Search, like {all.length > 0 ? positionText(explorer, all[0].solved) : ''}"
      maxlength="1000"
      bind:value={sought}
    />
    <div class="row">
      <strong class="grow">
        {rows.length < total ? `${formatCount(rows.length)} of ` : ''}{pluralise(total, 'trap')}
      </strong>
      <CopyTable name="the traps" {table} />
    </div>
    {#if all.length < total}<p class="muted">
        Only the {formatCount(all.length)} deepest are weighed.
      </p>{/if}
    {#if answer.fresh && horizon < lure.horizon}<p class="muted">
        In a game this large, lure chances reach only {pluralise(horizon, 'move')} ahead.
      </p>{/if}
  </div>

  <DataTable
    name="Traps"
    table={{ ...table, rows: table.rows.slice(0, length) }}
    leftOut={[1]}
    current={chosenRow}
    aria-busy={!answer.fresh}
    rowKey={(row) => rows[row].solved.position}
    headingAttributes={(column) =>
      measureIn(column) === filter.sort ? { 'aria-sort': order } : {}}
    onpick={(row) => pick(rows[row].solved.position)}
  >
    {#snippet heading({ column })}
      {#if column === 0}
        {ticked ? capitalise(ticked.where) : 'Position'}
      {:else}
        {const measure = $derived(measureIn(column))}
        {const sorted = $derived(filter.sort === measure)}
        <button class={{ link: sorted }} title="Sort by {measure}" onclick={() => sortBy(measure)}>
          {capitalise(measure)}<span aria-hidden="true">
            {sorted ? (filter.rising ? '↑' : '↓') : ''}
          </span>
        </button>
      {/if}
    {/snippet}
    {#snippet cell({ row, column })}
      {#if column === 0}
        {const trap = $derived(rows[row].solved)}
        <div
          class="position"
          {@attach (element) => {
            if (chosen === trap.position && explorer.walk.cursor > 0)
              element.closest('tr')?.scrollIntoView({ block: 'nearest' });
          }}
        >
          {#if ticked}
            {const isTicked = $derived(ticked.has(trap.position))}
            <input
              type="checkbox"
              aria-label="Show {trap.position} {ticked.where}"
              disabled={!isTicked && ticked.isFull}
              bind:checked={() => isTicked, () => ticked.toggle(trap.position)}
              onclick={(event) => event.stopPropagation()}
            />
          {/if}
          <!-- The user may have come to the chosen trap with the other player to move. -->
          <button>
            {positionText(explorer, chosen === trap.position ? explorer.walk.chosen : trap)}
          </button>
          {#if trap.winner !== null}<span class="muted small">won</span>{/if}
        </div>
      {:else if measureIn(column) === 'depth'}
        {rows[row].depth}
      {:else}
        {formatPercent(rows[row][measureIn(column)])}
      {/if}
    {/snippet}
  </DataTable>
  {#if length < rows.length}
    <button class="item link" onclick={() => (limit = length + 3 * PAGE)}>
      Show more ({formatCount(rows.length - length)} left)
    </button>
  {/if}
{:else if !weighing.progress}
  <Waiting />
{/if}

<style>
  .pad {
    gap: 3px;
    padding: 0 8px 4px;
  }

  details > div {
    padding: 4px 0 8px;
  }

  .position {
    white-space: normal;
  }

  .position input {
    vertical-align: -2px;
  }
</style>
