import { formatList, pluralise } from '../../core/text';
import type { Explanation, StepsBlock } from '../../document/blocks';
import {
  bareEdges,
  incidence,
  standing,
  verticesOf,
  type HackenbushEdge,
  type HackenbushGraph,
} from '../../figure/pictures/hackenbush-graph';
import { edgePart, hackenbushPicture } from '../../figure/pictures/picture';
import { nimSum } from '../impartial/numbers';

const MAX_STEPPED = 120;

interface ReductionStep {
  /** The edges that it works on, what it does, and the edges that it leaves. */
  marked: number[];
  words: string;
  after: HackenbushEdge[];
}

const far = ({ from, to }: HackenbushEdge, near: number): number => from + to - near;

function freshStalk(
  edges: readonly HackenbushEdge[],
  root: number,
  length: number,
): HackenbushEdge[] {
  const first = Math.max(0, ...verticesOf(edges)) + 1;
  return Array.from({ length }, (_, i) => ({
    from: i === 0 ? root : first + i - 1,
    to: first + i,
    colour: 'G',
  }));
}

/** The edges of a cycle through this one, if it is on any. */
function cycleThrough(edges: readonly HackenbushEdge[], edge: number): number[] | undefined {
  const meeting = incidence(edges, [...edges.keys()]);
  const ways = new Map([[edges[edge].from, [edge]]]);
  for (const [vertex, way] of ways)
    for (const next of meeting[vertex])
      if (next !== edge && !ways.has(far(edges[next], vertex)))
        ways.set(far(edges[next], vertex), [...way, next]);
  return ways.get(edges[edge].to);
}

function fusion(edges: readonly HackenbushEdge[]): ReductionStep | undefined {
  for (const [edge, { from, to }] of edges.entries()) {
    const cycle = from === to ? undefined : cycleThrough(edges, edge);
    if (!cycle) continue;
    const vertices = verticesOf(cycle.map((each) => edges[each]));
    const fuse = (vertex: number): number =>
      vertices.includes(vertex) ? Math.min(...vertices) : vertex;
    const where = vertices.includes(0) ? ' through the ground' : '';
    return {
      marked: cycle,
      words: `Fusion: these ${cycle.length} edges make a cycle${where}. Drawing its vertices together changes no value, and turns each edge into a loop.`,
      after: edges.map((each) => ({ ...each, from: fuse(each.from), to: fuse(each.to) })),
    };
  }
  return undefined;
}

function unlooping(edges: readonly HackenbushEdge[]): ReductionStep | undefined {
  const loops = edges.flatMap(({ from, to }, edge) => (from === to ? edge : []));
  if (loops.length === 0) return undefined;
  const first = Math.max(...verticesOf(edges)) + 1;
  const which = loops.length === 1 ? 'it' : `all ${loops.length}`;
  return {
    marked: loops,
    words: `A loop can be cut once and holds nothing up, so it is worth a single edge. Straighten ${which}.`,
    after: edges.map((each, edge) =>
      each.from === each.to ? { ...each, to: first + edge } : each,
    ),
  };
}

/** In a tree, the fork that is farthest from the ground has only stalks on it. */
function colon(edges: readonly HackenbushEdge[]): ReductionStep | undefined {
  const meeting = incidence(edges, [...edges.keys()]);
  const upward = new Map([[0, meeting[0]]]);
  for (const [vertex, ups] of upward)
    for (const edge of ups)
      upward.set(
        far(edges[edge], vertex),
        meeting[far(edges[edge], vertex)].filter((each) => each !== edge),
      );
  const fork = [...upward].reverse().find(([, ups]) => ups.length > 1);
  if (!fork) return undefined;
  const [root, ups] = fork;
  const stalks = ups.map((lowest) => {
    const stalk = [lowest];
    let vertex = root;
    for (const edge of stalk) {
      vertex = far(edges[edge], vertex);
      stalk.push(...(upward.get(vertex) ?? []));
    }
    return stalk;
  });
  const lengths = stalks.map(({ length }) => length);
  const marked = stalks.flat();
  const total = nimSum(lengths);
  const result =
    total === 0 ? 'is 0, so they vanish' : `is ${total}, so they become one stalk of ${total}`;
  const opening = root === 0 ? 'On the ground stand' : 'The colon principle: from one vertex grow';
  return {
    marked,
    words: `${opening} stalks of ${formatList(lengths.map(String))}. Their nim-sum ${result}.`,
    after: edges.flatMap((each, edge) => {
      if (edge === ups[0]) return freshStalk(edges, root, total);
      return marked.includes(edge) ? [] : each;
    }),
  };
}

/** An all-green picture, reduced by fusion and the colon principle to one Nim heap. */
export function greenReduction(graph: HackenbushGraph): Explanation {
  const title = 'Down to one Nim heap';
  if (graph.edges.length > MAX_STEPPED)
    return {
      title,
      blocks: [`The steps are shown only for pictures of up to ${MAX_STEPPED} edges.`],
    };
  const steps: StepsBlock['steps'] = [];
  for (let shown = graph; ;) {
    const edges = bareEdges(shown);
    const step = fusion(edges) ?? unlooping(edges) ?? colon(edges);
    const { length } = edges;
    const end =
      length === 0
        ? 'Nothing is left, so the value is 0.'
        : `One stalk of ${pluralise(length, 'edge')} is left: a Nim heap of ${length}.`;
    const picture = hackenbushPicture(shown, standing(edges, [...edges.keys()]));
    steps.push({ picture, marked: step?.marked.map(edgePart) ?? [], words: step?.words ?? end });
    if (!step) return { title, blocks: [{ kind: 'steps', name: title, steps }] };
    shown = { edges: step.after, places: {} };
  }
}
