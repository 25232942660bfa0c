<script lang="ts">
  import { joinSentences } from '../../../../../shared/document/figure';
  import type { GameListing } from '../../../../../shared/graph/model/definition';
  import { getStudy } from '../../../../study/context';
  import { watchJob } from '../../../../ui/jobs.svelte';
  import HeatMap from './HeatMap.svelte';

  interface Props {
    game: GameListing;
    table: NonNullable<GameListing['sizeTable']>;
    largest: number;
    byValue: boolean;
  }

  const { game, table, largest, byValue }: Props = $props();

  const study = getStudy();

  const answer = watchJob('sizeTable', () => ({ game: game.name, largest }));

  function expressionAt(row: number, column: number): string {
    const sizes = table.columnFirst ? [column, row] : [row, column];
    return `${table.notation}(${sizes.map((place) => place + table.first).join(',')})`;
  }
</script>

<HeatMap
  subject={{
    game: game.name,
    title: game.title,
    words: joinSentences('Normal play.', table.about),
  }}
  {table}
  {byValue}
  about={table.about}
  grid={answer.value}
  refusal={answer.refusal}
  busy={!answer.fresh}
  describe={(row, column, { shown, outcome }) => [
    `${expressionAt(row, column)} = ${shown}`,
    `, which is ${outcome}. Choose it to open it in Sums.`,
  ]}
  onpick={(row, column) => study.showSum(expressionAt(row, column))}
/>
