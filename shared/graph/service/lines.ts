import { wayPlayed } from '../../figure/pictures/gestures';
import { badInput, tooLarge } from '../../core/errors';
import { Cache, memoize } from '../../core/memoize';
import type { Side } from '../../core/players';
import { formatCount } from '../../core/text';
import type { LineRequest } from './methods';
import type { WalkedLine } from '../schemas';
import { hasCycle } from '../analysis/finite';
import { forcedRoutes, helpedRoutes } from '../analysis/goal-routes';
import { shortestFromStart, type Line, type TiedLines } from '../analysis/lines';
import { longestSimpleLine, MAX_SIMPLE_POSITIONS } from '../analysis/longest-simple';
import { pathways, tiedPathway } from '../analysis/pathways';
import { winnerAt } from '../analysis/regions';
import { searchFrom } from '../analysis/search';
import { countTies, tiedLineAt } from '../analysis/ties';
import { soundIn } from '../analysis/traps';
import { turnedBy } from '../model/game';
import { numberWithMover, withoutMover } from '../model/with-mover';
import type { LineReport } from '../results';
import { endsOf, isReached } from '../solver/explore';
import type { Solution } from '../solver/solve';
import type { ReviewStep } from '../words/line-tables';
import { solvedAlong, textsAt } from '../drawing/solved-position';
import { selectedBy } from './conditions';
import { pathwayOf, type PageRange } from './pages';
import { movesAt } from './positions';
import { usualSide } from '../analysis/movers';
import { positionOf, requireWithMover } from '../analysis/subgame';

/** A reply that comes in pages counts no more ties than this, since their digits can fill megabytes. */
const MAX_COUNTED_TIES = 10n ** 30n;

/** A whole line, before it is cut into pages. */
interface FoundLine extends Partial<Pick<LineReport, 'exact'>> {
  /** The solution that numbers its positions, which may be the one that tells A from B. */
  solution: Solution;
  line: Line;
  first?: Side;
  /** Null where ties are not counted. */
  tied: TiedLines | null;
}

function chooseTied(solution: Solution, tied: TiedLines, index: number, first?: Side): FoundLine {
  return { solution, line: tiedLineAt(tied, index), first, tied };
}

function shortestWin(solution: Solution, side: Side, index: number): FoundLine {
  const withMover = requireWithMover(solution, 'Each player’s shortest win is found');
  const won = endsOf(withMover).filter(
    (end) => winnerAt(withMover, end, usualSide(withMover, end)) === side,
  );
  return chooseTied(withMover, shortestFromStart(withMover, won), index);
}

/** Where the second position's text names its mover, the route must arrive with that mover. */
function route(solution: Solution, fromText: string, toText: string, index: number): FoundLine {
  const { game } = solution;
  const from = positionOf(solution, fromText);
  const to = positionOf(solution, toText);
  const first = game.parse(fromText).mover ?? usualSide(solution, from);
  const last = game.parse(toText).mover;
  if (game.turns || last === undefined)
    return chooseTied(solution, searchFrom(solution, [from]).linesTo(to), index, first);

  const withMover = requireWithMover(solution, 'A route that names who is to move is found');
  const source = numberWithMover(from, first);
  if (!isReached(withMover, source))
    throw badInput(`The start never reaches ${game.format(from, first)}.`);
  return chooseTied(
    withMover,
    searchFrom(withMover, [source]).linesTo(numberWithMover(to, last)),
    index,
  );
}

/** A shortest route to any position that a condition picks out. */
function goalRoute(
  solution: Solution,
  { from, goal, manner }: Extract<LineRequest, { kind: 'goal' }>,
  index: number,
): FoundLine {
  const withMover = requireWithMover(solution, 'A route to a condition is found');
  const { members } = selectedBy(solution, goal);
  const position = positionOf(solution, from.position);
  if (manner === 'helped' || manner === 'sound') {
    const allowed = manner === 'sound' ? soundIn(solution) : () => true;
    return chooseTied(
      solution,
      helpedRoutes(solution, position, (each) => members.has(each), allowed),
      index,
      from.side,
    );
  }
  const seated = withMover === solution;
  const source = seated ? position : numberWithMover(position, from.side);
  const isGoal = (each: number): boolean => members.has(seated ? each : withoutMover(each));
  // The position may never arise with this mover, so the line is read in the game that has no movers.
  const line = tiedLineAt(forcedRoutes(withMover, source, isGoal, manner), index);
  return { solution, line: seated ? line : line.map(withoutMover), first: from.side, tied: null };
}

function longestWithoutRepeat(solution: Solution): FoundLine {
  if (solution.order.length > MAX_SIMPLE_POSITIONS) {
    throw tooLarge(
      `That line is looked for only in games of up to ${formatCount(MAX_SIMPLE_POSITIONS)} positions.`,
    );
  }
  const { line, exact } = longestSimpleLine(solution);
  return { solution, line, tied: null, exact };
}

function findLine(solution: Solution, request: LineRequest, index: number): FoundLine {
  if (request.kind === 'route') return route(solution, request.from, request.to, index);
  if (request.kind === 'goal') return goalRoute(solution, request, index);
  if (request.kind === 'shortestWin') return shortestWin(solution, request.side, index);
  if (request.kind === 'longestSimple' && hasCycle(solution)) return longestWithoutRepeat(solution);
  const kind = request.kind === 'longestSimple' ? 'longest' : request.kind;
  const tied = tiedPathway(solution, kind);
  if (tied && index > 0) return chooseTied(solution, tied, index);
  return { solution, line: pathways(solution)[kind], tied };
}

type CountedLine = FoundLine & { ties: bigint | null };

/** A line is asked for page after page, so the last one is kept. */
const lastLine = memoize<Solution, Cache<string, CountedLine>>(() => new Cache(1));

/** One of the lines that tie for a title, with how many there are. */
export function lineOf(
  solution: Solution,
  request: LineRequest,
  index: number,
  page: PageRange = {},
): LineReport {
  const maxTies = page.limit === undefined ? undefined : MAX_COUNTED_TIES;
  const key = JSON.stringify([request, index, maxTies === undefined]);
  const found = lastLine(solution).get(key, () => {
    const line = findLine(solution, request, index);
    return { ...line, ties: line.tied && countTies(line.tied, maxTies) };
  });
  return {
    pathway: pathwayOf(found.solution, found.line, page, found.first),
    ties: found.ties === null ? null : String(found.ties),
    tiesCapped: found.ties === maxTies || undefined,
    exact: found.exact ?? true,
  };
}

/** A line with each move named and judged. Throws if it is not a line of this game. */
export function review(solution: Solution, { positions, side, parts }: WalkedLine): ReviewStep[] {
  const { game } = solution;
  const line = positions.map((text) => positionOf(solution, text));
  const solved = solvedAlong(solution, line, game.turns?.side(line[0]) ?? side);
  let symmetry = game.symmetries?.ofText(positions[0]);
  return solved.map((here, step) => {
    if (step % 256 === 0) solution.progress('Reading the line', step, line.length);
    const turned = turnedBy(game, symmetry);
    const state = turned.state(line[step]);
    const asPlayed = game.symmetries && textsAt(turned, line[step], here.side);
    const next = solved.at(step + 1);
    if (!next) return { solved: here, asPlayed, state, move: null, best: null };

    const moves = movesAt(solution, line[step], here.side, {}, symmetry);
    const move = moves.find(({ to }) => to.position === next.position);
    if (!move) throw badInput(`No move leads from ${here.position} to ${next.position}.`);
    const way = move.ways && wayPlayed(move.ways, parts?.at(step));
    symmetry = way?.symmetry;
    return { solved: here, asPlayed, state, move: { ...move, ...way }, best: moves[0] };
  });
}
