import { quote, withinLimits } from '../../core/errors';
import { NOUGHT, ONE, type Fraction } from '../../core/fraction';
import type { Progress } from '../../core/progress';
import { playerName, setName, type GameTree } from '../model/tree';
import { backwardInduction } from './backward-induction';
import { bestResponse } from './best-response';
import { findEquilibria, type EquilibriumList } from './equilibria/list';
import { constantSum, type Behaviour } from './payoffs';
import { behaviourOf, payoffsUnder, withBestReplies } from './play';
import { hasPerfectInformation, sequences } from './sequences';
import { subgamePerfectPlay } from './subgames';

export type TreeSolution = {
  /** Where there is no one value, the solution is the first of these. */
  equilibria?: EquilibriumList;
} & (
  | { method: null; why: string; tooLarge?: boolean }
  | {
      method: 'backward induction' | 'best response' | 'sequence form' | 'equilibrium';
      behaviour: Behaviour;
      payoffs: Fraction[];
      /** From backward induction: the payoffs from each node on, and at how many a tie was broken. */
      byNode?: Fraction[][];
      ties?: number;
      /** From the sequence form: the most that each player could get by changing their play. */
      responses?: Fraction[];
    }
);

function byInduction(tree: GameTree, progress: Progress): TreeSolution {
  const { choices, byNode, ties } = backwardInduction(tree, progress);
  const behaviour: Behaviour = (set, action) => (choices.get(set) === action ? ONE : NOUGHT);
  return { method: 'backward induction', behaviour, payoffs: byNode[0], byNode, ties };
}

function bySequenceForm(tree: GameTree, progress: Progress): TreeSolution {
  const play = subgamePerfectPlay(tree, progress);
  const behaviour = behaviourOf(play);
  const payoffs = payoffsUnder(tree, play);
  const responses = payoffs.map((_, player) => bestResponse(tree, player, behaviour).value);
  if (responses.some((best, player) => !best.equals(payoffs[player])))
    throw new Error('The linear program gave a strategy that a best response beats.');
  return { method: 'sequence form', behaviour, payoffs, responses };
}

function byEquilibria(tree: GameTree, progress: Progress): TreeSolution {
  const equilibria = findEquilibria(tree, null, progress);
  const first = equilibria.all.at(0);
  if (first) {
    const { play, payoffs } = first;
    return { method: 'equilibrium', behaviour: behaviourOf(play), payoffs, equilibria };
  }
  const why = `It has a mixed one, as every finite game does, but with ${tree.players.length} players those are not sought.`;
  return { method: null, why, equilibria };
}

function chooseAndSolve(tree: GameTree, progress: Progress): TreeSolution {
  if (hasPerfectInformation(tree)) return byInduction(tree, progress);
  const set = sequences(tree).find(({ forgetful }) => forgetful)?.forgetful;
  if (set) {
    return {
      method: null,
      why: `At ${quote(setName(set))}, ${playerName(tree, set.player)} has forgotten a move of their own, or something that they knew. With imperfect recall the game need have no solution in chances for each move, so none is given.`,
    };
  }
  if (tree.players.length === 1) {
    const play = withBestReplies(tree, new Map());
    const payoffs = payoffsUnder(tree, play);
    return { method: 'best response', behaviour: behaviourOf(play), payoffs };
  }
  const hasValue = tree.players.length === 2 && constantSum(tree) !== null;
  return (hasValue ? bySequenceForm : byEquilibria)(tree, progress);
}

/** By whichever method applies. No method ever looks at what a player cannot see. */
export function solveTree(tree: GameTree, progress: Progress): TreeSolution {
  const { result, refusal = '' } = withinLimits(() => chooseAndSolve(tree, progress));
  return result ?? { method: null, why: refusal, tooLarge: true };
}
