<!-- The chosen position, large, with its moves marked. The view, drills and exercises all play on this. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { drawPicture } from '../../../../../shared/figure/pictures';
  import { fitPicture, type FittedPicture } from '../../../../../shared/figure/pictures/fit';
  import { MOTION_TIME } from '../../../../../shared/figure/pictures/motion';
  import { moveTitle } from '../../../../../shared/figure/pictures/move';
  import type { Picture } from '../../../../../shared/figure/pictures/picture';
  import {
    boardFigure,
    judgementOf,
    judgementWords,
    WORDING_KEYS,
  } from '../../../../../shared/graph/views/board/draw';
  import { placeMarks, type Judgement } from '../../../../../shared/graph/views/board/marks';
  import { moveVerdict, positionVerdict } from '../../../../../shared/graph/words/verdict';
  import { figureExport } from '../../../../core/exportable';
  import { isRepeatedClick } from '../../../../ui/clicks';
  import { getEnvironment, offerExports } from '../../../../ui/context.svelte';
  import Badge from '../../../../ui/controls/Badge.svelte';
  import PictureView from '../../../../ui/figures/PictureView.svelte';
  import { stemFor } from '../../exports/figures';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ShownMove, ShownPosition } from '../../state/shown-position';
  import MoveMarks from './MoveMarks.svelte';
  import BoardState from './state.svelte';

  /** In milliseconds: long enough to see one's own move before the computer's. */
  const REPLY_PAUSE = MOTION_TIME + 120;

  const { explorer }: { explorer: Explorer } = $props();

  const { settings } = getEnvironment();
  const board = $derived(explorer.stateOf(BoardState));
  const { match, questioner, overview } = $derived(explorer);

  let width = $state(0);
  let height = $state(0);

  /** The chosen position with its last move. It stays until the next is known. */
  let shown = $state.raw<ShownPosition & { played: string }>();
  $effect.pre(() => {
    const { inspection, moves } = explorer;
    if (!inspection || !moves) {
      // The answers may not linger while the next position is awaited.
      if (explorer.concealed && untrack(() => shown?.judged)) shown = undefined;
      return;
    }
    const { lastMove } = inspection;
    shown = {
      ...inspection,
      picture: { ...inspection.picture, lastMove: lastMove?.gesture, before: lastMove?.playedOn },
      played: lastMove ? `${lastMove.player} played: ${lastMove.label}.` : '',
    };
  });

  const isWaiting = $derived(
    questioner ? !questioner.posed : match.shown && match.play.computersTurn,
  );
  const moves = $derived(shown && !isWaiting ? shown.moves : []);
  const pointed = $derived(moves.find((move) => move === board.pointed));
  const fitted = $derived.by(() => {
    if (!shown) return undefined;
    const fit = (picture: Picture): FittedPicture =>
      fitPicture(picture, drawPicture(picture, 'board', settings.palette), { width, height });
    const plain = fit(shown.picture);
    // Edges that are too short to number at their own size have room here.
    const { picture } = shown;
    const hasCaptions = picture.kind === 'bush' || picture.kind === 'board';
    return hasCaptions ? fit({ ...picture, zoom: plain.zoom }) : plain;
  });
  const marked = $derived(fitted && placeMarks(fitted, moves, judge));
  const isByPiece = $derived(marked?.marks.some(({ ofPiece }) => ofPiece) ?? false);
  /** Those that the picture has no parts for. They keep their room while the computer moves. */
  const buttons = $derived.by(() => {
    const ids = new Set(fitted?.drawing.parts.map(({ id }) => id));
    const isPictured = (gesture: string[]): boolean => gesture.every((id) => ids.has(id));
    return shown?.moves.filter(({ gestures }) => !gestures.some(isPictured)) ?? [];
  });

  const turn = $derived.by(() => {
    if (!shown) return '';
    if (shown.moves.length > 0) return `${shown.player} to move.`;
    const solved = shown.judged?.solved;
    return solved ? `${positionVerdict(solved, overview.sides, true)}.` : 'The game is over.';
  });

  function judge({ judged }: ShownMove): Judgement | undefined {
    return judged && judgementOf(judged);
  }

  function outcomeOf(move: ShownMove): string | undefined {
    const judgement = judge(move);
    return judgement && judgementWords(judgement);
  }

  function onmove(move: ShownMove, parts: string[] = []): void {
    explorer.makeMove(move, parts);
  }

  offerExports('ofView', () => {
    const figure = figureExport(
      'view',
      'This view',
      stemFor(explorer, 'board'),
      ({ answers }) => shown && boardFigure(shown, answers ? judge : () => undefined, overview),
      ['answers'],
    );
    return [{ ...figure, neutral: true }];
  });

  onMount(() => {
    // By the time that it goes, the explorer may be another.
    const ofBoard = board;
    const ofMatch = match;
    ofBoard.shown = true;
    ofMatch.pause = REPLY_PAUSE;
    return () => {
      ofBoard.shown = false;
      ofMatch.pause = 0;
    };
  });
</script>

{#snippet marks(within: FittedPicture, chosen: string[], viewed: string | undefined)}
  {const isNarrowed = $derived(chosen.length > 0 || (isByPiece && viewed !== undefined))}
  {const placed = $derived(isNarrowed ? placeMarks(within, moves, judge, chosen, viewed) : marked)}
  <MoveMarks marks={placed?.marks ?? []} {pointed} {onmove} />
{/snippet}

<section aria-label="Board" aria-busy={!explorer.moves}>
  <div class="room">
    <div class="picture" bind:clientWidth={width} bind:clientHeight={height}>
      {#if fitted && width > 0 && height > 0}
        <PictureView
          picture={fitted.picture}
          board
          room={{ width, height }}
          {moves}
          {onmove}
          {outcomeOf}
          {pointed}
          {marks}
        />
      {/if}
    </div>
  </div>
  {#if buttons.length > 0}
    <div class="moves row wrap" role="group" aria-label="Moves to play">
      {#each buttons as move, index (index)}
        {const judgement = $derived(judge(move))}
        <button
          class={['button', { best: judgement?.best, pointed: move === pointed }]}
          aria-disabled={isWaiting}
          onclick={(event) => isWaiting || isRepeatedClick(event) || onmove(move)}
        >
          {moveTitle(move)}
          {#if judgement}
            <Badge tone={judgement.result} text={moveVerdict(judgement.result, judgement)} />
          {/if}
        </button>
      {/each}
    </div>
  {/if}
  <p>
    <span aria-live="polite" aria-atomic="true">{shown?.played} <strong>{turn}</strong></span>
    <span class="muted">
      {isByPiece ? 'Point at a piece for its moves.' : ''}
      {marked ? WORDING_KEYS[marked.wording] : ''}
    </span>
  </p>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 200px;
  }

  .room {
    position: relative;
    flex: 1;
  }

  .picture {
    position: absolute;
    inset: 0;
  }

  .moves {
    align-content: start;
    justify-content: center;
    height: 40%;
    padding: 4px 16px;
    overflow-y: auto;
  }

  .button {
    max-width: 100%;
    height: auto;
    padding: 7px 12px;
    font-size: 14px;
    white-space: normal;
  }

  .best {
    border-color: var(--bestPlay);
    box-shadow: 0 0 0 1px var(--bestPlay);
  }

  .pointed {
    background: var(--accentSoft);
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }

  /* Two lines, whatever it says, so that the picture keeps its size. */
  p {
    display: grid;
    align-content: start;
    height: 44px;
    padding: 0 12px;
    overflow: hidden;
    text-align: center;
  }

  [aria-live] {
    font-size: 14px;
  }
</style>
