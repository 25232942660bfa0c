import { bitCount } from '../../core/bits';
import type { Lists } from '../../core/lists';
import { maskOf, type BoardRules } from '../compiled';
import type { Referee } from '../referee';
import { NO_STAGE, PLACED } from '../stages';
import { kindOf, type Half } from './halves';
import type { Shortcuts } from './numbering';
import { BLOCK_SIZE, FIRST, HIGH, KIND, LOW, STAGE, WIDTH, type Ranking } from './ranking';

// Where the sides only add to piles, a move changes one half of the board. So each half's moves are
// tabulated, and the solver goes from number to number without ranking a position.

/** Whether a game of piles has nothing more to it than that, and goals that ask only for a side's own pieces. */
export function isPurePlacing({ data, sides, hasScores }: BoardRules): boolean {
  const isPure = sides.every(
    ({ hasEndlessHand, goals }) =>
      hasEndlessHand && goals.every(({ kind }) => kind === 'groups' || kind === 'join'),
  );
  return isPure && !data.shared && !hasScores;
}

/** By `2 * filling + side`: the places of the fillings with one more of its pieces or, if `step` is -1, one fewer. */
function changesOf({ piles, weights, codes, pieces, places }: Half, step: number): Lists {
  const masks = piles.map(maskOf);
  const first = new Uint32Array(pieces.length + 1);
  const values = new Uint32Array(pieces.length * piles.length);
  let count = 0;
  for (let list = 0; list < pieces.length; list++) {
    const side = list & 1;
    const occupied = pieces[list] | pieces[list ^ 1];
    for (let index = 0; index < piles.length; index++) {
      const height = bitCount(occupied & masks[index]);
      const level = step > 0 ? height : height - 1;
      if (level < 0 || level === piles[index].length) continue;
      const site = piles[index][level];
      if (step < 0 && ((pieces[list] >>> site) & 1) === 0) continue;
      values[count++] = places[codes[list >> 1] + step * (side + 1) * weights[site]];
    }
    first[list + 1] = count;
  }
  return { first, values };
}

/**
 * Beside a block's entries: the side whose piece comes or goes, or -1 for none; the first position
 * and the width of the block that a change in the low half leads to; and the first of the high half's.
 */
const SIDE = 0;
const LOW_FIRST = 1;
const LOW_WIDTH = 2;
const HIGH_FIRST = 3;

function linksOf(
  { blocks, blockOf, high }: Ranking,
  { stages }: Referee,
  step: number,
): Int32Array {
  const links = new Int32Array(blocks.length).fill(-1);
  for (let block = 0; block < blocks.length; block += BLOCK_SIZE) {
    const stage = blocks[block + STAGE];
    const other = step > 0 ? stages.after(stage, PLACED) : stages.before(stage, PLACED);
    if (other === NO_STAGE) continue;
    const side = stages.all[step > 0 ? stage : other].mover;
    const kind = blocks[block + KIND];
    const byLow = blockOf(other, kind);
    const byHigh = blockOf(other, kind + step * kindOf(high.sites, 1 - side, side));
    links[block + SIDE] = side;
    links[block + LOW_FIRST] = blocks[byLow + FIRST];
    links[block + LOW_WIDTH] = blocks[byLow + WIDTH];
    links[block + HIGH_FIRST] = blocks[byHigh + FIRST];
  }
  return links;
}

/**
 * Lists a position's successors or, if `step` is -1, its predecessors. Those may include one in which
 * the side to move has met its goal already. Play never reaches it, so the solver passes over it.
 */
function neighboursBy(ranking: Ranking, referee: Referee, step: number): Shortcuts['successors'] {
  const { blocks, blockAt, low, high } = ranking;
  const { first: lowFirst, values: lowPlaces } = changesOf(low, step);
  const { first: highFirst, values: highPlaces } = changesOf(high, step);
  const links = linksOf(ranking, referee, step);
  const lowPieces = low.pieces;
  const highPieces = high.pieces;
  const { judge } = referee;
  const [anyStage] = referee.stages.all;
  return (position, out) => {
    const block = blockAt(position);
    const side = links[block + SIDE];
    if (side < 0) return 0;
    const offset = position - blocks[block + FIRST];
    const width = blocks[block + WIDTH];
    const row = (offset / width) | 0;
    const column = offset - row * width;
    const lower = 2 * (blocks[block + LOW] + column);
    const higher = 2 * (blocks[block + HIGH] + row);
    if (step > 0) {
      const a = lowPieces[lower] | highPieces[higher];
      const b = lowPieces[lower + 1] | highPieces[higher + 1];
      if (judge.isOver(a, b, anyStage)) return 0;
    }
    let count = 0;
    const rowStart = links[block + LOW_FIRST] + row * links[block + LOW_WIDTH];
    for (let i = lowFirst[lower + side], end = lowFirst[lower + side + 1]; i < end; i++)
      out[count++] = rowStart + lowPlaces[i];
    const columnStart = links[block + HIGH_FIRST] + column;
    for (let i = highFirst[higher + side], end = highFirst[higher + side + 1]; i < end; i++)
      out[count++] = columnStart + highPlaces[i] * width;
    return count;
  };
}

export function placingShortcuts(ranking: Ranking, referee: Referee): Shortcuts {
  return {
    successors: neighboursBy(ranking, referee, 1),
    predecessors: neighboursBy(ranking, referee, -1),
  };
}
