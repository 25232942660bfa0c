import { Fraction, isZero, NOUGHT, ONE } from '../../core/fraction';
import { lazily } from '../../core/memoize';
import { CHANCE, type GameTree, type InfoSet } from '../model/tree';
import { expectedPayoffs, type Behaviour } from './payoffs';
import { bestResponse } from './best-response';

/** The chance of each action, at the players' sets. A set at which nothing is settled yet is left out. */
export type StrategyProfile = Map<InfoSet, Fraction[]>;

export function behaviourOf(play: StrategyProfile): Behaviour {
  return (set, action) => play.get(set)?.[action] ?? null;
}

export function certainly({ actions }: InfoSet, chosen: number): Fraction[] {
  return actions.map((_, action) => (action === chosen ? ONE : NOUGHT));
}

export function playersSets({ sets }: GameTree): InfoSet[] {
  return sets.filter(({ player }) => player !== CHANCE);
}

export function payoffsUnder(tree: GameTree, play: StrategyProfile): Fraction[] {
  return expectedPayoffs(tree, behaviourOf(play));
}

/** Whether no player, all having perfect recall, can gain by changing their own play. */
export function isEquilibrium(tree: GameTree, play: StrategyProfile): boolean {
  return payoffsUnder(tree, play).every((payoff, player) =>
    bestResponse(tree, player, behaviourOf(play)).value.equals(payoff),
  );
}

const AT_RANDOM: Behaviour = ({ actions }) => new Fraction(1, actions.length);

/**
 * Settles each open set with a best reply to the others' play. Where that play never leads to the
 * set, the reply is to moves made at random.
 */
export function withBestReplies(tree: GameTree, partial: StrategyProfile): StrategyProfile {
  const play = new Map(partial);
  for (const player of tree.players.keys()) {
    const open = tree.sets.filter((set) => set.player === player && !play.has(set));
    if (open.length === 0) continue;
    const others: Behaviour = (set, action) => play.get(set)?.[action] ?? AT_RANDOM(set, action);
    const { choices, reach } = bestResponse(tree, player, others);
    const blind = lazily(() => bestResponse(tree, player, AT_RANDOM).choices);
    for (const set of open) {
      const isReached = set.nodes.some(({ id }) => !isZero(reach[id]));
      play.set(set, certainly(set, (isReached ? choices : blind()).get(set) ?? 0));
    }
  }
  return play;
}
