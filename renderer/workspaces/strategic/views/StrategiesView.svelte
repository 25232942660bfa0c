<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { formatHugeCount, formatList } from '../../../../shared/core/text';
  import { getStudy } from '../../../study/context';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import SideSelect from '../../../ui/forms/SideSelect.svelte';
  import Stepper from '../../../ui/controls/Stepper.svelte';
  import ReducedSelect from '../ReducedSelect.svelte';
  import type { TreeViewProps } from '../view-contract';

  const PAGE = BigInt(LIMITS.strategyPage);

  const { overview }: TreeViewProps = $props();

  const { trees } = getStudy();

  const { picks } = $derived(trees.state);
  const picked = $derived(overview.players.map((_, player) => picks.indices.at(player) ?? null));
  const total = $derived(
    BigInt(
      ((picks.reduced && overview.reducedStrategies) || overview.strategies)[trees.state.player],
    ),
  );
  // Turning to another player, or picking in the normal form, turns to the page of their pick.
  let page = $derived(
    trees.revision > 0 && total > 0n ? BigInt(picked[trees.state.player] ?? 0) / PAGE : 0n,
  );
  const lastPage = $derived((total - 1n) / PAGE);

  const answer = trees.watch('treeStrategies', () => ({
    player: trees.state.player,
    reduced: picks.reduced,
    from: String(page * PAGE),
  }));
  const play = trees.watch('treeChances', () =>
    picked.includes(null) ? null : { picks, answers: false },
  );
  const rows = $derived(answer.value?.rows ?? []);
  const numberOf = (index: string): string => formatHugeCount(BigInt(index) + 1n);

  function pick(player: number, index: string | null): void {
    trees.state.picks.indices = picked.map((each, i) => (i === player ? index : each));
  }

  /** Pages can be too many to count in a number, so the stepper sees only where this one stands. */
  const stand = $derived(page === 0n ? 0 : 2);
  const end = $derived(stand + (page === lastPage ? 0 : 2));
  function turn(to: number): void {
    if (to === 0) page = 0n;
    else if (to === end) page = lastPage;
    else page += BigInt(to - stand);
  }
</script>

<section class="card" aria-label="The picks" aria-live="polite">
  {#each overview.players as name, player (player)}
    {const index = $derived(picked[player])}
    <p class="row">
      <span class="grow">
        {name}: {index === null ? 'none picked' : `strategy ${numberOf(index)}`}
      </span>
      {#if index !== null}<button
          class="link"
          aria-label="Clear the pick for {name}"
          onclick={() => pick(player, null)}
        >
          Clear
        </button>{/if}
    </p>
  {/each}
  {#if picked.includes(null)}
    <p class="muted small">Pick one to see its subtree, and one for each player to see the play.</p>
  {:else if play.refusal !== undefined}
    <p class="error">{play.refusal}</p>
  {:else if play.value?.expected}
    <strong>
      Expected payoffs: {formatList(
        play.value.expected.map((payoff, player) => `${overview.players[player]} ${payoff}`),
      )}.
    </strong>
  {/if}
</section>
<div class="row wrap">
  <SideSelect label="List for" sides={overview.players} bind:side={trees.state.player} />
  <ReducedSelect />
</div>
<div class="row">
  <Stepper
    labels={['First page', 'Previous page', 'Next page', 'Last page']}
    step={stand}
    last={end}
    onstep={turn}
  />
  <span class="muted">Page {formatHugeCount(page + 1n)} of {formatHugeCount(lastPage + 1n)}</span>
</div>
<ol aria-label="Strategies">
  {#each rows as { index, name } (index)}
    <li>
      <button
        class="item small"
        aria-current={index === picked[trees.state.player]}
        onclick={() => pick(trees.state.player, index)}
      >
        <strong>{numberOf(index)}.</strong>
        {name}
      </button>
    </li>
  {/each}
</ol>
<CopyTable
  name="this page"
  table={{
    columns: ['Number', 'Strategy'],
    rows: rows.map(({ index, name }) => [String(BigInt(index) + 1n), name]),
  }}
/>

<style>
  ol {
    margin: 0 -6px;
  }
</style>
