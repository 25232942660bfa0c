import { z } from 'zod';
import { Misreading } from '../../core/errors';
import { defineGame } from '../../graph/model/definition';
import { switchOption, wholeOption } from '../../core/options';
import { cellPart } from '../../figure/pictures/picture';
import type { Notation } from '../../values/model/summand';
import { listGame } from '../impartial/list-game';
import type { ListRules } from '../impartial/list-rules';
import { grundyOf, listSummand } from '../impartial/list-summand';
import {
  boardSizes,
  endingWords,
  misere,
  readNumbers,
  sum,
  type Numbers,
} from '../impartial/numbers';
import { preferences } from '../impartial/preferences';
import { numberedChomp } from './numbered';
import { strategyStealing } from './stealing';

const MAX_ROWS = 40;

const options = z.object({
  rows: wholeOption('Rows', 'How many rows the bar has.', 3, [1, MAX_ROWS]),
  columns: wholeOption('Columns', 'How many columns the bar has.', 4),
  ediblePoison: switchOption(
    'Edible poison',
    'Eating the poisoned square is always a move, and loses.',
  ),
  misere,
});

function shown(lengths: Numbers): Numbers {
  return lengths.filter((length, row) => length > 0 || row === 0);
}

function chompRules({
  rows,
  columns,
  ediblePoison,
  misere: flipped,
}: z.output<typeof options>): ListRules {
  return {
    title: 'Chomp',
    start: Array<number>(rows).fill(columns),
    falling: true,
    axes: ['bottom row', 'second row'],
    stuckWins: ediblePoison !== flipped,
    noValues: ediblePoison
      ? 'Grundy values hold only in normal play, where whoever cannot move loses. With edible poison, the last move decides the game instead.'
      : undefined,
    check(lengths) {
      const row = lengths.findIndex((length, i) => length > lengths[i - 1]);
      if (row > 0) return `row ${row + 1} is longer than the row below it`;
      return lengths[0] === 0 && !ediblePoison ? 'the poisoned square is missing' : undefined;
    },
    shown,
    mostMoves: sum,
    // Play lasts longest when each bite is of one square.
    height: (lengths) => sum(lengths) - (ediblePoison ? 0 : 1),
    eachMove(from, emit) {
      from.forEach((length, row) => {
        const to = [...from];
        for (let column = length - 1; column >= (row > 0 || ediblePoison ? 0 : 1); column--) {
          for (let above = row; to[above] > column; above++) to[above] = column;
          emit(to, row, column);
        }
      });
    },
    numbered: (coding, bound) => numberedChomp(coding, bound, ediblePoison),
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
    write(position) {
      const lengths = shown(position);
      const whole = lengths.every((length) => length === lengths[0]);
      return `chomp(${whole ? `${lengths.length},${lengths[0]}` : `[${lengths.join(',')}]`})`;
    },
    // Edible poison changes no outcome, so the argument holds there too.
    explain: (position, algebra) =>
      flipped || position[0] === 0
        ? []
        : [
            strategyStealing(
              NORMAL,
              shown(position),
              (bar) => grundyOf(NORMAL, bar, algebra) === 0,
            ),
          ],
  };
}

const NORMAL: ListRules = chompRules({ rows: 1, columns: 1, ediblePoison: false, misere: false });

/** A whole bar is `chomp(3,4)`, and a bitten one its rows: `chomp([4,2,2])`. */
const notation: Notation = {
  name: 'chomp',
  title: NORMAL.title,
  example: '3,4',
  read(text, algebra) {
    const bitten = text.trim().startsWith('[');
    const numbers = readNumbers(text, bitten ? NORMAL.check : boardSizes);
    if (bitten) return listSummand(NORMAL, numbers, algebra);
    const [rows, columns] = numbers;
    if (rows > MAX_ROWS) throw new Misreading(`it has more than ${MAX_ROWS} rows`);
    return listSummand(NORMAL, Array<number>(rows).fill(columns), algebra);
  },
};

export const chomp = defineGame({
  name: 'chomp',
  title: 'Chomp',
  about: 'Eat a square, with all above and to the right of it. The corner is poison.',
  reading: 'A position is its rows’ lengths, bottom first. r2c3 bites row 2 at its third square.',
  options,
  asTree: { rows: 2, columns: 3 },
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
  preferences: preferences('arms', 'mirror', 'even'),
  conditions: [
    { text: 'len(p) = 2 implies (loss iff p[0] = p[1] + 1)', about: 'The rule for two rows.' },
  ],
  notations: [notation],
  describe: (rules) => [
    `A bar of ${rules.rows} by ${rules.columns}.`,
    rules.ediblePoison
      ? `Whoever eats the poison ${rules.misere ? 'wins' : 'loses'}.`
      : `The poison is never eaten. ${endingWords(rules)}`,
  ],
  ...listGame(chompRules),
});
