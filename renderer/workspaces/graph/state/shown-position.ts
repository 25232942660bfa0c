import type { MoveName } from '../../../../shared/figure/pictures/move';
import type { PositionTexts, SolvedPosition } from '../../../../shared/graph/drawing/drawing';
import type { Inspection, MoveReport } from '../../../../shared/graph/results';

// What panels are handed. Only the fields named here are always there. All the rest is under
// `judged`, which is left out while the answers are hidden.

type BarePosition = Pick<
  SolvedPosition,
  'position' | 'named' | 'label' | 'side' | 'player' | 'standsFor'
> & {
  /** In a game that uses symmetry: its texts, with the board turned as it was played. */
  asPlayed?: PositionTexts;
};

export interface ShownMove extends MoveName, Pick<MoveReport, 'gestures' | 'labels' | 'picture'> {
  to: BarePosition;
  judged?: MoveReport;
}

export interface ShownPosition
  extends BarePosition, Pick<Inspection, 'picture' | 'lastMove' | 'symmetry' | 'moveCount'> {
  moves: ShownMove[];
  judged?: Inspection;
}

function bare(solved: SolvedPosition, asPlayed?: PositionTexts): BarePosition {
  const { position, named, label, side, player, standsFor } = solved;
  return { position, named, label, side, player, standsFor, asPlayed };
}

/** Moves that symmetry has merged are each played on their own parts, so each is shown. */
function realMoves(move: MoveReport): MoveReport[] {
  return move.ways?.map((way) => ({ ...move, ...way, ways: [way] })) ?? [move];
}

/** Best first, unless that order would give something away. */
export function inShownOrder<M extends MoveName>(moves: M[], concealed: boolean): M[] {
  if (!concealed) return moves;
  return [...moves].sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

export function showPosition(inspection: Inspection, concealed: boolean): ShownPosition {
  const { solved, asPlayed, picture, lastMove, symmetry, moveCount } = inspection;
  const moves = inShownOrder(inspection.moves.flatMap(realMoves), concealed).map((move) => ({
    label: move.label,
    verbatim: move.verbatim,
    gestures: move.gestures,
    labels: move.labels,
    picture: move.picture,
    to: bare(move.to, move.ways?.[0].leaves),
    judged: concealed ? undefined : move,
  }));
  const judged = concealed ? undefined : inspection;
  return { ...bare(solved, asPlayed), picture, lastMove, symmetry, moveCount, moves, judged };
}
