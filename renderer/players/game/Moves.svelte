<script lang="ts">
  import { formatCount } from '../../../shared/core/text';
  import { isRepeatedClick } from '../../ui/clicks';
  import MoveItem from '../../workspaces/graph/panels/MoveItem.svelte';
  import { markedPicture, type Sitting } from './sitting.svelte';
  import { nameOf, noteSign, textFor } from './words';

  const PAGE = 30;

  const { sitting }: { sitting: Sitting } = $props();

  const { visit, moves, hints, isWaiting } = $derived(sitting);
  /** It goes back to one page at each position. */
  let listed = $derived(Math.min(PAGE, moves.length));
  let heading: HTMLElement;

  function play(event: MouseEvent, place: number): void {
    if (isRepeatedClick(event)) return;
    // The next list may be too short to have this place, and the keys must stay near it.
    heading.focus({ preventScroll: true });
    sitting.move(moves[place]);
  }
</script>

<h2 tabindex="-1" bind:this={heading}>
  {visit.stop ? 'Moves' : `${visit.player}’s moves${hints ? ', best first' : ''}`}
</h2>
{#if visit.stop}
  <p class="muted">
    {visit.stop === 'end' ? 'The game is over.' : 'This page has no more.'}
    {sitting.line.length > 1 ? 'Take a move back, or restart.' : ''}
  </p>
{/if}
<ol aria-label="Moves">
  {#each moves.slice(0, listed) as move, place (place)}
    {const after = $derived(sitting.reader.after(visit, move))}
    {const text = $derived(textFor(after))}
    <MoveItem
      {move}
      picture={text === null ? markedPicture(after) : undefined}
      pictureName={nameOf(after)}
      judged={hints ? move : undefined}
      details={[text, noteSign(sitting.notesAt(after))].filter(Boolean).join(' ')}
      partizan={sitting.snapshot.partizan}
      disabled={isWaiting}
      onclick={(event) => play(event, place)}
      onpoint={(isPointed) => (sitting.pointed = isPointed ? move : undefined)}
    />
  {/each}
</ol>
{#if moves.length > listed}
  <button class="item link" onclick={() => (listed += PAGE)}>
    Show more of the {formatCount(moves.length)}
  </button>
{/if}

<style>
  h2 {
    outline: none;
  }
</style>
