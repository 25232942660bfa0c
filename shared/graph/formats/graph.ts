import { PARTIZAN_SIDES, type Outcome } from '../../core/players';
import { PROGRESS_MASK } from '../../core/progress';
import { LIGHT } from '../../figure/palette';
import type { Tone } from '../../figure/styles';
import { untypeset } from '../../values/algebra/print';
import { hasCycle } from '../analysis/finite';
import type { Line } from '../analysis/lines';
import { pathways } from '../analysis/pathways';
import { successorsOf } from '../solver/explore';
import { PositionSet } from '../solver/position-set';
import { keepsTurn, reportedOutcome, type Solution } from '../solver/solve';
import { Locator } from '../drawing/locate';
import { edgesFrom, nodeAt, solvedAlong } from '../drawing/solved-position';
import { toneOf, unfolds, type Drawing, type ViewEdge, type ViewNode } from '../drawing/drawing';
import { mentionsResult, MISSING_VALUE } from './fields';

export interface ExportNode extends ViewNode {
  /** The position's full text, naming the mover where the graph tells A from B. */
  title: string;
  /** In ASCII. */
  value?: string;
  tone: Tone;
  onShortest: boolean;
  onLongest: boolean;
}

/** A graph as the file formats take it. Nodes and edges are made as they are read. */
export interface ExportGraph {
  /** Whether the nodes have places and sizes. */
  laidOut: boolean;
  /** Whether the nodes have margins. */
  scored: boolean;
  /** Whether each node stands for all its images under a symmetry. */
  merged: boolean;
  /** A node's id. */
  start: string;
  nodes(): Iterable<ExportNode>;
  edges(): Iterable<ViewEdge>;
  titleOf(id: string): string;
  /** Who moves at a node. It is given only where a move may give another, as a reader takes turns to alternate. */
  moverAt?: (id: string) => string;
  /** The nodes that have moves in the game, but none in the part of it that is written. */
  cutOff: ReadonlySet<string>;
  /** Null where a move is written. A position that is cut off ends in its outcome. */
  endingOf(id: string): Outcome | null;
  /** Whether any end is won or drawn. */
  hasOtherEndings(): boolean;
}

/** A reader takes an end to be lost, unless its name suggests something else. */
function mustState(ending: Outcome | null, name: () => string): boolean {
  if (ending !== 'loss') return ending !== null;
  return mentionsResult(name()) || MISSING_VALUE.test(name());
}

export function playerOf({ by }: ViewEdge): string | null {
  return by === undefined ? null : PARTIZAN_SIDES[by];
}

/** Null for an ordinary move. */
export function edgeColour({ by, trap }: ViewEdge): string | null {
  if (by !== undefined) return by === 0 ? LIGHT.firstStrong : LIGHT.secondStrong;
  return trap ? LIGHT.trap : null;
}

/** The shortest pathway, and the longest or, with cycles, the longest forced win. */
function markedPathways(solution: Solution): [Line, Line] {
  const { shortest, longest, longestForcedWin } = pathways(solution);
  return [shortest, hasCycle(solution) ? longestForcedWin : longest];
}

/** Whether one of two players can move twice running. A side of several players has its own rules of turn. */
function givesAnotherMove(solution: Solution): boolean {
  const { game, order } = solution;
  if (!game.turns || game.turns.reportsForFirstSide || game.turns.partizan) return false;
  return order.all.some((from) =>
    successorsOf(solution, from).some((to) => keepsTurn(game, from, to)),
  );
}

/** With a `stride`, only a sample: one position in so many, and its moves. With `only`, no others. */
export function wholeGraph(solution: Solution, stride = 1, only?: PositionSet): ExportGraph {
  const [shortest, longest] = markedPathways(solution).map(
    (line) => new PositionSet(solution.game.size, [line]),
  );
  const colouring = solution.game.turns ? 'winner' : 'mover';
  const idOf = (position: number): string => `n${position}`;
  const endingAt = (position: number): Outcome | null =>
    solution.degree[position] === 0 ? reportedOutcome(solution, position) : null;
  function* positions(phase: string): Iterable<number> {
    const order = solution.order.all;
    for (let index = 0; index < order.length; index += stride) {
      if ((index & (PROGRESS_MASK >> 4)) === 0) solution.progress(phase, index, order.length);
      if (only?.has(order[index]) ?? true) yield order[index];
    }
  }
  return {
    laidOut: false,
    scored: solution.game.finalLead !== undefined,
    merged: solution.game.symmetries !== undefined,
    start: idOf(solution.game.start),
    cutOff: new Set(),
    titleOf: (id) => solution.game.format(Number(id.slice(1))),
    moverAt: givesAnotherMove(solution)
      ? (id) => solution.game.turns?.player(Number(id.slice(1))) ?? ''
      : undefined,
    endingOf: (id) => endingAt(Number(id.slice(1))),
    hasOtherEndings: () =>
      solution.order.all.some((each) =>
        mustState(endingAt(each), () => solution.game.format(each)),
      ),
    *nodes() {
      for (const position of positions('Writing positions')) {
        const node = nodeAt(solution, idOf(position), position);

        yield Object.assign(node, {
          value: node.value && untypeset(node.value),
          title: node.position,
          tone: toneOf(node, colouring),
          onShortest: shortest.has(position),
          onLongest: longest.has(position),
        });
      }
    },
    *edges() {
      for (const position of positions('Writing moves')) {
        yield* edgesFrom(solution, idOf(position), position, idOf);
      }
    },
  };
}

export function viewGraph(solution: Solution, view: Drawing): ExportGraph {
  const locator = new Locator(view);
  const trace = (line: Line): (ViewNode | undefined)[] =>
    locator.trace(solvedAlong(solution, line));
  const [shortest, longest] = markedPathways(solution).map((line) => new Set(trace(line)));
  const start = unfolds(view) ? undefined : trace([solution.game.start])[0];
  const title = (node: ViewNode): string => (view.seated ? node.named : node.position);
  const playerAt = (id: string): string => locator.nodes.get(id)?.player ?? '';
  const sources = new Set(view.edges.map(({ from }) => from));
  const leaves = view.nodes.filter(({ id }) => !sources.has(id));
  // A list of moves knows a position by its title, so one that is unfolded anywhere is no end.
  const unfolded = new Set(view.nodes.filter(({ id }) => sources.has(id)).map(title));
  const ending = (node?: ViewNode): Outcome | null =>
    node && !unfolded.has(title(node)) ? node.outcome : null;
  return {
    laidOut: true,
    scored: solution.game.finalLead !== undefined,
    merged: solution.game.symmetries !== undefined,
    start: (start ?? view.nodes[0]).id,
    cutOff: new Set(leaves.filter(({ degree }) => degree > 0).map(({ id }) => id)),
    nodes: () =>
      view.nodes.map((node) => ({
        ...node,
        value: node.value && untypeset(node.value),
        title: title(node),
        tone: toneOf(node, view.colouring),
        onShortest: shortest.has(node),
        onLongest: longest.has(node),
      })),
    edges: () => view.edges,
    moverAt:
      view.seated && view.edges.some(({ from, to }) => playerAt(from) === playerAt(to))
        ? playerAt
        : undefined,
    endingOf: (id) => ending(locator.nodes.get(id)),
    hasOtherEndings: () => view.nodes.some((node) => mustState(ending(node), () => title(node))),
    titleOf: (id) => title(locator.nodes.get(id) ?? view.nodes[0]),
  };
}
