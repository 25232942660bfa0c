import { badInput, tooLarge } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { capitalise, formatList } from '../../shared/core/text';
import type { Warning } from '../../shared/core/warning';
import { TooManyPages, type Figure } from '../../shared/document/figure';
import type { Look } from '../../shared/document/look';
import { DEFAULT_DPI, placeFor, usualWords } from '../../shared/document/places';
import { typesetFigure, type Page, type Typeset } from '../../shared/document/typeset';
import type { PictureFormat } from '../../shared/document/writers';
import { possibleDpi } from '../../shared/document/writers/png';
import { graphService } from '../../shared/graph/service';
import { GRAPH_FIGURES } from '../../shared/graph/service/figures';
import type { OpenGame } from '../../shared/graph/service/open';
import type { FigureFlag } from '../../shared/graph/views/definition';
import { strategicService } from '../../shared/strategic/service';
import { drawnSearch } from '../../shared/strategic/service/search';
import { TREE_FIGURE_VIEWS } from '../../shared/strategic/views';
import { foldsFrom } from '../../shared/study/strategic-state';
import { warn } from './progress';
import { saveOutput, writeOptions } from './publish';
import { conditionOf, sheetFor } from './questions';
import { withGame, type GameFlags } from './rules';
import { NO_WORK, workIn } from './saved-work';
import { withSearch } from './search';
import { checkNotesDrawn, notedOf, stripLineOf } from './strip-flags';
import { familyFigure } from './family';
import {
  areSlides,
  checkFlags,
  GRAPH_NAMES,
  lookOf,
  mayBeFamily,
  placeOf,
  TREE_NAMES,
  type FigureFlags,
} from './figure-flags';
import { isTree, withTree } from './trees';

/** With fewer dots to the inch than this, labels are hard to read. */
const LEGIBLE_DPI = 96;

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
