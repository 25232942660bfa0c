import { PlyscopeError, quote } from '../../core/errors';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import { NOUGHT, ONE, total, type Fraction } from '../../core/fraction';
import { CHANCE, playerName, setName, type GameTree, type InfoSet } from '../model/tree';
import { constantSum, expectedPayoffs, paidAt, reachChances, type Behaviour } from './payoffs';
import { bestResponse, optimalPlay } from './sequence-form';
import { hasPerfectInformation, sequences } from './sequences';

export type TreeSolution =
  | { method: null; why: string; tooLarge?: boolean }
  | {
      method: 'backward induction' | 'best response' | 'sequence form';
      behaviour: Behaviour;
      payoffs: Fraction[];
      /** From backward induction: the payoffs from each node on, and at how many a tie was broken. */
      byNode?: Fraction[][];
      ties?: number;
      /** From the sequence form: the most that each player could get by changing their play. */
      responses?: Fraction[];
    };

function pure(choices: Map<InfoSet, number>): Behaviour {
  return (set, action) => (choices.get(set) === action ? ONE : NOUGHT);
}

/** A tie goes to the first of the moves. It counts only if it matters to someone else. */
function backwardInduction(tree: GameTree, progress: Progress): TreeSolution {
  const byNode = [...paidAt(tree)];
  const choices = new Map<InfoSet, number>();
  let ties = 0;
  for (let id = tree.nodes.length - 1; id >= 0; id--) {
    if ((id & PROGRESS_MASK) === 0)
      progress('Working back from the ends', tree.nodes.length - id, tree.nodes.length);
    const { set, children } = tree.nodes[id];
    if (!set) continue;
    const { player, chances } = set;
    const below = children.map((child) => byNode[child.id]);
    if (player === CHANCE) {
      byNode[id] = tree.players.map((_, each) =>
        total(below.map((payoffs, action) => payoffs[each].mul(chances[action]))),
      );
      continue;
    }
    const best = below.reduce((max, payoffs) =>
      payoffs[player].compare(max[player]) > 0 ? payoffs : max,
    );
    const rival = (payoffs: Fraction[]): boolean =>
      payoffs !== best &&
      payoffs[player].equals(best[player]) &&
      payoffs.some((each, i) => !each.equals(best[i]));
    ties += Number(below.some(rival));
    choices.set(set, below.indexOf(best));
    byNode[id] = best;
  }
  return {
    method: 'backward induction',
    behaviour: pure(choices),
    payoffs: byNode[0],
    byNode,
    ties,
  };
}

function sequenceForm(tree: GameTree, progress: Progress): TreeSolution {
  const behaviour = optimalPlay(tree, progress);
  const payoffs = expectedPayoffs(tree, reachChances(tree, behaviour));
  const responses = payoffs.map((_, player) => bestResponse(tree, player, behaviour).value);
  if (responses.some((best, player) => !best.equals(payoffs[player])))
    throw new Error('The linear program gave a strategy that a best response beats.');
  return { method: 'sequence form', behaviour, payoffs, responses };
}

function chooseAndSolve(tree: GameTree, progress: Progress): TreeSolution {
  if (hasPerfectInformation(tree)) return backwardInduction(tree, progress);
  const unsolved = (why: string): TreeSolution => ({ method: null, why });
  const set = sequences(tree).find(({ forgetful }) => forgetful)?.forgetful;
  if (set) {
    return unsolved(
      `At ${quote(setName(set))}, ${playerName(tree, set.player)} has forgotten a move of their own, or something that they knew. With imperfect recall the game need have no solution in chances for each move, so none is given.`,
    );
  }
  const { length } = tree.players;
  if (length === 1) {
    const { value, choices } = bestResponse(tree, 0, () => null);
    return { method: 'best response', behaviour: pure(choices), payoffs: [value] };
  }
  const hidden =
    'Something is hidden from a player, so backward induction would solve a different game.';
  if (length > 2)
    return unsolved(
      `${hidden} With ${length} players there is no one value either: equilibria can differ.`,
    );
  if (!constantSum(tree))
    return unsolved(
      `${hidden} The payoffs do not add up to a constant, so there is no one value either: equilibria can differ.`,
    );
  return sequenceForm(tree, progress);
}

/** By whichever method applies. No method ever looks at what a player cannot see. */
export function solveTree(tree: GameTree, progress: Progress): TreeSolution {
  try {
    return chooseAndSolve(tree, progress);
  } catch (error) {
    if (error instanceof PlyscopeError && error.code === 'too-large')
      return { method: null, why: error.message, tooLarge: true };
    throw error;
  }
}
