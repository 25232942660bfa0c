import { badInput, tooLarge } from '../../core/errors';
import type { Side } from '../../core/players';
import { formatCount } from '../../core/text';
import type { LineRequest, WalkedLine } from '../../protocol';
import { hasCycle } from '../analysis/finite';
import { shortestFromStart, type Line, type TiedLines } from '../analysis/lines';
import { longestSimpleLine, MAX_SIMPLE_POSITIONS } from '../analysis/longest-simple';
import { pathways, tiedPathway } from '../analysis/pathways';
import { winnerAt } from '../analysis/regions';
import { searchFrom } from '../analysis/search';
import { tiesOf } from '../analysis/ties';
import { numberWithMover } from '../model/with-mover';
import type { LineReport } from '../results';
import type { Solution } from '../solver/solve';
import type { ReviewStep } from '../views/line-tables';
import { solvedAlong, solvedAt, usualSide } from '../views/solved-position';
import { pathwayOf } from './findings';
import { positionOf, requireWithMover } from './open';
import { movesAt } from './positions';

function single(solution: Solution, line: Line, exact = true): LineReport {
  return { pathway: pathwayOf(solution, line), ties: null, exact };
}

function browsed(solution: Solution, tied: TiedLines, index: number, first?: Side): LineReport {
  const ties = tiesOf(tied);
  const line = ties.line(BigInt(index));
  return { pathway: pathwayOf(solution, line, first), ties: String(ties.count), exact: true };
}

function shortestWin(solution: Solution, side: Side, index: number): LineReport {
  const seated = requireWithMover(solution, 'Each player’s shortest win is found');
  const won = seated.ends.filter((end) => winnerAt(seated, end, usualSide(seated, end)) === side);
  return browsed(seated, shortestFromStart(seated, won), index);
}

/** Where the second position's text names its mover, the route must arrive with that mover. */
function route(solution: Solution, fromText: string, toText: string, index: number): LineReport {
  const { game } = solution;
  const [from, to] = [positionOf(solution, fromText), positionOf(solution, toText)];
  const first = game.parse(fromText).mover ?? usualSide(solution, from);
  const last = game.parse(toText).mover;
  if (game.turns || last === undefined)
    return browsed(solution, searchFrom(solution, [from])(to), index, first);
  const seated = requireWithMover(solution, 'A route to a named mover is found');
  const source = numberWithMover(from, first);
  if (seated.generation[source] === 0)
    throw badInput(`The start never reaches ${game.format(from, first)}.`);
  return browsed(seated, searchFrom(seated, [source])(numberWithMover(to, last)), index);
}

/** One of the lines that tie for a title, with how many there are. */
export function lineOf(solution: Solution, request: LineRequest, index: number): LineReport {
  if (request.kind === 'route') return route(solution, request.from, request.to, index);
  if (request.kind === 'shortestWin') return shortestWin(solution, request.side, index);
  if (request.kind === 'longestSimple' && hasCycle(solution)) {
    if (solution.order.length > MAX_SIMPLE_POSITIONS) {
      throw tooLarge(
        `That line is looked for only in games of up to ${formatCount(MAX_SIMPLE_POSITIONS)} positions.`,
      );
    }
    const { line, exact } = longestSimpleLine(solution);
    return single(solution, line, exact);
  }
  const kind = request.kind === 'longestSimple' ? 'longest' : request.kind;
  const tied = tiedPathway(solution, kind);
  return tied ? browsed(solution, tied, index) : single(solution, pathways(solution)[kind]);
}

/** A line with each move named and judged. Throws if it is not a line of this game. */
export function review(solution: Solution, { positions, side }: WalkedLine): ReviewStep[] {
  const { game } = solution;
  const line = positions.map((text) => positionOf(solution, text));
  const spots = solvedAlong(solution, line, game.turns?.side(line[0]) ?? side);
  const firstSeen = new Map<string, number>();
  return spots.map((spot, step) => {
    if (step % 256 === 0) solution.progress('Reading the line', step, line.length);
    const repeats = firstSeen.get(spot.named) ?? null;
    if (repeats === null) firstSeen.set(spot.named, step);
    const shared = { spot, state: game.state(line[step]), repeats };
    if (step === line.length - 1) return { ...shared, move: null, best: null };
    const moves = movesAt(solution, line[step], spot.side);
    const move = moves.find(({ to }) => to.position === spots[step + 1].position);
    if (!move)
      throw badInput(
        `No move leads from ${spot.position} to ${solvedAt(solution, line[step + 1]).position}.`,
      );
    return { ...shared, move, best: moves[0] };
  });
}
