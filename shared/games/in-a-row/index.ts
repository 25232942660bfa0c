import { z } from 'zod';
import { buildBoardGame, estimateBoardGame, type BoardOptions } from '../../board/game';
import { arrangementsIn } from '../../board/numbering/piles';
import { presentationOf } from '../../board/presentation';
import { compileRules } from '../../board/rules';
import { MAX_SITES, type BoardGameInput } from '../../board/schema';
import { memoize } from '../../core/memoize';
import { switchOption, wholeOption } from '../../core/options';
import { defineGame, type Estimate } from '../../graph/model/definition';
import { withData } from '../boards/define';
import { cellOrder, readMarks, wordingOf, type Shape } from './wording';

const MAX_SIDE = 9;

const options = z.object({
  rows: wholeOption('Rows', 'How many rows the board has.', 3, [1, MAX_SIDE]),
  columns: wholeOption('Columns', 'How many columns the board has.', 3, [1, MAX_SIDE]),
  length: wholeOption('Length', 'How many marks in a line win.', 3, [1, MAX_SIDE]),
  gravity: switchOption('Gravity', 'A mark falls to the lowest free cell of its column.'),
  misere: switchOption('Misère', 'Whoever makes a line loses.'),
});

function dataOf({ rows, columns, length, gravity, misere }: Shape): BoardGameInput {
  const line = { kind: 'row', length, result: misere ? 'loss' : 'win' } as const;
  const hasRoom = length <= Math.max(rows, columns);
  return {
    board: { shape: 'square', rows, columns },
    moves: [{ kind: gravity && rows > 1 ? 'drop' : 'place' }],
    ends: [...(hasRoom ? [line] : []), { kind: 'stuck', result: 'draw' }],
  };
}

const rulesOf = memoize((shape: Shape) => compileRules(dataOf(shape)));

function searchFor(shape: Shape, from: string | undefined, symmetry: boolean): BoardOptions {
  const start = from === undefined ? undefined : readMarks(shape, rulesOf(shape), from);
  return { from: start, symmetry, order: cellOrder(shape) };
}

/** A board with too many cells to compile has far too many positions. It is counted, so that the refusal can say how many. */
function estimateBeyondLimit({ rows, columns, gravity }: Shape): Estimate {
  const heights = gravity
    ? Array<number>(columns).fill(rows)
    : Array<number>(rows * columns).fill(1);
  const ways = arrangementsIn(heights);
  const positions = ways.reduce((sum, row, a) => sum + row[a] + (a > 0 ? row[a - 1] : 0), 0);
  return { positions, moves: positions * heights.length, stores: 'nothing' };
}

const definition = defineGame({
  name: 'in-a-row',
  title: 'In a row',
  about: 'Take turns to mark a cell. The first line wins, and a full board is a draw.',
  reading:
    'A position is its rows from the top, with a dot or a dash for a free cell. A is X, and B is O. r1c2 is row 1, column 2.',
  shelf: 'board',
  options,
  symmetric: true,
  asTree: { rows: 2, columns: 3 },
  presets: [
    { name: 'tic-tac-toe', title: 'Tic-tac-toe', about: 'Noughts and crosses.', rules: {} },
    {
      name: 'connect-three',
      title: 'Connect Three',
      proper: true,
      about: 'Marks fall, on a board of 3 by 4.',
      rules: { columns: 4, gravity: true },
    },
    {
      name: 'connect-four',
      title: 'Connect Four',
      proper: true,
      about: 'Four rows of five: millions of positions.',
      rules: { rows: 4, columns: 5, length: 4, gravity: true },
    },
  ],
  preferences: [
    { name: 'win', label: 'Complete a line if you can' },
    { name: 'block', label: 'Block a line' },
    { name: 'centre', label: 'Stay near the centre' },
  ],
  describe: ({ rows, columns, length, gravity, misere }) => [
    `A board of ${rows} by ${columns}${gravity ? ', on which marks fall' : ''}.`,
    `A is X and starts. The first with ${length} in a row, column or diagonal ${misere ? 'loses' : 'wins'}.`,
  ],
  estimate(shape, from, symmetry) {
    if (shape.rows * shape.columns > MAX_SITES) return estimateBeyondLimit(shape);
    return estimateBoardGame(rulesOf(shape), searchFor(shape, from, symmetry));
  },
  build(shape, from, progress, symmetry) {
    const rules = rulesOf(shape);
    const presentation = { ...presentationOf(rules), reword: wordingOf(shape, rules) };
    return buildBoardGame(rules, presentation, searchFor(shape, from, symmetry), progress);
  },
});

export const inARow = withData(definition, options, dataOf);
