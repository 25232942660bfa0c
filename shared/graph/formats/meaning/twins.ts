// Two names that may be one position, spelt in two ways.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { pluralise } from '../../../core/text';
import { withNoWayIn } from '../../model/move-graph';
import { isEnd, placeIn, positionsWhere, redraft, targetsOf, type GraphDraft } from '../draft';
import { isParted } from './start';

type Pair = [number, number];

/** With more pairs than this, letter case or spacing is taken to be part of the game's notation. */
const MAX_SLIPS = 10;
const PREVIEWED_PAIRS = 4;

/** Without capitals, accents, wide letters, spaces other than between digits, or a closing . or .0. */
function looseSpelling(name: string): string {
  if (/^[a-z\d]*$/.test(name)) return name;
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|(?<!\d) | (?!\d)|(?<=\d)\.0+$|(?<=[a-z]{3})\.$/g, '');
}

/** Also without punctuation, or the zeros that begin or end a number. */
function roughSpelling(name: string): string {
  return looseSpelling(name).replace(/^0+(?=\d)|(?<=[.,]\d*)0+$|[^\p{L}\p{N}]/gu, '');
}

/** Pairs each of the `wanted` positions with the others that have the same spelling. */
function pairsBy(spell: (name: string) => string, names: string[], wanted: number[]): Pair[] {
  if (wanted.length === 0) return [];
  const bySpelling = new Map(wanted.map((position) => [spell(names[position]), position]));
  const pairs: Pair[] = [];
  names.forEach((name, position) => {
    const spelling = spell(name);
    const twin = bySpelling.get(spelling);
    if (twin === undefined || twin === position || spelling === '') return;
    pairs.push(twin < position ? [twin, position] : [position, twin]);
  });
  return pairs;
}

/** Whether it reads as words, where a capital means nothing, and not as a board, where it does. */
function isWording(name: string): boolean {
  const hasStrayCapital = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(name);
  const letters = new Set(name.toLowerCase().match(/\p{L}/gu));
  return !hasStrayCapital && letters.size >= 3 && /[aeiuy]|[^\0-\x7f]/i.test(name);
}

/** Names so alike that one is probably a slip, wherever they stand. */
function slips(draft: GraphDraft): Pair[] {
  const { labels } = draft;
  const respelt = positionsWhere(draft, (label) => looseSpelling(label) !== label);
  const pairs = pairsBy(looseSpelling, labels, respelt);
  if (pairs.length > MAX_SLIPS) return [];
  const hasWayIn = (position: number): boolean => draft.moves.values.includes(position);
  return pairs.filter(([one, other]) => {
    const ends = Number(isEnd(draft, one)) + Number(isEnd(draft, other));
    if (ends === 2 || labels[one] === labels[other]) return false;
    if (labels[one].toLowerCase() !== labels[other].toLowerCase()) return true;
    const isCutShort = ends === 1 || !hasWayIn(one) || !hasWayIn(other);
    return isCutShort && isWording(labels[one]) && isWording(labels[other]);
  });
}

/** Names that are at all alike, where no move leads to one of them and the game has fallen apart. */
function partings(draft: GraphDraft): Pair[] {
  const stranded = withNoWayIn(draft).filter((position) => !isEnd(draft, position));
  if (stranded.length < 2 && stranded.every((position) => position === draft.firstSource))
    return [];
  return isParted(draft) ? pairsBy(roughSpelling, draft.labels, stranded) : [];
}

/** By position: the first of those that it is paired with, directly or not. */
function mergesOf(pairs: Pair[]): Map<number, number> {
  const merges = new Map<number, number>();
  function firstOf(position: number): number {
    let first = position;
    for (let next = merges.get(first); next !== undefined; next = merges.get(first)) first = next;
    return first;
  }
  for (const pair of pairs) {
    const [one, other] = pair.map(firstOf);
    if (one !== other) merges.set(Math.max(one, other), Math.min(one, other));
  }
  return new Map([...merges.keys()].map((position) => [position, firstOf(position)]));
}

export function withTwinsSettled(draft: GraphDraft, answers: Answers): GraphDraft {
  const { name, labels, lines, literal } = draft;
  // An export guards names such as (4,1) too, and another spelling of those is still a slip.
  const isMeant = (position: number): boolean =>
    literal.has(position) && (!draft.isList || /^-?[\d.]+$/.test(labels[position]));
  const pairs = [...slips(draft), ...partings(draft)].filter((pair) => !pair.some(isMeant));
  const merges = mergesOf(pairs);
  if (merges.size === 0) return draft;

  const shown = [...merges].slice(0, PREVIEWED_PAIRS);
  const [[other, one]] = shown;
  const more =
    merges.size > 1
      ? `, and there ${merges.size > 2 ? 'are' : 'is'} ${pluralise(merges.size - 1, 'more pair')} like them`
      : '';
  const row = (...positions: number[]): string[] => {
    const targets = positions.flatMap((position) => [...targetsOf(draft, position).slice(0, 3)]);
    return [labels[positions[0]], targets.map((to) => labels[to]).join(', ') || 'no move'];
  };
  const header = ['Position', 'Leads to'];
  const reading = answers.choose(
    `${placeIn(name, lines[one], lines[other])}: ${quote(labels[one])} and ${quote(labels[other])} are spelt nearly alike${more}. Are they one position, or two?`,
    [
      {
        name: 'one-position',
        label: 'They are one position',
        preview: () => ({ rows: [header, ...shown.map(([from, into]) => row(into, from))] }),
      },
      {
        name: 'two-positions',
        label: 'They are two positions',
        preview: () => ({
          rows: [header, ...shown.flatMap(([from, into]) => [row(into), row(from)])],
        }),
      },
    ],
    'two-positions',
  );
  return reading === 'one-position' ? redraft(draft, merges) : draft;
}
