<script lang="ts">
  import type { Side } from '../../../../../shared/core/players';
  import { pluralise } from '../../../../../shared/core/text';
  import { sheetFigure } from '../../../../../shared/graph/views/cheat-sheet/card';
  import { sheetAssurance, sheetTable } from '../../../../../shared/graph/views/cheat-sheet/words';
  import { figureExport, type Exportable } from '../../../../core/exportable';
  import FigureLinks from '../../../../ui/figures/FigureLinks.svelte';
  import { stemFor } from '../../exports/figures';
  import type { Explorer } from '../../state/explorer.svelte';
  import { WatchedSheet } from '../cheat-sheet/finder.svelte';
  import SheetCard from '../cheat-sheet/SheetCard.svelte';
  import SheetSearch from '../cheat-sheet/SheetSearch.svelte';
  import CheatSheets from '../cheat-sheet/state.svelte';

  /** A plan is changed often, so the search for its exceptions is at first a short one. */
  const SECONDS = 3;

  const { explorer, side, preferences }: { explorer: Explorer; side: Side; preferences: string[] } =
    $props();

  // svelte-ignore state_referenced_locally
  const search = new WatchedSheet(
    explorer.stateOf(CheatSheets).finder,
    () => ({ side, habit: { preferences } }),
    SECONDS,
  );
  const { sheet } = $derived(search);

  function exportables(): Exportable[] {
    const figure = figureExport(
      'plan-card',
      'The plan with its exceptions',
      stemFor(explorer, 'plan'),
      () => sheet && sheetFigure(sheet, explorer.overview),
    );
    return [{ ...figure, table: sheet && sheetTable(sheet) }];
  }
</script>

<section class="stack" aria-label="The plan’s exceptions">
  {#if !sheet}
    <SheetSearch {search} />
  {:else}
    <div class="row">
      <h2 class="grow">
        {pluralise(sheet.size, 'exception completes', 'exceptions complete')} this plan
      </h2>
      <FigureLinks name="the plan with its exceptions" {exportables} />
    </div>
    <p class="muted small">
      Follow the plan, except at {sheet.size === 1 ? 'this position' : 'these positions'}. {sheetAssurance(
        sheet,
      )}
      {#if sheet.bound < sheet.size}
        <button class="link" onclick={() => search.searchLonger()}>Search for longer</button>
      {/if}
    </p>
    <SheetCard {explorer} {sheet} name="Exceptions" />
  {/if}
</section>
