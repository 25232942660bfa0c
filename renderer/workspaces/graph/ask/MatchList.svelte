<script lang="ts">
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import type { Matches } from '../../../../shared/graph/answers';
  import type { Condition } from '../../../../shared/graph/schemas';
  import { describeMatches, matchesTable } from '../../../../shared/graph/views/condition-words';
  import { moveVerdict } from '../../../../shared/graph/views/verdict';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import FigureLinks from '../../../ui/FigureLinks.svelte';
  import { matchesExport } from '../exports/data';
  import type { Explorer } from '../state/explorer.svelte';
  import { goTo } from '../state/navigation';

  const PAGE = 40;

  const {
    explorer,
    matches,
    condition,
  }: { explorer: Explorer; matches: Matches; condition: Condition } = $props();

  const { spots, count, claim } = $derived(matches);
  let limit = $state(PAGE);
</script>

<section class="stack" aria-label="Positions found">
  <div class="row wrap">
    <h3 class="grow">{claim ? 'Nearest the end first' : 'Nearest first'}</h3>
    {#if spots.length === count}
      <CopyTable
        name="the positions {describeMatches(condition.text, claim)}"
        formats={['CSV']}
        table={matchesTable(spots)}
      />
    {:else}
      <FigureLinks
        name="all {pluralise(count, 'position')}"
        copies={false}
        exportables={() => [matchesExport(explorer, condition, count)]}
      />
    {/if}
  </div>
  <ol aria-label="Positions found">
    {#each spots.slice(0, limit) as spot (spot.position)}
      <li>
        <button
          class="item row"
          aria-current={spot.position === explorer.walk.chosen.position}
          onclick={() => goTo(explorer, spot, false)}
        >
          <span class="grow">{spot.position}</span>
          <span class="muted small">
            {spot.distance === 0 ? spot.outcome : moveVerdict(spot.outcome, spot.distance)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if limit < spots.length}
    <button class="link" onclick={() => (limit += 4 * PAGE)}>Show more</button>
  {:else if spots.length < count}
    <p class="muted small">
      These are the first {formatCount(spots.length)}. Export… saves them all.
    </p>
  {/if}
</section>

<style>
  section {
    gap: 2px;
  }

  ol {
    margin: 0 -6px;
  }

  .item {
    display: flex;
    padding: 3px 6px;
    overflow-wrap: anywhere;
  }
</style>
