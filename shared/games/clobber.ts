import { z } from 'zod';
import { defineGame } from '../graph/model/definition';
import { withData } from './boards/define';
import {
  boardOption,
  counterData,
  counterGame,
  countOf,
  readSummand,
  type CounterRules,
} from './counter-board';
import { rowsOf, strideOf, type CounterBoard, type Square } from './counter-moves';
import { partizanOptions, startWords, summandGame } from './partizan';

/** The most stones that are valued in one group, and in one that is a single line. */
const MAX_STONES = { group: 12, line: 18 };

/** The smallest board that holds just these stones. The first of them is in its top row. */
function cropped(board: CounterBoard, stones: number[]): CounterBoard {
  const stride = strideOf(board);
  const top = Math.floor(stones[0] / stride);
  let bottom = top;
  let left = stride;
  let right = 0;
  for (const stone of stones) {
    bottom = Math.max(bottom, Math.floor(stone / stride));
    left = Math.min(left, stone % stride);
    right = Math.max(right, stone % stride);
  }
  const squares: string[] = [];
  for (let row = top; row <= bottom; row++) {
    if (row > top) squares.push('/');
    for (let square = row * stride + left; square <= row * stride + right; square++)
      squares.push(stones.includes(square) ? board[square] : '.');
  }
  return squares.join('');
}

/** A stone never enters an empty square, so groups that do not touch never will. One of a single colour has no moves. */
function groupsOn(board: CounterBoard): CounterBoard[] {
  // The slash after each row keeps it from touching the next.
  const stride = strideOf(board);
  const ways = [-stride, -1, 1, stride];
  const seen = Array<boolean>(board.length).fill(false);
  const isNewStone = (square: number): boolean =>
    square >= 0 &&
    square < board.length &&
    !seen[square] &&
    board[square] !== '.' &&
    board[square] !== '/';
  const groups: CounterBoard[] = [];
  for (let start = 0; start < board.length; start++) {
    if (!isNewStone(start)) continue;
    const group = [start];
    seen[start] = true;
    for (const stone of group) {
      for (const way of ways) {
        if (!isNewStone(stone + way)) continue;
        seen[stone + way] = true;
        group.push(stone + way);
      }
    }
    if (group.some((stone) => board[stone] !== board[start])) groups.push(cropped(board, group));
  }
  return groups;
}

/** A board as it is and upside down, and each of those after half a turn. */
function reflectionsOf(board: CounterBoard): CounterBoard[] {
  const flipped = rowsOf(board).reverse().join('/');
  const halfTurned = (each: CounterBoard): CounterBoard => each.split('').reverse().join('');
  return [board, flipped, halfTurned(board), halfTurned(flipped)];
}

function countStones(board: CounterBoard): number {
  return countOf(board, 'x') + countOf(board, 'o');
}

function nameOf([row, column]: Square): string {
  return `r${row + 1}c${column + 1}`;
}

const RULES: CounterRules = {
  name: 'clobber',
  title: 'Clobber',
  letters: 'xo',
  example: 'xox/oxo',
  sized: (rows, columns) =>
    Array.from({ length: rows }, (_, row) =>
      'xo'.repeat(columns).slice(row % 2, (row % 2) + columns),
    ).join('/'),
  sizes: {
    axes: ['rows', 'columns'],
    usual: 3,
    most: 3,
    about: 'The stones start as on a chessboard, with Left’s in the top left corner.',
  },
  data: {
    sides: { A: { piece: 'stone' }, B: { piece: 'stone' } },
    moves: [{ kind: 'capture' }],
  },
  words(from, to) {
    const ways = to[0] === from[0] ? ['left', 'right'] : ['up', 'down'];
    const way = ways[Number(to[0] + to[1] > from[0] + from[1])];
    return {
      label: `clobber ${way} from row ${from[0] + 1}, column ${from[1] + 1}`,
      action: `${nameOf(from)}→${nameOf(to)}`,
    };
  },
  pieces: groupsOn,
  reflections: reflectionsOf,
  whyTooLarge(group) {
    const rows = rowsOf(group);
    const isLine = rows.length === 1 || rows[0].length === 1;
    if (countStones(group) <= MAX_STONES[isLine ? 'line' : 'group']) return null;
    return `Clobber is valued for groups of up to ${MAX_STONES.group} stones, or ${MAX_STONES.line} in one line.`;
  },
  positions: (board) => 3 ** countStones(board),
};

const options = z.object({
  board: boardOption(
    RULES,
    'Board',
    'Its rows, parted by /, with x for Left, o for Right and a dot for neither. Or its size, such as 3x4.',
  ),
  ...partizanOptions,
});

const definition = defineGame({
  ...counterGame(RULES),
  about: 'Move a stone onto one of theirs beside it, which is removed.',
  reading:
    'A position is its rows from the top, with x for Left and o for Right. r1c2 is row 1, column 2.',
  options,
  presets: [
    { name: 'classic', title: '2 by 3', about: 'Every Clobber position is all small.', rules: {} },
    {
      name: 'line',
      title: 'A line of five',
      about: 'Small enough to see the whole tree.',
      rules: { board: 'xoxox' },
    },
    {
      name: 'square',
      title: '3 by 3',
      about: 'It soon falls into separate groups.',
      rules: { board: 'xox/oxo/xox' },
    },
  ],
  describe: (rules) => [
    `The board ${rules.board}.`,
    'Left moves an x onto an o beside it, which is removed, and Right the reverse.',
    startWords(rules),
  ],
  ...summandGame(({ board }: z.output<typeof options>, algebra) => [
    readSummand(RULES, board, algebra),
  ]),
});

export const clobber = withData(definition, options, (rules) =>
  counterData(RULES, rules.board, rules),
);
