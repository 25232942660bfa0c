import { Option, type Command } from 'commander';
import { badInput, tooLarge } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { capitalise, formatList } from '../../shared/core/text';
import type { Warning } from '../../shared/core/warning';
import { TooManyPages, type Figure } from '../../shared/document/figure';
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
  placeFor,
  PLACES,
  slidePlace,
  usualWords,
  type Orientation,
  type PlaceName,
} from '../../shared/document/places';
import { typesetFigure, type Page, type Typeset } from '../../shared/document/typeset';
import type { PictureFormat } from '../../shared/document/writers';
import { possibleDpi } from '../../shared/document/writers/png';
import type { Highlights } from '../../shared/graph/drawing/highlights';
import { graphService } from '../../shared/graph/service';
import { GRAPH_FIGURES } from '../../shared/graph/service/figures';
import type { OpenGame } from '../../shared/graph/service/open';
import type { FigureFlag } from '../../shared/graph/views/definition';
import { strategicService } from '../../shared/strategic/service';
import { drawnSearch } from '../../shared/strategic/service/search';
import { TREE_FIGURE_VIEWS, type TreeFigureView } from '../../shared/strategic/views';
import type { TreeFigureFlag } from '../../shared/strategic/views/definition';
import { foldsFrom } from '../../shared/study/strategic-state';
import {
  contentOf,
  highlightsOption,
  positionsOption,
  valuesOption,
  type ContentFlags,
} from './node-content';
import { warn } from './progress';
import { saveOutput, writeOptions } from './publish';
import { conditionOf, sheetFor, sheetOptions, type SheetFlags } from './questions';
import { withGame, type GameFlags } from './rules';
import { NO_WORK, workIn } from './saved-work';
import { withSearch } from './search';
import { searchOptions, type SearchFlags } from './search-flags';
import {
  checkNotesDrawn,
  checkStripFlags,
  notedOf,
  stripLineOf,
  stripOptions,
  type StripFlags,
} from './strip-flags';
import { familyFigure } from './family';
import { isTree, withTree } from './trees';
import { wholeNumber } from './whole-number';

/** With fewer dots to the inch than this, labels are hard to read. */
const LEGIBLE_DPI = 96;

// The first of each list is drawn when no view is named.
const GRAPH_NAMES = Object.keys(GRAPH_FIGURES);
const TREE_NAMES = Object.keys(TREE_FIGURE_VIEWS) as TreeFigureView[];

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
function mayBeFamily({ answers, certainOnly, steps, where, positions }: FigureFlags): boolean {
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

function areSlides({ view, steps = false }: FigureFlags): boolean {
  return view === 'search' && steps;
}

function placeOf(format: PictureFormat, flags: FigureFlags): PlaceName {
  return flags.page ?? (areSlides(flags) ? slidePlace(format.name) : format.usualPlace);
}

/** A flag that would be passed over is refused, so that nobody thinks that it had an effect. */
function checkFlags(format: PictureFormat, flags: FigureFlags, views: Views, view: string): void {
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

function lookOf(flags: FigureFlags): Look {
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

function typesetAsAsked(figures: Figure[], format: PictureFormat, flags: FigureFlags): Typeset {
  const { orientation, legend, onePage } = flags;
  const page = placeOf(format, flags);
  const usual = usualWords(page, areSlides(flags));
  const title = flags.title ?? (usual.title ? undefined : '');
  const caption = flags.caption ?? (usual.caption ? undefined : '');
  try {
    return typesetFigure(figures, {
      place: placeFor(page, format.name),
      orientation,
      title,
      caption,
      legend,
      onePage,
    });
  } catch (error) {
    if (!(error instanceof TooManyPages)) throw error;
    const remedies = [
      ...(error.generations === undefined ? [] : [`add --generations ${error.generations}`]),
      ...error.reductions.map(({ change }) => flagsFor(change)),
      ...(error.place === undefined ? [] : [`use --page ${error.place}`]),
    ];
    if (remedies.length === 0) throw error;
    throw tooLarge(`${error.message} ${capitalise(remedies.join(', or '))}.`);
  }
}

/** How to ask for a reduced figure. */
function flagsFor({ lastMove, notes, outcomes }: Partial<Look>): string {
  if (lastMove) return `use --last-move ${lastMove}`;
  const dropped = [notes === false && 'the notes', outcomes === false && '--outcomes'];
  return `leave out ${dropped.filter(Boolean).join(' and ')}`;
}

function pngWarnings(pages: Page[], dpi: number): Warning[] {
  const reached = Math.min(...pages.map((page) => possibleDpi(page, dpi)));
  if (reached >= Math.min(dpi, LEGIBLE_DPI)) return [];
  const message = `The image is so large that it has only ${reached} dots to the inch. Add --page a4 for several.`;
  return [{ message }];
}

export function exportFigure(
  game: string,
  format: PictureFormat,
  flags: GameFlags & FigureFlags & { output: string },
): Promise<void> {
  const { answers, steps = false, dpi = DEFAULT_DPI } = flags;
  const look = lookOf(flags);

  async function publish(figures: Figure[], progress: Progress): Promise<string> {
    let { pages } = typesetAsAsked(figures, format, flags);
    // Unless one image was asked for, pages take the place of one that would be too coarse to read.
    const isTooCoarse = format.name === 'png' && possibleDpi(pages[0], LEGIBLE_DPI) < LEGIBLE_DPI;
    if (isTooCoarse && flags.page === undefined)
      pages = typesetAsAsked(figures, format, { ...flags, page: 'a4' }).pages;
    const written = await format.write(
      pages,
      writeOptions(flags.title ?? figures[0].title, dpi, progress),
    );
    await saveOutput(written, game, flags.output);
    if (format.name === 'png') warn(pngWarnings(pages, dpi));
    const isCutTikz = format.name === 'tikz' && pages.length > figures.length;
    return isCutTikz
      ? `It takes ${pages.length} pages, so the file holds as many pictures. For one, add --one-page.`
      : '';
  }

  // With no view named, a game without its answers is unfolded into a tree, as in the other formats.
  const ofGraph = GRAPH_NAMES.find((name) => name === (flags.view ?? GRAPH_NAMES[0]));
  if (!ofGraph || isTree(game, flags) || (!answers && flags.view === undefined)) {
    const view = TREE_NAMES.find((name) => name === (flags.view ?? TREE_NAMES[0]));
    if (!view)
      throw badInput(
        `A tree with chance has no ${String(flags.view)}. Use --view ${formatList(TREE_NAMES, 'or')}.`,
      );
    const equilibrium = flags.equilibrium && flags.equilibrium - 1;
    if (flags.where !== undefined)
      throw badInput('--where goes with a view of a game of positions.');
    checkFlags(format, flags, TREE_FIGURE_VIEWS, view);
    const request = { view, look, steps, equilibrium };
    if (view === 'search') {
      return withSearch(game, flags, async (open, settings) => {
        const levels = flags.generations === undefined ? null : flags.generations - 1;
        const folds = { ...foldsFrom(0), levels };
        const { lastStep } = drawnSearch(open, settings, folds).trace;
        const step = flags.step ?? lastStep;
        if (step > lastStep)
          throw badInput(
            `There is no --step ${step}. This search has steps from 0 to ${lastStep}.`,
          );
        const search = { settings, folds, step };
        return publish(await strategicService.figures(open, { ...request, search }), open.progress);
      });
    }
    return withTree(
      game,
      flags,
      async (open) => publish(await strategicService.figures(open, request), open.progress),
      !ofGraph,
    );
  }
  const view = ofGraph;
  checkFlags(format, flags, GRAPH_FIGURES, view);
  const takes = (flag: FigureFlag): boolean => GRAPH_FIGURES[view].flags.includes(flag);
  const where = flags.where === undefined ? undefined : conditionOf(flags.where, false);
  const { trap = [], note = [], lineTo } = flags;
  const positions = [
    ...trap,
    ...note.map(({ position }) => position),
    ...(lineTo === undefined ? [] : [lineTo]),
  ];
  /** `settled` has those positions, each written so as to have one meaning. */
  async function draw(open: OpenGame, settled: string[]): Promise<string> {
    const isFamily = takes('upTo') && (open.overview.family || flags.upTo !== undefined);
    if (isFamily && mayBeFamily(flags) && !look.notes)
      return publish([await familyFigure(open, flags)], open.solution.progress);
    const usesWork = takes('traps') || takes('line') || look.notes;
    const work = usesWork ? workIn(game, open.overview) : NO_WORK;
    const traps = takes('traps') && trap.length === 0 ? work.traps : settled.slice(0, trap.length);
    const noted = notedOf(open, flags, settled.slice(trap.length), work);
    const line = stripLineOf(flags, settled.at(trap.length + note.length), work);
    const sheet = takes('habit') ? await sheetFor(open, flags) : undefined;
    const { highlights } = flags;
    const request = { view, look, traps, steps, where, sheet, highlights, line, noted };
    const figures = graphService.figures(open, request);
    checkNotesDrawn(flags, figures[0]);
    return publish(figures, open.solution.progress);
  }
  const vet = takes('habit') ? graphService.checkSheetSize : undefined;
  // A family of a given size needs nothing of the start's graph.
  const startOnly =
    flags.upTo !== undefined && flags.from === undefined && !look.notes && positions.length === 0;
  return withGame(game, flags, draw, { vet, positions, startOnly });
}
