<script lang="ts">
  import { memberOf, type Family } from '../../../../shared/graph/model/family';
  import { familyGrid } from '../../../../shared/graph/views/family';
  import type { SizeGrid } from '../../../../shared/values/views/heat-map';
  import { watchJob } from '../../../ui/jobs.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { findPosition } from '../state/navigation';
  import HeatMap from './HeatMap.svelte';

  const { explorer, family, largest }: { explorer: Explorer; family: Family; largest: number } =
    $props();

  const { overview } = $derived(explorer);
  const answer = watchJob('family', () => ({
    choice: { game: overview.game, rules: overview.rules },
    last: largest,
  }));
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

  /** One that the start does not reach becomes the start. */
  async function visit(row: number, column: number): Promise<void> {
    try {
      const found = await findPosition(explorer, textAt(row, column));
      if ('unreached' in found) explorer.solveFrom(textAt(row, column));
    } catch (error) {
      explorer.report(error);
    }
  }
</script>

<HeatMap
  subject={overview}
  table={{ title: overview.title, axes: [family.axes[0], family.axes[1]], first: 0 }}
  byValue={explorer.colourBy === 'value' && Boolean(answer.value?.values)}
  about="Every pair of numbers, whether or not the start reaches it."
  grid={answer.value && familyGrid(answer.value)}
  refusal={answer.refusal}
  busy={!answer.fresh}
  {describe}
  onpick={visit}
/>
