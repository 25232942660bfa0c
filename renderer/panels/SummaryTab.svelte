<script lang="ts">
  import { grouped } from '../../shared/model/words';
  import { wins } from '../../shared/view/verdict';
  import type { Explorer } from '../state/explorer.svelte';

  type Section = [title: string, rows: [name: string, count: number][]];

  const { explorer }: { explorer: Explorer } = $props();

  // svelte-ignore state_referenced_locally
  const summary = explorer.watch('summary', () => ({}));

  const sections = $derived.by((): Section[] => {
    if (!summary.value) return [];
    const { overview } = explorer;
    const { ends, generations, traps, drawnTraps, regions } = summary.value;
    const whose = overview.seated ? overview.sides[0] : 'the mover';
    const graph: Section = [
      overview.cyclic ? 'A network, with cycles' : 'No cycles: every game ends',
      [
        ['Positions', overview.positions],
        [`Won for ${whose}`, overview.wins],
        [`Lost for ${whose}`, overview.losses],
        ['Drawn', overview.draws],
        ['Moves', overview.moves],
        ['Ends', ends],
        ['Generations to reach every position', generations],
        ['Traps', traps],
        ['Traps at drawn positions', drawnTraps],
      ],
    ];
    if (!regions) return [graph];
    const bySide = overview.sides.flatMap((name, side): Section[1] => [
      [`${wins(name)}, certain`, regions.certain[side]],
      [`${wins(name)}, by choice`, regions.byChoice[side]],
    ]);
    const title = overview.seated ? 'Win regions' : 'Win regions, telling A from B';
    return [
      graph,
      [title, [['Positions', regions.positions], ...bySide, ['Drawn', regions.drawn]]],
    ];
  });
</script>

{#each sections as [title, rows] (title)}
  <section aria-label={title}>
    <h3>{title}</h3>
    <dl>
      {#each rows as [name, count] (name)}
        <div class="row">
          <dt class="grow">{name}</dt>
          <dd>{grouped(count)}</dd>
        </div>
      {/each}
    </dl>
  </section>
{/each}

<style>
  section {
    padding: 2px 8px 12px;
  }

  .row {
    padding: 2px 0;
    border-bottom: 1px solid var(--border);
  }

  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>
