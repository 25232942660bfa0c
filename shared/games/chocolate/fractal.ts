import { MAX_TERMS, type Explanation, type SequenceBlock } from '../../document/blocks';
import type { Algebra } from '../../values/algebra/algebra';
import { formatCount } from '../../core/text';
import type { Numbers } from '../impartial/numbers';
import { HeapSequence } from '../impartial/sequence';

const USUAL_TERMS = 33;

/** An even side is worth its half, and an odd one the same as its half rounded down. */
export function sideValue(side: number): number {
  let rest = side;
  while (rest % 2 === 1) rest >>= 1;
  return rest / 2;
}

/** The shorter side with this value that one break can leave, if there is one. */
export function sideWith(value: number, side: number): number | undefined {
  let shorter = 2 * value;
  while (2 * shorter < side) shorter = 2 * shorter + 1;
  return shorter < side ? shorter : undefined;
}

/** By the mex rule and not by `sideValue`, so that the chart is evidence for the formula. */
function sequenceOf({ progress }: Algebra): HeapSequence {
  return new HeapSequence(
    {
      markOptions(side, values, seen) {
        for (let to = side - 1; 2 * to >= side; to--) seen[values[to]] = side + 1;
      },
      valueBound: (size) => size,
      most: MAX_TERMS,
    },
    progress,
  );
}

export function fractalExplanations(
  sides: Numbers,
  algebra: Algebra,
  terms: number | null,
): Explanation[] {
  const sequence = algebra.table('chocolate', () => sequenceOf(algebra));
  const last = Math.max(3, terms ?? Math.min(MAX_TERMS, Math.max(USUAL_TERMS, ...sides)));
  sequence.reach(last);
  const chart = (name: string, first: number, step: number): SequenceBlock => ({
    kind: 'sequence',
    name,
    axis: 'length of the side',
    first,
    step,
    period: null,
    values: Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) =>
      sequence.at(first + i * step),
    ),
    marked: [...sides],
  });
  const firsts = Array.from({ length: USUAL_TERMS >> 1 }, (_, index) => index + 1);
  const [rows, columns] = sides.map(sideValue);
  const verdict =
    rows === columns
      ? 'They are equal, so the player to move loses.'
      : `Their nim-sum is ${formatCount(rows ^ columns)}: win by making them equal.`;
  return [
    {
      title: 'A sum of two sides',
      blocks: [
        `A break changes the rows or the columns, never both, so the bar is a sum of two games. A side of ${formatCount(sides[0])} is worth ${formatCount(rows)}, and a side of ${formatCount(sides[1])} is worth ${formatCount(columns)}. ${verdict}`,
      ],
    },
    {
      title: 'A sequence that contains itself',
      blocks: [
        { ...chart(`Values of sides from 1 to ${formatCount(last)}`, 1, 1), oddOnes: true },
        chart('Every second term: sides 3, 5, 7 and so on', 3, 2),
        {
          kind: 'table',
          name: 'The sequence beside its every second term',
          table: {
            columns: ['k', ...firsts.map(String)],
            rows: [
              ['Side k', ...firsts.map((k) => sequence.at(k))],
              ['Side 2k + 1', ...firsts.map((k) => sequence.at(2 * k + 1))],
            ],
          },
        },
        'The even sides count upward: side 2k is worth k. Strike them out, and what is left is the whole sequence again: side 2k + 1 is worth the same as side k.',
      ],
    },
  ];
}
