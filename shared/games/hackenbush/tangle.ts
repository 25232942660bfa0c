import { lowestIn } from '../../core/bits';
import { tooLarge } from '../../core/errors';
import { SIDES } from '../../core/players';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import { mayCut, type HackenbushEdge } from '../../figure/pictures/hackenbush-graph';
import type { Algebra } from '../../values/algebra/algebra';
import { dyadic } from '../../values/algebra/dyadic';
import type { Value } from '../../values/algebra/value';

/** The most edges in one tangle without green. The search doubles with each one. */
const MAX_TWO_COLOURED = 24;
/** The same, where some edges are green. */
const MAX_THREE_COLOURED = 16;

/** The value of each subset of a tangle's edges, which is given as bits. */
export type TangleValues = (subset: number) => Value;

/** Goes through the subsets upward, each with the part of it that reaches the root. */
function eachSubset(
  edges: readonly HackenbushEdge[],
  root: number,
  progress: Progress,
  visit: (subset: number, held: number) => void,
): void {
  const meeting = (...vertices: number[]): number =>
    edges.reduce(
      (bits, { from, to }, i) =>
        bits | (Number(vertices.includes(from) || vertices.includes(to)) << i),
      0,
    );
  const touching = Int32Array.from(edges, ({ from, to }) => meeting(from, to));
  const rooted = meeting(root);
  for (let subset = 1, count = 2 ** edges.length; subset < count; subset++) {
    if ((subset & PROGRESS_MASK) === 0) progress('Trying cuts', subset, count);
    let held = subset & rooted;
    for (let fresh = held; fresh !== 0 && held !== subset;) {
      const more = touching[lowestIn(0, fresh)] & subset & ~held;
      held |= more;
      fresh = (fresh & (fresh - 1)) | more;
    }
    visit(subset, held);
  }
}

/** The simplest number strictly between two that may be infinite. */
function simplest(low: number, high: number): number {
  if (high <= 0) return -simplest(-high, -low);
  if (low < 0) return 0;
  let scale = 1;
  while ((Math.floor(low * scale) + 1) / scale >= high) scale *= 2;
  return (Math.floor(low * scale) + 1) / scale;
}

/** Without green every value is a number, with too few digits for floating point to round. */
function numberValues(
  edges: readonly HackenbushEdge[],
  root: number,
  algebra: Algebra,
): TangleValues {
  const values = new Float32Array(2 ** edges.length);
  const blue = edges.reduce((bits, { colour }, i) => bits | (Number(colour === 'L') << i), 0);
  eachSubset(edges, root, algebra.progress, (subset, held) => {
    let low = -Infinity;
    let high = Infinity;
    for (let rest = held === subset ? subset : 0; rest !== 0; rest &= rest - 1) {
      const cut = rest & -rest;
      if (cut & blue) low = Math.max(low, values[subset ^ cut]);
      else high = Math.min(high, values[subset ^ cut]);
    }
    values[subset] = held === subset ? simplest(low, high) : values[held];
  });
  return (subset) =>
    algebra.compact(dyadic(BigInt(values[subset] * 2 ** edges.length), edges.length));
}

function generalValues(
  edges: readonly HackenbushEdge[],
  root: number,
  algebra: Algebra,
): TangleValues {
  const values = [algebra.zero];
  const cuts = SIDES.map((side) =>
    edges.flatMap(({ colour }, i) => (mayCut(side, colour) ? 1 << i : [])),
  );
  eachSubset(edges, root, algebra.progress, (subset, held) => {
    const options = (side: number): Value[] =>
      cuts[side].filter((cut) => cut & subset).map((cut) => values[subset ^ cut]);
    values[subset] = held === subset ? algebra.game(options(0), options(1)) : values[held];
  });
  return (subset) => values[subset];
}

export function searchTangle(
  edges: readonly HackenbushEdge[],
  root: number,
  algebra: Algebra,
): TangleValues {
  const green = edges.some(({ colour }) => colour === 'G');
  const max = green ? MAX_THREE_COLOURED : MAX_TWO_COLOURED;
  if (edges.length > max) {
    throw tooLarge(
      `A cycle and all that it holds up is limited to ${max} edges when ${green ? 'only some are' : 'none is'} green, and this picture has one with ${edges.length}.`,
    );
  }
  return (green ? generalValues : numberValues)(edges, root, algebra);
}
