<script lang="ts">
  import { memberOf, type Family } from '../../../../../shared/graph/model/family';
  import {
    familyGrid,
    numbersIn,
    USUAL_LAST,
  } from '../../../../../shared/graph/views/table/family';
  import type { SizeGrid } from '../../../../../shared/values/views/heat-map';
  import type { Explorer } from '../../state/explorer.svelte';
  import { visitMember } from '../../state/navigation';
  import FamilyGrowth from './FamilyGrowth.svelte';
  import GrowingFamily from './state.svelte';
  import HeatMap from './HeatMap.svelte';

  const { explorer, family, largest }: { explorer: Explorer; family: Family; largest: number } =
    $props();

  const { overview } = $derived(explorer);
  const growing = $derived(explorer.stateOf(GrowingFamily));
  const { answer } = $derived(growing);
  const textAt = (row: number, column: number): string =>
    JSON.stringify(memberOf(family, [row, column]));

  function describe(
    row: number,
    column: number,
    { outcome, heap }: SizeGrid['values'][number],
  ): [string, string] {
    const fate = { N: 'won', P: 'lost' }[outcome as string] ?? 'drawn';
    return [
      textAt(row, column),
      ` is ${fate}${heap === null ? '' : `, with value ${heap}`}. Choose it to go there.`,
    ];
  }
</script>

<FamilyGrowth {growing} last={largest} isChosen={largest !== USUAL_LAST.table} />
<HeatMap
  subject={overview}
  table={{ title: overview.title, axes: [family.axes[0], family.axes[1]], first: 0 }}
  byValue={explorer.colourBy === 'value' && Boolean(answer.value?.values)}
  about="Every pair of numbers, whether or not the start reaches it."
  grid={answer.value && familyGrid(answer.value)}
  refusal={answer.refusal}
  busy={growing.isGrowing}
  {describe}
  chosen={numbersIn(family, explorer.walk.chosen.position)}
  onpick={(row, column) => visitMember(explorer, family, [row, column])}
/>
