import { lengthOf } from '../../core/lists';
import { withNoWayIn, type MoveGraph } from '../model/move-graph';

type Pair = [number, number];

/** With more pairs than this, letter case or spacing is taken to be part of the game's notation. */
const MAX_SLIPS = 10;

/** Without capitals, accents, wide letters, spaces other than between digits, or a closing . or .0. */
function looseSpelling(name: string): string {
  if (/^[a-z\d]*$/.test(name)) return name;
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|(?<!\d) | (?!\d)|(?<=\d)\.0+$|(?<=[a-z]{3})\.$/g, '');
}

/** Also without punctuation, leading zeros or a decimal comma's zeros. */
function roughSpelling(name: string): string {
  return looseSpelling(name).replace(/^0+(?=\d)|,0+$|[^\p{L}\p{N}]/gu, '');
}

/** Pairs each of the `wanted` positions with another that has the same spelling. */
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

/**
 * Positions that may be one, spelt in two ways. Names that differ by more than case or spacing, such
 * as 01 and 1, are suspected only if no move leads to one of them.
 */
export function nearTwins(graph: MoveGraph): Pair[] {
  const { labels, moves, start } = graph;
  const respelt: number[] = [];
  labels.forEach((name, position) => {
    if (looseSpelling(name) !== name) respelt.push(position);
  });
  const slips = pairsBy(looseSpelling, labels, respelt);

  const stranded = withNoWayIn(graph).filter((position) => position !== start);
  const isEnd = (position: number): boolean => lengthOf(moves, position) === 0;
  // The moves into the position went to one spelling, and the moves out of it to the other.
  const parted = pairsBy(roughSpelling, labels, stranded).filter((pair) => pair.some(isEnd));
  if (slips.length > MAX_SLIPS) return parted;
  const isNew = ([one, other]: Pair): boolean => !slips.some(([a, b]) => a === one && b === other);
  return [...slips, ...parted.filter(isNew)];
}
