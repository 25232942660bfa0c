import type { Outcome } from '../../../core/players';
import { agreements } from '../../../core/periods';
import { capitalise, formatCount, formatList, pluralise } from '../../../core/text';
import {
  MAX_TERMS,
  type PlainBlock,
  type Explanation,
  type Period,
} from '../../../document/blocks';
import { highlight, type Cell, type TableData } from '../../../document/table';
import type { SizeGrid } from '../../../values/views/heat-map';
import type { SolvedFamily } from '../../answers';
import { numbersOfMember, type Family, type FamilyRequest } from '../../model/family';
import { jsonKey } from '../../model/move-graph';

/** How far a sequence and a table go, until the user says otherwise. */
export const USUAL_LAST = { sequence: 60, table: 20 };
const LISTED_LOSSES = 60;
const LISTED_NUMBERS = 1001;
const PER_ROW = 10;

/** As a plot has them, from the bottom. */
const OUTCOME_LEVELS: Outcome[] = ['loss', 'win', 'draw'];
const OUTCOME_WORDS: Record<Outcome, string> = { loss: 'lost', win: 'won', draw: 'drawn' };

/** Those of a position's text. There are none if the rules' label for it is not its numbers. */
export function numbersIn(family: Family, position: string): number[] {
  if (family.form === 'heap')
    return /^[\d+]+$/.test(position) ? position.split('+').map(Number) : [];
  return numbersOfMember(family, JSON.parse(jsonKey(position) ?? 'null')) ?? [];
}

export function sequenceTitle({ last }: SolvedFamily): string {
  return `Every position from 0 to ${formatCount(last)}, whatever the start.`;
}

/** A sequence goes at least as far as its start. */
export function usualLast(family: Family, start: string): number {
  if (family.axes.length === 2) return USUAL_LAST.table;
  return Math.min(MAX_TERMS, Math.max(USUAL_LAST.sequence, ...numbersIn(family, start)));
}

const BY_HEAPS =
  ' If each number in the list is a heap that is played by itself, write the rules for one heap and export “splits”, which reaches thousands. The template “Grundy’s game” shows how.';

/** Why a family has ended short of what was asked. */
export function stopWords(solved: SolvedFamily, asked: FamilyRequest): string {
  const { family, last, stop, values } = solved;
  // A start such as [10] is a list because moves add to it.
  const mayBeHeaps = family.form === 'list' && family.axes.length === 1 && values !== null;
  const reason =
    stop === 'size'
      ? 'any more would pass the limits on the size of your own games'
      : `that is as far as the rules came in ${pluralise(asked.seconds, 'second')}`;
  return `Solved up to ${formatCount(last)} of ${formatCount(asked.last)}: ${reason}.${mayBeHeaps ? BY_HEAPS : ''}`;
}

/**
 * The period that accounts for most of some values, if they seem to have one. It must come round at
 * least three times, and cover the later half.
 */
export function observedPeriod(values: readonly number[]): Period | null {
  const runs = agreements(Uint32Array.from(values));
  let best: Period | null = null;
  for (let length = 1; 3 * length <= values.length; length++) {
    const from = values.length - length - runs[length];
    const isSeen = runs[length] >= 2 * length && 2 * from <= values.length;
    if (isSeen && (!best || from + length < best.from + best.length)) best = { from, length };
  }
  return best;
}

function levelsOf({ outcomes }: SolvedFamily): number[] {
  return outcomes.map((outcome) => OUTCOME_LEVELS.indexOf(outcome));
}

export function periodsOf(solved: SolvedFamily): {
  values: Period | null;
  outcomes: Period | null;
} {
  return {
    values: solved.values && observedPeriod(solved.values),
    outcomes: observedPeriod(levelsOf(solved)),
  };
}

export function periodWords(solved: SolvedFamily): string {
  const { values, outcomes } = periodsOf(solved);
  const range = `up to ${formatCount(solved.last)}`;
  const repeat = ({ from, length }: Period): string =>
    length === 1
      ? `stay the same from ${formatCount(from)}`
      : `repeat with period ${formatCount(length)} from ${formatCount(from)}`;
  const caution = `That is observed ${range}, and not proved.`;
  if (values) {
    const sooner =
      outcomes && outcomes.length < values.length ? ` The outcomes ${repeat(outcomes)}.` : '';
    return `The values ${repeat(values)}.${sooner} ${caution}`;
  }
  const none = solved.values ? `No period of the values is observed ${range}. ` : '';
  if (outcomes) return `${none}The outcomes ${repeat(outcomes)}. ${caution}`;
  return `No period is observed ${range}. There may be a longer one, or one that starts later.`;
}

export function lossWords({ outcomes, last }: SolvedFamily): string {
  function wordsFor(outcome: Outcome): string {
    const numbers = outcomes.flatMap((each, number) =>
      each === outcome ? formatCount(number) : [],
    );
    const verb = numbers.length === 1 ? 'is' : 'are';
    const heading = `Up to ${formatCount(last)}, ${pluralise(numbers.length, 'position')} ${verb} ${OUTCOME_WORDS[outcome]}`;
    const listed = numbers.slice(0, LISTED_LOSSES).map((number) => number.replaceAll(',', ''));
    if (numbers.length === 0) return `${heading}.`;
    return `${heading}: ${listed.length < numbers.length ? `${listed.join(', ')} and so on` : formatList(listed)}.`;
  }
  return outcomes.includes('draw') ? `${wordsFor('loss')} ${wordsFor('draw')}` : wordsFor('loss');
}

/** A row for each position. */
export function familyTable({ family, last, outcomes, values }: SolvedFamily): TableData {
  const { axes, form } = family;
  // An object's axes are the names of its fields, as the user wrote them.
  const headings = form === 'object' ? axes : axes.map(capitalise);
  const numbersOf = (index: number): number[] =>
    axes.length === 1 ? [index] : [Math.floor(index / (last + 1)), index % (last + 1)];
  return {
    columns: [...headings, 'Outcome', ...(values ? ['Grundy value'] : [])],
    rows: outcomes.map((outcome, index) => [
      ...numbersOf(index),
      outcome,
      ...(values ? [values[index]] : []),
    ]),
  };
}

/** The number whose value stands in a cell of the list. */
export function listedNumberAt(row: number, column: number): number {
  return row * PER_ROW + column - 1;
}

function listBlock({ outcomes, values }: SolvedFamily): PlainBlock {
  const listed = outcomes.slice(0, LISTED_NUMBERS);
  const cells = listed.map((outcome, number): Cell => values?.[number] ?? outcome[0].toUpperCase());
  const units = Array.from({ length: PER_ROW }, (_, unit) => unit);
  const starts = cells.flatMap((_, number) => (number % PER_ROW === 0 ? number : []));
  const what = values ? 'Grundy values' : 'Outcomes';
  return {
    kind: 'table',
    name: `${what} from 0 to ${listed.length - 1}, with the lost ones marked`,
    table: {
      columns: ['From', ...units.map((unit) => `+${unit}`)],
      rows: starts.map((start) => [start, ...units.map((unit) => cells.at(start + unit) ?? '')]),
      marks: listed.flatMap((outcome, number) =>
        outcome === 'loss' ? highlight(Math.floor(number / PER_ROW), (number % PER_ROW) + 1) : [],
      ),
    },
  };
}

/** A family of single numbers: its plot, its period, its lost positions and its list. */
export function sequenceExplanations(solved: SolvedFamily, marked: number[]): Explanation[] {
  const { family, last, values, outcomes } = solved;
  const periods = periodsOf(solved);
  const levels = OUTCOME_LEVELS.slice(0, outcomes.includes('draw') ? 3 : 2).map(
    (outcome) => OUTCOME_WORDS[outcome],
  );
  const plot: PlainBlock = {
    kind: 'sequence',
    name: `${values ? 'Grundy values' : 'Outcomes'} from 0 to ${formatCount(last)}`,
    axis: family.axes[0],
    first: 0,
    step: 1,
    values: values ?? levelsOf(solved),
    levels: values ? undefined : levels,
    marked,
    period: values ? periods.values : periods.outcomes,
    observed: true,
  };
  return [
    { title: 'The pattern', blocks: [plot, periodWords(solved)] },
    { title: 'The lost positions', blocks: [lossWords(solved), listBlock(solved)] },
  ];
}

/** A family of pairs, for a heat map. */
export function familyGrid({ last, outcomes, values }: SolvedFamily): SizeGrid {
  const kinds: SizeGrid['values'] = [];
  const places = new Map<Outcome | number, number>();
  const cells = outcomes.map((outcome, index) => {
    const heap = values?.[index] ?? null;
    const known = places.get(heap ?? outcome);
    if (known !== undefined) return known;
    places.set(heap ?? outcome, kinds.length);
    kinds.push({
      shown: String(heap ?? OUTCOME_WORDS[outcome]),
      outcome: ({ loss: 'P', win: 'N', draw: 'D' } as const)[outcome],
      heap,
    });
    return kinds.length - 1;
  });
  return { size: last + 1, values: kinds, cells };
}
