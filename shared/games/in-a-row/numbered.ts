import type { SymmetryGroup } from '../../board/symmetry/group';
import { mergedBySymmetry, type PiecesLens } from '../../board/symmetry/merged';
import { bitCount } from '../../core/bits';
import { ListBuilder, listsFromPairs, reversed, type Lists } from '../../core/lists';
import { SIDES } from '../../core/players';
import { recode, type Description, type Game } from '../../graph/model/game';
import {
  afterLine,
  columnStates,
  freeRows,
  lineTest,
  type BoardRules,
  type Bitboards,
} from './board';

/** Every way to fill some columns, numbered by rising lead: crosses less noughts. */
interface Half {
  /** By `filling * 2 + side`: that side's marks, and the fillings that one more leads to, and comes from. */
  marks: Int32Array;
  after: Lists;
  before: Lists;
  lead: Int8Array;
  /** Where each lead's fillings begin, from the lowest. */
  byLead: Uint32Array;
  numberOf: (crosses: number, noughts: number) => number;
}

function halfOf(shape: BoardRules, firstColumn: number, columns: number): Half {
  const { rows } = shape;
  const states = columnStates(shape);
  const radix = states.length;
  const count = radix ** columns;
  const digitOf = new Int32Array(4 ** rows);
  states.forEach(([x, o], digit) => {
    digitOf[(x << rows) | o] = digit;
  });
  const stateLeads = states.map(([x, o]) => bitCount(x) - bitCount(o));
  const steps = states.flatMap(([x, o], digit) =>
    SIDES.map((side) =>
      freeRows(shape, x | o).map(
        (row) => digitOf[((x << rows) | o) + (1 << (side === 0 ? rows + row : row))] - digit,
      ),
    ),
  );

  // A filling's code has a digit for each column.
  const leadOf = new Int8Array(count);
  for (let code = 1; code < count; code++)
    leadOf[code] = leadOf[Math.floor(code / radix)] + stateLeads[code % radix];
  const { first: byLead, values: codes } = listsFromPairs(2 * rows * columns + 1, (add) => {
    for (let code = 0; code < count; code++) add(leadOf[code] + rows * columns, code);
  });
  const numbers = new Int32Array(count);
  codes.forEach((code, filling) => {
    numbers[code] = filling;
  });

  const marks = new Int32Array(2 * count);
  const builder = new ListBuilder();
  for (let list = 0; list < 2 * count; list++) {
    const code = codes[list >> 1];
    const side = list & 1;
    const next = Array<number>();
    for (let column = 0, scale = 1; column < columns; column++, scale *= radix) {
      const digit = Math.floor(code / scale) % radix;
      marks[list] |= states[digit][side] << ((firstColumn + column) * rows);
      for (const step of steps[digit * 2 + side]) next.push(numbers[code + step * scale]);
    }
    builder.add(next);
  }
  const after = builder.finish();
  const wholeColumn = 2 ** rows - 1;
  function numberOf(crosses: number, noughts: number): number {
    let code = 0;
    for (let column = firstColumn + columns - 1; column >= firstColumn; column--) {
      const x = (crosses >> (column * rows)) & wholeColumn;
      const o = (noughts >> (column * rows)) & wholeColumn;
      code = code * radix + digitOf[(x << rows) | o];
    }
    return numbers[code];
  }
  const lead = Int8Array.from(codes, (code) => leadOf[code]);
  return { marks, after, before: reversed(after, 2), numberOf, byLead, lead };
}

const MARKS: PiecesLens<Bitboards> = {
  piecesOf: (board) => board,
  withPieces: (_, marks) => marks,
};

/** A table of where blocks begin has an entry for every 2^8 positions. */
const COARSE_BITS = 8;

/**
 * Numbers the boards on which the sides have taken turns. Each filling of the right half has a block:
 * the fillings of the left half that bring the lead to 0 or 1, which are neighbours. With a
 * `group`, moves lead only to representatives, and the other numbers are never reached.
 */
export function numberedBoards(
  shape: BoardRules,
  plain: Description<Bitboards>,
  group?: SymmetryGroup,
): Game {
  const split = Math.ceil(shape.columns / 2);
  const left = halfOf(shape, 0, split);
  const right = halfOf(shape, split, shape.columns - split);
  const hasLine = lineTest(shape);
  const fillingsBehind = (lead: number): number =>
    left.byLead[Math.max(0, Math.min(lead - left.lead[0], left.byLead.length - 1))];
  // By block: what is added to a left filling to give the position, and where the block ends.
  const [offsets, ends] = [0, 1].map(() => new Int32Array(right.lead.length));
  let size = 0;
  right.lead.forEach((lead, block) => {
    offsets[block] = size - fillingsBehind(-lead);
    size = offsets[block] + fillingsBehind(2 - lead);
    ends[block] = size;
  });
  const firstBlocks = new Int32Array((size >> COARSE_BITS) + 1);
  for (let entry = 0, block = 0; entry << COARSE_BITS < size; entry++) {
    while (ends[block] <= entry << COARSE_BITS) block++;
    firstBlocks[entry] = block;
  }

  function blockOf(position: number): number {
    let block = firstBlocks[position >> COARSE_BITS];
    while (ends[block] <= position) block++;
    return block;
  }

  const marksOf = (filling: number, block: number, side: number): number =>
    left.marks[filling * 2 + side] | right.marks[block * 2 + side];

  /** Adds a mark of the mover's or, if `backward` is 1, takes away one of the other side's, unless that would pass over a win. */
  function changes(
    position: number,
    out: Uint32Array,
    near: Lists,
    far: Lists,
    backward: number,
  ): number {
    const block = blockOf(position);
    const offset = offsets[block];
    const filling = position - offset;
    const side = (left.lead[filling] + right.lead[block]) ^ backward;
    if (hasLine(marksOf(filling, block, side ^ 1))) return 0;
    let count = 0;
    const nearList = filling * 2 + side;
    const farList = block * 2 + side;
    for (let i = near.first[nearList], end = near.first[nearList + 1]; i < end; i++)
      out[count++] = offset + near.values[i];
    for (let i = far.first[farList], end = far.first[farList + 1]; i < end; i++)
      out[count++] = offsets[far.values[i]] + filling;
    return count;
  }

  function boardAt(position: number): Bitboards {
    const block = blockOf(position);
    const filling = position - offsets[block];
    return [marksOf(filling, block, 0), marksOf(filling, block, 1)];
  }

  const numberOf = (crosses: number, noughts: number): number =>
    offsets[right.numberOf(crosses, noughts)] + left.numberOf(crosses, noughts);

  const masks = new Int32Array(2);
  /** Puts their representatives, each once, in place of so many positions, and says how many those are. */
  function merge({ canonicalise }: SymmetryGroup, positions: Uint32Array, count: number): number {
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const block = blockOf(positions[i]);
      const filling = positions[i] - offsets[block];
      masks[0] = marksOf(filling, block, 0);
      masks[1] = marksOf(filling, block, 1);
      canonicalise(masks, 0);
      positions[kept] = numberOf(masks[0], masks[1]);
      if (positions.indexOf(positions[kept]) === kept) kept++;
    }
    return kept;
  }

  const described = group ? mergedBySymmetry(plain, group, MARKS) : plain;
  const successors: Game['successors'] = (position, out) =>
    changes(position, out, left.after, right.after, 0);
  const predecessors: Game['successors'] = (position, out) =>
    changes(position, out, left.before, right.before, 1);
  const merging = (list: Game['successors']): Game['successors'] =>
    group ? (position, out) => merge(group, out, list(position, out)) : list;
  return {
    ...recode(described, (board) => numberOf(...board), boardAt),
    size,
    bufferSize: shape.rows * shape.columns,
    successors: merging(successors),
    predecessors: merging(predecessors),
    ending(position) {
      const block = blockOf(position);
      const filling = position - offsets[block];
      const isWon = hasLine(marksOf(filling, block, 0)) || hasLine(marksOf(filling, block, 1));
      return isWon ? afterLine(shape) : 'draw';
    },
  };
}
