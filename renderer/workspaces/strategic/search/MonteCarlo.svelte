<script lang="ts">
  import { MAX_EXPLORATION, MAX_ROUNDS } from '../../../../shared/search/settings';
  import type { TreeOverview } from '../../../../shared/strategic/results';
  import {
    courseChart,
    courseVerdict,
  } from '../../../../shared/strategic/views/search-findings/chart';
  import {
    courseTable,
    rootMovesTable,
  } from '../../../../shared/strategic/views/search-findings/tables';
  import { stemOf } from '../../../core/exportable';
  import { getStudy } from '../../../study/context';
  import Waiting from '../../../ui/controls/Waiting.svelte';
  import ChartView from '../../../ui/figures/ChartView.svelte';
  import NumberField from '../../../ui/forms/NumberField.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';

  const { overview }: { overview: TreeOverview } = $props();

  const MAX_SEED = 99_999;

  const { trees } = getStudy();
  const { state, search } = trees;
  const settings = $derived(state.search);

  const answer = trees.watch('treeSearchCourse', () =>
    search.isMonteCarlo && !search.isPending ? search.shown : null,
  );

  function rounded(exploration: number): number {
    return Number(exploration.toFixed(3));
  }
</script>

<div class="settings">
  <NumberField
    wide
    label="Rounds"
    value={settings.rounds}
    least={1}
    most={MAX_ROUNDS}
    onchange={(rounds) => (settings.rounds = rounds)}
  />
  <NumberField
    fractional
    label="c"
    hint="How much it explores: a move scores its mean + c √(ln N / n). The usual c is √2."
    value={rounded(settings.exploration)}
    least={0}
    most={MAX_EXPLORATION}
    onchange={(chosen) => (settings.exploration = chosen)}
  />
  <NumberField
    label="Seed"
    hint="The same seed plays the same rounds"
    value={settings.seed}
    least={1}
    most={MAX_SEED}
    onchange={(seed) => (settings.seed = seed)}
  />
</div>
{#if search.shown && answer.value && answer.asked}
  {const played = $derived(answer.asked.settings)}
  {const { course, tallies } = $derived(answer.value)}
  {const verdict = $derived(courseVerdict(course))}
  {const moves = $derived(rootMovesTable(course, tallies))}
  {const words = $derived(
    `Monte Carlo tree search, with c = ${rounded(played.exploration)} and the seed ${played.seed}. ${verdict}`,
  )}
  {const { title } = $derived(overview)}
  <ChartView
    subject={{ game: stemOf(title, 'tree'), title, words, verdict, reading: '', from: null }}
    draw={(palette) =>
      courseChart(
        course,
        search.step < search.lastStep ? Math.min(search.round, played.rounds) : null,
        palette,
      )}
    table={courseTable(course)}
  />
  <p>{verdict}</p>
  <div class="row">
    <h3 class="grow">The first moves</h3>
    <CopyTable name="the first moves" table={moves} />
  </div>
  <DataTable name="First moves" table={moves} />
{:else if search.shown}
  <Waiting />
{/if}

<style>
  .settings {
    display: flex;
    justify-content: space-between;
  }

  .settings :global(label) {
    gap: 3px;
  }
</style>
