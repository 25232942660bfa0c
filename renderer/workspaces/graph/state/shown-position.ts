import type { MoveName } from '../../../../shared/figure/pictures/move';
import type { SolvedPosition } from '../../../../shared/graph/drawing/drawing';
import type { Inspection, MoveReport } from '../../../../shared/graph/results';

// What panels are handed. Only the fields named here are always there. All the rest is under
// `judged`, which is left out while the answers are hidden.

type BarePosition = Pick<SolvedPosition, 'position' | 'named' | 'label' | 'side' | 'player'>;

export interface ShownMove extends MoveName, Pick<MoveReport, 'gestures' | 'labels' | 'picture'> {
  to: BarePosition;
  judged?: MoveReport;
}

export interface ShownPosition
  extends BarePosition, Pick<Inspection, 'picture' | 'lastMove' | 'moveCount'> {
  moves: ShownMove[];
  judged?: Inspection;
}

function bare({ position, named, label, side, player }: SolvedPosition): BarePosition {
  return { position, named, label, side, player };
}

/** Best first, unless that order would give something away. */
export function inShownOrder(moves: MoveReport[], concealed: boolean): MoveReport[] {
  if (!concealed) return moves;
  return [...moves].sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

export function showPosition(inspection: Inspection, concealed: boolean): ShownPosition {
  const { solved, picture, lastMove, moveCount } = inspection;
  const moves = inShownOrder(inspection.moves, concealed).map((move) => ({
    label: move.label,
    verbatim: move.verbatim,
    gestures: move.gestures,
    labels: move.labels,
    picture: move.picture,
    to: bare(move.to),
    judged: concealed ? undefined : move,
  }));
  const judged = concealed ? undefined : inspection;
  return { ...bare(solved), picture, lastMove, moveCount, moves, judged };
}
