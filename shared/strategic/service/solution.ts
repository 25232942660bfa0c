import { badInput } from '../../core/errors';
import { isZero, ONE, type Fraction } from '../../core/fraction';
import { seededRandom } from '../../core/random';
import { formatList, pluralise } from '../../core/text';
import { chanceOf, constantSum, paidAt, reachChances, type Behaviour } from '../analysis/payoffs';
import type { TreeSolution } from '../analysis/solve';
import { CHANCE, type InfoSet } from '../model/tree';
import type { PlayTurn, SolutionReport, TreeValue } from '../results';
import {
  describeList,
  describePlay,
  describeShares,
  showWithDecimal,
  describeWhere,
  equilibriaVerdict,
  listedChoices,
  MAX_ROWS,
} from './equilibria';
import type { TreeParams } from './methods';
import {
  checkPlayer,
  historyOf,
  namesAt,
  nodeOf,
  showPayoff,
  solutionOf,
  type OpenTree,
} from './open';
import { whereIs } from './strategies';

const COLUMNS = ['Where', 'Play'];

type Solved = Exclude<TreeSolution, { method: null }>;

/** The first player's, for two players with a constant sum. */
export function valueOf(open: OpenTree): Fraction | null {
  if (open.tree.players.length !== 2 || !constantSum(open.tree)) return null;
  const solution = solutionOf(open);
  return solution.method ? solution.payoffs[0] : null;
}

export function treeValue(open: OpenTree): TreeValue {
  const { players, constantSum: hasValue } = open.overview;
  const solution = players.length === 2 && hasValue ? solutionOf(open) : null;
  return {
    value: valueOf(open)?.toFraction() ?? null,
    tooLarge: solution?.method === null && solution.tooLarge ? solution.why : null,
  };
}

/** The sets that a player's own solved moves never lead to, whatever the others do. */
function idleSets(open: OpenTree): (set: InfoSet) => boolean {
  const solution = solutionOf(open);
  if (solution.method !== 'sequence form') return () => false;
  const reaches = open.tree.players.map((_, player) =>
    reachChances(open.tree, (set, action) =>
      set.player === player ? solution.behaviour(set, action) : null,
    ),
  );
  return ({ player, nodes }) =>
    player !== CHANCE && nodes.every(({ id }) => isZero(reaches[player][id]));
}

function unsolvedReport(verdict: string, why: string): SolutionReport {
  return {
    solved: false,
    verdict,
    paragraphs: [why],
    table: { columns: COLUMNS, rows: [] },
    nodes: [],
    payoffs: [],
  };
}

function describeMethod({ tree }: OpenTree, { method }: Solved): string {
  switch (method) {
    case 'backward induction': {
      const hasChance = tree.sets.some(({ player }) => player === CHANCE);
      const averaged = hasChance ? ', and chance is averaged' : '';
      return `Everyone sees everything, so it is solved by backward induction: from the ends up, each player takes their best move${averaged}.`;
    }
    case 'best response':
      return 'There is one player, who picks the move with the best average at each information set.';
    case 'equilibrium':
      return 'Something is hidden, and there is no one value: equilibria can differ. In each, nobody gains by changing their own play. This is the first.';
    case 'sequence form':
      return 'Something is hidden, so it is solved by the sequence form, as a linear program in exact fractions. Other mixtures may be just as good.';
  }
}

function describeWorking(open: OpenTree, solution: Solved): string[] {
  const { players } = open.overview;
  const { responses = [], ties = 0 } = solution;
  const paragraphs = [describeMethod(open, solution)];
  const checks = responses.map(
    (best, player) =>
      `against ${players[1 - player]}’s, ${players[player]} can get no more than ${showPayoff(open, best)}`,
  );
  if (checks.length > 0)
    paragraphs.push(`Both strategies are checked by best response: ${formatList(checks)}.`);
  if (ties > 0)
    paragraphs.push(
      `At ${pluralise(ties, 'node')} a player has equally good moves that differ for someone else. The first is taken, and another choice would give another equilibrium.`,
    );
  return paragraphs;
}

function describeResult(open: OpenTree, { payoffs, equilibria }: Solved): string {
  const [first] = open.overview.players;
  if (equilibria) return equilibriaVerdict(open, equilibria);
  if (valueOf(open))
    return `With best play the game is worth ${showWithDecimal(open, payoffs[0])} to ${first}.`;
  return `With best play, ${describeShares(open, payoffs)}.`;
}

export function solutionReport(open: OpenTree): SolutionReport {
  const { players } = open.overview;
  const solution = solutionOf(open);
  if (players.length === 0)
    return unsolvedReport(
      'Chance alone decides.',
      'Nobody has a choice, so there is nothing to solve.',
    );
  if (!solution.method) {
    const { equilibria, why } = solution;
    const verdict = equilibria ? equilibriaVerdict(open, equilibria) : 'This game is not solved.';
    return unsolvedReport(verdict, why);
  }

  const payoffs = solution.payoffs.map((payoff) => showPayoff(open, payoff));
  const isIdle = idleSets(open);
  const { listed, count } = listedChoices(open);
  const rows = listed.map((set) => {
    const play = describePlay(set, solution.behaviour);
    return [
      describeWhere(open, set),
      isIdle(set) ? `never gets here, but would play ${play}` : play,
    ];
  });
  const paragraphs = describeWorking(open, solution);
  if (solution.equilibria) paragraphs.push(describeList(open, solution.equilibria));
  if (count > listed.length)
    paragraphs.push(`The first ${MAX_ROWS} of ${pluralise(count, 'choice')} are listed.`);
  return {
    solved: true,
    verdict: describeResult(open, solution),
    paragraphs,
    table: { columns: COLUMNS, rows },
    nodes: listed.map(({ nodes }) => nodes[0].id),
    payoffs,
  };
}

function drawAction(set: InfoSet, behaviour: Behaviour, luck: number): number {
  // Rounding can leave a sliver of luck over, which goes to the last move that is possible.
  let drawn = 0;
  let left = luck;
  for (let action = 0; action < set.actions.length && left >= 0; action++) {
    const { n, d } = chanceOf(set, action, behaviour) ?? ONE;
    if (n === 0n) continue;
    drawn = action;
    left -= Number((n << 53n) / d) / 2 ** 53;
  }
  return drawn;
}

/** Plays chance's moves and the solution's until it is this player's turn, or the game is over. */
export function playOn(
  open: OpenTree,
  { node: from, player, seed, limit }: TreeParams<'treePlay'>,
): PlayTurn {
  checkPlayer(open, player);
  const solution = solutionOf(open);
  if (!solution.method) throw badInput('There is no solution to play against.');
  const nextLuck = seededRandom(seed);
  let node = nodeOf(open, from);
  while (node.set && node.set.player !== player)
    node = node.children[drawAction(node.set, solution.behaviour, nextLuck())];

  const { id, set, children, cards = [] } = node;
  if (!set) {
    const payoff = paidAt(open.tree)[id][player].toFraction();
    const end = { history: historyOf(node), payoff };
    return { node: id, sees: '', moves: [], cards: [...cards], end };
  }
  return {
    node: id,
    sees: whereIs(set),
    moves: children.slice(0, limit).map((child, action) => ({
      name: namesAt(set)[action],
      child: child.id,
    })),
    cards: cards.map((card, holder) => (holder === player ? card : null)),
    end: null,
  };
}
