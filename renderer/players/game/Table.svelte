<!-- The board, with all that is needed to play on it. -->
<script lang="ts">
  import { SIDES } from '../../../shared/core/players';
  import { pluralise } from '../../../shared/core/text';
  import { PLAYER_TONES } from '../../../shared/figure/styles';
  import type { VisitMove } from '../../../shared/graph/snapshot/reader';
  import { judgementOf } from '../../../shared/graph/views/board/draw';
  import type { Judgement } from '../../../shared/graph/views/board/marks';
  import Badge from '../../ui/controls/Badge.svelte';
  import BoardFace from '../../workspaces/graph/views/board/BoardFace.svelte';
  import { markedPicture, type Sitting } from './sitting.svelte';
  import { reachOf, textFor, verdictOn } from './words';

  const { sitting }: { sitting: Sitting } = $props();

  const { snapshot, visit, moves, isWaiting, own } = $derived(sitting);
  const shown = $derived.by(() => {
    const { lastMove } = visit;
    const played = lastMove ? `${lastMove.player} played: ${lastMove.label}.` : '';
    return { picture: markedPicture(visit), moves, played };
  });
  const turn = $derived.by(() => {
    if (visit.stop === 'end') return `${verdictOn(visit, snapshot)}.`;
    if (visit.stop === 'edge') return 'Play stops here.';
    return own === visit.side ? `Your move, as ${visit.player}.` : `${visit.player} to move.`;
  });

  /** What the board's picture cannot show. */
  const unpictured = $derived.by(() => {
    const isUndrawn = visit.text === null && textFor(visit) !== null;
    const left = snapshot.movesLeft === null ? 0 : snapshot.movesLeft - (sitting.line.length - 1);
    return [
      isUndrawn && textFor(visit),
      left > 0 && visit.stop !== 'end' && `It is drawn after ${pluralise(left, 'more move')}.`,
    ].filter(Boolean);
  });

  function judge(move: VisitMove): Judgement | undefined {
    return sitting.hints ? judgementOf(move) : undefined;
  }
</script>

<div class="card">
  <div class="bar row wrap">
    <div class="row" role="group" aria-label="You play">
      <span class="muted">You play</span>
      <span class="sides cluster">
        {#each SIDES as side (side)}
          <button
            aria-pressed={own === side}
            style:--chosen="var(--{PLAYER_TONES[side]}Soft)"
            onclick={() => sitting.playAs(side)}
          >
            {snapshot.sides[side]}
          </button>
        {/each}
        <button aria-pressed={own === 'both'} onclick={() => sitting.playAs('both')}>Both</button>
      </span>
    </div>
    <label class="row"><input type="checkbox" bind:checked={sitting.hints} />Hints</label>
  </div>
  <div class="board">
    <BoardFace
      {shown}
      {turn}
      {isWaiting}
      pointedAt={sitting.pointed}
      {judge}
      onmove={(move, parts) => sitting.move(move, parts)}
    />
  </div>
  {#each unpictured as words (words)}<p class="unpictured">{words}</p>{/each}
  <div class="remarks" aria-live="polite">
    {#if visit.stop === 'edge'}
      <p class="success">
        The game goes on, but this page {reachOf(snapshot)}. From here, with {visit.player} to move:
        <strong>{verdictOn(visit, snapshot)}.</strong>
      </p>
    {/if}
    {#each sitting.stepsInSight as step (step)}
      {const at = $derived(sitting.line[step])}
      {#each sitting.notesAt(at) as { text }, index (index)}
        <div class="success">
          {#if at !== visit}
            <p class="muted small">
              {at.lastMove
                ? `After ${at.lastMove.player} played: ${at.lastMove.label}`
                : 'At the start'}
            </p>
          {/if}
          <p class="note" role="note" dir="auto">
            {text === '' ? '★ The author has bookmarked this position.' : text}
          </p>
        </div>
      {/each}
    {/each}
  </div>
  <div class="bar row wrap">
    <div class="row">
      <button
        class="button"
        aria-disabled={!sitting.canTakeBack}
        onclick={() => sitting.takeBack()}
      >
        Take back
      </button>
      <button
        class={['button', { primary: visit.stop }]}
        aria-disabled={sitting.line.length === 1}
        onclick={() => sitting.restart()}
      >
        Restart
      </button>
      {#if sitting.isPaused}
        <button class="button primary" onclick={() => sitting.resume()}>Play on</button>
      {/if}
    </div>
    {#if sitting.hints && !visit.stop}
      <Badge
        tone={visit.winner === null ? 'draw' : PLAYER_TONES[visit.winner]}
        text={verdictOn(visit, snapshot)}
      />
    {/if}
  </div>
</div>

<style>
  .card {
    padding: 0;
    border-radius: 12px;
    background: var(--paper);
    overflow: clip;
  }

  .bar {
    justify-content: space-between;
    padding: 8px 10px;
    background: var(--surface);
  }

  .sides {
    padding: 2px;
    border-radius: 9px;
    background: var(--drawSoft);
  }

  .sides button {
    min-width: 44px;
    height: 36px;
    padding: 0 10px;
    border-radius: 7px;
    font-weight: 500;
  }

  .sides [aria-pressed='true'] {
    background: var(--chosen, var(--paper));
    box-shadow: 0 0 0 1px var(--branch);
    font-weight: 650;
  }

  label {
    min-height: 40px;
    cursor: pointer;
  }

  label input[type='checkbox'] {
    width: 18px;
    height: 18px;
  }

  .board {
    display: flex;
    height: clamp(340px, min(100svh - 280px, 118vw), 560px);
  }

  /* The board fills much of a phone's screen, so a swipe on it must still scroll the page. */
  .board :global(svg.playable.fills) {
    touch-action: pan-y pinch-zoom;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .unpictured {
    padding: 0 12px 8px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* On a phone the board may reach the foot of the screen, and a note must still be seen. */
  .remarks {
    position: sticky;
    bottom: 0;
    background: var(--paper);
  }

  .success {
    margin: 0 10px;
    border-bottom: 6px solid var(--paper);
  }

  .note {
    white-space: pre-wrap;
  }
</style>
