import { withinLimits } from '../../core/errors';
import type { Side } from '../../core/players';
import { suitsNode } from '../../figure/node-picture';
import { placingOf, shownAfter } from '../../figure/pictures/placing';
import { formatValue } from '../../values/algebra/print';
import { heatOf } from '../../values/service/temperature';
import { isCertainAt } from '../analysis/certain';
import { hasCycle } from '../analysis/finite';
import { firstLine, shortestFromStart } from '../analysis/lines';
import { qualityOf, rankedMoves } from '../analysis/ranking';
import { solutionWithMover } from '../analysis/regions';
import { trapDepthAt } from '../analysis/trap-index';
import { soundLineTo } from '../analysis/traps';
import { sideAfter, turnedBy } from '../model/game';
import { numberWithMover } from '../model/with-mover';
import type { Found, Inspection, MovePage, MoveReport, Way } from '../results';
import { isReached } from '../solver/explore';
import { resultOfMove, type Solution } from '../solver/solve';
import { solvedAt, textsAt } from '../drawing/solved-position';
import type { PositionRef } from '../drawing/drawing';
import { follow, partsTowards, pictureAt, withPlacedGestures, type PassedStep } from './following';
import { readKeptLine } from '../kept-line';
import type { WalkedLine } from '../schemas';
import type { GraphParams } from './methods';
import { valueRefusalAt } from './open';
import { lastPageStart, pageOf, solvedPage, type PageRange } from './pages';
import { canSolveWithMover, positionOf } from '../analysis/subgame';

/** In a larger game, a way with no mistake is not looked for. */
const MAX_SOUGHT = 100_000;

/** A position's moves, best first. They are named on the board as `symmetry` turns it. */
export function movesAt(
  solution: Solution,
  position: number,
  side: Side,
  page: PageRange = {},
  symmetry?: number,
): MoveReport[] {
  const { game } = solution;
  const places = new Map(rankedMoves(solution, position).map((to, place) => [to, place]));
  const ranked = turnedBy(game, symmetry)
    .moves(position, side)
    .sort((a, b) => (places.get(a.to) ?? 0) - (places.get(b.to) ?? 0));
  return pageOf(ranked, page).map((move) => ({
    label: move.label,
    verbatim: move.verbatim,
    action: move.action,
    gestures: move.gestures,
    labels: move.labels,
    ways: move.ways?.map((way) => ({
      ...way,
      leaves: textsAt(turnedBy(game, way.symmetry), move.to, sideAfter(game, side, move.to)),
    })),
    to: solvedAt(solution, move.to, sideAfter(game, side, move.to)),
    result: resultOfMove(solution, position, move.to),
    quality: qualityOf(solution, position, move.to),
  }));
}

export function movePage(solution: Solution, { at, from, limit }: GraphParams<'moves'>): MovePage {
  const position = positionOf(solution, at.position);
  return {
    moves: movesAt(solution, position, at.side, { from, limit }),
    moveCount: solution.degree[position],
  };
}

export function exactValue(solution: Solution, text: string): string | null {
  const { value } = solution.game;
  return value ? formatValue(value(positionOf(solution, text))) : null;
}

export function inspect(
  solution: Solution,
  at: PositionRef,
  limit?: number,
  passed: PassedStep[] = [],
): Inspection {
  const { game } = solution;
  const position = positionOf(solution, at.position);
  const stored = game.picture(position, at.side);
  const { picture, lastMove, symmetry } = follow(solution, passed, at);
  const place = placingOf(stored, picture);
  const moves = movesAt(solution, position, at.side, { limit }, symmetry).map((move) =>
    withPlacedGestures(move, place),
  );
  for (const move of suitsNode(picture) ? moves : []) {
    for (const way of move.ways ?? []) way.picture = pictureAt(solution, move.to, way.symmetry);
    const after = move.ways?.[0].picture ?? pictureAt(solution, move.to);
    move.picture = shownAfter(picture, move.gestures.at(0) ?? [], after);
  }
  return {
    solved: solvedAt(solution, position, at.side),
    valueRefusal: valueRefusalAt(solution, position),
    heat: withinLimits(
      () => game.value && game.algebra && heatOf(game.value(position), game.algebra),
    ).result,
    picture,
    lastMove,
    symmetry,
    asPlayed: game.symmetries && textsAt(turnedBy(game, symmetry), position, at.side),
    expression: hasCycle(solution) ? null : (solution.game.expression?.(position) ?? null),
    generation: solution.generation[position],
    certain: isCertainAt(solution, position),
    trapDepth: trapDepthAt(solution, position),
    moves,
    moveCount: solution.degree[position],
  };
}

type WayOptions = Pick<GraphParams<'find'>, 'limit' | 'neutral'>;

/** The last page of a way there. Unless it is to be neutral, it has no mistake if such a way is found. */
function wayTo(solution: Solution, position: number, { limit, neutral }: WayOptions): Way {
  const isSought = !neutral && solution.order.length <= MAX_SOUGHT;
  const sound = isSought ? soundLineTo(solution, position) : [];
  const line = sound.length > 0 ? sound : firstLine(shortestFromStart(solution, [position]));
  const before = lastPageStart(line, limit);
  return { line: solvedPage(solution, line, { from: before }), before };
}

/** The first of the user's kept lines that leads from the start to a position, with its mover. */
function keptWayTo(
  solution: Solution,
  position: number,
  mover: Side | undefined,
  kept: readonly WalkedLine[],
): Way | undefined {
  const { game } = solution;
  return kept
    .flatMap((line) => readKeptLine(solution, line) ?? [])
    .find(({ line }) => {
      const last = line[line.length - 1];
      const isFromStart =
        positionOf(solution, line[0].position) === game.start && line[0].side === game.first;
      const isThere = positionOf(solution, last.position) === position;
      return isFromStart && isThere && (mover === undefined || mover === last.side);
    });
}

/** Reads a position, and finds the way to it. A mover named in the text outranks `side`. */
export function find(
  solution: Solution,
  text: string,
  side?: Side,
  { kept = [], ...options }: WayOptions & { kept?: readonly WalkedLine[] } = {},
): Found {
  const { game } = solution;
  const { position: usual, mover = side } = game.parse(text);
  const readings = [...(game.readings?.(text) ?? [])];
  const position = readings.find((each) => isReached(solution, each)) ?? usual;
  const unreached = game.format(position, mover);
  if (!isReached(solution, position)) {
    const reason = `${unreached} is a legal position, but no play from the start reaches it.`;
    return { unreached, reason };
  }

  const walked = keptWayTo(solution, position, mover, kept);
  if (walked) return walked;
  const way = wayTo(solution, position, options);
  if (mover === undefined || mover === way.line.at(-1)?.side)
    return { ...way, parts: partsTowards(solution, way.line, text) };
  if (!canSolveWithMover(solution))
    return { line: [solvedAt(solution, position, mover)], before: 0 };

  const withMover = solutionWithMover(solution);
  const target = numberWithMover(position, mover);
  if (isReached(withMover, target)) return wayTo(withMover, target, options);
  const other = solvedAt(solution, position).named;
  const reason = `No play from the start reaches ${unreached}. The position arises only as ${other}.`;
  return { unreached, reason };
}
