import type { Outcome } from '../../core/players';
import { countAfterHit, isLive, sameHands, transfersOf, withCount, type Hands } from './hands';
import { seatOf, type Options } from './options';

export interface Player {
  hands: Hands;
  /** The hands that this player may not transfer back to on their next turn. */
  ban: Hands | null;
}

/** A position. With two players the mover is always player 0; with more, players keep their seats. */
export interface Table {
  players: readonly Player[];
  mover: number;
}

export type Action = { to: Table } & (
  | { kind: 'hit'; hand: number; victim: number; target: number }
  | { kind: 'transfer'; hand: number; target: number; result: Hands }
  | { kind: 'pass' }
);

export function startingTable(rules: Options): Table {
  const player: Player = { hands: Array<number>(rules.hands).fill(1), ban: null };
  return { players: Array<Player>(rules.players).fill(player), mover: 0 };
}

export function sameTable(a: Table, b: Table): boolean {
  const same = ({ hands, ban }: Player, index: number): boolean => {
    const other = b.players[index];
    return sameHands(hands, other.hands) && (ban ? sameHands(ban, other.ban) : !other.ban);
  };
  return a.mover === b.mover && a.players.every(same);
}

/** The player whom the game is solved for: with two players, the mover. */
function protagonist(rules: Options): number {
  return rules.players === 2 ? 0 : seatOf(rules);
}

export function isOver(rules: Options, { players }: Table): boolean {
  const seat = protagonist(rules);
  if (!isLive(players[seat].hands)) return true;
  return players.every((player, index) => index === seat || !isLive(player.hands));
}

/** How a finished game has ended, for the mover's side. */
export function endingOf(rules: Options, table: Table): Outcome {
  const seat = protagonist(rules);
  const seatWon = isLive(table.players[seat].hands) !== rules.misere;
  return seatWon === (table.mover === seat) ? 'win' : 'loss';
}

/** Whether a ban on going back to `old` would forbid anything. Only such a ban is recorded. */
export function bansAnything(rules: Options, hands: Hands, old: Hands): boolean {
  return transfersOf(rules, hands).some(({ result }) => sameHands(result, old));
}

function passTurn(players: Player[], mover: number): Table {
  if (players.length === 2) return { players: [players[1], players[0]], mover: 0 };
  let next = (mover + 1) % players.length;
  while (!isLive(players[next].hands)) next = (next + 1) % players.length;
  return { players, mover: next };
}

/** Everything that the mover can do. Several actions may lead to the same position. */
export function actionsAt(rules: Options, table: Table): Action[] {
  if (isOver(rules, table)) return [];
  const { players, mover } = table;
  const { hands, ban } = players[mover];
  const after = (index: number, player: Player): Table => {
    const changed = [...players];
    changed[mover] = { hands, ban: null };
    changed[index] = player;
    return passTurn(changed, mover);
  };

  const actions: Action[] = [];
  // Weakest hand first, so that a knock-out is named by the least that achieves it.
  for (let hand = hands.length - 1; hand >= 0; hand--) {
    if (hands[hand] === 0) continue;
    players.forEach((player, victim) => {
      if (victim === mover) return;
      player.hands.forEach((count, target) => {
        if (count === 0) return;
        const hit = withCount(player.hands, target, countAfterHit(rules, count, hands[hand]));
        const to = after(victim, { hands: hit, ban: null });
        actions.push({ kind: 'hit', hand, victim, target, to });
      });
    });
  }
  for (const { giver, receiver, result } of transfersOf(rules, hands)) {
    if (sameHands(result, ban)) continue;
    const banned = rules.banUndo && bansAnything(rules, result, hands);
    const to = after(mover, { hands: result, ban: banned ? hands : null });
    actions.push({ kind: 'transfer', hand: giver, target: receiver, result, to });
  }
  if (rules.passes) actions.push({ kind: 'pass', to: after(mover, { hands, ban: null }) });
  return actions;
}
