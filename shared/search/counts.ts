// How much work a search does, and the least that alpha-beta could do in any order of moves.
import { PROGRESS_MASK, type Progress } from '../core/progress';
import type { Finding, WalkSettings } from './depth-first';
import { minimaxOf } from './ordering';
import { compareScores } from './score';
import type { SearchSpace } from './space';

export type Counts = Pick<Finding, 'nodes' | 'leaves'>;

/** What must be proved of a node: that it is worth just the root's value, at least that, or at most that. */
type Claim = 'exactly' | 'atLeast' | 'atMost';

interface Goal {
  claim: Claim;
  state: number;
  depthLeft: number;
}

/** Works out the counts of one goal. It yields each goal that it rests on, and is sent that goal's counts. */
type Proof = Generator<Goal, Counts, Counts>;

const NOTHING: Counts = { nodes: 0n, leaves: 0n };
const ONE_NODE: Counts = { nodes: 1n, leaves: 0n };
const ONE_LEAF: Counts = { nodes: 1n, leaves: 1n };

function plus(a: Counts, b: Counts): Counts {
  return { nodes: a.nodes + b.nodes, leaves: a.leaves + b.leaves };
}

function minus(a: Counts, b: Counts): Counts {
  return { nodes: a.nodes - b.nodes, leaves: a.leaves - b.leaves };
}

function fewest(options: Counts[]): Counts {
  const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
  return options.reduce((a, b) => ({
    nodes: least(a.nodes, b.nodes),
    leaves: least(a.leaves, b.leaves),
  }));
}

/**
 * The fewest nodes, and the fewest leaves, that alpha-beta needs in any order. Each may take an order of its own.
 *
 * Whatever the order, the search proves that the root is worth at least its value, and at most. So it covers
 * a pair of proof trees, and by trying their moves first it covers no more. This finds the smallest pair.
 */
export function leastCounts(
  space: SearchSpace,
  { depth, cutsOnTies }: Omit<WalkSettings, 'algorithm'>,
  progress: Progress,
): Counts {
  const minimax = minimaxOf(space, progress);
  const root: Goal = { claim: 'exactly', state: space.root, depthLeft: depth ?? Infinity };
  const { value } = minimax.from(root.state, root.depthLeft);

  function* prove({ claim, state, depthLeft }: Goal): Proof {
    const role = space.role(state);
    if (role === 'end' || depthLeft === 0) return ONE_LEAF;
    const below = (child: number, wanted: Claim): Goal => ({
      claim: wanted,
      state: child,
      depthLeft: depthLeft - 1,
    });
    const compare = (child: number): number =>
      compareScores(minimax.from(child, depthLeft - 1).value, value);
    const children = space.children(state);
    /** The bound that must hold after every move, since the player here would take any exception. */
    const bound: Claim = role === 'max' ? 'atMost' : 'atLeast';
    const options: Counts[] = [];

    if (claim !== 'exactly' && claim !== bound) {
      // One good move proves it.
      for (const child of children) {
        const gain = role === 'max' ? compare(child) : -compare(child);
        if (gain > 0 || (gain === 0 && cutsOnTies)) options.push(yield below(child, claim));
      }
      return plus(ONE_NODE, fewest(options));
    }

    let total = ONE_NODE;
    for (const child of children) {
      const isBest = claim === 'exactly' && compare(child) === 0;
      // Where a tie cuts nothing, every best move is searched for its exact value.
      const counts = yield below(child, isBest && !cutsOnTies ? 'exactly' : bound);
      total = plus(total, counts);
      // Otherwise only one of them is, and each option is what that costs beyond its bound.
      if (isBest && cutsOnTies) options.push(minus(yield below(child, 'exactly'), counts));
    }
    return options.length > 0 ? plus(total, fewest(options)) : total;
  }

  const known = new Map<string, Counts>();
  const keyOf = ({ claim, state, depthLeft }: Goal): string => `${claim} ${state} ${depthLeft}`;
  const unfinished = [{ key: keyOf(root), proof: prove(root) }];
  let latest = NOTHING;
  for (let top, work = 1; (top = unfinished.at(-1)); work++) {
    if ((work & PROGRESS_MASK) === 0) progress('Finding the best order', work, null);
    const next = top.proof.next(latest);
    if (next.done) {
      latest = next.value;
      known.set(top.key, latest);
      unfinished.pop();
      continue;
    }
    const key = keyOf(next.value);
    const counts = known.get(key);
    if (counts) latest = counts;
    else unfinished.push({ key, proof: prove(next.value) });
  }
  return latest;
}
