<!-- The chosen position, large, with its moves marked. The view, drills and exercises all play on this. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { REPLY_PAUSE } from '../../../../../shared/figure/pictures/motion';
  import { boardFigure, judgementOf } from '../../../../../shared/graph/views/board/draw';
  import type { Judgement } from '../../../../../shared/graph/views/board/marks';
  import { positionVerdict } from '../../../../../shared/graph/words/verdict';
  import { figureExport } from '../../../../core/exportable';
  import { offerExports } from '../../../../ui/context.svelte';
  import { stemFor } from '../../exports/figures';
  import type { Explorer } from '../../state/explorer.svelte';
  import type { ShownMove, ShownPosition } from '../../state/shown-position';
  import BoardFace from './BoardFace.svelte';
  import BoardState from './state.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const board = $derived(explorer.stateOf(BoardState));
  const { match, questioner, overview } = $derived(explorer);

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
  const turn = $derived.by(() => {
    if (!shown) return '';
    if (shown.moves.length > 0) return `${shown.player} to move.`;
    const solved = shown.judged?.solved;
    return solved ? `${positionVerdict(solved, overview.sides, true)}.` : 'The game is over.';
  });

  function judge({ judged }: ShownMove): Judgement | undefined {
    return judged && judgementOf(judged);
  }

  function onmove(move: ShownMove, parts: string[] = []): void {
    explorer.makeMove(move, parts);
  }

  offerExports('ofView', () => {
    const figure = figureExport(
      'view',
      'This view',
      stemFor(explorer, 'board'),
      ({ answers, isNarrow }) =>
        shown && boardFigure(shown, answers ? judge : () => undefined, overview, isNarrow),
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

<BoardFace
  {shown}
  {turn}
  {isWaiting}
  isBusy={!explorer.moves}
  pointedAt={board.pointed}
  {judge}
  {onmove}
/>
