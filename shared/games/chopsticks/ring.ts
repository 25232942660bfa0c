import type { Lists } from '../../core/lists';
import { lazily, memoize } from '../../core/memoize';
import { recode, type Description, type Game } from '../../graph/model/game';
import type { HandSets } from './hand-sets';
import { seatOf, type Options } from './options';
import { roomFor, type Seat } from './seats';
import { append, striker, strikesByPair } from './strikes';
import type { Tabletop } from './table';

/** Three or four players, on integers. The mover is a position's lowest digit, and each seat's state one more. */
export function numberedRing(
  rules: Options,
  plain: Description<Tabletop>,
  sets: HandSets,
  seats: Seat[],
): Game {
  const { players, fingers } = rules;
  const { firstIn } = sets;
  const protagonist = seatOf(rules);
  const strike = striker(sets, sets.hits, sets.knockOuts, fingers);
  const room = roomFor(sets, seats);
  const undoneOn = memoize(({ undoHits, undoKnockOuts }: Seat): Lists =>
    strikesByPair(sets, striker(sets, undoHits, undoKnockOuts, fingers), room.mostPredecessors),
  );
  /** By victim. A game that is only searched takes no move back, and so never makes them. */
  const undoneHits = lazily(() => seats.map(undoneOn));
  const scales = new Int32Array(players);
  let size = players;
  for (let player = 0; player < players; player++) {
    scales[player] = size;
    size *= seats[player].count;
  }

  /** Each seat's state, in the position last unpacked. */
  const held = new Int32Array(players);
  /** Gives the mover. */
  const unpack = (position: number): number => {
    let rest = (position / players) | 0;
    const mover = position - rest * players;
    for (let player = 0; player < players; player++) {
      const { count } = seats[player];
      const higher = (rest / count) | 0;
      held[player] = rest - higher * count;
      rest = higher;
    }
    return mover;
  };
  const isIn = (player: number): boolean => held[player] >= firstIn;
  const after = (player: number): number => (player === players - 1 ? 0 : player + 1);
  const before = (player: number): number => (player === 0 ? players - 1 : player - 1);
  const nextIn = (from: number): number => {
    let player = after(from);
    while (!isIn(player)) player = after(player);
    return player;
  };

  function successors(position: number, out: Uint32Array): number {
    const mover = unpack(position);
    if (!isIn(mover) || !isIn(protagonist)) return 0;
    const next = nextIn(mover);
    if (next === mover) return 0;
    const { setOf, ownMoves } = seats[mover];
    const hitter = setOf[held[mover]];
    const others = position - mover - held[mover] * scales[mover];
    let count = 0;
    for (let victim = 0; victim < players; victim++) {
      if (victim === mover) continue;
      const scale = scales[victim];
      const rest = others + hitter * scales[mover] - held[victim] * scale + next;
      const from = count;
      count = strike(hitter, seats[victim].setOf[held[victim]], scale, rest, out, count);
      if (victim !== next) continue;
      // A victim who is knocked out loses their turn.
      for (let i = from; i < count; i++)
        if (out[i] < rest + firstIn * scale) out[i] += nextIn(next) - next;
    }
    return append(ownMoves, held[mover], scales[mover], others + next, out, count);
  }

  /** Undoes the hits by `last`. A hit leaves neither player with a ban, whatever they had before. */
  function undoHits(last: number, table: number, out: Uint32Array, count: number): number {
    const hitter = held[last];
    if (hitter >= sets.count) return count;
    const { first, values: states } = seats[last].states;
    const undone = undoneHits();
    for (let victim = 0; victim < players; victim++) {
      if (victim === last || held[victim] >= sets.count) continue;
      if (!isIn(protagonist) && victim !== protagonist) continue;
      const rest = table - held[victim] * scales[victim] - hitter * scales[last] + last;
      const pair = hitter * sets.count + held[victim];
      for (let i = first[hitter]; i < first[hitter + 1]; i++) {
        const offset = rest + states[i] * scales[last];
        count = append(undone[victim], pair, scales[victim], offset, out, count);
      }
    }
    return count;
  }

  function undoOwnMoves(last: number, table: number, out: Uint32Array, count: number): number {
    if (last !== protagonist && !isIn(protagonist)) return count;
    const offset = table - held[last] * scales[last] + last;
    return append(seats[last].undoOwn, held[last], scales[last], offset, out, count);
  }

  function predecessors(position: number, out: Uint32Array): number {
    const mover = unpack(position);
    if (!isIn(mover)) return 0;
    const table = position - mover;
    let count = 0;
    let last = before(mover);
    // With sudden death, a player's own move may have put them out.
    for (; !isIn(last); last = before(last)) count = undoOwnMoves(last, table, out, count);
    count = undoHits(last, table, out, count);
    return last === mover ? count : undoOwnMoves(last, table, out, count);
  }

  const described = recode(
    plain,
    (table) =>
      seats.reduce((sum, seat, i) => sum + seat.stateOf(table.players[i]) * scales[i], table.mover),
    (position) => ({
      mover: unpack(position),
      players: seats.map((seat, player) => seat.players[held[player]]),
    }),
  );
  return {
    ...described,
    ...room,
    turns: described.turns && {
      ...described.turns,
      side: (position) => (position % players === protagonist ? 0 : 1),
    },
    size,
    successors,
    predecessors,
  };
}
