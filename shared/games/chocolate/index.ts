import { z } from 'zod';
import { wholeOption } from '../../core/options';
import { defineGame } from '../../graph/model/definition';
import { groovePart } from '../../figure/pictures/picture';
import { pluralise } from '../../core/text';
import { listGame } from '../impartial/list-game';
import type { ListRules } from '../impartial/list-rules';
import { listNotation } from '../impartial/list-summand';
import { boardSizes, endingWords, misere, sum } from '../impartial/numbers';
import { preferences } from '../impartial/preferences';
import { fractalExplanations, sideValue, sideWith } from './fractal';

const options = z.object({
  rows: wholeOption('Rows', 'How many rows the bar has.', 4),
  columns: wholeOption('Columns', 'How many columns the bar has.', 9),
  misere,
});

const AXES = ['row', 'column'] as const;
/** A taller bar is not drawn square by square. */
const MAX_DRAWN_ROWS = 100;

function chocolateRules({ rows, columns, misere: stuckWins }: z.output<typeof options>): ListRules {
  return {
    title: 'The chocolate game',
    start: [rows, columns],
    falling: false,
    stuckWins,
    check: boardSizes,
    axes: ['the bar’s height', 'its width'],
    mostMoves: (bound) => sum(bound.map((side) => side >> 1)),
    eachMove(from, emit) {
      from.forEach((side, axis) => {
        const to = [...from];
        for (to[axis] = side - 1; 2 * to[axis] >= side; to[axis]--) emit(to, axis, side - to[axis]);
      });
    },
    word: (from, axis, eaten) => ({
      label: `eat ${pluralise(eaten, AXES[axis])}`,
      action: `−${eaten}${AXES[axis][0]}`,
      gestures: [eaten, from[axis] - eaten].map((groove) => [groovePart(AXES[axis], groove)]),
    }),
    picture: ([height, width], bound) => ({
      kind: 'bar',
      played: 'breaks',
      rows: bound[0],
      columns: bound[1],
      lengths: Array<number>(Math.min(height, MAX_DRAWN_ROWS)).fill(width),
    }),
    write: (sides) => `chocolate(${sides.join(',')})`,
    grundy: ([height, width]) => sideValue(height) ^ sideValue(width),
    eachMoveTo(from, grundy, emit) {
      from.forEach((side, axis) => {
        const left = sideWith(grundy ^ sideValue(from[1 - axis]), side);
        if (left !== undefined) emit(from.with(axis, left), axis, side - left);
      });
    },
    explain: (...question) => (stuckWins ? [] : fractalExplanations(...question)),
  };
}

export const chocolate = defineGame({
  name: 'chocolate',
  title: 'The chocolate game',
  about: 'Break the bar along a groove, and eat the piece that is not the larger.',
  reading: 'A position is the bar’s rows and columns. −2c eats two columns.',
  options,
  asTree: { rows: 3, columns: 4 },
  presets: [
    { name: 'classic', title: '4 by 9', about: 'The two sides have equal values.', rules: {} },
    {
      name: 'large',
      title: '12 by 16',
      about: 'Large enough to show the pattern in the table.',
      rules: { rows: 12, columns: 16 },
    },
  ],
  preferences: preferences('equal', 'even'),
  conditions: [{ text: 'p[0] = p[1] implies loss', about: 'A square bar is lost.' }],
  notations: [
    listNotation('chocolate', '4,9', ([rows, columns]) =>
      chocolateRules({ rows, columns, misere: false }),
    ),
  ],
  sizeTable: {
    title: 'Chocolate bars',
    axes: ['rows', 'columns'],
    first: 1,
    usual: 500,
    most: 500,
    about: 'A bar is lost exactly when its two sides have the same value.',
    notation: 'chocolate',
    value: (rows, columns, algebra) => algebra.nimber(sideValue(rows) ^ sideValue(columns)),
  },
  describe: (rules) => [
    `A bar of ${rules.rows} by ${rules.columns}.`,
    'Break it, and eat at most half.',
    endingWords(rules),
  ],
  ...listGame(chocolateRules),
});
