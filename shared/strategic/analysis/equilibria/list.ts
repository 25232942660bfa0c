import { tooLarge } from '../../../core/errors';
import { isZero, NOUGHT, ONE, overOneDenominator, type Fraction } from '../../../core/fraction';
import type { Progress } from '../../../core/progress';
import { compareText } from '../../../core/text';
import { isMatrix } from '../../model/matrix';
import type { GameTree } from '../../model/tree';
import { everyInduction } from '../backward-induction';
import { payoffRows, payoffTable, pureEquilibria, whyNoTable } from '../normal-form';
import type { Behaviour } from '../payoffs';
import {
  certainly,
  isEquilibrium,
  payoffsUnder,
  playersSets,
  withBestReplies,
  type StrategyProfile,
} from '../play';
import { playFrom } from '../sequence-form';
import { hasPerfectInformation, sequences } from '../sequences';
import type { Strategy } from '../strategies';
import { emptyThreat, playIn, subgamePerfectPlay, workBack, type Threat } from '../subgames';
import { extremeEquilibria } from './bimatrix';

/** Each is checked over the whole tree, so a list has no more of them than these allow. */
const MAX_LISTED = 5000;
const MAX_CHECKED_NODES = { matrix: 1_000_000, tree: 100_000 };
/** A larger tree of perfect information is not checked a second time, subgame by subgame. */
const MAX_STAGED_NODES = 20_000;

export interface Equilibrium {
  /** At every set, reached or not. */
  play: StrategyProfile;
  payoffs: Fraction[];
  pure: boolean;
  /** Null if it is subgame-perfect. */
  threat: Threat | null;
  /** For two players: those in one continuum have one number, from 1. Null if it stands alone. */
  continuum: number | null;
}

export interface EquilibriumList {
  /** The subgame-perfect ones come first. */
  all: Equilibrium[];
  /** Which kinds the list has every one of. A pure one stands for all that differ only where a player's own moves never lead. */
  has: { extreme: boolean; pure: boolean; purePerfect: boolean };
}

/** A mixture of a player's reduced strategies, as chances at the sets that it can reach. */
function playOfMix(
  tree: GameTree,
  player: number,
  strategies: Strategy[],
  mix: Fraction[],
): StrategyProfile {
  const own = sequences(tree)[player];
  const weights = Array<bigint>(own.count).fill(0n);
  for (const [index, weight] of overOneDenominator(mix).wholes.entries())
    for (const [set, action] of strategies[index])
      weights[own.first[set.number - 1] + action] += weight;
  return playFrom(own, weights);
}

/** What the normal form gives: for up to two players every extreme equilibrium, or else the pure ones. */
function fromNormalForm(
  tree: GameTree,
  most: number,
  progress: Progress,
): { plays: StrategyProfile[]; extreme: boolean; pure: boolean } {
  if (whyNoTable(tree, true) !== null) return { plays: [], extreme: false, pure: false };
  const table = payoffTable(tree, true, progress);
  const { strategies } = table;
  const extremes =
    tree.players.length === 2
      ? extremeEquilibria([payoffRows(table, 0), payoffRows(table, 1)], progress)
      : null;
  const asMixes = (chosen: number[]): Fraction[][] =>
    strategies.map((all, player) =>
      all.map((_, index) => (index === chosen[player] ? ONE : NOUGHT)),
    );
  const mixes =
    extremes ??
    pureEquilibria(table)
      .slice(0, most + 1)
      .map(asMixes);
  const plays = mixes.slice(0, most).map((mix): StrategyProfile => {
    const parts = mix.map((own, player) => playOfMix(tree, player, strategies[player], own));
    return new Map(parts.flatMap((part) => [...part]));
  });
  const isWhole = mixes.length <= most;
  return {
    plays,
    extreme: isWhole && (extremes !== null || tree.players.length === 1),
    pure: isWhole,
  };
}

/** Settles the sets that a player's own moves never lead to, in a subgame-perfect way if one is at hand. */
function completed(
  tree: GameTree,
  partial: StrategyProfile,
  perfect: StrategyProfile | null,
): StrategyProfile {
  if (partial.size === playersSets(tree).length) return partial;
  const borrowed = perfect && new Map([...perfect, ...partial]);
  if (borrowed && emptyThreat(tree, borrowed) === null) return borrowed;
  return workBack(tree, (stage) => {
    const known = playIn(stage, partial);
    return known.size === 0 && perfect
      ? playIn(stage, perfect)
      : withBestReplies(stage.tree, known);
  });
}

/** One player's play, as far as their own moves can lead. Two that are alike here pay alike against anything. */
function planText(tree: GameTree, player: number, play: StrategyProfile): string {
  const { sets, first, before } = sequences(tree)[player];
  const played = new Set([0]);
  const texts = sets.map((set, index) => {
    if (!played.has(before[index])) return '';
    const chances = play.get(set) ?? [];
    for (const [action, chance] of chances.entries())
      if (!isZero(chance)) played.add(first[index] + action);
    return chances.map((chance) => chance.toFraction()).join();
  });
  return `${player} ${texts.join(';')}`;
}

/** If two equilibria share one player's plan, so does every mixture of them, and that is an equilibrium too. */
function numberContinua(tree: GameTree, all: Equilibrium[]): void {
  const plans = new Map(
    all.map((each) => [each, [0, 1].map((player) => planText(tree, player, each.play))]),
  );
  const sharing = new Map<string, Equilibrium[]>();
  for (const [each, texts] of plans)
    for (const text of texts) sharing.set(text, [...(sharing.get(text) ?? []), each]);

  let count = 0;
  for (const start of all) {
    if (start.continuum !== null) continue;
    const joined = new Set([start]);
    for (const each of joined) {
      for (const text of plans.get(each) ?? []) {
        for (const other of sharing.get(text) ?? []) joined.add(other);
        sharing.delete(text);
      }
    }
    if (joined.size === 1) continue;
    count++;
    for (const each of joined) each.continuum = count;
  }
}

function checked(tree: GameTree, play: StrategyProfile): Equilibrium {
  if (!isEquilibrium(tree, play))
    throw new Error('An equilibrium was found that a best reply beats.');
  const isKnownPerfect =
    isMatrix(tree) || (tree.nodes.length > MAX_STAGED_NODES && hasPerfectInformation(tree));
  return {
    play,
    payoffs: payoffsUnder(tree, play),
    pure: [...play.values()].every((chances) => chances.some((chance) => chance.equals(ONE))),
    threat: isKnownPerfect ? null : emptyThreat(tree, play),
    continuum: null,
  };
}

function pureInductions(tree: GameTree, most: number, progress: Progress): StrategyProfile[] {
  const plays: StrategyProfile[] = [];
  for (const { choices } of everyInduction(tree, progress)) {
    plays.push(new Map([...choices].map(([set, action]) => [set, certainly(set, action)])));
    if (plays.length === most) break;
  }
  return plays;
}

function playOf(tree: GameTree, behaviour: Behaviour): StrategyProfile {
  return new Map(
    playersSets(tree).map((set) => [
      set,
      set.actions.map((_, action) => behaviour(set, action) ?? NOUGHT),
    ]),
  );
}

/** The equilibria of a tree with perfect recall. `solution` is a subgame-perfect one, if one is known, and comes first. */
export function findEquilibria(
  tree: GameTree,
  solution: Behaviour | null,
  progress: Progress,
): EquilibriumList {
  const { players, nodes } = tree;
  const isVast = nodes.length > MAX_STAGED_NODES;
  const affordable = MAX_CHECKED_NODES[isMatrix(tree) ? 'matrix' : 'tree'] / nodes.length;
  const most = isVast ? 1 : Math.min(MAX_LISTED, Math.floor(affordable));
  const inductions = hasPerfectInformation(tree) ? pureInductions(tree, most + 1, progress) : [];
  if (players.length > 2 && !solution) {
    const refusal = whyNoTable(tree, true);
    if (refusal !== null)
      throw tooLarge(
        `With ${players.length} players, equilibria are sought in the normal form. ${refusal}`,
      );
  }
  const found =
    isVast && inductions.length > 0
      ? { plays: [], extreme: false, pure: false }
      : fromNormalForm(tree, most, progress);

  // In a matrix every equilibrium is subgame-perfect, so there is no need of another.
  const needsOne = players.length === 2 && !(isMatrix(tree) && found.plays.length > 0);
  let perfect = solution && playOf(tree, solution);
  if (!perfect && needsOne) perfect = subgamePerfectPlay(tree, progress);

  const sets = playersSets(tree);
  const textOf = (play: StrategyProfile): string =>
    sets.map((set) => play.get(set)?.map((chance) => chance.toFraction())).join(';');
  const plays = [
    // A matrix's whole list has no room for one that is not extreme.
    ...(perfect && !(isMatrix(tree) && found.extreme) ? [perfect] : []),
    ...inductions.slice(0, most),
    ...found.plays.map((partial) => completed(tree, partial, perfect)),
  ];
  const distinct = [...new Map(plays.map((play) => [textOf(play), play]))];
  const solutionText = solution && perfect && textOf(perfect);
  const all = distinct.map(([text, play], index) => {
    progress('Checking equilibria by best reply', index, distinct.length);
    return { ...checked(tree, play), text, isSolution: text === solutionText };
  });
  all.sort(
    (a, b) =>
      Number(b.isSolution) - Number(a.isSolution) ||
      Number(a.threat !== null) - Number(b.threat !== null) ||
      Number(b.pure) - Number(a.pure) ||
      compareText(b.text, a.text),
  );
  if (players.length === 2) numberContinua(tree, all);
  const purePerfect = inductions.length > 0 && inductions.length <= most;
  return { all, has: { extreme: found.extreme, pure: found.pure, purePerfect } };
}
