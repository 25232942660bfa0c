// Where play starts: where the file says, or else at the position that reaches all the others.
import { quote } from '../../../core/errors';
import type { Answers, ReadingOffer } from '../../../core/reading';
import { abridge, formatCount, formatList, pluralise } from '../../../core/text';
import type { Warning } from '../../../core/warning';
import { isEnd, positionsWhere, targetsOf, type GraphDraft } from '../draft';

/** Each costs a search of the whole graph. */
const MAX_STARTS_TRIED = 8;
const MAX_OFFERED = 4;
const MAX_NAMED = 3;
const LONGEST_BUTTON_NAME = 24;

/** Marks what `start` reaches that is not marked yet, and returns those positions. */
function reach(
  draft: GraphDraft,
  start: number,
  marked = new Uint8Array(draft.keys.length),
): number[] {
  const { first, values } = draft.moves;
  const queue = [start];
  marked[start] = 1;
  for (const position of queue) {
    for (let move = first[position]; move < first[position + 1]; move++) {
      if (marked[values[move]] === 0) queue.push(values[move]);
      marked[values[move]] = 1;
    }
  }
  return queue;
}

/**
 * The fewest positions that between them reach every move, in the file's order. If there is only
 * one, and the first move's position would do, it is that one.
 */
function roots(draft: GraphDraft): number[] {
  const size = draft.keys.length;
  const marked = new Uint8Array(size);
  const searched: number[] = [];
  for (const position of [draft.firstSource, ...draft.keys.keys()]) {
    if (marked[position] === 1 || isEnd(draft, position)) continue;
    searched.push(position);
    reach(draft, position, marked);
  }
  if (searched.length < 2) return searched;
  // A search may reach where an earlier one began, but never where a later one does.
  marked.fill(0);
  const needed: number[] = [];
  for (const position of searched.reverse()) {
    if (marked[position] === 1) continue;
    needed.push(position);
    reach(draft, position, marked);
  }
  return needed.reverse();
}

export function isParted(draft: GraphDraft): boolean {
  return roots(draft).length > 1;
}

/** The positions that `root` reaches and that lead back to it, itself first. Each reaches all that it does. */
function onCycleWith(draft: GraphDraft, root: number): number[] {
  if (!draft.moves.values.includes(root)) return [root];
  const nearest = reach(draft, root).slice(0, MAX_STARTS_TRIED);
  const leadsBack = (position: number): boolean =>
    reach(draft, position).some((each) => targetsOf(draft, each).includes(root));
  return nearest.filter(leadsBack);
}

function offerOf(draft: GraphDraft, start: number, count: number): ReadingOffer<string> {
  const { labels } = draft;
  const label = labels[start];
  const leadsTo = [...targetsOf(draft, start).slice(0, MAX_NAMED)];
  return {
    name: /^[a-z\d]{1,24}$/.test(label) ? `start-${label}` : `start-no-${start + 1}`,
    label: `Start at ${abridge(label, LONGEST_BUTTON_NAME)}`,
    preview: () => ({
      words: `It reaches ${formatCount(count)} of the ${pluralise(labels.length, 'position')}.`,
      rows: [['From', 'To'], ...leadsTo.map((to) => [label, labels[to]])],
    }),
  };
}

/** Offers the candidates that reach most. */
function ask(draft: GraphDraft, candidates: number[], finding: string, answers: Answers): number {
  const tried = [...new Set(candidates)].slice(0, MAX_STARTS_TRIED);
  const counted = tried.map((start) => ({ start, count: reach(draft, start).length }));
  const best = counted.sort((a, b) => b.count - a.count).slice(0, MAX_OFFERED);
  const offers = best.map(({ start, count }) => offerOf(draft, start, count));
  const chosen = answers.choose(`${finding} Where does play start?`, offers);
  return best[offers.findIndex(({ name }) => name === chosen)].start;
}

export function chooseStart(draft: GraphDraft, answers: Answers): number {
  const { name, labels, firstSource, start: claim } = draft;
  const claimed = claim?.positions ?? [];
  if (claimed.length > 0 && claim?.doubt === undefined) return claimed[0];

  const found = roots(draft);
  const root = found.at(0) ?? firstSource;
  const stored = claimed.at(0) ?? firstSource;
  const keepsStored = (today: string): boolean =>
    answers.keepsStored(
      'start',
      () => `${name}: play starts at ${quote(labels[stored])}. ${today}`,
    );
  const settle = (candidates: number[], finding: string): number =>
    keepsStored(`Today you would be asked. ${finding}`)
      ? stored
      : ask(draft, candidates, finding, answers);

  if (claim?.doubt !== undefined)
    return settle(claimed.length > 0 ? claimed : [root, ...found], claim.doubt);
  if (found.length > 1) return settle(found, `In ${name}, no position reaches all the others.`);

  const several = `In ${name}, more than one position reaches all the others.`;
  const called = positionsWhere(draft, (label) => /^(start|root|initial)$/i.test(label)).at(0);
  const isCalledStart =
    called !== undefined && called !== root && reach(draft, called).includes(root);
  if (isCalledStart) return settle([called, root], several);
  if (root === firstSource) return root;
  const equals = onCycleWith(draft, root);
  if (equals.length > 1) return settle(equals, several);
  const today = `Today it would start at ${quote(labels[root])}, which reaches all the others.`;
  return keepsStored(today) ? stored : root;
}

/** Says what the start never reaches, if there is any such position. */
export function leftOutWarnings(draft: GraphDraft, start: number): Warning[] {
  const { name, labels } = draft;
  const reached = new Uint8Array(labels.length);
  const count = reach(draft, start, reached).length;
  if (count === labels.length) return [];
  const leftOut = positionsWhere(draft, (_, position) => reached[position] === 0);
  const named = leftOut.slice(0, MAX_NAMED).map((position) => quote(labels[position]));
  if (leftOut.length > MAX_NAMED) named.push(pluralise(leftOut.length - MAX_NAMED, 'other'));
  const message = `${name}: the start, ${quote(labels[start])}, never reaches ${formatList(named, 'or')}.`;
  return [{ message }];
}
