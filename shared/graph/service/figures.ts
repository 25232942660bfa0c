import { badInput, tooLarge } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatCount, pluralise } from '../../core/text';
import { pictureFigure, type Figure } from '../../document/figure';
import { isNeutral, type Look } from '../../document/look';
import type { CheatSheet } from '../answers';
import { usualHighlights, type Highlights } from '../drawing/highlights';
import type { NotedPosition } from '../drawing/painter';
import { matchMarks, positionsIn } from '../drawing/picked-out';
import { plainMarks, replayFigures, viewFigure } from '../figures/view-figure';
import type { Condition } from '../schemas';
import { drawingOf, GRAPH_VIEWS } from '../views';
import type { FigureDefinition, FigureFacts } from '../views/definition';
import { fitsWhole, MAX_NETWORK_MOVES, MAX_NETWORK_POSITIONS } from '../views/network/build';
import { matchesAmong } from './conditions';
import { featuresOf } from './findings';
import type { OpenGame } from './open';
import { inspect } from './positions';
import { proofOf } from './proofs';
import { stripOf, type StripLine } from './strips';

const OF_VIEWS = Object.entries(GRAPH_VIEWS).flatMap(([name, { figure }]) =>
  figure ? [[name, figure] as const] : [],
);

/** By name: each view's figure, the picture of the start, and a line as a strip. */
export const GRAPH_FIGURES: Record<string, FigureDefinition> = {
  ...Object.fromEntries(OF_VIEWS),
  position: { flags: ['answers'], card: (facts) => pictureFigure(facts.start().picture) },
  strip: { flags: ['line', 'positions', 'notation', 'answers'] },
};

/** A figure of a whole game, as the command line asks for one. */
export interface FigureRequest {
  view: string;
  look: Look;
  /** Those that the user has picked. */
  traps: string[];
  /** Whether every step of the view's replay is wanted. */
  steps: boolean;
  /** The positions that it picks out are ringed. */
  where?: Condition;
  highlights?: Highlights;
  /** The cheat sheet, for its card. */
  sheet?: CheatSheet;
  /** For a strip. Best play, if not given. */
  line?: StripLine;
  noted?: readonly NotedPosition[];
}

function factsOf({ solution, overview }: OpenGame, request: FigureRequest): FigureFacts {
  const { look, traps, sheet } = request;
  return {
    overview,
    look,
    traps,
    start: () => inspect(solution, overview.start, LIMITS.linePage),
    proof: () => proofOf(solution, overview.start),
    cheatSheet() {
      if (!sheet) throw new Error('The cheat sheet has not been found.');
      return sheet;
    },
  };
}

function refuseSlice({ overview }: OpenGame): never {
  const size = `${pluralise(overview.positions, 'position')} and ${pluralise(overview.moves, 'move')}`;
  const limit = `${formatCount(MAX_NETWORK_POSITIONS)} and ${formatCount(MAX_NETWORK_MOVES)}`;
  throw tooLarge(
    `This graph has ${size}, and a picture holds up to ${limit}. Use GraphML, DOT or CSV.`,
  );
}

/** One figure, or one for each step. */
export function graphFigures(open: OpenGame, request: FigureRequest): Figure[] {
  const { solution, overview } = open;
  const { view: name, look, steps, where, noted } = request;
  const definition = GRAPH_FIGURES[name];
  const refuseSteps = (): never => {
    throw badInput(`The ${name} has no steps to replay.`);
  };
  if (isNeutral(look) && !definition.flags.includes('answers'))
    throw badInput(`The ${name} is made of answers, so they cannot be left out of it.`);

  if (definition.flags.includes('line')) {
    if (where ?? request.highlights)
      throw badInput('A strip is no graph, so nothing can be highlighted on it.');
    const { line = { kind: 'pathway', name: 'bestPlay' } } = request;
    if (isNeutral(look) && (look.outcomes || line.kind === 'pathway'))
      throw badInput('A pathway and its outcomes are answers, so they cannot be left out of it.');
    return steps ? refuseSteps() : [stripOf(open, line, look, noted)];
  }

  const facts = factsOf(open, request);
  const card = definition.card?.(facts);
  if (card) {
    if (where) throw badInput(`This ${name} is no graph, so no condition can be marked on it.`);
    if (look.positions !== null || look.values || request.highlights)
      throw badInput(`This ${name} is no graph, so it has no nodes to fill or to highlight.`);
    if (look.notes) throw badInput(`This ${name} is no graph, so it has no nodes for notes.`);
    if (look.notation ?? look.generations)
      throw badInput(`This ${name} is not a tree, so it has no notation or generations to choose.`);
    return steps ? refuseSteps() : [card];
  }

  const wanted = definition.request?.(facts);
  if (!wanted) throw new Error(`The view “${name}” has no figure of this game.`);
  if (wanted.kind === 'network' && !fitsWhole(solution)) refuseSlice(open);
  const drawing = drawingOf(wanted);
  const view = drawing.build(solution, wanted);
  const matches = where && matchMarks(where, matchesAmong(solution, where, positionsIn(view)));
  const marks = plainMarks(featuresOf(open), request.highlights ?? usualHighlights(view));
  const source = { view, marks: { ...marks, matches }, subject: overview, noted };
  if (!steps) return [viewFigure(source, look)];
  const replay = drawing.replays.at(0) ?? refuseSteps();
  if (!replay.neutral && isNeutral(look))
    throw badInput(`The ${replay.name} is made of answers, so they cannot be left out of it.`);
  return replayFigures(replay, source, look);
}
