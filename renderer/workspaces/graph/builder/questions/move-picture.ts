// The small picture on a move's card, which goes a way that the move may go.
import type { BoardGameData, Direction, MoveData } from '../../../../../shared/board/schema';
import { Compass } from './compass';
import { MOVE_KINDS, type Kind } from './kinds';

/** What stands on three cells in a line, and how far from the middle of the picture the arrow ends. */
const LINES = {
  step: { marks: 'a#.', tip: 3 },
  capture: { marks: 'ab.', tip: -2 },
  slide: { marks: 'a.#', tip: 14 },
  jump: { marks: 'ab#', tip: 12 },
};

/** With the step across and down. The first that a move may take is shown. */
const WAYS: [Direction, number, number][] = [
  ['right', 1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
  ['left', -1, 0],
  ['up-right', 1, -1],
  ['up-left', -1, -1],
  ['down-right', 1, 1],
  ['down-left', -1, 1],
];

const MIDDLE = 18;

/** Whether it moves a piece along the board, in directions that are chosen. */
export function isAimed(move: MoveData): move is Extract<MoveData, { kind: keyof typeof LINES }> {
  return move.kind in LINES;
}

export function pictureOfMove(move: MoveData, data: BoardGameData): Kind {
  const usual = MOVE_KINDS[move.kind];
  if (!isAimed(move)) return usual;
  const compass = new Compass(data, move);
  const way = WAYS.find(([direction]) => compass.sidesGoing(direction).length > 0);
  if (!way) return usual;
  const [, across, down] = way;
  const { marks, tip } = LINES[move.kind];
  const cells = Array.from({ length: 9 }, () => '.');
  for (const step of [-1, 0, 1]) cells[4 + step * (3 * down + across)] = marks[step + 1];
  const at = (along: number, aside = 0): string =>
    `${MIDDLE + along * across + aside * down} ${MIDDLE + along * down - aside * across}`;
  const path =
    move.kind === 'jump' ? `M${at(-11, 4)}Q${at(0, 16)} ${at(tip, 2)}` : `M${at(-8)}L${at(tip)}`;
  return { ...usual, cells: cells.join(''), arrow: path };
}
