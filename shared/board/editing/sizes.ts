// The numbers of a game that can be varied like a library game's options.
import { canonical } from '../../core/canonical';
import type { OptionField, Rules } from '../../core/options';
import { SIDES } from '../../core/players';
import { withChanges } from '../changes';
import { SIDE_KEYS } from '../names';
import { MAX_SITES, MAX_TITLE, type BoardGameData } from '../schema';
import { places } from '../sense';
import { isGridBoard, Refusal, type GridBoard } from './draft';
import { changeGrid, changeRing } from './shapes';

/** How far to go at first, where hands have no limit. */
const USUAL_HAND = 3;

function size(name: string, label: string, value: number, least = 1): OptionField {
  return { type: 'integer', name, label, help: '', default: value, least, most: MAX_SITES };
}

/** Each has the game's own number as its default. */
export function sizesOf(data: BoardGameData): OptionField[] {
  const { board, sides, ends } = data;
  const sizes: OptionField[] = [];
  if (isGridBoard(board))
    sizes.push(size('rows', 'Rows', board.rows), size('columns', 'Columns', board.columns));
  if (board.shape === 'ring') sizes.push(size('points', 'Points', board.points, 3));
  if (SIDES.some((side) => places(data, side)))
    sizes.push(size('hand', 'Pieces in hand', sides.A.hand ?? sides.B.hand ?? USUAL_HAND));
  const row = ends.find((end) => end.kind === 'row');
  if (row) sizes.push(size('length', 'Row length', row.length));
  return sizes;
}

function onGrid(data: BoardGameData, before: GridBoard, wanted: GridBoard): BoardGameData {
  try {
    return changeGrid(data, before, wanted).data;
  } catch (error) {
    // A board that a drawing cannot hold has too many sites, and solving it says so.
    if (error instanceof Refusal) return { ...data, board: wanted };
    throw error;
  }
}

function withBoardSize(
  data: BoardGameData,
  { rows, columns, points }: Partial<Rules>,
): BoardGameData {
  const { board } = data;
  if (board.shape === 'ring' && points)
    return changeRing(data, board, { ...board, points: Number(points) }).data;
  if (!isGridBoard(board) || !(rows ?? columns)) return data;
  const wanted = { rows: Number(rows ?? board.rows), columns: Number(columns ?? board.columns) };
  return onGrid(data, board, { ...board, ...wanted });
}

/**
 * The game with those of its sizes that `values` gives, and a title that tells them. The board changes
 * as it does in the builder, a hand goes to each side that places, and a length to every row.
 */
export function resized(data: BoardGameData, values: Partial<Rules>): BoardGameData {
  const { hand, length } = values;
  const placers = hand ? SIDES.filter((side) => places(data, side)) : [];
  const hands = placers.map((side) => ({ path: ['sides', SIDE_KEYS[side], 'hand'], value: hand }));
  const lengths = data.ends.flatMap(({ kind }, index) =>
    length && kind === 'row' ? { path: ['ends', index, 'length'], value: length } : [],
  );
  const changed = withChanges(data, [...hands, ...lengths]);
  const isOnOwnBoard = sizesOf(data)
    .filter(({ name }) => ['rows', 'columns', 'points'].includes(name))
    .every(({ name, default: own }) => (values[name] ?? own) === own);
  const next = isOnOwnBoard ? changed : withBoardSize(changed, values);
  if (canonical(next) === canonical(data)) return data;
  const told = sizesOf(data)
    .filter(({ name }) => name in values)
    .map(({ name, label }) => `, ${label.toLowerCase()} ${String(values[name])}`)
    .join('');
  return { ...next, title: (data.title ?? 'Board game').slice(0, MAX_TITLE - told.length) + told };
}
