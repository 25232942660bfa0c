<script lang="ts">
  import { otherSide, type SideNames } from '../../../../shared/core/players';
  import { pluralise } from '../../../../shared/core/text';
  import type { SideReport, SumMove } from '../../../../shared/values/results';
  import { getStudy } from '../../../study/context';
  import { isRepeatedClick } from '../../../ui/clicks';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import Thumbnail from '../../../ui/figures/Thumbnail.svelte';
  import ComputersTurn from './ComputersTurn.svelte';
  import PlayTerms from './PlayTerms.svelte';

  const PAGE = 100;

  interface Props {
    side: SideReport | undefined;
    names: SideNames;
    /** The last move, in words. */
    played: string | null;
    disabled: boolean;
    onmove: (move: SumMove) => void;
  }

  const { side, names, played, disabled, onmove }: Props = $props();

  const { sums } = getStudy();

  let shown = $state(PAGE);
  const mover = $derived(names[sums.mover]);
  const winning = $derived(side?.moves.filter(({ wins }) => wins) ?? []);
  const others = $derived(side?.moves.filter(({ wins }) => !wins) ?? []);
  const table = $derived({
    columns: ['Part', 'Move', 'Leaves', 'Its value', 'The sum’s value'],
    rows: winning.map(({ part, label, leaves, value, total }) => [
      part + 1,
      label,
      leaves,
      value,
      total,
    ]),
  });
</script>

{#snippet list(name: string, moves: SumMove[])}
  <ol aria-label={name}>
    {#each moves.slice(0, shown) as move (`${move.part} ${move.index}`)}
      <li>
        <button class="item" {disabled} onclick={(event) => isRepeatedClick(event) || onmove(move)}>
          <span class="label">Part {move.part + 1}: {move.label}</span>
          <span class="muted small">
            {#if move.picture}
              <Thumbnail picture={move.picture} name={move.leaves} lazy /> is worth {move.value},
              making
            {:else if move.leaves === move.value}
              Makes
            {:else}
              Leaves {move.leaves}, worth {move.value}, making
            {/if}
            the sum {move.total}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if moves.length > shown}<button class="item link" onclick={() => (shown += PAGE)}>
      Show more
    </button>{/if}
{/snippet}

<aside class="beside" aria-label="Playing the sum">
  <div class="stack controls">
    <PlayTerms
      {names}
      bind:first={sums.state.first}
      bind:computer={sums.state.computer}
      onchange={() => sums.play.resume()}
    />
    <div role="status">
      {#if played}<p>{played}</p>{/if}
      {#if side?.moves.length === 0}
        <strong>{mover} cannot move, so {names[otherSide(sums.mover)]} has won.</strong>
      {:else if side && sums.play.computersTurn}<ComputersTurn play={sums.play} />
      {:else if side}
        <strong>
          {mover} to move, and {winning.length > 0 ? 'can win' : 'loses against best play'}.
        </strong>
        <span class="muted">Play on a picture, or from the list.</span>
      {/if}
    </div>
  </div>
  {#if side}
    <div class="lists">
      {#if winning.length > 0}
        <div class="row heading">
          <h3 class="grow">
            {side.everyWin ? pluralise(winning.length, 'winning move') : 'Some winning moves'}
          </h3>
          <CopyTable name="the winning moves" {table} />
        </div>
        {@render list('Winning moves', winning)}
      {/if}
      {#if others.length > 0}
        <h3 class="heading">
          {side.complete ? pluralise(others.length, 'losing move') : 'Some losing moves'}
        </h3>
        {@render list('Losing moves', others)}
      {/if}
    </div>
  {/if}
</aside>

<style>
  .controls {
    padding: 10px 12px;
    border-bottom: 1px solid var(--border);
  }

  .lists {
    padding: 0 6px 6px;
    overflow-y: auto;
  }

  .heading {
    padding: 10px 8px 2px;
  }

  .item span {
    display: block;
    overflow-wrap: anywhere;
  }

  .item:disabled {
    opacity: 1;
  }

  .label {
    font-weight: 500;
  }
</style>
