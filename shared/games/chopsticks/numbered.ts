import { recode, type Description, type Game } from '../../model/game';
import { longestList, type Lists } from '../../model/lists';
import { reversed, type HandSets } from './hand-sets';
import { seatOf, type Options } from './options';
import type { Table } from './table';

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

/** Two players and no undo ban: a position is `mover's set * sets + other's set`. */
export function numberedDuel(rules: Options, plain: Description<Table>, sets: HandSets): Game {
  const { fingers, passes } = rules;
  const { count: n, strengths, transfers } = sets;
  const untransfers = reversed(transfers, 1);
  const [unhits, unknockOuts] = [reversed(sets.hits, fingers), reversed(sets.knockOuts, fingers)];
  const strike = striker(strengths, sets.hits, sets.knockOuts, fingers);
  const unstrike = striker(strengths, unhits, unknockOuts, fingers);
  const mostTransfers = Math.max(longestList(transfers), longestList(untransfers));
  const playerOf = (set: number): Table['players'][number] => ({
    hands: sets.hands[set],
    ban: null,
  });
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
    bufferSize: rules.hands * (rules.hands + 1) + fingers + mostTransfers + 1,
    successors(position, out) {
      const mover = (position / n) | 0;
      const other = position - mover * n;
      if (mover === 0 || other === 0) return 0;
      let count = strike(mover, other, n, mover, out, 0);
      count = append(transfers, mover, 1, other * n, out, count);
      if (passes) out[count++] = other * n + mover;
      return count;
    },
    predecessors(position, out) {
      const mover = (position / n) | 0;
      const last = position - mover * n;
      if (last === 0) return 0;
      let count = unstrike(last, mover, 1, last * n, out, 0);
      if (mover === 0) return count;
      count = append(untransfers, last, n, mover, out, count);
      if (passes) out[count++] = last * n + mover;
      return count;
    },
  };
}

/** More players and no undo ban: the mover is a position's lowest digit, and each seat one more. */
export function numberedRing(rules: Options, plain: Description<Table>, sets: HandSets): Game {
  const { players } = rules;
  const seat = seatOf(rules);
  const scales = Array.from({ length: players }, (_, player) => players * sets.count ** player);
  const setAt = (position: number, player: number): number =>
    ((position / scales[player]) | 0) % sets.count;
  const strike = striker(sets.strengths, sets.hits, sets.knockOuts, rules.fingers);
  const described = recode(
    plain,
    (table) =>
      table.players.reduce((sum, { hands }, i) => sum + sets.rank(hands) * scales[i], table.mover),
    (position) => ({
      players: scales.map((_, i) => ({ hands: sets.hands[setAt(position, i)], ban: null })),
      mover: position % players,
    }),
  );
  const nextLive = (position: number, mover: number): number => {
    let next = (mover + 1) % players;
    while (setAt(position, next) === 0) next = (next + 1) % players;
    return next;
  };
  return {
    ...described,
    turns: described.turns && {
      ...described.turns,
      side: (position) => (position % players === seat ? 0 : 1),
    },
    size: players * sets.count ** players,
    bufferSize: players * rules.hands ** 2 + longestList(sets.transfers) + 1,
    successors(position, out) {
      const mover = position % players;
      const own = setAt(position, mover);
      const hands = position - mover;
      const seatSet = setAt(position, seat);
      if (own === 0 || seatSet === 0 || hands === seatSet * scales[seat]) return 0;
      const next = nextLive(hands, mover);
      let count = 0;
      for (let victim = 0; victim < players; victim++) {
        if (victim === mover) continue;
        const set = setAt(hands, victim);
        const rest = hands - set * scales[victim];
        const from = count;
        count = strike(own, set, scales[victim], rest + next, out, count);
        for (let i = from; i < count && victim === next; i++) {
          if (out[i] === rest + next) out[i] = rest + nextLive(rest, mover);
        }
      }
      const withoutOwn = hands - own * scales[mover];
      count = append(sets.transfers, own, scales[mover], withoutOwn + next, out, count);
      if (rules.passes) out[count++] = hands + next;
      return count;
    },
  };
}
