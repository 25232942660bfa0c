import { recode, type Description, type Game } from '../../graph/model/game';
import { longestList, reversed, type Lists } from '../../core/lists';
import type { HandSets } from './hand-sets';
import { seatOf, type Options } from './options';
import { duelSpread } from './spread';
import type { Player, Tabletop } from './table';

// Chopsticks on integers, for speed. It knows no rule: it only joins up the tables in `HandSets`.

/** Appends `value * scale + offset` for each value of one list, and returns the new count. */
function append(
  { first, values }: Lists,
  list: number,
  scale: number,
  offset: number,
  out: Uint32Array,
  count: number,
): number {
  for (let i = first[list], end = first[list + 1]; i < end; i++) {
    out[count++] = values[i] * scale + offset;
  }
  return count;
}

type Strike = (
  hitter: number,
  victim: number,
  scale: number,
  offset: number,
  out: Uint32Array,
  count: number,
) => number;

/** Appends what each hit by one set of hands makes of another; or, on reversed tables, undoes. */
function striker({ first, values }: Lists, hits: Lists, knockOuts: Lists, fingers: number): Strike {
  return (hitter, victim, scale, offset, out, count) => {
    const row = victim * fingers;
    for (let i = first[hitter], end = first[hitter + 1]; i < end; i++) {
      count = append(hits, row + values[i], scale, offset, out, count);
    }
    return append(knockOuts, row + values[first[hitter]], scale, offset, out, count);
  };
}

interface Moves {
  strike: Strike;
  unstrike: Strike;
  undoOwn: Lists;
  /** The most successors or predecessors that a position can have. */
  room: number;
}

function movesOf({ fingers, hands, players }: Options, sets: HandSets): Moves {
  const { strengths, hits, knockOuts, ownMoves } = sets;
  const undoOwn = reversed(ownMoves);
  const undoHits = reversed(hits, fingers);
  const undoKnockOuts = reversed(knockOuts, fingers);
  const maxOwnMoves = Math.max(longestList(ownMoves), longestList(undoOwn));
  return {
    strike: striker(strengths, hits, knockOuts, fingers),
    unstrike: striker(strengths, undoHits, undoKnockOuts, fingers),
    undoOwn,
    room: (players - 1) * ((hands + 1) ** 2 + fingers) + maxOwnMoves,
  };
}

/** Two players: a position is `mover's set * sets + other's set`. */
export function numberedDuel(rules: Options, plain: Description<Tabletop>, sets: HandSets): Game {
  const { fingers } = rules;
  const { count: n, firstIn, strengths, ownMoves, hits, knockOuts } = sets;
  const { unstrike, undoOwn, room } = movesOf(rules, sets);
  // An analysis calls `successors` for every position, and it is quicker for having these as constants.
  const { first: firstStrength, values: strength } = strengths;
  const { first: firstHit, values: hit } = hits;
  const { first: firstOwn, values: own } = ownMoves;
  const playerOf = (set: number): Player => ({ hands: sets.hands[set], ban: null });
  return {
    ...recode(
      plain,
      ({ players }) => sets.rank(players[0].hands) * n + sets.rank(players[1].hands),
      (position) => ({
        players: [playerOf(Math.floor(position / n)), playerOf(position % n)],
        mover: 0,
      }),
    ),
    size: n * n,
    spread: duelSpread(sets, fingers),
    bufferSize: room,
    successors(position, out) {
      const mover = (position / n) | 0;
      const other = position - mover * n;
      if (mover < firstIn || other < firstIn) return 0;
      let count = 0;
      const row = other * fingers;
      for (let i = firstStrength[mover], last = firstStrength[mover + 1]; i < last; i++) {
        const list = row + strength[i];
        for (let j = firstHit[list], end = firstHit[list + 1]; j < end; j++)
          out[count++] = Math.imul(hit[j], n) + mover;
      }
      count = append(knockOuts, row + strength[firstStrength[mover]], n, mover, out, count);
      const offset = other * n;
      for (let j = firstOwn[mover], end = firstOwn[mover + 1]; j < end; j++)
        out[count++] = own[j] + offset;
      return count;
    },
    predecessors(position, out) {
      const mover = (position / n) | 0;
      const last = position - mover * n;
      const count = last < firstIn ? 0 : unstrike(last, mover, 1, last * n, out, 0);
      return mover < firstIn ? count : append(undoOwn, last, n, mover, out, count);
    },
  };
}

/** More players, of whom only set 0 is out: the mover is a position's lowest digit, and each seat one more. */
export function numberedRing(rules: Options, plain: Description<Tabletop>, sets: HandSets): Game {
  const { players } = rules;
  const n = sets.count;
  const seat = seatOf(rules);
  const { strike, unstrike, undoOwn, room } = movesOf(rules, sets);
  const scales = Int32Array.from({ length: players }, (_, player) => players * n ** player);
  /** Each seat's set of hands, in the position last unpacked. */
  const held = new Int32Array(players);
  const unpack = (position: number): number => {
    let rest = (position / players) | 0;
    for (let player = 0; player < players; player++) {
      held[player] = rest % n;
      rest = (rest / n) | 0;
    }
    return position % players;
  };
  /** The nearest live player after `from`, going round by `step`. */
  const nearestLive = (from: number, step: number): number => {
    let player = (from + step) % players;
    while (held[player] === 0) player = (player + step) % players;
    return player;
  };
  const isOver = (hands: number): boolean =>
    held[seat] === 0 || hands === held[seat] * scales[seat];

  const described = recode(
    plain,
    (table) =>
      table.players.reduce((sum, { hands }, i) => sum + sets.rank(hands) * scales[i], table.mover),
    (position) => ({
      mover: unpack(position),
      players: Array.from(held, (set) => ({ hands: sets.hands[set], ban: null })),
    }),
  );
  return {
    ...described,
    turns: described.turns && {
      ...described.turns,
      side: (position) => (position % players === seat ? 0 : 1),
    },
    size: players * n ** players,
    bufferSize: room,
    successors(position, out) {
      const mover = unpack(position);
      const own = held[mover];
      const hands = position - mover;
      if (own === 0 || isOver(hands)) return 0;
      const next = nearestLive(mover, 1);
      let count = 0;
      for (let victim = 0; victim < players; victim++) {
        if (victim === mover) continue;
        const rest = hands - held[victim] * scales[victim];
        const from = count;
        count = strike(own, held[victim], scales[victim], rest + next, out, count);
        // A victim who is knocked out loses their turn.
        for (let i = from; i < count && victim === next; i++) {
          if (out[i] === rest + next) out[i] = rest + nearestLive(next, 1);
        }
      }
      const others = hands - own * scales[mover];
      return append(sets.ownMoves, own, scales[mover], others + next, out, count);
    },
    predecessors(position, out) {
      const mover = unpack(position);
      if (held[mover] === 0) return 0;
      const last = nearestLive(mover, players - 1);
      const own = held[last];
      const hands = position - mover;
      let count = 0;
      for (let victim = 0; victim < players; victim++) {
        if (victim === last || (held[seat] === 0 && victim !== seat)) continue;
        const rest = hands - held[victim] * scales[victim];
        count = unstrike(own, held[victim], scales[victim], rest + last, out, count);
      }
      if (isOver(hands)) return count;
      return append(undoOwn, own, scales[last], hands - own * scales[last] + last, out, count);
    },
  };
}
