import type { SideNames } from '../../core/players';
import { formatCount, pluralise } from '../../core/text';
import type { LegendEntry } from '../../figure/legend';
import { HALOS, TRAP_BADGE, type LineKind } from '../../figure/styles';
import { nodeColours } from './colouring';
import {
  showsMoves,
  type HighlightName,
  type ColourBy,
  type SolvedPosition,
  type Drawing,
} from './drawing';
import type { PathwayKind } from '../analysis/pathways';

export type Highlights = Record<HighlightName, boolean>;

export const DEFAULT_HIGHLIGHTS: Highlights = {
  regions: true,
  traps: true,
  shortest: true,
  longest: true,
  bestPlay: false,
};
export const NO_HIGHLIGHTS: Highlights = {
  regions: false,
  traps: false,
  shortest: false,
  longest: false,
  bestPlay: false,
};

export const HIGHLIGHT_WORDS: Record<HighlightName, { title: string; about: string }> = {
  regions: { title: 'Win regions', about: 'Who wins with best play.' },
  traps: {
    title: 'Traps',
    about: 'Positions where one wrong move loses. The deepest take the longest to lose.',
  },
  shortest: { title: 'Shortest', about: 'The quickest game, with both players helping.' },
  longest: {
    title: 'Longest',
    about: 'The slowest game. Where play can go on for ever: a loop, and the longest forced win.',
  },
  bestPlay: { title: 'Best play', about: 'The winner hurries, and the loser delays.' },
};
export const REGIONS_ONLY: Highlights = { ...NO_HIGHLIGHTS, regions: true };

/** A tree has its win regions alone, until more is asked for. */
export function usualHighlights({ form }: Drawing): Highlights {
  return form === 'tree' ? REGIONS_ONLY : DEFAULT_HIGHLIGHTS;
}

export const DEFAULT_MARKED_TRAPS = 5;
/** In characters. A longer label would crowd the legend. */
const LONGEST_EXAMPLE = 9;

/** A line, of which only one page is at hand. All but `positions` and `from` are of the whole line. */
export interface Pathway {
  /** Null where play need not end; the last position then repeats an earlier one. */
  moves: number | null;
  /** Where play need not end: the moves in one round of the loop. */
  loop: number | null;
  /** In positions. */
  length: number;
  /** The page, and the index of its first position. */
  positions: SolvedPosition[];
  from: number;
}

export type Pathways = Record<PathwayKind, Pathway | null>;

export interface MarkedTraps {
  /** The positions of the deepest few, with no tie split. */
  traps: string[];
  /** The first in the list of all traps, whether or not it is marked. */
  deepestTrap?: string;
  trapCount: number | null;
}

/** What there is to highlight in a game. */
export interface Features extends MarkedTraps {
  sides: SideNames;
  /** Null where neither these nor the traps have been looked for. */
  pathways: Pathways | null;
}

export interface MarkedLine {
  highlight: HighlightName;
  kind: LineKind;
  positions: SolvedPosition[];
  text: string;
}

function describeLength({ moves }: Pathway): string {
  return moves === null ? 'endless' : pluralise(moves, 'move');
}

/** Only the page at hand can be marked, and a legend must not claim more. */
function describeMarked({ positions, from, length }: Pathway): string {
  if (positions.length === length) return '';
  return from === 0
    ? ` (the first ${formatCount(positions.length - 1)} marked)`
    : ' (partly marked)';
}

/** Where play is unbounded, "longest" is the loop together with the longest forced win. */
export function markedLines({
  shortest,
  longest,
  bestPlay,
  longestForcedWin,
}: Pathways): MarkedLine[] {
  const lines: MarkedLine[] = [];
  const add = (
    highlight: HighlightName,
    kind: LineKind,
    pathway: Pathway | null,
    text?: string,
  ): void => {
    if (!pathway) return;
    const words = (text ?? describeLength(pathway)) + describeMarked(pathway);
    lines.push({ highlight, kind, positions: pathway.positions, text: words });
  };
  add('shortest', 'shortest', shortest);
  if (longest?.moves === null) {
    add('longest', 'loop', longest, 'can go on for ever');
    if (longestForcedWin?.moves)
      add(
        'longest',
        'longest',
        longestForcedWin,
        `forced win, ${describeLength(longestForcedWin)}`,
      );
  } else {
    add('longest', 'longest', longest);
  }
  add('bestPlay', 'bestPlay', bestPlay);
  return lines;
}

export interface LegendGroup {
  highlight: HighlightName;
  title: string;
  about: string;
  entries: LegendEntry[];
  /** The few entries that make sense without the title, for a legend of one line. */
  brief: LegendEntry[];
}

const SIDE_KEY: LegendEntry[] = [
  { swatch: { line: 'leftMove' }, text: 'Left’s move' },
  { swatch: { line: 'rightMove' }, text: 'Right’s move' },
];

const SOLID_TIP = 'A solid colour is won or lost whatever is played. A tint needs the right moves.';
const TRAP_WORDS = 'Trap: one wrong move loses';

function trapEntries({ traps, trapCount }: Features, view: Drawing, line: LineKind): LegendEntry[] {
  if (view.ownTraps?.ids.length)
    return [{ swatch: { node: TRAP_BADGE }, text: 'trap' }, ...view.ownTraps.key];
  if (!trapCount) return [{ swatch: null, text: 'none' }];
  if (traps.length === 0) return [{ swatch: null, text: 'too many tie to mark' }];
  const text = traps.length < trapCount ? `${traps.length} deepest` : `all ${trapCount}`;
  const badge: LegendEntry = { swatch: { node: TRAP_BADGE }, text };
  return view.form === 'table' ? [badge] : [badge, { swatch: { line }, text: 'trap move' }];
}

function trapGroup(features: Features, view: Drawing, line: LineKind): LegendGroup {
  const { traps, trapCount } = features;
  const { ownTraps } = view;
  const { title, about } = HIGHLIGHT_WORDS.traps;
  const entries = trapEntries(features, view, line);
  const group: LegendGroup = { highlight: 'traps', title, about, entries, brief: [] };
  const [badge, ...arrows] = entries;
  if (!badge.swatch) return group;
  if (ownTraps?.ids.length) return { ...group, brief: [{ ...badge, text: TRAP_WORDS }, ...arrows] };

  const isPart = trapCount !== null && traps.length < trapCount;
  const tip = isPart
    ? `${about} Marked here: the ${formatCount(traps.length)} deepest of ${formatCount(trapCount)}.`
    : about;
  // The mark and its arrow share their words.
  const brief = entries.map(({ swatch }, index) => ({
    swatch,
    text: index === arrows.length ? TRAP_WORDS : '',
    tip,
  }));
  return { ...group, about: tip, brief };
}

/** A line's name, which needs no title beside it. */
function nameOfLine({ highlight, kind }: MarkedLine, isLooping: boolean): string {
  if (kind === 'loop') return 'Endless loop';
  if (highlight === 'longest' && isLooping) return 'Longest win';
  const { title } = HIGHLIGHT_WORDS[highlight];
  return highlight === 'bestPlay' ? title : `${title} game`;
}

function regionGroup({ sides }: Features, view: Drawing, colourBy?: ColourBy): LegendGroup {
  const colours = nodeColours(view, colourBy);
  const key = colours.key(sides);
  const tip = colours.shades && SOLID_TIP;
  const others: LegendEntry[] = [];
  if (view.nodes[0].tag !== undefined)
    others.push({ swatch: null, text: view.counted ? 'boxed: moves left' : 'boxed: the value' });
  const sideKey = view.form !== 'story' && view.edges.at(0)?.by !== undefined ? SIDE_KEY : [];
  return {
    highlight: 'regions',
    title: colours.title,
    about: colours.about,
    entries: [...key, ...(colours.shades ?? []), ...others, ...sideKey],
    brief: [...key.map((entry) => ({ ...entry, tip })), ...sideKey],
  };
}

export function legendOf(features: Features, view: Drawing, colourBy?: ColourBy): LegendGroup[] {
  const lines = features.pathways ? markedLines(features.pathways) : [];
  const isLooping = lines.some(({ kind }) => kind === 'loop');
  const sided = view.edges.at(0)?.by !== undefined;
  const drawnAs = (kind: LineKind): LineKind => (sided && HALOS[kind]) || kind;
  const lineGroup = (highlight: HighlightName): LegendGroup => {
    const own = lines.filter((line) => line.highlight === highlight);
    const entries = own.map(({ kind, text }) => ({ swatch: { line: drawnAs(kind) }, text }));
    return {
      highlight,
      ...HIGHLIGHT_WORDS[highlight],
      entries: entries.length > 0 ? entries : [{ swatch: null, text: 'none' }],
      brief: own.map((line, index) => ({ ...entries[index], text: nameOfLine(line, isLooping) })),
    };
  };
  const groups: LegendGroup[] = [
    regionGroup(features, view, colourBy),
    trapGroup(features, view, drawnAs('trap')),
    lineGroup('shortest'),
    lineGroup('longest'),
    lineGroup('bestPlay'),
  ];
  const known = features.pathways ? groups : groups.slice(0, 1);
  return known.filter(({ highlight }) => view.highlights.includes(highlight));
}

/** The key to the arrows that a trap's story always has. */
export function storyKey({ form }: Drawing): LegendEntry[] {
  return form === 'story' ? [{ swatch: { line: 'trap' }, text: 'trap move' }] : [];
}

/** The key to the moves of a node in focus. In a partizan game they keep their players' lines. */
export function focusKey(view: Drawing): LegendEntry[] {
  if (!showsMoves(view) || view.edges.at(0)?.by !== undefined) return [];
  return [
    { swatch: { line: 'moveOut' }, text: 'moves out' },
    { swatch: { line: 'moveIn' }, text: 'moves in' },
  ];
}

/**
 * What a node's text means, with the start for an example. `reading` is the game's own account,
 * whose first sentence is about positions.
 */
export function labelKey({ label, position }: SolvedPosition, reading: string): string {
  const [first] = reading.split(/(?<=\.) /);
  // A position that only adds words to its label needs no example.
  const spelled = !position.includes(label.replace(/^\w: /, ''));
  return spelled && label.length <= LONGEST_EXAMPLE ? `${label} is ${position}. ${first}` : first;
}
