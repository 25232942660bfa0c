import { z } from 'zod';
import { defineGame } from '../model/definition';
import { groovePart } from '../model/picture';
import { counted } from '../model/words';
import { listGame, sum, type ListRules } from './impartial/list-game';
import { endingWords, exactly, misere, sizeOption } from './impartial/numbers';

const options = z.object({
  rows: sizeOption('Rows', 'How many rows the bar has.', 4),
  columns: sizeOption('Columns', 'How many columns the bar has.', 9),
  misere,
});

const AXES = ['row', 'column'] as const;
/** A taller bar is not drawn square by square. */
const MOST_DRAWN_ROWS = 100;

function chocolateRules({ rows, columns, misere: stuckWins }: z.output<typeof options>): ListRules {
  return {
    start: [rows, columns],
    falling: false,
    stuckWins,
    check: (sides) =>
      exactly(2)(sides) ??
      (sides.includes(0) ? 'a bar has at least one row and one column' : undefined),
    axes: ['rows', 'columns'],
    mostMoves: (bound) => sum(bound.map((side) => side >> 1)),
    eachMove(from, emit) {
      from.forEach((side, axis) => {
        const to = [...from];
        for (to[axis] = side - 1; 2 * to[axis] >= side; to[axis]--) emit(to, axis, side - to[axis]);
      });
    },
    word: (from, axis, eaten) => ({
      label: `eat ${counted(eaten, AXES[axis])}`,
      action: `−${eaten}${AXES[axis][0]}`,
      gestures: [eaten, from[axis] - eaten].map((groove) => [groovePart(AXES[axis], groove)]),
    }),
    picture: ([height, width], bound) => ({
      ...{ kind: 'bar', played: 'breaks', rows: bound[0], columns: bound[1] },
      lengths: Array<number>(Math.min(height, MOST_DRAWN_ROWS)).fill(width),
    }),
  };
}

export const chocolate = defineGame({
  name: 'chocolate',
  title: 'The chocolate game',
  about: 'Break the bar along a groove, and eat the piece that is not the larger.',
  reading: 'A position is the bar’s rows and columns. −2c eats two columns.',
  options,
  presets: [
    { name: 'classic', title: '4 by 9', about: 'The two sides have equal values.', rules: {} },
    {
      name: 'large',
      title: '12 by 16',
      about: 'Large enough to show the pattern in the table.',
      rules: { rows: 12, columns: 16 },
    },
  ],
  describe: (rules) => [
    `A bar of ${rules.rows} by ${rules.columns}.`,
    'Break it, and eat at most half.',
    endingWords(rules),
  ],
  ...listGame(chocolateRules),
});
