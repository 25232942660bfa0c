import { z } from 'zod';
import { defineGame } from '../model/definition';
import { optionWords } from '../model/options';
import { cellPart } from '../model/picture';
import { listGame, sum, type ListRules } from './impartial/list-game';
import { endingWords, misere, sizeOption } from './impartial/numbers';

const options = z.object({
  rows: z
    .int()
    .min(1)
    .max(40)
    .default(3)
    .register(optionWords, { label: 'Rows', help: 'How many rows the bar has.' }),
  columns: sizeOption('Columns', 'How many columns the bar has.', 4),
  ediblePoison: z.boolean().default(false).register(optionWords, {
    label: 'Edible poison',
    help: 'Eating the poisoned square is always a move, and loses.',
  }),
  misere,
});

function chompRules({
  rows,
  columns,
  ediblePoison,
  misere: flipped,
}: z.output<typeof options>): ListRules {
  return {
    start: Array<number>(rows).fill(columns),
    falling: true,
    stuckWins: ediblePoison !== flipped,
    check(lengths) {
      const row = lengths.findIndex((length, i) => length > lengths[i - 1]);
      if (row > 0) return `row ${row + 1} is longer than the row below it`;
      return lengths[0] === 0 && !ediblePoison ? 'the poisoned square is missing' : undefined;
    },
    shown: (lengths) => lengths.filter((length, row) => length > 0 || row === 0),
    mostMoves: sum,
    eachMove(from, emit) {
      from.forEach((length, row) => {
        const to = [...from];
        for (let column = length - 1; column >= (row > 0 || ediblePoison ? 0 : 1); column--) {
          for (let above = row; to[above] > column; above++) to[above] = column;
          emit(to, row, column);
        }
      });
    },
    word: (_, row, column) => ({
      label: row + column === 0 ? 'eat the poison' : `bite row ${row + 1} at square ${column + 1}`,
      action: `r${row + 1}c${column + 1}`,
      gestures: [[cellPart(row, column)]],
    }),
    picture: (lengths, bound) => ({
      kind: 'bar',
      lengths,
      rows: bound.length,
      columns: bound[0],
      played: 'bites',
    }),
  };
}

const list = listGame(chompRules);

export const chomp = defineGame({
  name: 'chomp',
  title: 'Chomp',
  about: 'Eat a square, with all above and to the right of it. The corner is poison.',
  reading: 'A position is its rows’ lengths, bottom first. r2c3 bites row 2 at its third square.',
  options,
  presets: [
    { name: 'classic', title: '3 by 4', about: 'Small enough to solve by hand.', rules: {} },
    {
      name: 'square',
      title: 'Square',
      about: 'Leave an L, then mirror every bite.',
      rules: { rows: 4, columns: 4 },
    },
    {
      name: 'long',
      title: '4 by 7',
      about: 'A few hundred positions, and an enormous tree.',
      rules: { rows: 4, columns: 7 },
    },
  ],
  describe: (rules) => [
    `A bar of ${rules.rows} by ${rules.columns}.`,
    rules.ediblePoison
      ? `Whoever eats the poison ${rules.misere ? 'wins' : 'loses'}.`
      : `The poison is never eaten. ${endingWords(rules)}`,
  ],
  estimate: list.estimate,
  build(rules, from) {
    const game = list.build(rules, from);
    // Eating the poison is no ordinary last move, so the theory of sums does not apply.
    return { ...game, impartial: game.impartial && !rules.ediblePoison };
  },
});
