import { z } from 'zod';
import { defineGame, type Estimate } from '../../graph/model/definition';
import { startingFrom, type ValueGame } from '../../graph/model/game';
import { numberPositions } from '../../graph/model/numbering';
import { MAX_WHOLE, textOption, wholeOption } from '../../core/options';
import { pluralise } from '../../core/text';
import {
  endingWords,
  listCoordinate,
  misere,
  MISERE_HAS_NO_VALUES,
  parseNumbers,
  withMover,
} from '../impartial/numbers';
import { numberParts } from '../impartial/list-game';
import { preferences } from '../impartial/preferences';
import { digitsOf, formatHeaps, octalMoves, octalSize, pinsPicture, readCode, tidy } from './rules';
import { explainOctal, NOTATIONS, writeOctal } from './values';

const help =
  'Digit k says what taking k may leave of a heap: 1 for nothing, 2 for one heap, 4 for two, added up.';

const options = z.object({
  code: textOption({ label: 'Code', help }, '0.77', readCode, ''),
  heap: wholeOption('Heap', 'The size of the one heap at the start.', 10, [0, MAX_WHOLE]),
  misere,
});
type Options = z.output<typeof options>;

function octalGame({ code, heap, misere: stuckWins }: Options): ValueGame<number[]> {
  const digits = digitsOf(code);
  return {
    start: tidy([heap]),
    first: 0,
    impartial: true,
    ...(stuckWins
      ? { noValues: MISERE_HAS_NO_VALUES }
      : {
          expression: (heaps) => writeOctal(code, heaps),
          explain: (heaps, algebra, terms) => explainOctal(code, heaps, algebra, terms),
        }),
    key: String,
    next: (heaps) => octalMoves(digits, heaps).map(({ to }) => to),
    moves: (heaps) => octalMoves(digits, heaps),
    ending: () => (stuckWins ? 'win' : 'loss'),
    format: (heaps, mover) => withMover(formatHeaps(heaps), mover),
    compact: formatHeaps,
    state: formatHeaps,
    parse(text) {
      const { numbers, mover } = parseNumbers(text, '4,3');
      return { position: tidy(numbers), mover };
    },
    parts: numberParts((heaps) => (heaps.length > 0 ? heaps : [0]), false),
    grid: {
      titles: ['the other rows', 'longest row'],
      place: (heaps) => [listCoordinate(heaps.slice(1)), listCoordinate([heaps.at(0) ?? 0])],
    },
    picture: (heaps) => pinsPicture(heaps, heap),
  };
}

function estimate(rules: Options, from: string | undefined): Estimate {
  const { start, expression } = startingFrom(octalGame(rules), from);
  const { positions, degree } = octalSize(digitsOf(rules.code), start);
  return {
    positions,
    moves: positions * degree,
    stores: 'values',
    expression: expression?.(start),
  };
}

export const octal = defineGame({
  name: 'octal',
  listPositions: true,
  title: 'Octal games',
  about: 'Take neighbouring pins from a row, which may split it in two.',
  reading:
    'A position is its heaps. 7→4+1, or “7−2, split”, takes two from a heap of 7, and splits it.',
  options,
  asTree: { heap: 5 },
  presets: [
    {
      name: 'kayles',
      title: 'Kayles',
      proper: true,
      about: 'Knock down one pin, or two neighbours.',
      rules: {},
    },
    {
      name: 'dawson',
      title: 'Dawson’s chess',
      proper: true,
      about: 'Take three pins in a row, two from an end, or one that stands alone.',
      rules: { code: '0.137', heap: 14 },
    },
  ],
  preferences: preferences('equal', 'even', 'pairs'),
  conditions: [
    { text: 'len(p) = 2 and p[0] = p[1] implies loss', about: 'Two equal rows are lost.' },
  ],
  notations: NOTATIONS,
  describe: (rules) => [
    `Code ${rules.code}, from a row of ${pluralise(rules.heap, 'pin')}.`,
    endingWords(rules),
  ],
  estimate,
  build: (rules, from, progress) => numberPositions(startingFrom(octalGame(rules), from), progress),
});
