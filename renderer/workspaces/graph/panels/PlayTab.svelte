<script lang="ts">
  import { tick } from 'svelte';
  import type { SolvedPosition } from '../../../../shared/graph/drawing/drawing';
  import { positionVerdict } from '../../../../shared/graph/words/verdict';
  import { getStudy } from '../../../study/context';
  import Spoiler from '../../../study/Spoiler.svelte';
  import Choices from '../../../ui/controls/Choices.svelte';
  import UndoButtons from '../../../ui/controls/UndoButtons.svelte';
  import SideSelect from '../../../ui/forms/SideSelect.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import type { ShownPosition } from '../state/shown-position';
  import BoardState from '../views/board/state.svelte';
  import GameReview from './GameReview.svelte';
  import MoveList from './MoveList.svelte';
  import EvaluationField from '../../../ui/forms/EvaluationField.svelte';
  import SightField from './SightField.svelte';
  import { positionText } from '../state/position-text';

  const OPPONENTS = {
    perfect: 'A perfect player',
    sighted: 'One who sees a few moves ahead',
    setter: 'A trap-setter',
    person: 'Another person',
  };

  const { explorer, inspection }: { explorer: Explorer; inspection: ShownPosition } = $props();

  const { games } = getStudy();

  const { match, walk, overview } = $derived(explorer);
  const { terms } = games;
  // svelte-ignore state_referenced_locally
  const help = explorer.watch('evaluationHelp', () =>
    terms.opponent === 'sighted' ? { text: terms.evaluation } : null,
  );
  const { play } = $derived(match);
  const over = $derived(inspection.moves.length === 0);
  const firstSeen = $derived(walk.line.findIndex(({ named }) => named === walk.chosen.named));
  const board = $derived(explorer.stateOf(BoardState));
  const lastMove = $derived(explorer.moves && explorer.inspection?.lastMove);

  const status = $derived.by(() => {
    const { player } = walk.chosen;
    if (over && explorer.moves) return `${positionVerdict(walk.chosen, overview.sides, true)}.`;
    if (play.thinking) return `${player} is thinking…`;
    if (play.computersTurn)
      return play.atEnd ? `${player}’s turn.` : `${player}’s turn, earlier in the game.`;
    return terms.opponent === 'person' ? `${player} to move.` : `Your move, as ${player}.`;
  });

  /** The board comes first, so that it shows the computer's opening move too. */
  async function start(position: SolvedPosition): Promise<void> {
    explorer.setup.name = 'board';
    await tick();
    match.start(position);
  }

  /** The board stays turned as the line has left it. */
  function startHere(): Promise<void> {
    const { chosen } = walk;
    const isStart = chosen.named === overview.start.named;
    if (inspection.asPlayed && !isStart) walk.noteFirst(chosen, inspection.asPlayed.position);
    return start(chosen);
  }

  function restart(): void {
    games.offerGameBack(explorer);
    match.start(match.record?.positions[0] ?? overview.start);
  }
</script>

{#snippet hints()}
  <label class="row" title="Show who is winning, and what each move leads to">
    <input type="checkbox" bind:checked={terms.hints} />Hints
  </label>
{/snippet}

{#if match.active}
  <div class="pad stack">
    <div class="row">
      <UndoButtons
        history={{
          canUndo: play.canUndo,
          canRedo: play.canRedo,
          undo: () => match.undo(),
          redo: () => match.redo(),
        }}
      />
      {@render hints()}
      <span class="grow"></span>
      <button class="button" onclick={restart}> Restart </button>
      <button class="button" onclick={() => match.stop()}>Stop</button>
    </div>
    {#if !match.shown}
      <div class="card stack" role="status">
        <p>
          You are looking at {positionText(explorer, walk.chosen)}. Your game {explorer.matchOver
            ? 'ended'
            : 'waits'} at
          <strong>{play.position && positionText(explorer, play.position)}</strong>.
        </p>
        <div class="row wrap">
          <button class="button primary" onclick={() => match.show()}>Back to your game</button>
          {#if match.passedThrough}<button
              class="button"
              title="Take back the later moves"
              onclick={() => match.playOnFromChosen()}
            >
              Play on from here
            </button>{/if}
        </div>
      </div>
    {:else}
      <div role="status">
        {#if lastMove && !board.shown}<p>{lastMove.player} played: {lastMove.label}</p>{/if}
        <strong>{status}</strong>
        {#if !over && play.computersTurn && !play.thinking}<button
            class="link"
            onclick={() => match.playOnFromChosen()}
          >
            Play on from here
          </button>
        {:else if !over && !play.computersTurn}
          <span class="muted">Play on the picture, or from the list.</span>
        {/if}
        {#if firstSeen < walk.cursor}
          <p class="card small">
            A repetition: this position arose {firstSeen === 0
              ? 'at the start'
              : `after move ${firstSeen}`} too. Going round for ever is a draw.
          </p>
        {/if}
      </div>
    {/if}
  </div>
{:else}
  <div class="pad stack">
    <Choices label="Opponent" choices={OPPONENTS} bind:current={terms.opponent} />
    {#if terms.opponent === 'setter'}
      <p class="muted small">
        It never worsens its result, and steers for the traps that a player with this much sight is
        likeliest to fall into.
      </p>
    {/if}
    {#if terms.opponent === 'sighted' || terms.opponent === 'setter'}
      <SightField />
    {/if}
    {#if terms.opponent === 'sighted'}
      <EvaluationField id="opponent-evaluation" help={help.value} bind:text={terms.evaluation} />
    {/if}
    <div class="terms row">
      {#if terms.opponent !== 'person'}<SideSelect
          label="You play"
          sides={overview.sides}
          bind:side={terms.side}
        />{/if}
      {@render hints()}
    </div>
    <div class="row">
      <button class="button primary" onclick={() => start(overview.start)}> Start a game </button>
      <button class="button" disabled={over} onclick={startHere}> Play from here </button>
    </div>
  </div>
{/if}
{#snippet review()}
  {#if (match.played ?? walk.line).length > 1}<Spoiler><GameReview {explorer} /></Spoiler>{/if}
{/snippet}

<!-- Beside the Board, which shows the moves itself, the chart comes first to stay in sight. -->
<div class="review">
  {#if board.shown}{@render review()}{/if}
  {#if match.shown && !over && !play.computersTurn}<MoveList {explorer} {inspection} />{/if}
  {#if !board.shown}{@render review()}{/if}
</div>

<style>
  .pad {
    gap: 6px;
    padding: 2px 8px 6px;
  }

  .review {
    display: flex;
    flex-direction: column;
  }

  .terms {
    gap: 16px;
  }

  .card {
    margin-top: 4px;
    padding: 4px 8px;
  }
</style>
