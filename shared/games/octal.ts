import { z } from 'zod';
import { defineGame, type Estimate } from '../model/definition';
import { quoted } from '../model/errors';
import { startingFrom, type Move, type ValueGame } from '../model/game';
import { numberPositions } from '../model/numbering';
import { optionWords } from '../model/options';
import { cellPart } from '../model/picture';
import { counted } from '../model/words';
import { sum } from './impartial/list-game';
import { endingWords, formatNumbers, misere, parseNumbers, sizeOption } from './impartial/numbers';

const CODE = /^0?\.([0-7]{1,20})$/;

const options = z.object({
  code: z
    .string()
    .trim()
    .superRefine((code, context) => {
      const rule = 'it must be “0.” and then up to 20 digits from 0 to 7, such as 0.77';
      if (!CODE.test(code))
        context.addIssue({ code: 'custom', message: `Code cannot be ${quoted(code)}: ${rule}.` });
    })
    .overwrite((code) => code.replace(CODE, '0.$1'))
    .default('0.77')
    .register(optionWords, {
      label: 'Code',
      help: 'Digit k says what taking k may leave of a heap: 1 for nothing, 2 for one heap, 4 for two, added up.',
    }),
  heap: sizeOption('Heap', 'The size of the one heap at the start.', 10, 0),
  misere,
});
type Options = z.output<typeof options>;

/** Largest first, with no empty heap; nothing at all is written 0. */
function tidy(heaps: number[]): number[] {
  return heaps.filter((size) => size > 0).sort((a, b) => b - a);
}

function movesFrom(digits: number[], heaps: number[]): Move<number[]>[] {
  const moves = new Map<string, Move<number[]>>();
  heaps.forEach((size, heap) => {
    digits.forEach((digit, index) => {
      const taken = index + 1;
      for (let before = 0; before + taken <= size; before++) {
        const parts = tidy([before, size - taken - before]);
        if (!(digit & (1 << parts.length))) continue;
        const to = tidy([...heaps.filter((_, each) => each !== heap), ...parts]);
        const label = `take ${taken} from ${size}${parts.length === 2 ? `, leaving ${parts.join(' and ')}` : ''}`;
        const move = moves.get(String(to)) ?? {
          to,
          label,
          action: `${size}→${parts.join('+') || 0}`,
          gestures: [],
        };
        moves.set(String(to), move);
        move.gestures.push([cellPart(heap, before), cellPart(heap, before + taken - 1)]);
      }
    });
  });
  return [...moves.values()];
}

function octalGame({ code, heap, misere: stuckWins }: Options): ValueGame<number[]> {
  const digits = Array.from(code.slice(2), Number);
  const format: ValueGame<number[]>['format'] = (heaps, mover) =>
    formatNumbers(heaps.length > 0 ? heaps : [0], mover);
  return {
    start: tidy([heap]),
    first: 0,
    impartial: !stuckWins,
    key: String,
    next: (heaps) => movesFrom(digits, heaps).map(({ to }) => to),
    moves: (heaps) => movesFrom(digits, heaps),
    ending: () => (stuckWins ? 'win' : 'loss'),
    format,
    compact: (heaps) => format(heaps),
    state: (heaps) => format(heaps),
    parse(text) {
      const { numbers, mover } = parseNumbers(text, '4,3');
      return { position: tidy(numbers), mover };
    },
    picture: (heaps) => ({ kind: 'heaps', piece: 'pin', heaps, longest: Math.max(heap, ...heaps) }),
  };
}

/** Past this many pieces, the count of positions is far beyond any limit, and is not worked out. */
const MOST_COUNTED = 2000;

/** A split uses up a piece, so the heaps of a position, each with one more, add up to at most the start's. */
function estimate(rules: Options, from: string | undefined): Estimate {
  const { start } = startingFrom(octalGame(rules), from);
  const pieces = sum(start) + start.length;
  const splits = /[4-7]/.test(rules.code);
  const ways = new Float64Array(Math.min(pieces, MOST_COUNTED) + 1);
  ways[0] = 1;
  for (let part = 2; part < ways.length; part++)
    for (let n = part; n < ways.length; n++) ways[n] += ways[n - part];
  const positions = splits
    ? sum([...ways])
    : start.reduce((product, size) => product * (size + 1), 1);
  return {
    positions,
    moves: positions * (splits ? pieces / 4 : start.length) * (rules.code.length - 2),
    stores: 'values',
  };
}

export const octal = defineGame({
  name: 'octal',
  title: 'Octal games',
  about: 'Take neighbouring pins from a row, which may split it in two.',
  reading: 'A position is its heaps. 7→4+1 takes two from a heap of 7, and splits it.',
  options,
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
      about: 'Take a pin together with its neighbours.',
      rules: { code: '0.137', heap: 14 },
    },
  ],
  describe: (rules) => [
    `Code ${rules.code}, from a row of ${counted(rules.heap, 'pin')}.`,
    endingWords(rules),
  ],
  estimate,
  build: (rules, from, pulse) => numberPositions(startingFrom(octalGame(rules), from), pulse),
});
