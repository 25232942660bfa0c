import { compareText, formatCount, pluralise } from '../../../core/text';
import { nodeWidth } from '../../../figure/metrics';
import { withoutPlayers } from '../../../figure/pictures/picture';
import { finitePlay, hasCycle } from '../../analysis/finite';
import { pathwayPositions, pathways } from '../../analysis/pathways';
import { rankedMoves, rankPositions } from '../../analysis/ranking';
import { deepestTraps } from '../../analysis/traps';
import { predecessorsOf, successorsOf } from '../../solver/explore';
import { DRAW, tally, type Solution } from '../../solver/solve';
import { isSlowToSearch } from '../../effort';
import type { WantedContent } from '../../schemas';
import { fillNodes } from '../../drawing/content';
import { DEFAULT_MARKED_TRAPS } from '../../drawing/highlights';
import type { Layer } from './layout/candidate';
import { untangle } from './layout/layers';
import { placeInWindow, type Grouping, type NetworkView } from './place';
import { edgesFrom, nodeAt, picturedNodeAt, sideNames } from '../../drawing/solved-position';
import { toneNames } from '../../words/verdict';
import { HIGHLIGHT_NAMES, type ViewEdge, type ViewNode } from '../../drawing/drawing';

const SLICE_COLUMN = 36;
const SLICE_DEPTH = 4;
/** In a vast game a slice is only a sample, and is kept small so that walking redraws it at once. */
const VAST = { positions: 1_000_000, nodes: 48 };
/** The area of nodes, in square pixels, that a usual pane shows legibly. */
const LEGIBLE_AREA = 260_000;
/** Past this area, the view opens on a slice. */
const CROWDED_AREA = 900_000;
/** The win regions of a game with cycles tell something with no labels, so it opens whole up to this many positions. */
const CROWDED_REGIONS = 1000;
const NODE_ROOM = 28;

/** Past these, the canvas stops being fluid, and a slice is shown. */
export const MAX_NETWORK_POSITIONS = 3000;
export const MAX_NETWORK_MOVES = 30_000;

export function fitsWhole(solution: Solution): boolean {
  return solution.order.length <= MAX_NETWORK_POSITIONS && solution.moveCount <= MAX_NETWORK_MOVES;
}

interface Graph {
  nodes: Map<number, ViewNode>;
  edges: ViewEdge[];
}

function graphOf(solution: Solution, positions: number[], lettered: boolean): Graph {
  const nodes = new Map(
    positions.map((each) => [each, picturedNodeAt(solution, `n${each}`, each)]),
  );
  if (!solution.game.turns)
    for (const node of nodes.values()) node.picture &&= withoutPlayers(node.picture);
  if (lettered) for (const node of nodes.values()) node.text = `${node.player} ${node.label}`;
  const edges = [...nodes].flatMap(([position, node]) =>
    edgesFrom(solution, node.id, position, (to) => nodes.get(to)?.id),
  );
  return { nodes, edges };
}

/** Each position comes after every position that leads to it. */
function layersInOrderOfPlay(solution: Solution, { nodes }: Graph): Layer[] {
  const layers = new Map<number, number>();
  const columns: Layer[] = [];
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

/** A slice keeps the pathways in sight, unless it would have to wait for them. */
function favouredPositions(solution: Solution): Pick<Set<number>, 'has'> {
  const { order, moveCount } = solution;
  const counts = { positions: order.length, moves: moveCount, draws: tally(solution).draw };
  return isSlowToSearch(counts) ? new Set() : pathwayPositions(solution);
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
  const onPathway = favouredPositions(solution);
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

export interface NetworkOptions extends WantedContent {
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

function inLayers(title: string, layers: Layer[], { edges }: Graph): Grouping {
  untangle(layers, edges);
  const named = layers.map(({ note, nodes }) => ({ note, ids: nodes.map(({ id }) => id) }));
  return { kind: 'layers', title, layers: named };
}

function wholeGrouping(solution: Solution, graph: Graph): Grouping {
  if (hasCycle(solution)) return { kind: 'regions', names: toneNames(sideNames(solution.game)) };
  const title = 'In order of play: the latest move at which each position can arise';
  return inLayers(title, layersInOrderOfPlay(solution, graph), graph);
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
      ...rankPositions(solution, solution.order.all, (each) => Number(traps.includes(each))),
    ]),
  ];
}

function neutralGrouping(graph: Graph): Grouping {
  const columns: Layer[] = [];
  for (const node of [...graph.nodes.values()].sort((a, b) =>
    compareText(a.position, b.position),
  )) {
    const index = node.generation - 1;
    columns[index] ??= { note: String(node.generation), nodes: [] };
    columns[index].nodes.push(node);
  }
  return inLayers('By generation', columns, graph);
}

/** Whether to show a slice, and whether the user has a choice. `room` is the area that one node takes. */
function slicingOf(
  solution: Solution,
  room: number,
  nearby: boolean | null,
): Pick<NetworkView, 'slice' | 'optional'> {
  if (!fitsWhole(solution)) return { slice: true, optional: false };
  const { length } = solution.order;
  const inRegions = hasCycle(solution);
  const isCrowded = inRegions ? length > CROWDED_REGIONS : length * room > CROWDED_AREA;
  const isHardToRead = inRegions ? isCrowded : length * room > LEGIBLE_AREA;
  const slice = nearby ?? isCrowded;
  return { slice, optional: slice || isHardToRead };
}

export function networkView(
  solution: Solution,
  { lettered, aspect, centre, neutral, nearby, ...content }: NetworkOptions,
): NetworkView {
  const withMover = solution.game.turns !== undefined;
  const colouring = withMover ? 'winner' : 'mover';
  const room =
    NODE_ROOM *
    (nodeWidth([...solution.order.first(30)].map((each) => nodeAt(solution, '', each))) + 8);
  const { slice, optional } = slicingOf(solution, room, nearby);
  let graph: Graph;
  let grouping: Grouping;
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
    grouping = inLayers('Around the chosen position', columns, graph);
  } else {
    graph = graphOf(solution, inOrderOfPlace(solution), lettered);
    grouping = neutral ? neutralGrouping(graph) : wholeGrouping(solution, graph);
  }

  const nodes = [...graph.nodes.values()];
  const total = formatCount(solution.order.length);
  const unplaced: NetworkView = {
    kind: 'network',
    form: 'network',
    highlights: HIGHLIGHT_NAMES,
    colouring,
    seated: withMover,
    nodes,
    edges: graph.edges,
    grouping,
    panels: [],
    captions: [],
    bounds: { x: 0, y: 0, width: 0, height: 0 },
    note: slice
      ? `Showing ${nodes.length} of ${total} positions: those nearest the chosen one.`
      : null,
    slice,
    optional,
  };
  fillNodes(unplaced, content);
  return placeInWindow(unplaced, aspect);
}
