import { badInput } from '../../core/errors';
import {
  isZero,
  NOUGHT,
  ONE,
  showExact,
  showRounded,
  total,
  type Fraction,
} from '../../core/fraction';
import { memoize } from '../../core/memoize';
import { abridge, formatCount, formatList, pluralise } from '../../core/text';
import { joinSentences } from '../../document/figure';
import {
  findEquilibria,
  type Equilibrium,
  type EquilibriumList,
} from '../analysis/equilibria/list';
import { reachChances, type Behaviour } from '../analysis/payoffs';
import { behaviourOf } from '../analysis/play';
import type { Strategy } from '../analysis/strategies';
import type { Threat } from '../analysis/subgames';
import { CHANCE, type InfoSet, type TreeNode } from '../model/tree';
import type { EquilibriaReport, EquilibriumReport } from '../results';
import type { TreeParams } from './methods';
import { shownTable } from './normal-form';
import { historyOf, namesAt, showPayoff, solutionOf, type OpenTree } from './open';
import { whereIs } from './strategies';

export const MAX_ROWS = 300;
/** A belief is written out over no more nodes than this. */
const MAX_BELIEVED = 8;
const LONGEST_CHANCE = 16;

/** Throws if the game has imperfect recall, or is too large. */
export const equilibriaOf = memoize((open: OpenTree): EquilibriumList => {
  if (open.tree.players.length === 0) throw badInput('This tree has no players.');
  const solution = solutionOf(open);
  if (solution.equilibria) return solution.equilibria;
  if (!solution.method) throw badInput(solution.why);
  return findEquilibria(open.tree, solution.behaviour, open.progress);
});

/** A study may name one that the tree no longer has. */
export function equilibriumAt(open: OpenTree, index: number): Equilibrium | undefined {
  if (open.tree.players.length === 0 || !solutionOf(open).method) return undefined;
  return equilibriaOf(open).all.at(index);
}

/** The sets at which there is something to choose, player by player. There may be only the first of them. */
export function listedChoices({ tree }: OpenTree): { listed: InfoSet[]; count: number } {
  const all = tree.sets.filter(({ player, actions }) => player !== CHANCE && actions.length > 1);
  return { listed: all.slice(0, MAX_ROWS).sort((a, b) => a.player - b.player), count: all.length };
}

function showChance(chance: Fraction): string {
  return showExact(chance, LONGEST_CHANCE);
}

export function describePlay(set: InfoSet, behaviour: Behaviour, show = showChance): string {
  const played = namesAt(set).flatMap((name, action) => {
    const chance = behaviour(set, action) ?? ONE;
    if (isZero(chance)) return [];
    if (chance.equals(ONE)) return name;
    // A name that ends in a digit would run into its chance.
    return /\d$/.test(name) ? `${name} (${show(chance)})` : `${name} ${show(chance)}`;
  });
  return played.join(', ');
}

export function describeWhere({ overview }: OpenTree, set: InfoSet): string {
  const player = overview.players[set.player];
  return overview.matrix ? player : `${player}, ${whereIs(set)}`;
}

/** By Bayes's rule: the chance of each of a set's nodes, given that play has come to one of them. */
function describeBelief({ nodes }: InfoSet, reach: Fraction[]): string {
  const sum = total(nodes.map(({ id }) => reach[id]));
  if (isZero(sum)) return 'off the path';
  if (nodes.length === 1) return '';
  const possible = nodes.filter(({ id }) => !isZero(reach[id]));
  const beliefs = possible
    .slice(0, MAX_BELIEVED)
    .map(
      (node) => `${showExact(reach[node.id].div(sum), LONGEST_CHANCE)} after ${historyOf(node)}`,
    );
  return [...beliefs, ...(possible.length > MAX_BELIEVED ? ['…'] : [])].join('; ');
}

function describeThreat(open: OpenTree, threat: Threat, behaviour: Behaviour): string {
  const { subgame, set, better, payoff, best } = threat;
  const player = open.overview.players[set.player];
  const where = set.nodes.includes(subgame) ? 'there' : `at “${whereIs(set)}”`;
  return joinSentences(
    `It is no equilibrium of the subgame after ${historyOf(subgame)}, which play never reaches.`,
    `${player} threatens ${describePlay(set, behaviour)} ${where}, and would get ${showPayoff(open, payoff)}.`,
    `With ${namesAt(set)[better]}, ${player} could get ${showPayoff(open, best)}, so the threat is not credible.`,
  );
}

/** The probability of each pure strategy, when the moves are drawn apart at each set. */
export function mixOver(strategies: Strategy[], { play }: Equilibrium): Fraction[] {
  return strategies.map((strategy) =>
    [...strategy].reduce(
      (chance, [set, action]) => chance.mul(play.get(set)?.[action] ?? NOUGHT),
      ONE,
    ),
  );
}

/** Each player's play, set after set. */
function summaryOf(open: OpenTree, { play }: Equilibrium): string[] {
  const { listed } = listedChoices(open);
  return open.tree.players.map((_, player) => {
    const own = listed.filter((set) => set.player === player);
    const moves = own.map((set) => describePlay(set, behaviourOf(play)));
    return abridge(moves.join(' · '), open.overview.matrix ? Infinity : 120) || 'no choice';
  });
}

/**
 * For each of some equilibria whose summaries are alike: a player's exact play at just enough
 * sets to tell them apart. It is empty if that player plays the same in them all.
 */
function differencesOf(open: OpenTree, alike: Equilibrium[], player: number): string[] {
  let differences = alike.map(() => '');
  for (const set of open.tree.sets.filter((each) => each.player === player)) {
    const where = open.overview.matrix ? '' : `${whereIs(set)}: `;
    const longer = alike.map(({ play }, index) => {
      const exact = describePlay(set, behaviourOf(play), (chance) => chance.toFraction());
      return `${differences[index]}${differences[index] && '; '}${where}${exact}`;
    });
    if (new Set(longer).size > new Set(differences).size) differences = longer;
  }
  return differences;
}

/** By equilibrium and player. A summary may be rounded or cut short, but never into another's. */
function summariesOf(open: OpenTree, equilibria: Equilibrium[]): string[][] {
  const summaries = equilibria.map((each) => summaryOf(open, each));
  for (const player of open.tree.players.keys()) {
    const groups = new Map<string, number[]>();
    for (const [index, own] of summaries.entries())
      groups.set(own[player], [...(groups.get(own[player]) ?? []), index]);
    for (const [summary, indices] of groups) {
      if (indices.length === 1) continue;
      const alike = indices.map((index) => equilibria[index]);
      for (const [place, exact] of differencesOf(open, alike, player).entries())
        if (exact !== '')
          summaries[indices[place]][player] = open.overview.matrix
            ? exact
            : `${summary} (${exact})`;
    }
  }
  return summaries;
}

/** A fraction whose size cannot be seen at a glance has its decimal beside it. */
export function showWithDecimal(open: OpenTree, payoff: Fraction): string {
  const shown = showPayoff(open, payoff);
  return /\/\d{4}/.test(shown) ? `${shown} (≈${showRounded(payoff)})` : shown;
}

export function describeShares(open: OpenTree, payoffs: Fraction[]): string {
  const { players } = open.overview;
  return formatList(players.map((name, i) => `${name} gets ${showWithDecimal(open, payoffs[i])}`));
}

export function equilibriaVerdict(open: OpenTree, { all, has }: EquilibriumList): string {
  const { players, matrix } = open.overview;
  const kind = players.length > 2 && has.pure ? 'pure ' : '';
  if (all.length === 0) return 'There is no pure equilibrium.';
  const isCounted = has.extreme || kind !== '';
  if (all.length === 1 && isCounted) {
    const [only] = all;
    const moves = summaryOf(open, only).map((move, player) => `${players[player]} plays ${move}`);
    const what = matrix && only.pure ? formatList(moves) : describeShares(open, only.payoffs);
    return `One ${kind || (only.pure ? '' : 'mixed ')}equilibrium: ${what}.`;
  }
  const count = pluralise(all.length, `${kind}equilibrium`, `${kind}equilibria`);
  if (!isCounted) return `At least ${count}.`;
  const continua = new Set(all.flatMap(({ continuum }) => continuum ?? [])).size;
  if (continua > 0) {
    const where = continua > 1 ? ` in ${continua} continua` : '';
    return `Infinitely many equilibria${where}, of which ${formatCount(all.length)} are extreme.`;
  }
  const pure = all.filter((each) => each.pure).length;
  const perfect = all.filter(({ threat }) => !threat).length;
  if (!matrix) return `${count}, ${perfect === all.length ? 'all' : perfect} subgame-perfect.`;
  if (kind !== '') return `${count}.`;
  if (pure === all.length) return `${count}: all pure.`;
  return `${count}: ${pure === 0 ? 'all' : `${pure} pure and ${all.length - pure}`} mixed.`;
}

/** What the list holds, and what it may lack. */
export function describeList({ overview }: OpenTree, { all, has }: EquilibriumList): string {
  const { players, matrix, perfectInformation } = overview;
  const wholeKinds = [
    has.pure && 'every pure equilibrium',
    has.purePerfect && 'every pure subgame-perfect equilibrium',
  ].filter((kind) => kind !== false);
  const holds =
    wholeKinds.length > 0 &&
    (all.length > 0 ? `It has ${formatList(wholeKinds)}.` : 'Every pure strategy was tried.');
  let extent = 'The list has every extreme equilibrium.';
  if (!has.extreme && players.length > 2)
    extent = joinSentences(
      `With ${players.length} players, mixed equilibria were not sought.`,
      holds,
      !holds && 'The list is not complete.',
    );
  else if (!has.extreme)
    extent = joinSentences(
      'The game is too large to find them all, so the list is not complete.',
      holds,
    );
  return joinSentences(
    extent,
    !matrix &&
      perfectInformation &&
      has.extreme &&
      has.purePerfect &&
      'It also has every pure subgame-perfect one.',
    all.some(({ continuum }) => continuum !== null) &&
      'In a continuum, any two that share one player’s strategy can be mixed into another.',
    all.length > 0 && 'Each is exact, and checked by best reply.',
  );
}

export function equilibriaReport(open: OpenTree): EquilibriaReport {
  const list = equilibriaOf(open);
  const listed = list.all.slice(0, MAX_ROWS);
  const summaries = summariesOf(open, listed);
  return {
    verdict: equilibriaVerdict(open, list),
    extent: describeList(open, list),
    complete: list.has.extreme,
    total: list.all.length,
    rows: listed.map((each, index) => ({
      plays: summaries[index],
      payoffs: each.payoffs.map((payoff) => showWithDecimal(open, payoff)),
      pure: each.pure,
      subgamePerfect: each.threat === null,
      continuum: each.continuum,
    })),
  };
}

export function equilibriumReport(
  open: OpenTree,
  { index, reduced }: TreeParams<'treeEquilibrium'>,
): EquilibriumReport | null {
  const equilibrium = equilibriumAt(open, index);
  if (!equilibrium) return null;
  const { play, threat } = equilibrium;
  const behaviour = behaviourOf(play);
  const reach = reachChances(open.tree, behaviour);
  const { listed } = listedChoices(open);
  const beliefs = listed.map((set) => (open.overview.matrix ? '' : describeBelief(set, reach)));
  const believed = (cell: string): string[] => (beliefs.some(Boolean) ? [cell] : []);
  const shown = (chance: Fraction): string => (isZero(chance) ? '' : showChance(chance));
  const firstNode = ({ nodes }: InfoSet): TreeNode => nodes[0];
  return {
    table: {
      columns: ['Where', 'Play', ...believed('Belief')],
      rows: listed.map((set, row) => [
        describeWhere(open, set),
        describePlay(set, behaviour),
        ...believed(beliefs[row]),
      ]),
    },
    nodes: listed.map((set) => firstNode(set).id),
    threat: threat && { words: describeThreat(open, threat, behaviour), node: threat.subgame.id },
    mix:
      shownTable(open, reduced)?.strategies.map((own) => mixOver(own, equilibrium).map(shown)) ??
      null,
  };
}

/** An equilibrium in full, with fractions as plain text. */
export interface ExactEquilibrium {
  payoffs: string[];
  subgamePerfect: boolean;
  /** For a matrix: by player, the probability of each strategy. */
  mix?: string[][];
  /** By "player:set", as a file numbers them. */
  behaviour: Record<string, string[]>;
}

export function exactEquilibria(open: OpenTree): { complete: boolean; all: ExactEquilibrium[] } {
  const { all, has } = equilibriaOf(open);
  const sets = open.tree.sets.filter(({ player }) => player !== CHANCE);
  const texts = (fractions: Fraction[] = []): string[] =>
    fractions.map((each) => each.toFraction());
  const keyOf = (set: InfoSet): string => `${set.player + 1}:${set.numberInFile ?? set.number}`;
  const isMixture =
    sets.length === open.tree.players.length && (open.overview.matrix || sets.length === 1);
  return {
    complete: has.extreme,
    all: all.map(({ payoffs, play, threat }) => ({
      payoffs: texts(payoffs),
      mix: isMixture ? sets.map((set) => texts(play.get(set))) : undefined,
      subgamePerfect: threat === null,
      behaviour: Object.fromEntries(sets.map((set) => [keyOf(set), texts(play.get(set))])),
    })),
  };
}
