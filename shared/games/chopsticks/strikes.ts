import { ListBuilder, type Lists } from '../../core/lists';
import type { HandSets } from './hand-sets';

// Writes a table's entries as positions. One player's state is a digit of a position: it is
// multiplied by `scale`, and `offset` is all the rest.

/** Appends `value * scale + offset` for each value of one list, and returns the new count. */
export function append(
  { first, values }: Lists,
  list: number,
  scale: number,
  offset: number,
  out: Uint32Array,
  count: number,
): number {
  for (let i = first[list], end = first[list + 1]; i < end; i++) {
    out[count++] = Math.imul(values[i], scale) + offset;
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
export function striker(sets: HandSets, hits: Lists, knockOuts: Lists, fingers: number): Strike {
  const { first, values } = sets.strengths;
  return (hitter, victim, scale, offset, out, count) => {
    const row = victim * fingers;
    for (let i = first[hitter], end = first[hitter + 1]; i < end; i++) {
      count = append(hits, row + values[i], scale, offset, out, count);
    }
    return append(knockOuts, row + values[first[hitter]], scale, offset, out, count);
  };
}

/**
 * All that a strike gives, by `hitter * sets.count + victim`. It pays where a pair of sets is in many
 * positions, as it is among three or four players. `room` is the most that it gives for one pair.
 */
export function strikesByPair(sets: HandSets, strike: Strike, room: number): Lists {
  const lists = new ListBuilder();
  const buffer = new Uint32Array(room);
  for (let hitter = 0; hitter < sets.count; hitter++) {
    for (let victim = 0; victim < sets.count; victim++) {
      const count = hitter < sets.firstIn ? 0 : strike(hitter, victim, 1, 0, buffer, 0);
      for (let i = 0; i < count; i++) lists.push(buffer[i]);
      lists.endList();
    }
  }
  return lists.finish();
}
