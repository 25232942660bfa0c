import { otherSide, type Outcome, type Side } from '../../core/players';
import { sameHands, withCount, type Hands } from './hands';
import { seatOf, type Options } from './options';
import { eachHit, eachOwnMove, isOut, type OwnMoveKind, type Player } from './rules';

/** A position. With two players the mover is always player 0; with more, players keep their seats. */
export interface Tabletop {
  players: readonly Player[];
  mover: number;
  /** Which of two players the mover is, where that matters. */
  turn?: Side;
}

/** A turn, in which the mover's `hand` acts on `target`. A pass has 0 for both. */
export type Action = { to: Tabletop; hand: number; target: number } & (
  { kind: OwnMoveKind; result: Hands } | { kind: 'hit'; victim: number }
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
  const { hands } = players[mover];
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
      eachHit(rules, player.hands, hands[hand], (target, count) => {
        const to = after(victim, { hands: withCount(player.hands, target, count), ban: null });
        actions.push({ kind: 'hit', hand, victim, target, to });
      });
    });
  }
  eachOwnMove(rules, turn ?? mover, players[mover], (lent, ban, kind, hand, target) => {
    const result = lent.slice();
    actions.push({ kind, hand, target, result, to: after(mover, { hands: result, ban }) });
  });
  return actions;
}
