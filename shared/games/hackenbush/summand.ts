import {
  bareEdges,
  COLOUR_NAMES,
  isStalk,
  mayCut,
  piecesOf,
  readBush,
  standing,
} from '../../model/bush';
import { withEdges, writeBush, writeEdge, type Bush } from '../../model/bush';
import { bushPicture, edgePart } from '../../model/picture';
import type { Summand } from '../../model/summand';
import type { Algebra } from '../../model/values/algebra';
import type { Value } from '../../model/values/value';
import { branchesOf, mostPositions } from './branches';
import { greenReduction } from './reduction';
import { BushValues } from './values';

export const TITLE = 'Hackenbush';
const SWAPPED = { L: 'R', R: 'L', G: 'G' } as const;

/** As `readBush`, but every edge must reach the ground. */
export function readStanding(text: string): Bush | string {
  const bush = readBush(text);
  if (typeof bush === 'string') return bush;
  const held = new Set(standing(bareEdges(bush), [...bush.edges.keys()]));
  const loose = bush.edges.findIndex((_, edge) => !held.has(edge));
  return loose < 0
    ? bush
    : `edge ${loose + 1}, ${writeEdge(bush.edges[loose])}, does not reach the ground, which is vertex 0`;
}

/** Edges by their numbers from 1, with runs as ranges: `1-4,7`. */
function ranges(edges: readonly number[]): string {
  const piece = (edge: number, i: number): string => {
    if (edges[i - 1] !== edge - 1) return `,${edge + 1}`;
    return edges[i + 1] === edge + 1 ? '' : `-${edge + 1}`;
  };
  return edges.map(piece).join('').slice(1);
}

/** Every edge must reach the ground. */
export function bushSummand(bush: Bush, algebra: Algebra): Summand {
  const edges = bareEdges(bush);
  const values = new BushValues(edges, algebra);
  const stalk = isStalk(bush);

  /** What falls is worked out only when it is asked for. */
  function position(uncut: () => readonly number[]): Summand {
    let held: number[] | undefined;
    let value: Value | undefined;
    const left = (): number[] => (held ??= standing(edges, uncut()));
    const allGreen = (): boolean => left().every((edge) => edges[edge].colour === 'G');
    return {
      title: TITLE,
      impartial: edges.every(({ colour }) => colour === 'G'),
      text: () => `hackenbush(${writeBush(withEdges(bush, left()))})`,
      short: () => (stalk ? writeBush(withEdges(bush, left())) : ranges(left())) || 'none',
      value: () => (value ??= values.of(uncut())),
      moves: (side) =>
        left()
          .filter((edge) => mayCut(side, edges[edge].colour))
          .map((edge) => ({
            to: position(() => left().filter((each) => each !== edge)),
            label: `cut ${COLOUR_NAMES[edges[edge].colour]} edge ${edge + 1}`,
            action: `${edges[edge].colour}${edge + 1}`,
            gestures: [[edgePart(edge)]],
          })),
      negative() {
        const swapped = withEdges(bush, left()).edges.map((edge) => ({
          ...edge,
          colour: SWAPPED[edge.colour],
        }));
        return bushSummand({ ...bush, edges: swapped }, algebra);
      },
      pieces: () =>
        piecesOf(edges, left()).map((piece) => position(() => [...piece].sort((a, b) => a - b))),
      picture: () => bushPicture(bush, left()),
      size: () => ({
        positions: mostPositions(branchesOf(edges, left())),
        degree: left().length / 2,
      }),
      explain: () =>
        allGreen() && left().length > 0 ? [greenReduction(withEdges(bush, left()))] : [],
    };
  }
  return position(() => [...edges.keys()]);
}
