import { Misreading } from '../../core/errors';
import { ListIndex } from '../../core/indexes';
import type { Side } from '../../core/players';
import {
  bareEdges,
  COLOUR_NAMES,
  formatHackenbush,
  isStalk,
  mayCut,
  parseHackenbush,
  piecesOf,
  standing,
  withEdges,
  writeEdge,
  type HackenbushGraph,
} from '../../figure/pictures/hackenbush-graph';
import { edgePart, hackenbushPicture } from '../../figure/pictures/picture';
import type { Algebra } from '../../values/algebra/algebra';
import type { Value } from '../../values/algebra/value';
import type { Summand, Walk } from '../../values/model/summand';
import { branchesOf, mostPositions } from './branches';
import { greenReduction } from './reduction';
import { HackenbushValues } from './values';

export const TITLE = 'Hackenbush';
const SWAPPED = { L: 'R', R: 'L', G: 'G' } as const;

/** As `parseHackenbush`, but every edge must reach the ground. Throws a `Misreading`. */
export function readStanding(text: string): HackenbushGraph {
  const graph = parseHackenbush(text);
  if (typeof graph === 'string') throw new Misreading(graph);
  const held = new Set(standing(bareEdges(graph), [...graph.edges.keys()]));
  const loose = graph.edges.findIndex((_, edge) => !held.has(edge));
  if (loose < 0) return graph;
  const edge = `edge ${loose + 1}, ${writeEdge(graph.edges[loose])}`;
  throw new Misreading(`${edge}, does not reach the ground, which is vertex 0`);
}

/** Edges by their numbers from 1, with runs as ranges: `1-4,7`. */
function ranges(edges: readonly number[]): string {
  const piece = (edge: number, i: number): string => {
    if (edges[i - 1] !== edge - 1) return `,${edge + 1}`;
    return edges[i + 1] === edge + 1 ? '' : `-${edge + 1}`;
  };
  return edges.map(piece).join('').slice(1);
}

function without(edges: readonly number[], edge: number): number[] {
  return edges.filter((each) => each !== edge);
}

/** Every edge must reach the ground. */
export function hackenbushSummand(graph: HackenbushGraph, algebra: Algebra): Summand {
  const edges = bareEdges(graph);
  const values = new HackenbushValues(edges, algebra);
  const stalk = isStalk(graph);
  const impartial = edges.every(({ colour }) => colour === 'G');
  /** By height. Every move in a stalk leaves one of these few, so each is made once. */
  const stumps: Partial<Record<number, Summand>> = {};

  function afterCut(held: readonly number[], edge: number): Summand {
    if (!stalk) return position(() => without(held, edge));
    return (stumps[edge] ??= position(() => held.slice(0, edge)));
  }

  function shortForm(held: readonly number[]): string {
    return (stalk ? formatHackenbush(withEdges(graph, held)) : ranges(held)) || 'none';
  }

  function cuttable(held: readonly number[], side: Side): number[] {
    return held.filter((edge) => mayCut(side, edges[edge].colour));
  }

  /** A state is the edges that stand. A stalk needs no walk, as its stumps are kept. */
  function walkFrom(start: readonly number[]): Walk<readonly number[]> {
    return {
      start,
      next: (held, side) =>
        cuttable(held, side).map((edge) => standing(edges, without(held, edge))),
      newIndex: () => new ListIndex(),
      summand: (held) => position(() => held),
    };
  }

  /** What falls is worked out only when it is asked for. */
  function position(uncut: () => readonly number[]): Summand {
    let held: number[] | undefined;
    let value: Value | undefined;
    let short: string | undefined;
    const left = (): number[] => (held ??= standing(edges, uncut()));
    const allGreen = (): boolean => left().every((edge) => edges[edge].colour === 'G');
    return {
      title: TITLE,
      impartial,
      text: () => `hackenbush(${formatHackenbush(withEdges(graph, left()))})`,
      short: () => (short ??= shortForm(left())),
      value: () => (value ??= values.of(uncut())),
      moves: (side) =>
        cuttable(left(), side).map((edge) => ({
          to: afterCut(left(), edge),
          label: `cut ${COLOUR_NAMES[edges[edge].colour]} edge ${edge + 1}`,
          action: `${edges[edge].colour}${edge + 1}`,
          gestures: [[edgePart(edge)]],
        })),
      walk: stalk ? undefined : () => walkFrom(left()),
      negative() {
        const swapped = withEdges(graph, left()).edges.map((edge) => ({
          ...edge,
          colour: SWAPPED[edge.colour],
        }));
        return hackenbushSummand({ ...graph, edges: swapped }, algebra);
      },
      pieces: () =>
        piecesOf(edges, left()).map((piece) => position(() => [...piece].sort((a, b) => a - b))),
      picture: () => hackenbushPicture(graph, left()),
      size: () => ({
        positions: mostPositions(branchesOf(edges, left())),
        degree: left().length / 2,
      }),
      explain: () =>
        allGreen() && left().length > 0 ? [greenReduction(withEdges(graph, left()))] : [],
    };
  }
  return position(() => [...edges.keys()]);
}
