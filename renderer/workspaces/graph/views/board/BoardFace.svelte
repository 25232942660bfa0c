<!-- A position, large, with its moves marked. It knows nothing of where they come from, so an exported page has it too. -->
<script lang="ts" generics="M extends PlayableMove">
  import { drawPicture } from '../../../../../shared/figure/pictures';
  import { fitPicture, type FittedPicture } from '../../../../../shared/figure/pictures/fit';
  import type { PlayableMove } from '../../../../../shared/figure/pictures/gestures';
  import { moveTitle } from '../../../../../shared/figure/pictures/move';
  import type { Picture } from '../../../../../shared/figure/pictures/picture';
  import { judgementWords, WORDING_KEYS } from '../../../../../shared/graph/views/board/draw';
  import { placeMarks, type Judgement } from '../../../../../shared/graph/views/board/marks';
  import { moveVerdict } from '../../../../../shared/graph/words/verdict';
  import { isRepeatedClick } from '../../../../ui/clicks';
  import Badge from '../../../../ui/controls/Badge.svelte';
  import PictureView from '../../../../ui/figures/PictureView.svelte';
  import { getTheme } from '../../../../ui/theme';
  import MoveMarks from './MoveMarks.svelte';

  interface Props {
    /** `played` is the last move in words. */
    shown: { picture: Picture; moves: M[]; played: string } | undefined;
    /** Whose turn it is, or how the game has ended. */
    turn: string;
    /** Whether the moves are somebody else's. */
    isWaiting: boolean;
    /** Whether another position is on its way. */
    isBusy?: boolean;
    /** The move that a list points at. */
    pointedAt: unknown;
    /** Gives nothing while the answers are hidden. */
    judge: (move: M) => Judgement | undefined;
    onmove: (move: M, parts?: string[]) => void;
  }

  const { shown, turn, isWaiting, isBusy = false, pointedAt, judge, onmove }: Props = $props();

  const theme = getTheme();

  let width = $state(0);
  let height = $state(0);

  const moves = $derived(shown && !isWaiting ? shown.moves : []);
  const pointed = $derived(moves.find((move) => move === pointedAt));
  const fitted = $derived.by(() => {
    if (!shown) return undefined;
    const fit = (picture: Picture): FittedPicture =>
      fitPicture(picture, drawPicture(picture, 'board', theme.palette), { width, height });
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

  function outcomeOf(move: M): string | undefined {
    const judgement = judge(move);
    return judgement && judgementWords(judgement);
  }
</script>

{#snippet marks(within: FittedPicture, chosen: string[], viewed: string | undefined)}
  {const isNarrowed = $derived(chosen.length > 0 || (isByPiece && viewed !== undefined))}
  {const placed = $derived(isNarrowed ? placeMarks(within, moves, judge, chosen, viewed) : marked)}
  <MoveMarks marks={placed?.marks ?? []} {pointed} {onmove} />
{/snippet}

<section aria-label="Board" aria-busy={isBusy}>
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

  /* On a phone, each of the three has a line or two of its own. */
  @media (max-width: 480px) {
    p {
      height: auto;
      min-height: 76px;
      padding: 0 6px 4px;
      font-size: 13px;
      line-height: 1.3;
    }

    p strong {
      display: block;
    }
  }
</style>
