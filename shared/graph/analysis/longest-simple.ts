import { memoize } from '../../core/memoize';
import { endsOf, successorsOf } from '../solver/explore';
import type { Solution } from '../solver/solve';
import type { Line } from './lines';
import { pathways } from './pathways';

export const MAX_SIMPLE_POSITIONS = 200_000;
// Budgets count steps and not time, so that the answer is the same on every machine.
const EXACT_STEPS = 3_000_000;
const ANNEALING_STEPS = 1_500_000;
const ROUNDS = 3;
const HOT = 2.2;
const COLD = 0.35;

/** Positions are renumbered by their place in the solution's order, so the start is 0. */
interface Graph {
  next: number[][];
  /** Whether a line may stop here: at an end or, in a game with none, anywhere. */
  mayStop: (node: number) => boolean;
  progress: Solution['progress'];
}

/** Tries every line, pruning one that could not beat the best. False if the budget ran out first. */
function searchAll({ next, mayStop }: Graph, best: Line): boolean {
  const used = new Uint8Array(next.length);
  const seenAt = new Uint32Array(next.length);
  let steps = 0;
  const reachable = (from: number): number => {
    const queue = [from];
    steps++;
    const stamp = steps;
    let stops = 0;
    for (const node of queue) {
      for (const to of next[node]) {
        steps++;
        if (used[to] || seenAt[to] === stamp) continue;
        seenAt[to] = stamp;
        if (next[to].length > 0) queue.push(to);
        else stops = 1;
      }
    }
    return queue.length - 1 + stops;
  };
  const line = [0];
  const tried = [0];
  used[0] = 1;
  while (line.length > 0 && steps < EXACT_STEPS) {
    const node = line[line.length - 1];
    const to = next[node].at(tried[tried.length - 1]);
    tried[tried.length - 1]++;
    if (to === undefined) {
      used[node] = 0;
      line.pop();
      tried.pop();
    } else if (!used[to]) {
      used[to] = 1;
      line.push(to);
      if (mayStop(to) && line.length > best.length) best.splice(0, best.length, ...line);
      tried.push(line.length + reachable(to) > best.length ? 0 : next[to].length);
    }
  }
  return line.length === 0;
}

function seededRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * Simulated annealing. A step leaves the line at random, wanders through unused positions, and
 * rejoins it further on or stops. The detour replaces what it skips, more readily the longer it is.
 */
function anneal({ next, mayStop, progress }: Graph, first: Line, random: () => number): Line {
  const place = new Int32Array(next.length).fill(-1);
  const wanderedAt = new Uint32Array(next.length);
  let line = first;
  let best = first;
  line.forEach((node, index) => {
    place[node] = index;
  });
  const detour: number[] = [];
  for (let steps = 0, walk = 1; steps < ANNEALING_STEPS; walk++) {
    if (walk % 8192 === 0) progress('Looking for a long line', best.length, null);
    const heat = HOT + ((COLD - HOT) * steps) / ANNEALING_STEPS;
    const leave = Math.floor(random() * line.length);
    let node = line[leave];
    let rejoin = 0;
    let gain = -Infinity;
    let kept = 0;
    detour.length = 0;
    for (steps++; node >= 0; steps++) {
      let onward = -1;
      let options = 0;
      for (const to of next[node]) {
        const skips = place[to] - leave - 1;
        if (skips >= 0 && skips + detour.length > 0 && detour.length - skips > gain) {
          gain = detour.length - skips;
          rejoin = place[to];
          kept = detour.length;
        } else if (place[to] < 0 && wanderedAt[to] !== walk) {
          options++;
          if (random() * options < 1) onward = to;
        }
      }
      node = onward;
      if (node < 0) break;
      wanderedAt[node] = walk;
      detour.push(node);
      const stopping = leave + detour.length + 1 - line.length;
      if (mayStop(node) && stopping > gain) {
        gain = stopping;
        rejoin = line.length;
        kept = detour.length;
      }
    }
    if (gain < 0 && random() >= Math.exp(gain / heat)) continue;
    for (let index = leave + 1; index < rejoin; index++) place[line[index]] = -1;
    line = line.slice(0, leave + 1).concat(detour.slice(0, kept), line.slice(rejoin));
    for (let index = leave + 1; index < line.length; index++) place[line[index]] = index;
    steps += line.length >> 4;
    if (line.length > best.length) best = line;
  }
  return best;
}

/** The longest whole game in which no position comes twice. Unless `exact`, a longer may exist. */
export const longestSimpleLine = memoize((solution: Solution): { line: Line; exact: boolean } => {
  const { progress } = solution;
  const order = solution.order.all;
  const ends = endsOf(solution);
  const places = new Map(Array.from(order, (position, place) => [position, place]));
  const placesOf = (positions: number[]): number[] =>
    positions.map((each) => places.get(each) ?? 0);
  const next = Array.from(order, (position) => placesOf(successorsOf(solution, position)));
  const graph: Graph = {
    next,
    mayStop: (node) => ends.length === 0 || next[node].length === 0,
    progress,
  };

  const first = ends.length > 0 ? placesOf(pathways(solution).shortest) : [0];
  let best = [...first];
  const exact = searchAll(graph, best);
  const random = seededRandom();
  for (let round = 0; round < ROUNDS && !exact; round++) {
    const found = anneal(graph, first, random);
    if (found.length > best.length) best = found;
  }
  return { line: best.map((place) => order[place]), exact };
});
