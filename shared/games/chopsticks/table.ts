import { otherSide, playerLetter, type Outcome, type Side } from '../../core/players';
import { sameHands, type Hands } from './hands';
import { seatOf, type Options } from './options';
import { hitsOn, isOut, ownMovesOf, transfersOf, type OwnMove } from './rules';

export interface Player {
  hands: Hands;
  /** The hands that this player may not transfer back to on their next turn. */
  ban: Hands | null;
}

/** A position. With two players the mover is always player 0; with more, players keep their seats. */
export interface Tabletop {
  players: readonly Player[];
  mover: number;
  /** Which of two players the mover is, where that matters. */
  turn?: Side;
}

export type Action = { to: Tabletop } & (
  OwnMove | { kind: 'hit'; hand: number; victim: number; target: number }
);

/** Whether a position of two players must say who is to move, since their moves differ. */
export function namesMover(rules: Options): boolean {
  return rules.players === 2 && rules.transfers && rules.mayTransfer !== 'both';
}

export function startingTable(rules: Options): Tabletop {
  const player: Player = { hands: Array<number>(rules.hands).fill(rules.startFingers), ban: null };
  const turn = namesMover(rules) ? 0 : undefined;
  return { players: Array<Player>(rules.players).fill(player), mover: 0, turn };
}

export function sameTable(a: Tabletop, b: Tabletop): boolean {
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

export function isOver(rules: Options, { players }: Tabletop): boolean {
  const seat = protagonist(rules);
  if (isOut(rules, players[seat].hands)) return true;
  return players.every((player, index) => index === seat || isOut(rules, player.hands));
}

/** How a finished game has ended, for the mover's side. */
export function endingOf(rules: Options, table: Tabletop): Outcome {
  const seat = protagonist(rules);
  const seatWon = isOut(rules, table.players[seat].hands) === rules.misere;
  return seatWon === (table.mover === seat) ? 'win' : 'loss';
}

/** Whether a ban on going back to `old` would forbid anything. Only such a ban is recorded. */
export function bansAnything(rules: Options, hands: Hands, old: Hands): boolean {
  return transfersOf(rules, hands).some(({ result }) => sameHands(result, old));
}

function passTurn(rules: Options, { mover, turn }: Tabletop, players: Player[]): Tabletop {
  if (players.length === 2)
    return {
      players: [players[1], players[0]],
      mover: 0,
      turn: turn === undefined ? undefined : otherSide(turn),
    };
  let next = (mover + 1) % players.length;
  while (isOut(rules, players[next].hands)) next = (next + 1) % players.length;
  return { players, mover: next };
}

/** Everything that the mover can do. Several actions may lead to the same position. */
export function actionsAt(rules: Options, table: Tabletop): Action[] {
  if (isOver(rules, table)) return [];
  const { players, mover, turn } = table;
  const { hands, ban } = players[mover];
  const after = (index: number, player: Player): Tabletop => {
    const changed = [...players];
    changed[mover] = { hands, ban: null };
    changed[index] = player;
    return passTurn(rules, table, changed);
  };

  const actions: Action[] = [];
  // Weakest hand first, so that a knock-out is named by the least that achieves it.
  for (let hand = hands.length - 1; hand >= 0; hand--) {
    if (hands[hand] === 0) continue;
    players.forEach((player, victim) => {
      if (victim === mover || isOut(rules, player.hands)) return;
      for (const { target, result } of hitsOn(rules, player.hands, hands[hand])) {
        const to = after(victim, { hands: result, ban: null });
        actions.push({ kind: 'hit', hand, victim, target, to });
      }
    });
  }
  const mayTransfer = ['both', playerLetter(turn ?? mover)].includes(rules.mayTransfer);
  for (const move of ownMovesOf(rules, hands)) {
    const { kind, result } = move;
    if (kind === 'transfer' && (!mayTransfer || sameHands(result, ban))) continue;
    const banned = kind === 'transfer' && rules.banUndo && bansAnything(rules, result, hands);
    const to = after(mover, { hands: result, ban: banned ? hands : null });
    // The move is this call's own, and a copy of it would take longer than all the rest.
    actions.push(Object.assign(move, { to }));
  }
  return actions;
}
