// What a finished search has chosen, set against the truth.
import { Fraction } from '../../core/fraction';
import { abridge, formatList } from '../../core/text';
import { searchedMoves } from '../../graph/analysis/game-space';
import { isEstimate } from '../../search/depth-first';
import { favouriteMove, type MonteCarloSearch } from '../../search/monte-carlo';
import { MonteCarloTrace } from '../../search/monte-carlo-trace';
import { compareScores, scoreOf, type Score } from '../../search/score';
import type { SearchSettings } from '../../search/settings';
import type { TreeFolds } from '../model/source';
import type { OpenTree } from './open';
import { drawnSearch } from './search';

interface Found {
  value: Score;
  move: number | null;
  nodes: bigint;
  leaves: bigint;
}

export interface SearchVerdict extends Omit<Found, 'move'> {
  /** The value as the search's steps write it. */
  shown: string;
  /** Whether that rests on evaluations or on random play. */
  isEstimate: boolean;
  /** The label of the move that it picks. Null if the game is over, or chance moves. */
  move: string | null;
  /** The root's value with best play, and the labels of the moves that keep it. */
  truth: Score;
  bestMoves: string[];
  isFooled: boolean;
  /** Whether it is, in a sentence or two. */
  words: string;
}

const ESTIMATE_PARTS = 10_000;
const MOVES_NAMED = 4;

/** Its value is the mean result of the move that it picks, on the scale of the ends. Each round reads one leaf. */
function foundByRounds({ root, rounds, space }: MonteCarloSearch): Found {
  const move = favouriteMove(root.role, root.children);
  const { total, visits } = (move !== null && root.children[move]) || root;
  const [least, most] = space.range;
  const estimate = least + (total / visits) * (most - least);
  const amount = new Fraction(
    BigInt(Math.round(estimate * ESTIMATE_PARTS)),
    BigInt(ESTIMATE_PARTS),
  );
  const added = rounds.filter(({ isNew }) => isNew).length;
  return { value: scoreOf(amount), move, nodes: BigInt(1 + added), leaves: BigInt(rounds.length) };
}

function listSome(labels: readonly string[]): string {
  const named = labels.slice(0, MOVES_NAMED).map((label) => `“${abridge(label)}”`);
  const rest = labels.length - named.length;
  return formatList(rest > 0 ? [...named, `${rest} more`] : named, 'or');
}

export function searchVerdict(
  open: OpenTree,
  settings: SearchSettings,
  folds: TreeFolds,
): SearchVerdict {
  const { space, trace } = drawnSearch(open, settings, folds);
  const isMonteCarlo = trace instanceof MonteCarloTrace;
  const { value, move, nodes, leaves } = isMonteCarlo ? foundByRounds(trace.search) : trace.finding;
  const shown = isMonteCarlo ? value.amount.toString().replace('-', '−') : space.show(value);
  const { root } = space;
  const truth = space.truth(root);
  const isGuess = isMonteCarlo || isEstimate(trace.finding);
  const found = { value, shown, isEstimate: isGuess, nodes, leaves, truth };
  if (move === null) {
    const words = `There is no move to pick. The true value is ${space.show(truth)}.`;
    return { ...found, move, bestMoves: [], isFooled: false, words };
  }

  const gameMoves = open.searched && searchedMoves(open.searched.solution.game, root);
  const truths = space.children(root).map((child) => space.truth(child));
  const labels = truths.map((_, each) => gameMoves?.[each].label ?? space.moveName(root, each));
  const bestMoves = labels.filter((_, each) => compareScores(truths[each], truth) === 0);
  const isFooled = compareScores(truths[move], truth) !== 0;
  const isMax = space.role(root) === 'max';
  /** For the player to move. */
  const inWords = (score: Score): string => {
    if (!open.searched) return `is worth ${space.show(score)}`;
    if (score.rank === 0) return 'draws';
    return score.rank > 0 === isMax ? 'wins' : 'loses';
  };
  const pick = `It picks ${listSome([labels[move]])}, which ${inWords(truths[move])} with best play.`;
  const words = isFooled
    ? `${pick} The right move is ${listSome(bestMoves)}, which ${inWords(truth)}.`
    : `${pick} No move is better.`;
  return { ...found, move: labels[move], bestMoves, isFooled, words };
}
