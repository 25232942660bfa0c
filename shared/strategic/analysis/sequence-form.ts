import { tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import { checkDigits, Fraction, NOUGHT, ONE, overOneDenominator } from '../../core/fraction';
import type { GameTree, InfoSet } from '../model/tree';
import { formatCount } from '../../core/text';
import { leavesOf, paidAt, reachChances, type Behaviour } from './payoffs';
import { sequences, type Sequences } from './sequences';
import { maximise } from './simplex';

/** For both players together. The linear program has about as many rows and columns. */
export const MAX_SEQUENCES = 600;

/** The most that one player with perfect recall can expect against the others' behaviour, and how. */
export function bestResponse(
  tree: GameTree,
  player: number,
  others: Behaviour,
): { value: Fraction; choices: Map<InfoSet, number> } {
  const { sets, first, before, atNode, count } = sequences(tree)[player];
  const reach = reachChances(tree, (set, action) =>
    set.player === player ? null : others(set, action),
  );
  const paid = paidAt(tree);
  const worth = Array<Fraction>(count).fill(NOUGHT);
  const gain = (sequence: number, amount: Fraction): void => {
    worth[sequence] = checkDigits(worth[sequence].add(amount));
  };
  for (const { id } of leavesOf(tree)) gain(atNode[id], paid[id][player].mul(reach[id]));
  const choices = new Map<InfoSet, number>();
  for (let index = sets.length - 1; index >= 0; index--) {
    const options = worth.slice(first[index], first[index] + sets[index].actions.length);
    const best = options.reduce(
      (max, each, action) => (each.compare(options[max]) > 0 ? action : max),
      0,
    );
    choices.set(sets[index], best);
    gain(before[index], options[best]);
  }
  return { value: worth[0], choices };
}

/** Each set's actions in proportion to their sequences' weights. Where all are 0, the first is taken. */
function proportions({ sets, first }: Sequences, weights: readonly bigint[]): Fraction[][] {
  return sets.map(({ actions }, index) => {
    const own = weights.slice(first[index], first[index] + actions.length);
    const sum = own.reduce((all, weight) => all + weight);
    return own.map((weight, action) => {
      if (sum > 0n) return new Fraction(weight, sum);
      return action === 0 ? ONE : NOUGHT;
    });
  });
}

/**
 * Optimal mixed play for two players with a constant sum and perfect recall, by the sequence form of
 * Koller, Megiddo and von Stengel. The payoffs are first raised until none is negative. Then nobody
 * gains by letting probability leak away, so every constraint can be an inequality that 0 satisfies.
 */
export function optimalPlay(tree: GameTree, progress: Progress): Behaviour {
  const [mine, theirs] = sequences(tree);
  if (mine.count + theirs.count > MAX_SEQUENCES) {
    throw tooLarge(
      `The players have ${formatCount(mine.count + theirs.count)} sequences of moves between them, and mixed play is worked out for up to ${MAX_SEQUENCES}.`,
    );
  }
  const leaves = leavesOf(tree);
  const paid = paidAt(tree);
  const reach = reachChances(tree, () => null);
  const min = leaves
    .map(({ id }) => paid[id][0])
    .reduce((low, each) => (each.compare(low) < 0 ? each : low));
  const { wholes } = overOneDenominator(
    leaves.map(({ id }) => paid[id][0].sub(min).mul(reach[id])),
  );

  // The variables: my sequences, the game's value, and then the value at each of their sets.
  const value = mine.count;
  const rows = Array.from({ length: theirs.count + 1 + mine.sets.length }, () =>
    Array<bigint>(value + 1 + theirs.sets.length).fill(0n),
  );
  // A row for each of their sequences: its set is worth no more than taking it would leave me.
  rows[0][value] = 1n;
  theirs.sets.forEach(({ actions }, index) => {
    rows[theirs.before[index]][value + 1 + index] = -1n;
    for (const action of actions.keys()) rows[theirs.first[index] + action][value + 1 + index] = 1n;
  });
  for (const [leaf, { id }] of leaves.entries())
    rows[theirs.atNode[id]][mine.atNode[id]] -= wholes[leaf];
  // Then my own probability: 1 at the start, and shared out at each of my sets.
  rows[theirs.count][0] = 1n;
  mine.sets.forEach(({ actions }, index) => {
    const row = rows[theirs.count + 1 + index];
    row[mine.before[index]] = -1n;
    row.fill(1n, mine.first[index], mine.first[index] + actions.length);
  });

  const { primal, dual } = maximise(
    rows,
    rows.map((_, i) => BigInt(i === theirs.count)),
    value,
    progress,
  );
  const chances = [proportions(mine, primal), proportions(theirs, dual)];
  return ({ player, number }, action) => chances[player][number - 1][action];
}
