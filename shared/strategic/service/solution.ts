import { badInput } from '../../core/errors';
import { isZero, ONE, showExact, type Fraction } from '../../core/fraction';
import { abridge, capitalise, formatList, pluralise } from '../../core/text';
import { chanceOf, constantSum, paidAt, reachChances } from '../analysis/payoffs';
import { CHANCE, type InfoSet, type TreeNode } from '../model/tree';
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

export function solutionReport(open: OpenTree): SolutionReport {
  const { players } = open.overview;
  const solution = solutionOf(open);
  const nothing = {
    solved: false,
    table: { columns: ['Where', 'Play'], rows: [] },
    nodes: [],
    payoffs: [],
  };
  if (players.length === 0)
    return {
      ...nothing,
      verdict: 'Chance alone decides.',
      paragraphs: ['Nobody has a choice, so there is nothing to solve.'],
    };
  if (!solution.method)
    return {
      ...nothing,
      verdict: 'This game is drawn and counted, but not solved.',
      paragraphs: [solution.why],
    };

  const { method, behaviour, responses = [], ties = 0 } = solution;
  const payoffs = solution.payoffs.map((payoff) => showPayoff(open, payoff));
  const idle = idleSets(open);
  const all = open.tree.sets.filter(
    ({ player, actions }) => player !== CHANCE && actions.length > 1,
  );
  const sets = all.slice(0, MAX_ROWS).sort((a, b) => a.player - b.player);
  const play = (set: InfoSet): string =>
    namesAt(set)
      .flatMap((name, action) => {
        const chance = behaviour(set, action) ?? ONE;
        return isZero(chance)
          ? []
          : abridge(name, 30) + (chance.equals(ONE) ? '' : ` ${showExact(chance)}`);
      })
      .join(', ');
  const how = {
    'backward induction': `Everyone sees everything, so it is solved by backward induction: from the ends up, each player takes their best move${open.tree.sets.some(({ player }) => player === CHANCE) ? ', and chance is averaged' : ''}.`,
    'best response':
      'There is one player, who picks the move with the best average at each information set.',
    'sequence form':
      'Something is hidden, so it is solved by the sequence form, as a linear program in exact fractions. Other mixtures may be just as good.',
  }[method];
  const check = responses.map(
    (best, player) =>
      `against ${players[1 - player]}’s, ${players[player]} can get no more than ${showPayoff(open, best)}`,
  );
  return {
    solved: true,
    verdict: valueOf(open)
      ? `With best play the game is worth ${payoffs[0]} to ${players[0]}.`
      : `With best play, ${formatList(players.map((name, player) => `${name} gets ${payoffs[player]}`))}.`,
    paragraphs: [
      how,
      ...(check.length > 0
        ? [`Both strategies are checked by best response: ${formatList(check)}.`]
        : []),
      ...(ties > 0
        ? [
            `At ${pluralise(ties, 'node')} a player has equally good moves that differ for someone else. The first is taken, and another choice would give another equilibrium.`,
          ]
        : []),
      ...(all.length > sets.length
        ? [`The first ${MAX_ROWS} of ${pluralise(all.length, 'choice')} are listed.`]
        : []),
    ],
    table: {
      columns: ['Where', 'Play'],
      rows: sets.map((set) => [
        `${players[set.player]}, ${whereIs(set)}`,
        idle(set) ? 'never gets here' : play(set),
      ]),
    },
    nodes: sets.map(({ nodes }) => nodes[0].id),
    payoffs,
  };
}

/** Plays chance's moves and the solution's until it is this player's turn, or the game is over. */
export function playOn(
  open: OpenTree,
  { node: from, player, seed, limit }: TreeParams<'treePlay'>,
): PlayTurn {
  checkPlayer(open, player);
  const solution = solutionOf(open);
  if (!solution.method) throw badInput('There is no solution to play against.');
  let state = seed % 2_147_483_646 || 1;
  let node: TreeNode = nodeOf(open, from);
  for (let { set } = node; set && set.player !== player; { set } = node) {
    const here = set;
    let luck = (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    const chances = node.children.map(
      (_, action) => chanceOf(here, action, solution.behaviour) ?? ONE,
    );
    // Rounding can leave a sliver of luck over, which goes to the last move that is possible.
    let action = 0;
    for (const [each, { n, d }] of chances.entries()) {
      if (n === 0n || luck < 0) continue;
      [action, luck] = [each, luck - Number((n << 53n) / d) / 2 ** 53];
    }
    node = node.children[action];
  }
  const { set, children, cards = [] } = node;
  return {
    node: node.id,
    sees: set ? capitalise(whereIs(set)) : '',
    moveCount: children.length,
    moves: children.slice(0, limit).map(({ id }, action) => ({
      name: set ? abridge(namesAt(set)[action], 30) : '',
      child: id,
    })),
    cards: cards.map((card, holder) => (!set || holder === player ? card : null)),
    end: set
      ? null
      : { history: historyOf(node), payoff: paidAt(open.tree)[node.id][player].toFraction() },
  };
}
