import { PARTIZAN_SIDES, type Side } from '../../core/players';
import { formatCount, formatList } from '../../core/text';
import type { Explanation } from '../../document/blocks';
import { highlight } from '../../document/table';
import type { OutcomeClass, Relation } from '../algebra/value';
import type { Calculation, ValueReport } from '../results';

export const CLASS_WORDS: Record<OutcomeClass, string> = {
  L: 'Left wins, whoever starts',
  R: 'Right wins, whoever starts',
  P: 'The second player wins',
  N: 'The first player wins',
};

export const RELATION_WORDS: Record<Relation, string> = {
  equal: 'is equivalent to',
  greater: 'is greater than',
  less: 'is less than',
  confused: 'is confused with',
};

export function sumVerdict({ outcome, heap }: ValueReport, impartial = false): string {
  let like = '';
  if (heap === 0 && impartial) like = ' It equals an empty Nim heap.';
  else if (heap) like = ` It equals a single Nim heap of ${formatCount(heap)}.`;
  return `${CLASS_WORDS[outcome]} (${outcome}).${like}`;
}

/** Values as they are printed, in a sum. The minus of −1↑ cannot become a subtraction. */
export function addedUp(values: readonly string[]): string {
  return values.join(' + ').replace(/\+ −(?![\d/]+[↑↓])/g, '− ');
}

export function bestMoveWords({ parts, best }: Calculation, side: Side): string {
  const name = PARTIZAN_SIDES[side];
  const move = best[side];
  if (!move) return `${name} has no move, and loses by starting.`;
  const how = `${parts > 1 ? `in part ${move.part + 1}, ` : ''}${move.label}`;
  return `${name}’s best move by value: ${how}. It leaves ${move.total}, and ${move.wins ? 'wins' : 'still loses'}.`;
}

function settled(outcomes: OutcomeClass[], total: OutcomeClass, impartial: boolean): string {
  const live = outcomes.filter((outcome) => outcome !== 'P');
  const kinds = new Set(live);
  const dropped =
    live.length < outcomes.length ? 'A part that is P never changes the outcome. ' : '';
  if (live.length === 0)
    return 'Every part is P, and that settles it: the second player answers in whichever part the first has moved in, so the sum is P.';
  if (live.length === 1)
    return `${dropped}Only one part is not P, and that settles it: the sum is ${total}, as that part is.`;
  const favoured = kinds.has('L') ? 'Left' : 'Right';
  if (kinds.size === 1 && !kinds.has('N'))
    return `${dropped}${favoured} wins every ${dropped && 'other '}part whoever starts, and that settles it: the sum is ${total}.`;
  let open = 'That settles nothing: such parts can add up to a game of any class.';
  if (impartial)
    open = 'With more than one N, that settles nothing: * + * is P, while * + *2 is N.';
  else if (kinds.size === 2 && live.filter((outcome) => outcome === 'N').length === 1)
    open = `That shows only that ${favoured} wins by moving first.`;
  return `${dropped}${open} It takes the values to show that this sum is ${total}.`;
}

/** What the parts' outcomes do and do not settle about their sum's. */
export function outcomesAlone(
  outcomes: OutcomeClass[],
  total: OutcomeClass,
  impartial: boolean,
): Explanation {
  const classes: OutcomeClass[] = impartial ? ['P', 'N'] : ['P', 'L', 'R', 'N'];
  const added = (a: OutcomeClass, b: OutcomeClass): string => {
    if (a === 'P' || b === 'P') return a === 'P' ? b : a;
    if (a === b && a !== 'N') return a;
    if (impartial) return 'P or N';
    return a !== b && [a, b].includes('N') ? `${a === 'N' ? b : a} or N` : 'any';
  };
  const live = outcomes.filter((outcome) => outcome !== 'P');
  const [first = 'P', second = 'P'] = live;
  return {
    title: 'From the outcomes alone',
    blocks: [
      `The parts are ${formatList(outcomes)}. ${settled(outcomes, total, impartial)}`,
      {
        kind: 'table',
        name: 'The outcome of a sum of two',
        table: {
          columns: ['+', ...classes],
          rows: classes.map((a) => [a, ...classes.map((b) => added(a, b))]),
          marks:
            live.length > 2 ? [] : [highlight(classes.indexOf(first), classes.indexOf(second) + 1)],
        },
      },
    ],
  };
}
