<script lang="ts">
  import { abridge, formatCount } from '../../../../shared/core/text';
  import { isBetterShown, type Picture } from '../../../../shared/figure/pictures/picture';
  import { isRepeatedClick } from '../../../ui/clicks';
  import type { Explorer } from '../state/explorer.svelte';
  import type { ShownPosition, ShownMove } from '../state/shown-position';
  import BoardState from '../views/board/state.svelte';
  import { positionText, showsPictures } from '../state/position-text';
  import MoveItem from './MoveItem.svelte';

  const PAGE = 100;

  const { explorer, inspection }: { explorer: Explorer; inspection: ShownPosition } = $props();

  let shown = $state(PAGE);
  const { moves } = $derived(inspection);
  const board = $derived(explorer.stateOf(BoardState));
  const pictured = $derived(showsPictures(explorer) || isBetterShown(inspection.picture));
  const next = $derived(explorer.walk.line.at(explorer.walk.cursor + 1));

  /** In a game, the second half of a double click would make the next move too. */
  function play(event: MouseEvent, move: ShownMove): void {
    if (!explorer.match.shown || !isRepeatedClick(event)) explorer.makeMove(move);
  }

  /** The position after a move, with the move marked on it. */
  function pictureOf({ picture, gestures }: ShownMove): Picture | undefined {
    if (!pictured || !picture) return undefined;
    return { ...picture, lastMove: gestures.at(0), before: inspection.picture };
  }

  /** Where a move leads, unless a picture shows that, and its value if that is asked for. */
  function detailsOf({ to, judged }: ShownMove, hasPicture: boolean): string {
    const details = hasPicture ? [] : [positionText(explorer, to)];
    const value = judged?.to.grundy ?? judged?.to.value;
    if (explorer.tellsValues && value !== undefined)
      details.push(`value ${abridge(String(value), 24)}`);
    return details.join(', ');
  }
</script>

{#if moves.length === 0}
  <p class="muted note">The game is over. Step back along the line below to try another move.</p>
{:else}
  <h3 class="note">{inspection.player}’s moves{inspection.judged ? ', best first' : ''}</h3>
  <ol aria-label="Moves">
    {#each moves.slice(0, shown) as move, place (place)}
      {const { to, judged } = $derived(move)}
      {const picture = $derived(pictureOf(move))}
      <MoveItem
        {move}
        {picture}
        pictureName={positionText(explorer, to)}
        {judged}
        details={detailsOf(move, picture !== undefined)}
        partizan={explorer.overview.partizan}
        current={to.position === next?.position}
        onclick={(event) => play(event, move)}
        onpoint={(isPointed) => (board.pointed = isPointed ? move : undefined)}
      />
    {/each}
  </ol>
  {#if moves.length > shown}
    <button class="item link" onclick={() => (shown += PAGE)}>
      Show more of the {formatCount(moves.length)}
    </button>
  {:else if inspection.moveCount > moves.length}<p class="muted note">
      These are {formatCount(moves.length)} of {formatCount(inspection.moveCount)} moves. Find any other
      by its position.
    </p>{/if}{/if}

<style>
  .note {
    padding: 2px 8px 4px;
  }
</style>
