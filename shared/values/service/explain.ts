import { formatCount } from '../../core/text';
import type { Explanation, MexBlock } from '../../document/blocks';
import type { Algebra } from '../algebra/algebra';
import { nimberOf } from '../algebra/value';
import type { Summand } from '../model/summand';
import { formExplanations } from './calculator';
import type { ValuesParams } from './methods';
import type { OwnGraphs } from './own-part';
import { partsOf, pieceExplanations } from './sums';

const MAX_SLOTS = 40;
const MAX_IN_A_SLOT = 3;
const MAX_OPTIONS = 10_000;
/** Of a long row of slots, the first few are shown, and those near the mex. */
const FIRST_SLOTS = 8;
const SLOTS_NEAR_MEX = 4;

interface Option {
  label: string;
  grundy: number | null;
}

function mexBlock(mex: number, options: Option[]): MexBlock {
  const labelsByValue: string[][] = [];
  for (const { label, grundy } of options) {
    const value = grundy ?? 0;
    labelsByValue[value] ??= [];
    labelsByValue[value].push(label);
  }
  const slotsBetween = (from: number, to: number): MexBlock['slots'] =>
    Array.from({ length: to - from + 1 }, (_, index) => {
      const labels = labelsByValue.at(from + index) ?? [];
      return {
        value: from + index,
        options: labels.slice(0, MAX_IN_A_SLOT),
        more: Math.max(0, labels.length - MAX_IN_A_SLOT),
      };
    });

  const highest = labelsByValue.length - 1;
  const last = Math.min(Math.max(mex, highest), Math.max(mex + SLOTS_NEAR_MEX, MAX_SLOTS - 1));
  const slots =
    last < MAX_SLOTS
      ? slotsBetween(0, last)
      : [...slotsBetween(0, FIRST_SLOTS - 1), null, ...slotsBetween(mex - SLOTS_NEAR_MEX, last)];
  if (last < highest) slots.push(null);
  return { kind: 'mex', name: 'The options, by value', mex, slots };
}

function describeValuesMet(mex: number): string {
  if (mex === 0) return 'No option has the value 0';
  if (mex === 1) return 'An option has the value 0, but none has 1';
  const met = mex === 2 ? 'the values 0 and 1' : `every value from 0 to ${formatCount(mex - 1)}`;
  return `The options have ${met}, but not ${formatCount(mex)}`;
}

export function mexExplanation(mex: number, options: Option[]): Explanation {
  const title = 'The mex of the options';
  if (options.length === 0)
    return {
      title,
      blocks: ['There are no options, so 0 is missing already. The value of an end is 0.'],
    };
  const result =
    mex === 0
      ? 'The player to move loses.'
      : `It plays like a Nim heap of ${formatCount(mex)}, and a move to value 0 wins.`;
  return {
    title,
    blocks: [
      `A position’s Grundy value is the least whole number that none of its options has: their mex. ${describeValuesMet(mex)}, so the value here is ${formatCount(mex)}. ${result}`,
      mexBlock(mex, options),
    ],
  };
}

export function partExplanations(
  part: Summand,
  algebra: Algebra,
  terms: number | null,
): Explanation[] {
  return [
    ...pieceExplanations(part, algebra),
    ...(part.impartial ? [] : formExplanations([part], algebra).explanations),
    ...(part.explain?.(terms) ?? []),
  ];
}

/** None for a partizan part, or one with very many options. */
function mexOfPart(part: Summand): Explanation[] {
  const heap = part.impartial ? nimberOf(part.value()) : null;
  if (heap === null) return [];
  const moves = part.moves(0, MAX_OPTIONS);
  if (moves.length > MAX_OPTIONS) return [];
  const options = moves.map(({ to }) => ({ label: to.short(), grundy: nimberOf(to.value()) }));
  return [mexExplanation(heap, options)];
}

export function explainPart(
  { expression, terms }: ValuesParams<'explainPart'>,
  algebra: Algebra,
  graphs: OwnGraphs = {},
): Explanation[] {
  return partsOf(expression, algebra, graphs).flatMap((part) => [
    ...mexOfPart(part),
    ...partExplanations(part, algebra, terms),
  ]);
}
