import { recode, type Description, type Game } from '../../graph/model/game';
import {
  moverOf,
  movesWithMover,
  numberWithMover,
  withoutMover,
  type Moves,
} from '../../graph/model/with-mover';
import type { HandSets } from './hand-sets';
import type { Options } from './options';
import type { Player } from './rules';
import { roomFor, type Seat } from './seats';
import { duelSpread } from './spread';
import { append, striker } from './strikes';
import { namesMover, type Tabletop } from './table';

// Two players, on integers. It knows no rule: it only joins up the tables. A position is
// `mover's state * other's states + other's state`, so a move exchanges the two digits.

function numberOf([mover, other]: readonly Player[], moving: Seat, waiting: Seat): number {
  return moving.stateOf(mover) * waiting.count + waiting.stateOf(other);
}

function playersAt(position: number, moving: Seat, waiting: Seat): Player[] {
  const mover = Math.floor(position / waiting.count);
  return [moving.players[mover], waiting.players[position % waiting.count]];
}

/** One seat's moves against another, and their undoing. */
function movesOf(fingers: number, sets: HandSets, moving: Seat, waiting: Seat): Moves {
  const { count: setCount, firstIn, knockOuts } = sets;
  const { count: movers, setOf: setOfMover, states, undoOwn } = moving;
  const { count: others, setOf: setOfOther } = waiting;
  const unstrike = striker(sets, waiting.undoHits, waiting.undoKnockOuts, fingers);
  // An analysis calls `successors` for every position, and it is quicker for having these as constants.
  const { first: firstStrength, values: strength } = sets.strengths;
  const { first: firstHit, values: hit } = sets.hits;
  const { first: firstOwn, values: own } = moving.ownMoves;
  return {
    successors(position, out) {
      const mover = (position / others) | 0;
      const other = position - mover * others;
      if (mover < firstIn || other < firstIn) return 0;
      let count = 0;
      const hitter = setOfMover[mover];
      const row = setOfOther[other] * fingers;
      for (let i = firstStrength[hitter], last = firstStrength[hitter + 1]; i < last; i++) {
        const list = row + strength[i];
        for (let j = firstHit[list], end = firstHit[list + 1]; j < end; j++)
          out[count++] = Math.imul(hit[j], movers) + hitter;
      }
      count = append(knockOuts, row + strength[firstStrength[hitter]], movers, hitter, out, count);
      const offset = other * movers;
      for (let j = firstOwn[mover], end = firstOwn[mover + 1]; j < end; j++)
        out[count++] = own[j] + offset;
      return count;
    },
    predecessors(position, out) {
      const other = (position / movers) | 0;
      const moved = position - other * movers;
      let count = 0;
      // A hit leaves neither player with a ban, whatever they had before.
      if (moved >= firstIn && moved < setCount && other < setCount) {
        for (let i = states.first[moved], end = states.first[moved + 1]; i < end; i++)
          count = unstrike(moved, other, 1, states.values[i] * others, out, count);
      }
      return other < firstIn ? count : append(undoOwn, moved, others, other, out, count);
    },
  };
}

/** Where the two have the same moves, a position need not say which of them is the mover. */
function evenDuel(rules: Options, plain: Description<Tabletop>, sets: HandSets, seat: Seat): Game {
  const room = roomFor(sets, [seat, seat]);
  const hasBans = seat.count > sets.count;
  return {
    ...recode(
      plain,
      ({ players }) => numberOf(players, seat, seat),
      (position) => ({ players: playersAt(position, seat, seat), mover: 0 }),
    ),
    ...movesOf(rules.fingers, sets, seat, seat),
    ...room,
    size: seat.count ** 2,
    spread: hasBans ? undefined : duelSpread(sets, seat.ownMoves, rules.fingers, room.bufferSize),
  };
}

export function numberedDuel(
  rules: Options,
  plain: Description<Tabletop>,
  sets: HandSets,
  seats: Seat[],
): Game {
  const [a, b] = seats;
  if (!namesMover(rules)) return evenDuel(rules, plain, sets, a);
  const described = recode(
    plain,
    ({ players, turn = 0 }) =>
      numberWithMover(numberOf(players, seats[turn], seats[1 - turn]), turn),
    (position) => {
      const turn = moverOf(position);
      const players = playersAt(withoutMover(position), seats[turn], seats[1 - turn]);
      return { players, mover: 0, turn };
    },
  );
  return {
    ...described,
    ...movesWithMover(movesOf(rules.fingers, sets, a, b), movesOf(rules.fingers, sets, b, a)),
    ...roomFor(sets, seats),
    turns: described.turns && { ...described.turns, side: moverOf },
    size: 2 * a.count * b.count,
  };
}
