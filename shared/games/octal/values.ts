import { formatCount } from '../../core/text';
import { MAX_TERMS, type Explanation } from '../../document/blocks';
import type { Move } from '../../figure/pictures/move';
import type { Algebra } from '../../values/algebra/algebra';
import type { Notation, Summand } from '../../values/model/summand';
import { binaryColumns } from '../impartial/binary';
import { nimSum, readNumbers, type Numbers } from '../impartial/numbers';
import { HeapSequence, sequenceExplanation, type Recurrence } from '../impartial/sequence';
import { digitsOf, formatHeaps, octalMoves, octalSize, pinsPicture, readCode, tidy } from './rules';

/** Finding a heap's winning moves tries every split. */
const MAX_HEAP = 1_000_000;

const NAMED = [
  { code: '0.77', name: 'kayles', title: 'Kayles', example: '10' },
  { code: '0.137', name: 'dawson', title: 'Dawson’s chess', example: '14' },
];

function recurrenceOf(digits: Numbers): Recurrence {
  const maxTaken = digits.reduce((last, digit, index) => (digit > 0 ? index + 1 : last), 0);
  return {
    markOptions(heap, values, seen) {
      digits.forEach((digit, index) => {
        const left = heap - index - 1;
        if (left >= 0 && digit & (left === 0 ? 1 : 2)) seen[values[left]] = heap + 1;
        const half = digit & 4 ? left >> 1 : 0;
        for (let part = 1; part <= half; part++)
          seen[values[part] ^ values[left - part]] = heap + 1;
      });
    },
    valueBound: (size) => 2 * (size + 2) * digits.length,
    most: MAX_TERMS,
    theorem: {
      name: 'Guy and Smith’s periodicity theorem',
      needs: ({ from, length }) => 2 * (Math.max(1, from) + length) + maxTaken,
    },
  };
}

function sequenceOf(code: string, algebra: Algebra): HeapSequence {
  return algebra.table(
    `octal ${code}`,
    () => new HeapSequence(recurrenceOf(digitsOf(code)), algebra.progress),
  );
}

export function writeOctal(code: string, heaps: Numbers): string {
  const name = NAMED.find((each) => each.code === code)?.name;
  return name ? `${name}(${formatHeaps(heaps)})` : `octal(${code}, ${formatHeaps(heaps)})`;
}

export function explainOctal(
  code: string,
  heaps: Numbers,
  algebra: Algebra,
  terms: number | null,
): Explanation[] {
  const sequence = sequenceOf(code, algebra);
  const chart = sequenceExplanation(sequence, heaps, terms);
  if (heaps.length < 2) return [chart];
  const values = heaps.map((heap) => sequence.at(heap));
  const apart = 'A move touches one row alone, so the position is the sum of its rows.';
  const blocks = [apart, ...binaryColumns({ row: 'Row', measure: 'Value', rises: true }, values)];
  return [chart, { title: 'A sum of rows', blocks }];
}

function octalSummand(code: string, heaps: Numbers, algebra: Algebra, longest = 0): Summand {
  const digits = digitsOf(code);
  const sequence = sequenceOf(code, algebra);
  const grundy = (): number => nimSum(heaps.map((heap) => sequence.at(heap)));
  const onward = (moves: Move<number[]>[]): Move<Summand>[] =>
    moves.map((move) => ({
      ...move,
      to: octalSummand(code, move.to, algebra, Math.max(longest, ...heaps)),
    }));
  return {
    title: NAMED.find((each) => each.code === code)?.title ?? `Octal game ${code}`,
    impartial: true,
    text: () => writeOctal(code, heaps),
    short: () => formatHeaps(heaps),
    value: () => algebra.nimber(grundy()),
    moves: (_, max) => onward(octalMoves(digits, heaps, max)),
    movesTo(wanted, max) {
      const change = grundy() ^ wanted;
      const reaches = (size: number, before: number, after: number): boolean =>
        (sequence.at(size) ^ sequence.at(before) ^ sequence.at(after)) === change;
      return onward(octalMoves(digits, heaps, max, reaches));
    },
    picture: () => pinsPicture(heaps, longest),
    size: () => octalSize(digits, heaps),
    explain: (terms) => explainOctal(code, heaps, algebra, terms),
  };
}

function readHeaps(code: string, text: string, algebra: Algebra): Summand {
  const heaps = readNumbers(text, (sizes) =>
    Math.max(...sizes) > MAX_HEAP ? `a heap is limited to ${formatCount(MAX_HEAP)}` : undefined,
  );
  return octalSummand(code, tidy(heaps), algebra);
}

export const NOTATIONS: Notation[] = [
  ...NAMED.map(({ code, ...words }): Notation => ({
    ...words,
    read: (text, algebra) => readHeaps(code, text, algebra),
  })),
  {
    name: 'octal',
    title: 'Octal game',
    example: '0.07, 12',
    read(text, algebra) {
      const [written] = text.trim().split(/[,;\s]/, 1);
      const rest = text.trim().slice(written.length);
      const code = readCode(written, 'the code comes first, and ');
      return readHeaps(code, rest.replace(/^\s*[,;]/, ''), algebra);
    },
  },
];
