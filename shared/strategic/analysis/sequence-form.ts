import { tooLarge } from '../../core/errors';
import { Fraction, ONE, overOneDenominator } from '../../core/fraction';
import type { Progress } from '../../core/progress';
import { formatCount } from '../../core/text';
import type { GameTree } from '../model/tree';
import { solveComplementarity } from './lemke';
import { constantSum, leavesOf, paidAt, reachChances } from './payoffs';
import type { StrategyProfile } from './play';
import { sequences, type Sequences } from './sequences';
import { maximise } from './simplex';

// An equilibrium for two players with perfect recall, by the sequence form of Koller, Megiddo and von Stengel.

/** For both players together. The equations have about as many rows and columns. */
export const MAX_SEQUENCES = 1000;

/** Each set's actions in proportion to their sequences' weights. A set where all are 0 is left open. */
export function playFrom({ sets, first }: Sequences, weights: readonly bigint[]): StrategyProfile {
  const play: StrategyProfile = new Map();
  for (const [index, set] of sets.entries()) {
    const own = weights.slice(first[index], first[index] + set.actions.length);
    const sum = own.reduce((all, weight) => all + weight);
    if (sum > 0n)
      play.set(
        set,
        own.map((weight) => new Fraction(weight, sum)),
      );
  }
  return play;
}

function zeros(height: number, width: number): bigint[][] {
  return Array.from({ length: height }, () => Array<bigint>(width).fill(0n));
}

/** A player's probability is 1 at the start, and is shared out at each set: the first row comes to 1, and the rest to 0. */
function flowRows({ sets, first, before, count }: Sequences): bigint[][] {
  const rows = zeros(1 + sets.length, count);
  rows[0][0] = 1n;
  for (const [index, { actions }] of sets.entries()) {
    rows[1 + index][before[index]] = -1n;
    rows[1 + index].fill(1n, first[index], first[index] + actions.length);
  }
  return rows;
}

/** By a player's sequence and then the other's: an amount at each end, weighted by chance, in whole numbers. */
function bySequences(tree: GameTree, player: number, amounts: Fraction[]): bigint[][] {
  const [own, other] = [player, 1 - player].map((each) => sequences(tree)[each]);
  const leaves = leavesOf(tree);
  const reach = reachChances(tree, () => null);
  const { wholes } = overOneDenominator(leaves.map(({ id }, leaf) => amounts[leaf].mul(reach[id])));
  const rows = zeros(own.count, other.count);
  for (const [leaf, { id }] of leaves.entries())
    rows[own.atNode[id]][other.atNode[id]] += wholes[leaf];
  return rows;
}

function payoffsAtEnds(tree: GameTree, player: number): Fraction[] {
  const paid = paidAt(tree);
  return leavesOf(tree).map(({ id }) => paid[id][player]);
}

/**
 * With a constant sum it is a linear program. The payoffs are first raised until none is negative. Then
 * nobody gains by letting probability leak away, so every constraint can be an inequality that 0 satisfies.
 */
function optimalWeights(tree: GameTree, progress: Progress): bigint[][] {
  const [mine, theirs] = sequences(tree);
  const payoffs = payoffsAtEnds(tree, 0);
  const min = payoffs.reduce((low, each) => (each.lt(low) ? each : low));
  const gains = bySequences(
    tree,
    1,
    payoffs.map((payoff) => payoff.sub(min)),
  );

  // The variables: my sequences, the game's value, and then the value at each of their sets.
  // A row for each of their sequences says that its set is worth no more than taking it would leave me.
  const theirFlow = flowRows(theirs);
  const worthRows = gains.map((row, sequence) => [
    ...row.map((gain) => -gain),
    ...theirFlow.map((flow) => flow[sequence]),
  ]);
  const ownRows = flowRows(mine).map((flow) => [...flow, ...theirFlow.map(() => 0n)]);
  const rows = [...worthRows, ...ownRows];
  const limits = rows.map((_, row) => BigInt(row === theirs.count));
  const { primal, dual } = maximise(rows, limits, mine.count, progress);
  return [primal, dual];
}

/**
 * Otherwise it is a complementarity problem: a sequence is played only if it costs no more than its set
 * must. Lemke's algorithm solves it once payoffs are made costs, and each equation two inequalities.
 */
function equilibriumWeights(tree: GameTree, progress: Progress): bigint[][] {
  const both = sequences(tree);
  const flows = both.map(flowRows);
  const starts = [0, both[0].count];
  const size = both[0].count + both[1].count + 2 * (flows[0].length + flows[1].length);
  const matrix = zeros(size, size);
  const offsets = Array<bigint>(size).fill(0n);

  let constraint = both[0].count + both[1].count;
  for (const [player, start] of starts.entries()) {
    const payoffs = payoffsAtEnds(tree, player);
    const ceiling = payoffs.reduce((high, each) => (each.gt(high) ? each : high)).add(ONE);
    const costs = payoffs.map((payoff) => ceiling.sub(payoff));
    for (const [sequence, row] of bySequences(tree, player, costs).entries())
      matrix[start + sequence].splice(starts[1 - player], row.length, ...row);
    for (const sign of [1n, -1n]) {
      offsets[constraint] = -sign;
      for (const flow of flows[player]) {
        for (const [sequence, entry] of flow.entries()) {
          matrix[constraint][start + sequence] = sign * entry;
          matrix[start + sequence][constraint] = -sign * entry;
        }
        constraint++;
      }
    }
  }
  const weights = solveComplementarity(matrix, offsets, progress);
  return starts.map((start) => weights.slice(start));
}

/** It leaves open the sets that a player's own moves never lead to. */
export function sequenceFormPlay(tree: GameTree, progress: Progress): StrategyProfile {
  const both = sequences(tree);
  const count = both[0].count + both[1].count;
  if (count > MAX_SEQUENCES) {
    throw tooLarge(
      `The players have ${formatCount(count)} sequences of moves between them, and mixed play is worked out for up to ${formatCount(MAX_SEQUENCES)}.`,
    );
  }
  const weights = (constantSum(tree) ? optimalWeights : equilibriumWeights)(tree, progress);
  return new Map(both.flatMap((own, player) => [...playFrom(own, weights[player])]));
}
