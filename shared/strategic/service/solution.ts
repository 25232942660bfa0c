import { badInput } from '../../core/errors';
import { isZero, ONE, showExact, type Fraction } from '../../core/fraction';
import { abridge, capitalise, formatList, pluralise } from '../../core/text';
import { chanceOf, constantSum, paidAt, reachChances, type Behaviour } from '../analysis/payoffs';
import type { TreeSolution } from '../analysis/solve';
import { CHANCE, type InfoSet } from '../model/tree';
import type { PlayTurn, SolutionReport, TreeValue } from '../results';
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

const MAX_ROWS = 300;
const COLUMNS = ['Where', 'Play'];

type Solved = Exclude<TreeSolution, { method: null }>;

/** The first player's, for two players with a constant sum. */
export function valueOf(open: OpenTree): Fraction | null {
  if (open.tree.players.length !== 2 || !constantSum(open.tree)) return null;
  const solution = solutionOf(open);
  return solution.method ? solution.payoffs[0] : null;
}

export function treeValue(open: OpenTree): TreeValue {
  const solution = open.tree.players.length === 2 ? solutionOf(open) : null;
  return {
    value: valueOf(open)?.toFraction() ?? null,
    tooLarge: solution?.method === null && solution.tooLarge ? solution.why : null,
  };
}

/** The sets that a player's own solved moves never lead to, whatever the others do. */
export function idleSets(open: OpenTree): (set: InfoSet) => boolean {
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

function describePlay(set: InfoSet, behaviour: Behaviour): string {
  const played = namesAt(set).flatMap((name, action) => {
    const chance = behaviour(set, action) ?? ONE;
    if (isZero(chance)) return [];
    return chance.equals(ONE) ? abridge(name, 30) : `${abridge(name, 30)} ${showExact(chance)}`;
  });
  return played.join(', ');
}

function describeResult(open: OpenTree, payoffs: string[]): string {
  const { players } = open.overview;
  if (valueOf(open)) return `With best play the game is worth ${payoffs[0]} to ${players[0]}.`;
  const shares = players.map((name, player) => `${name} gets ${payoffs[player]}`);
  return `With best play, ${formatList(shares)}.`;
}

export function solutionReport(open: OpenTree): SolutionReport {
  const { players } = open.overview;
  const solution = solutionOf(open);
  if (players.length === 0)
    return unsolvedReport(
      'Chance alone decides.',
      'Nobody has a choice, so there is nothing to solve.',
    );
  if (!solution.method)
    return unsolvedReport('This game is drawn and counted, but not solved.', solution.why);

  const payoffs = solution.payoffs.map((payoff) => showPayoff(open, payoff));
  const isIdle = idleSets(open);
  const choices = open.tree.sets.filter(
    ({ player, actions }) => player !== CHANCE && actions.length > 1,
  );
  const listed = choices.slice(0, MAX_ROWS).sort((a, b) => a.player - b.player);
  const rows = listed.map((set) => [
    `${players[set.player]}, ${whereIs(set)}`,
    isIdle(set) ? 'never gets here' : describePlay(set, solution.behaviour),
  ]);
  const paragraphs = describeWorking(open, solution);
  if (choices.length > listed.length)
    paragraphs.push(`The first ${MAX_ROWS} of ${pluralise(choices.length, 'choice')} are listed.`);
  return {
    solved: true,
    verdict: describeResult(open, payoffs),
    paragraphs,
    table: { columns: COLUMNS, rows },
    nodes: listed.map(({ nodes }) => nodes[0].id),
    payoffs,
  };
}

/** Numbers between 0 and 1 that the seed alone decides: Park and Miller's generator. */
function seededLuck(seed: number): () => number {
  const MODULUS = 2_147_483_647;
  let state = seed % (MODULUS - 1) || 1;
  return () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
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
  const nextLuck = seededLuck(seed);
  let node = nodeOf(open, from);
  while (node.set && node.set.player !== player)
    node = node.children[drawAction(node.set, solution.behaviour, nextLuck())];

  const { id, set, children, cards = [] } = node;
  if (!set) {
    const payoff = paidAt(open.tree)[id][player].toFraction();
    const end = { history: historyOf(node), payoff };
    return { node: id, sees: '', moves: [], moveCount: 0, cards: [...cards], end };
  }
  return {
    node: id,
    sees: capitalise(whereIs(set)),
    moves: children.slice(0, limit).map((child, action) => ({
      name: abridge(namesAt(set)[action], 30),
      child: child.id,
    })),
    moveCount: children.length,
    cards: cards.map((card, holder) => (holder === player ? card : null)),
    end: null,
  };
}
