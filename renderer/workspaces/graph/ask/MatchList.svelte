<script lang="ts">
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import type { Matches } from '../../../../shared/graph/answers';
  import type { Condition } from '../../../../shared/graph/schemas';
  import { describeMatches, matchesTable } from '../../../../shared/graph/words/conditions';
  import { byMargin, moveVerdict } from '../../../../shared/graph/words/verdict';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import FigureLinks from '../../../ui/figures/FigureLinks.svelte';
  import { matchesExport } from '../exports/data';
  import type { Explorer } from '../state/explorer.svelte';
  import { goTo } from '../state/navigation';
  import { positionText } from '../state/position-text';

  const PAGE = 40;

  const {
    explorer,
    matches,
    condition,
  }: { explorer: Explorer; matches: Matches; condition: Condition } = $props();

  const { positions, count, claim } = $derived(matches);
  let limit = $state(PAGE);
</script>

<section class="stack" aria-label="Positions found">
  <div class="row wrap">
    <h3 class="grow">{claim ? 'Nearest the end first' : 'Nearest first'}</h3>
    {#if positions.length === count}
      <CopyTable
        name="the positions {describeMatches(condition.text, claim)}"
        formats={['CSV']}
        table={matchesTable(positions)}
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
    {#each positions.slice(0, limit) as solved (solved.position)}
      <li>
        <button
          class="item row"
          aria-current={solved.position === explorer.walk.chosen.position}
          onclick={() => goTo(explorer, solved, false)}
        >
          <span class="grow">{positionText(explorer, solved)}</span>
          <span class="muted small">
            {solved.distance === 0
              ? solved.outcome + byMargin(solved)
              : moveVerdict(solved.outcome, solved)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if limit < positions.length}
    <button class="link" onclick={() => (limit += 4 * PAGE)}>Show more</button>
  {:else if positions.length < count}
    <p class="muted small">
      These are the first {formatCount(positions.length)}. Export… saves them all.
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
