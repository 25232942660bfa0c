import { compareText, formatCount, pluralise } from '../../core/text';
import { boundsOf, captionRect, nodeWidth } from '../../figure/metrics';
import type { Tone } from '../../figure/styles';
import { finitePlay, hasCycle } from '../analysis/finite';
import { pathwayPositions, pathways } from '../analysis/pathways';
import { rankedMoves, rankPositions } from '../analysis/ranking';
import { deepestTraps } from '../analysis/traps';
import { predecessorsOf, successorsOf } from '../solver/explore';
import { DRAW, type Solution } from '../solver/solve';
import { DEFAULT_MARKED_TRAPS } from './highlights';
import type { Column, Decoration } from './layout';
import { layOutColumns } from './layout-columns';
import { layOutRegions } from './layout-regions';
import { edgesFrom, nodeAt, sideNames } from './solved-position';
import { toneNames } from './verdict';
import { toneOf, type Colouring, type View, type ViewEdge, type ViewNode } from './view';
import { MAX_NETWORK_MOVES, MAX_NETWORK_POSITIONS } from './whole-views';

const SLICE_COLUMN = 36;
const SLICE_DEPTH = 4;
/** In a vast game a slice is only a sample, and is kept small so that walking redraws it at once. */
const VAST = { positions: 1_000_000, nodes: 64 };
/** The area of nodes, in square pixels, that a usual pane shows legibly. */
const LEGIBLE_AREA = 260_000;
/** Past this area, the view opens on a slice. */
const CROWDED_AREA = 900_000;
const NODE_ROOM = 28;

export function fitsWhole(solution: Solution): boolean {
  return solution.order.length <= MAX_NETWORK_POSITIONS && solution.moveCount <= MAX_NETWORK_MOVES;
}

interface Graph {
  nodes: Map<number, ViewNode>;
  edges: ViewEdge[];
  width: number;
}

function graphOf(solution: Solution, positions: number[], lettered: boolean): Graph {
  const nodes = new Map(positions.map((each) => [each, nodeAt(solution, `n${each}`, each)]));
  if (lettered) for (const node of nodes.values()) node.text = `${node.player} ${node.label}`;
  const width = nodeWidth([...nodes.values()]);
  const edges = [...nodes].flatMap(([position, node]) => {
    node.width = width;
    return edgesFrom(solution, node.id, position, (to) => nodes.get(to)?.id);
  });
  return { nodes, edges, width };
}

/** Each position stands right of every position that leads to it. */
function columnsInOrderOfPlay(solution: Solution, { nodes }: Graph): Column[] {
  const layers = new Map<number, number>();
  const columns: Column[] = [];
  for (const position of [...finitePlay(solution).order].reverse()) {
    const layer = layers.get(position) ?? 0;
    for (const to of successorsOf(solution, position)) {
      layers.set(to, Math.max(layers.get(to) ?? 0, layer + 1));
    }
    columns[layer] ??= { note: layer === 0 ? 'start' : String(layer), nodes: [] };
    const node = nodes.get(position);
    if (node) columns[layer].nodes.push(node);
  }
  return columns;
}

/** What can be reached from one position in a few moves, and what leads to it. */
function neighbourhood(
  solution: Solution,
  centre: number,
  max: number,
): { note: string; positions: number[] }[] {
  // Wide nodes have room for fewer columns.
  const depths = Math.max(2, Math.min(SLICE_DEPTH, Math.floor(max / 22)));
  const column = Math.max(12, Math.min(SLICE_COLUMN, Math.floor(max / SLICE_DEPTH)));
  const onPathway = pathwayPositions(solution);
  const seen = new Set([centre]);
  const take = (candidates: number[], count: number): number[] => {
    const fresh = [...new Set(candidates)].filter((position) => !seen.has(position));
    fresh.sort((a, b) => Number(onPathway.has(b)) - Number(onPathway.has(a)));
    const taken = fresh.slice(0, count);
    for (const position of taken) seen.add(position);
    return taken;
  };
  const layers = [{ note: 'chosen', positions: [centre] }];
  for (let depth = 1; depth <= depths; depth++) {
    const moves = layers[depth - 1].positions.map((position) => rankedMoves(solution, position));
    // Every position's best move comes before anyone's second best.
    const byRank = moves.flatMap((list) => list.map((to, rank) => ({ to, rank })));
    const candidates = byRank.sort((a, b) => a.rank - b.rank).map(({ to }) => to);
    layers.push({
      note: `${pluralise(depth, 'move')} on`,
      positions: take(candidates, column),
    });
  }
  const before = take(rankPositions(solution, predecessorsOf(solution, centre)), column / 3);
  return [{ note: 'a move before', positions: before }, ...layers].filter(
    ({ positions }) => positions.length > 0,
  );
}

export interface NetworkOptions {
  /** Whether `solution` is of the graph that tells A from B, so that labels name the mover. */
  lettered: boolean;
  /** The window's width over its height. */
  aspect: number;
  /** The middle of the slice, if the whole graph is too large. */
  centre: number;
  /** Whether the layout must give away nothing about who wins. */
  neutral: boolean;
  /** Whether to show only a slice of a graph that could be shown whole. Null does so if it is crowded. */
  nearby: boolean | null;
}

function wholeLayout(
  solution: Solution,
  graph: Graph,
  colouring: Colouring,
  aspect: number,
): Decoration {
  if (!hasCycle(solution)) {
    const title = 'In order of play: the latest move at which each position can arise';
    return layOutColumns(
      columnsInOrderOfPlay(solution, graph),
      graph.edges,
      title,
      graph.width,
      aspect,
    );
  }
  const groups: Record<Tone, ViewNode[]> = { first: [], second: [], draw: [] };
  for (const node of graph.nodes.values()) groups[toneOf(node, colouring)].push(node);
  return layOutRegions(
    groups,
    toneNames(colouring, sideNames(solution.game)),
    colouring,
    graph.width,
    aspect,
  );
}

/**
 * The pathways come first, for the places beside the gutter. A deep trap's arrow stays on its own
 * side, so a won one comes last, for the top of its stack. Either way the arrows cross little.
 */
function inOrderOfPlace(solution: Solution): number[] {
  const { longestForcedWin, longest, bestPlay, shortest } = pathways(solution);
  const traps = deepestTraps(solution, DEFAULT_MARKED_TRAPS);
  const drawnTraps = traps.filter((trap) => solution.outcome[trap] === DRAW);
  const first = [
    solution.game.start,
    ...longestForcedWin,
    ...shortest,
    ...longest,
    ...drawnTraps,
    ...bestPlay,
  ];
  return [
    ...new Set([
      ...first,
      ...rankPositions(solution, solution.order, (each) => Number(traps.includes(each))),
    ]),
  ];
}

function neutralLayout({ nodes, edges, width }: Graph, aspect: number): Decoration {
  const columns: Column[] = [];
  for (const node of [...nodes.values()].sort((a, b) => compareText(a.position, b.position))) {
    const index = node.generation - 1;
    columns[index] ??= { note: String(node.generation), nodes: [] };
    columns[index].nodes.push(node);
  }
  return layOutColumns(columns, edges, 'By generation', width, aspect);
}

export function networkView(
  solution: Solution,
  { lettered, aspect, centre, neutral, nearby }: NetworkOptions,
): View {
  const withMover = solution.game.turns !== undefined;
  const colouring = withMover ? 'winner' : 'mover';
  const room =
    NODE_ROOM *
    (nodeWidth([...solution.order.subarray(0, 30)].map((each) => nodeAt(solution, '', each))) + 8);
  const crowded = !hasCycle(solution) && solution.order.length * room > CROWDED_AREA;
  const slice = !fitsWhole(solution) || (nearby ?? crowded);
  let graph: Graph;
  let decoration: Decoration;
  if (slice) {
    const max = solution.order.length > VAST.positions ? VAST.nodes : Infinity;
    const layers = neighbourhood(solution, centre, Math.min(max, LEGIBLE_AREA / room));
    graph = graphOf(
      solution,
      layers.flatMap(({ positions }) => positions),
      lettered,
    );
    const { nodes } = graph;
    const columns = layers.map(({ note, positions }) => ({
      note,
      nodes: positions.flatMap((position) => nodes.get(position) ?? []),
    }));
    decoration = layOutColumns(
      columns,
      graph.edges,
      'Around the chosen position',
      graph.width,
      aspect,
    );
  } else {
    graph = graphOf(solution, inOrderOfPlace(solution), lettered);
    decoration = neutral
      ? neutralLayout(graph, aspect)
      : wholeLayout(solution, graph, colouring, aspect);
  }

  const nodes = [...graph.nodes.values()];
  // Without panels round them, the outermost nodes need room for arrows to curve past.
  const margin = decoration.panels.length > 0 ? 8 : 22;
  const total = formatCount(solution.order.length);
  return {
    form: 'network',
    colouring,
    seated: withMover,
    nodes,
    edges: graph.edges,
    ...decoration,
    bounds: boundsOf(
      [...nodes, ...decoration.panels, ...decoration.captions.map(captionRect)],
      margin,
    ),
    note: slice
      ? `Showing ${nodes.length} of ${total} positions: those nearest the chosen one.`
      : null,
    slice,
    optional:
      fitsWhole(solution) &&
      (slice || solution.order.length * room > LEGIBLE_AREA) &&
      !hasCycle(solution),
  };
}
