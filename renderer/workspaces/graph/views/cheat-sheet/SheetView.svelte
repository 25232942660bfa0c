<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { LIMITS } from '../../../../../shared/core/limits';
  import type { CheatSheet } from '../../../../../shared/graph/answers';

  import { sheetFigure } from '../../../../../shared/graph/views/cheat-sheet/card';
  import {
    sheetAssurance,
    sheetInstruction,
    sheetTable,
    sheetTitle,
  } from '../../../../../shared/graph/views/cheat-sheet/words';
  import { figureExport } from '../../../../core/exportable';
  import { getEnvironment, offerExports } from '../../../../ui/context.svelte';
  import CopyTable from '../../../../ui/tables/CopyTable.svelte';
  import NumberField from '../../../../ui/forms/NumberField.svelte';
  import SideSelect from '../../../../ui/forms/SideSelect.svelte';
  import { stemFor } from '../../exports/figures';
  import DrillBoard from './DrillBoard.svelte';
  import SheetCard from './SheetCard.svelte';
  import SheetSearch from './SheetSearch.svelte';
  import { Drill } from './drill.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { readingFor } from '../../../../../shared/graph/words/reading';
  import CheatSheets from './state.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { commands } = getEnvironment();

  const { setup, overview } = $derived(explorer);
  const sheets = $derived(explorer.stateOf(CheatSheets));
  const { watched: cheatSheet, questioner: drill, lastDrill } = $derived(sheets);
  const { sides } = $derived(overview);
  const { sheet } = $derived(cheatSheet);

  offerExports('ofView', () => {
    if (drill || cheatSheet.refusal !== null) return [];
    const stem = stemFor(explorer, 'cheat-sheet');
    return [
      figureExport('view', 'The cheat sheet', stem, () => sheet && sheetFigure(sheet, overview)),
    ];
  });

  const unfinished = $derived(sheet && lastDrill?.canGoOn(sheet) ? lastDrill : null);
  /** The button can be pressed while the sheet is still being searched for. */
  let drillWanted = $state(false);

  function startDrill(of: CheatSheet): void {
    sheets.runDrill(new Drill(of, explorer));
  }

  $effect(() => {
    if (!drillWanted || !sheet) return;
    drillWanted = false;
    if (sheet.size > 0) untrack(() => startDrill(sheet));
  });

  onDestroy(() => sheets.pauseDrill());

  function mark(): void {
    setup.sheet.marked = true;
    setup.name = 'network';
  }
</script>

{#if drill}
  <DrillBoard
    {explorer}
    {drill}
    onagain={() => startDrill(drill.sheet)}
    onend={() => sheets.pauseDrill()}
  />
{:else}
  <div class="controls row wrap">
    <SideSelect
      label="For"
      {sides}
      bind:side={() => explorer.sideOrWinner(setup.sheet.side), (side) => (setup.sheet.side = side)}
    />
    <NumberField
      label="Moves seen ahead"
      hint="How far the player looks with no help, counting their own move"
      value={setup.sheet.sight}
      least={1}
      most={LIMITS.sight}
      onchange={(sight) => (setup.sheet.sight = sight)}
    />
    <span class="grow"></span>
    {#if cheatSheet.refusal === null && sheet?.size !== 0}
      <div class="row">
        <button class="button primary" onclick={() => (drillWanted = true)}>Drill it</button>
        <button class="button" onclick={mark}>Mark it on the graph</button>
        <button class="button" onclick={() => commands.run('print')}>Print…</button>
      </div>
    {/if}
  </div>
  {#if unfinished}
    <div class="card row">
      <p class="grow">You know {unfinished.known} of {unfinished.sheet.entries.length} so far.</p>
      <button class="button" onclick={() => sheets.runDrill(unfinished)}>
        Go on with the drill
      </button>
    </div>
  {/if}
  {#if !sheet}
    <SheetSearch search={cheatSheet} />
  {:else}
    <section class="stack" aria-label="Cheat sheet">
      <h2>{sheetTitle(sheet, sides)}</h2>
      <p class="rule">
        {#if sheet.goal !== null}<strong>{sheet.rule}</strong>{/if}
        {sheetInstruction(sheet, sides)}
      </p>
      {#if sheet.goal === null}
        <div>
          <button class="button" onclick={() => (setup.sheet.side = null)}>
            Show {sides[1 - sheet.side]}’s sheet
          </button>
        </div>
      {:else}
        <div class="row small">
          <p class="muted grow">
            {sheetAssurance(sheet)}
            {#if sheet.size > 0}{readingFor(overview.reading, [])}{/if}
            {#if sheet.bound < sheet.size}
              <button class="link" onclick={() => cheatSheet.searchLonger()}>
                Search for longer
              </button>
            {/if}
          </p>
          {#if sheet.size > 0}<CopyTable name="the cheat sheet" table={sheetTable(sheet)} />{/if}
        </div>
        <SheetCard {explorer} {sheet} name="Positions to remember" />
      {/if}
    </section>
  {/if}
{/if}

<style>
  .controls {
    gap: 6px 10px;
  }

  section {
    gap: 5px;
  }

  h2 {
    font-size: 16px;
  }

  .rule {
    font-size: 14.5px;
  }

  .small {
    gap: 14px;
    margin-bottom: 4px;
  }
</style>
