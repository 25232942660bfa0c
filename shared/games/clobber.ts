import { z } from 'zod';
import { defineGame } from '../graph/model/definition';
import {
  boardOption,
  counterGame,
  countOf,
  readSummand,
  type CounterBoard,
  type CounterRules,
  type Square,
} from './counter-board';
import { partizanOptions, startWords, summandGame } from './partizan';

/** The most stones that are valued in one group, and in one that is a single line. */
const MAX_STONES = { group: 12, line: 18 };

function stonesOn(board: CounterBoard): Square[] {
  return board.flatMap((cells, row) =>
    Array.from(cells).flatMap((cell, column): Square[] => (cell === '.' ? [] : [[row, column]])),
  );
}

function stonesBeside(board: CounterBoard, [row, column]: Square): Square[] {
  const squares: Square[] = [
    [row - 1, column],
    [row, column - 1],
    [row, column + 1],
    [row + 1, column],
  ];
  return squares.filter(
    ([down, across]) =>
      down >= 0 && across >= 0 && /[xo]/.test(board.at(down)?.charAt(across) ?? ''),
  );
}

/** The smallest board that holds just these stones. */
function cropped(board: CounterBoard, stones: Square[]): CounterBoard {
  const [rows, columns] = [0, 1].map((axis) => stones.map((stone) => stone[axis]));
  const top = Math.min(...rows);
  const left = Math.min(...columns);
  const cells = Array.from({ length: Math.max(...rows) - top + 1 }, () =>
    Array<string>(Math.max(...columns) - left + 1).fill('.'),
  );
  for (const [row, column] of stones) cells[row - top][column - left] = board[row][column];
  return cells.map((row) => row.join(''));
}

/** A stone never enters an empty square, so groups that do not touch never will. One of a single colour has no moves. */
function groupsOn(board: CounterBoard): CounterBoard[] {
  const seen = board.map((row) => Array<boolean>(row.length).fill(false));
  const isNew = ([row, column]: Square): boolean => {
    if (seen[row][column]) return false;
    seen[row][column] = true;
    return true;
  };
  const groups: CounterBoard[] = [];
  for (const start of stonesOn(board)) {
    if (!isNew(start)) continue;
    const group = [start];
    for (const stone of group) group.push(...stonesBeside(board, stone).filter(isNew));
    const colour = board[start[0]][start[1]];
    if (group.some(([row, column]) => board[row][column] !== colour))
      groups.push(cropped(board, group));
  }
  return groups;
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
    ),
  sizes: {
    axes: ['rows', 'columns'],
    usual: 3,
    most: 3,
    about: 'The stones start as on a chessboard, with Left’s in the top left corner.',
  },
  steps(board, side) {
    const isOwn = ([row, column]: Square): boolean => board[row][column] === 'xo'[side];
    return stonesOn(board)
      .filter(isOwn)
      .flatMap((from) =>
        stonesBeside(board, from)
          .filter((to) => !isOwn(to))
          .map((to) => ({ from, to })),
      );
  },
  words({ from, to }) {
    const ways = to[0] === from[0] ? ['left', 'right'] : ['up', 'down'];
    const way = ways[Number(to[0] + to[1] > from[0] + from[1])];
    return {
      label: `clobber ${way} from row ${from[0] + 1}, column ${from[1] + 1}`,
      action: `${nameOf(from)}→${nameOf(to)}`,
    };
  },
  pieces: groupsOn,
  whyTooLarge(group) {
    const isLine = group.length === 1 || group[0].length === 1;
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

export const clobber = defineGame({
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
