import { ListBuilder, listsFromPairs, longestList, reversed, type Lists } from '../../core/lists';
import type { Progress } from '../../core/progress';
import { PREPARING, type HandSets } from './hand-sets';
import type { Hands } from './hands';
import type { Options } from './options';
import { eachOwnMove, isOut, mayTransfer, type Player } from './rules';

/**
 * One seat's part of the rules, as tables. A player's _state_ is their hands and their ban. A state with
 * no ban has the number of its set of hands, and those with one come after.
 */
export interface Seat {
  count: number;
  players: Player[];
  stateOf(player: Player): number;
  /** By state: its set of hands, which is also the state that it has once its ban is lifted. */
  setOf: Int32Array;
  /** By set: the states that have it. */
  states: Lists;
  /** By state: the states that its player can leave themselves in, on a turn with no hit on another. */
  ownMoves: Lists;
  undoOwn: Lists;
  /** The reverse of the sets' `hits` and `knockOuts`. They give states, since a hit lifts any ban. */
  undoHits: Lists;
  undoKnockOuts: Lists;
}

/** Numbers the states as their moves meet them, and lists those moves. */
function listStates(
  rules: Options,
  seat: number,
  sets: HandSets,
  progress: Progress,
): Pick<Seat, 'players' | 'stateOf' | 'ownMoves'> {
  const players = sets.hands.map((hands): Player => ({ hands, ban: null }));
  const banned = new Map<number, number>();
  function numberOf(hands: Hands, ban: Hands | null): number {
    const set = sets.rank(hands);
    if (ban === null) return set;
    const key = set * sets.count + sets.rank(ban);
    const known = banned.get(key);
    if (known !== undefined) return known;
    banned.set(key, players.length);
    players.push({ hands: sets.hands[set], ban });
    listedIn.push(-1);
    return players.length - 1;
  }

  const ownMoves = new ListBuilder();
  /** By result: the last state that had a move to it. */
  const listedIn = players.map(() => -1);
  let state = 0;
  function listMove(hands: Hands, ban: Hands | null): void {
    const result = numberOf(hands, ban);
    if (listedIn[result] !== state) ownMoves.push(result);
    listedIn[result] = state;
  }
  for (; state < players.length; state++) {
    if (state % 64 === 0) progress(PREPARING, state, players.length);
    if (!isOut(rules, players[state].hands)) eachOwnMove(rules, seat, players[state], listMove);
    ownMoves.endList();
  }
  return {
    players,
    stateOf: ({ hands, ban }) => numberOf(hands, ban),
    ownMoves: ownMoves.finish(),
  };
}

/** Lists of sets, with each set replaced by all of its states. */
function withEveryBan({ first, values }: Lists, states: Lists): Lists {
  const lists = new ListBuilder();
  for (let list = 0; list < first.length - 1; list++) {
    for (let i = first[list]; i < first[list + 1]; i++)
      for (let j = states.first[values[i]]; j < states.first[values[i] + 1]; j++)
        lists.push(states.values[j]);
    lists.endList();
  }
  return lists.finish();
}

function seatTable(rules: Options, seat: number, sets: HandSets, progress: Progress): Seat {
  const listed = listStates(rules, seat, sets, progress);
  const count = listed.players.length;
  const setOf = Int32Array.from(listed.players, ({ hands }) => sets.rank(hands));
  const states = listsFromPairs(sets.count, (add) => setOf.forEach(add));
  const undo = (hits: Lists): Lists => {
    const before = reversed(hits, rules.fingers);
    return count === sets.count ? before : withEveryBan(before, states);
  };
  return {
    ...listed,
    count,
    setOf,
    states,
    undoOwn: reversed(listed.ownMoves),
    undoHits: undo(sets.hits),
    undoKnockOuts: undo(sets.knockOuts),
  };
}

/** A's tables, B's, and so on. Seats with the same moves share theirs. */
export function seatTables(rules: Options, sets: HandSets, progress: Progress): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < rules.players; seat++) {
    const alike = seats.find((_, other) => mayTransfer(rules, other) === mayTransfer(rules, seat));
    seats.push(alike ?? seatTable(rules, seat, sets, progress));
  }
  return seats;
}

/** The most successors, and the most predecessors, that a position can have. */
export function roomFor(
  sets: HandSets,
  seats: Seat[],
): { bufferSize: number; mostPredecessors: number } {
  const longest = (
    table: 'states' | 'ownMoves' | 'undoOwn' | 'undoHits' | 'undoKnockOuts',
  ): number => Math.max(...[...new Set(seats)].map((seat) => longestList(seat[table])));
  const victims = seats.length - 1;
  const strengths = longestList(sets.strengths);
  const hits = strengths * sets.hands[0].length;
  const undoneHits = strengths * longest('undoHits') + longest('undoKnockOuts');
  return {
    bufferSize: victims * hits + longest('ownMoves'),
    mostPredecessors: victims * (longest('states') * undoneHits + longest('undoOwn')),
  };
}
