// The flags that a figure takes, and which of them go together.
import { Option, type Command } from 'commander';
import { badInput } from '../../shared/core/errors';
import { formatList } from '../../shared/core/text';
import {
  POSITION_NOTATIONS,
  USUAL_LOOK,
  type Look,
  type PositionNotation,
} from '../../shared/document/look';
import {
  DEFAULT_DPI,
  ORIENTATIONS,
  PLACE_NAMES,
  PLACES,
  slidePlace,
  type Orientation,
  type PlaceName,
} from '../../shared/document/places';
import type { PictureFormat } from '../../shared/document/writers';
import type { Highlights } from '../../shared/graph/drawing/highlights';
import { GRAPH_FIGURES } from '../../shared/graph/service/figures';
import type { FigureFlag } from '../../shared/graph/views/definition';
import { TREE_FIGURE_VIEWS, type TreeFigureView } from '../../shared/strategic/views';
import type { TreeFigureFlag } from '../../shared/strategic/views/definition';
import {
  contentOf,
  highlightsOption,
  positionsOption,
  valuesOption,
  type ContentFlags,
} from './node-content';
import { sheetOptions, type SheetFlags } from './questions';
import { searchOptions, type SearchFlags } from './search-flags';
import { checkStripFlags, stripOptions, type StripFlags } from './strip-flags';
import { wholeNumber } from './whole-number';

// The first of each list is drawn when no view is named.
export const GRAPH_NAMES = Object.keys(GRAPH_FIGURES);
export const TREE_NAMES = Object.keys(TREE_FIGURE_VIEWS) as TreeFigureView[];

const FIGURE_HEADING = 'For pdf, png, svg and tikz:';

export interface FigureFlags extends SheetFlags, ContentFlags, SearchFlags, StripFlags {
  answers: boolean;
  where?: string;
  highlights?: Highlights;
  view?: string;
  equilibrium?: number;
  upTo?: number;
  page?: PlaceName;
  orientation?: Orientation;
  title?: string;
  caption?: string;
  legend?: boolean;
  onePage?: boolean;
  notation?: PositionNotation;
  certainOnly?: boolean;
  generations?: number;
  trap?: string[];
  steps?: boolean;
  step?: number;
  dpi?: number;
}

const FIGURE_OPTIONS = [
  new Option('--view <view>', `what to draw; the ${GRAPH_NAMES[0]} by default`).choices([
    ...new Set([...GRAPH_NAMES, ...TREE_NAMES]),
  ]),
  new Option('--equilibrium <N>', 'the one to mark on a tree or a matrix').argParser(
    wholeNumber(1, Infinity, 1),
  ),
  new Option(
    '--page <place>',
    'where it will stand; a4 for PDF, text for TikZ, and else natural, but slides for the steps of a search',
  ).choices(PLACE_NAMES),
  new Option('--orientation <way>', 'which way up a page of paper is').choices(ORIENTATIONS),
  new Option('--one-page', 'reduce a figure that would take several pages'),
  new Option('--title <text>', 'your own title; "" for none'),
  new Option('--caption <text>', 'your own caption; "" for none'),
  new Option('--no-legend', 'leave out the legend'),
  positionsOption(),
  valuesOption(),
  highlightsOption(),
  new Option('--notation <notation>', 'how positions are written').choices(POSITION_NOTATIONS),
  new Option('--certain-only', 'colour only the wins that are certain'),
  new Option('--generations <N>', 'how much of a tree to draw').argParser(
    wholeNumber(1, Infinity, 5),
  ),
  new Option('--trap <position>', 'the trap to draw; for a map, give it once for each').argParser(
    (position: string, earlier: string[] | undefined) => [...(earlier ?? []), position],
  ),
  new Option('--up-to <N>', 'how far the table of your own rules goes').argParser(
    wholeNumber(1, Infinity, 100),
  ),
  new Option('--steps', 'draw every step of the view’s replay'),
  new Option('--step <N>', 'the step of a search to draw; the last by default').argParser(
    wholeNumber(0, Infinity, 5),
  ),
  new Option('--dpi <N>', `dots to the inch, for PNG; ${DEFAULT_DPI} by default`).argParser(
    wholeNumber(30, 1200, 150),
  ),
  ...stripOptions(),
  ...sheetOptions(),
  ...searchOptions(),
];

export function takingFigure(command: Command): Command {
  for (const option of FIGURE_OPTIONS) command.addOption(option.helpGroup(FIGURE_HEADING));
  return command;
}

/** The first flag that was typed of those that only a figure takes. */
export function figureFlagIn(command: Command, except: string[]): string | undefined {
  return FIGURE_OPTIONS.find(
    (option) =>
      !except.includes(option.long ?? '') &&
      command.getOptionValueSource(option.attributeName()) === 'cli',
  )?.long;
}

function hasNotes({ notes, note }: FigureFlags): boolean {
  return notes === true || note !== undefined;
}

/** A family's table has only its values. These flags ask for the table of the start's own positions. */
export function mayBeFamily({
  answers,
  certainOnly,
  steps,
  where,
  positions,
}: FigureFlags): boolean {
  return answers && !certainOnly && !steps && where === undefined && !positions;
}

type Flag = FigureFlag | TreeFigureFlag;
/** The views of graphs, or those of trees. */
type Views = Record<string, { flags: readonly Flag[] }>;

/** Each view's definition says which of these flags its figure takes. */
function checkViewFlags(flags: FigureFlags, views: Views, view: string): void {
  const given: [typed: string, value: unknown, ...Flag[]][] = [
    ['--equilibrium', flags.equilibrium, 'equilibrium'],
    ['--positions', flags.positions, 'positions'],
    ['--values', flags.values, 'values'],
    ['--highlights', flags.highlights, 'notation', 'certainOnly'],
    ['--notation', flags.notation, 'notation'],
    ['--certain-only', flags.certainOnly, 'certainOnly'],
    ['--generations', flags.generations, 'generations', 'search'],
    ['--step', flags.step, 'search'],
    ['--algorithm', flags.algorithm, 'search'],
    ['--depth', flags.depth, 'search'],
    ['--evaluate', flags.evaluate, 'search'],
    ['--order', flags.order, 'search'],
    ['--strict-cuts', flags.strictCuts, 'search'],
    ['--rounds', flags.rounds, 'search'],
    ['--exploration', flags.exploration, 'search'],
    ['--seed', flags.seed, 'search'],
    ['--side', flags.side, 'habit'],
    ['--sight', flags.sight, 'habit'],
    ['--seconds', flags.seconds, 'habit'],
    ['--line', flags.line, 'line'],
    ['--line-to', flags.lineTo, 'line'],
    ['--move', flags.move, 'line'],
    ['--first-move', flags.firstMove, 'line'],
    ['--last-move', flags.lastMove, 'line'],
    ['--outcomes', flags.outcomes, 'line'],
    ['--up-to', flags.upTo, 'upTo'],
    ['--trap', flags.trap, 'trap', 'traps'],
    ['More than one --trap', flags.trap?.at(1), 'traps'],
  ];
  for (const [typed, value, ...needed] of given) {
    const taking = Object.keys(views).filter((name) =>
      needed.some((flag) => views[name].flags.includes(flag)),
    );
    if (value === undefined || taking.includes(view)) continue;
    if (taking.length > 0) throw badInput(`${typed} goes with --view ${formatList(taking, 'or')}.`);
    const others = views === GRAPH_FIGURES ? 'a tree or a matrix' : 'a view of a game of positions';
    throw badInput(`${typed} goes with ${others}.`);
  }
}

export function areSlides({ view, steps = false }: FigureFlags): boolean {
  return view === 'search' && steps;
}

export function placeOf(format: PictureFormat, flags: FigureFlags): PlaceName {
  return flags.page ?? (areSlides(flags) ? slidePlace(format.name) : format.usualPlace);
}

/** A flag that would be passed over is refused, so that nobody thinks that it had an effect. */
export function checkFlags(
  format: PictureFormat,
  flags: FigureFlags,
  views: Views,
  view: string,
): void {
  if (flags.dpi !== undefined && format.name !== 'png')
    throw badInput('--dpi goes with --format png.');
  if (flags.orientation && !PLACES[placeOf(format, flags)]?.turns)
    throw badInput('--orientation goes with --page a4 or letter.');
  // With no page named, a PNG that is too large is cut into pages of A4.
  const mayBeCut = flags.page === undefined && format.name === 'png';
  if (flags.onePage && !PLACES[placeOf(format, flags)] && !mayBeCut)
    throw badInput(
      '--one-page goes with --page, such as a4. At its natural size a figure is never cut.',
    );
  checkViewFlags(flags, views, view);
  checkStripFlags(flags);
  if (hasNotes(flags) && (views !== GRAPH_FIGURES || flags.steps || flags.upTo !== undefined))
    throw badInput('--notes and --note go with one figure of a game of positions.');
  if (flags.step !== undefined && flags.steps) throw badInput('Give --step or --steps, not both.');
  if (flags.equilibrium && !flags.answers) throw badInput('--equilibrium needs the answers.');
  if (flags.highlights && (!flags.answers || flags.certainOnly))
    throw badInput('--highlights takes no --no-answers or --certain-only.');
  if (flags.values && !flags.answers) throw badInput('--values needs the answers.');
  if (flags.certainOnly && !flags.answers) throw badInput('--certain-only needs the answers.');
  if (flags.upTo !== undefined && !mayBeFamily(flags))
    throw badInput(
      '--up-to draws a family, which takes no --no-answers, --certain-only, --steps, --positions or --where.',
    );
}

export function lookOf(flags: FigureFlags): Look {
  const { answers, notation, certainOnly = false, generations } = flags;
  return {
    ...USUAL_LOOK,
    ...contentOf(flags),
    answers,
    certainOnly,
    notation: notation ?? null,
    generations: generations ?? null,
    isNarrow: flags.page === 'half',
    notes: hasNotes(flags),
    firstMove: flags.firstMove ?? null,
    lastMove: flags.lastMove ?? null,
    outcomes: flags.outcomes ?? false,
  };
}
