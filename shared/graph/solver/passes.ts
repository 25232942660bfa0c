import type { Game } from '../model/game';
import { bitCount, hasBit, lowestIn, setBit, type Bits } from '../../core/bits';
import { clearWord, fillWord, isBlank, packed, type Counts } from './columns';
import { DRAW, endingOf, isWinForMover, LOSS, reportedCode, WIN } from './outcomes';

// The work on a large layer. A pass goes over every position's number, in chunks that any thread may
// take in any order. A chunk writes only to its own positions, to its thread's own `marks`, or by an
// atomic addition. So the result does not depend on who took which chunk.

/** What the solver knows of each position. */
export interface Columns {
  /** One more than the fewest moves from the start; 0 where never reached. */
  generation: Counts;
  degree: Counts;
  /** DRAW, WIN or LOSS, for the side whose turn it is. */
  outcome: Counts;
  /** Until a position is settled, this counts its moves that are known to lose. */
  distance: Counts;
  /** The positions that have been reached and, once the solver works back, are not yet settled. */
  open: Bits;
  /** The ends that are won or lost. */
  ends: Bits;
}

/** Gives its outcome to a position with no move. */
export function noteEnd(game: Game, { outcome, ends }: Columns, position: number): void {
  outcome[position] = endingOf(game, position);
  if (outcome[position] !== DRAW) setBit(ends, position);
}

/** What only the passes need. */
export interface Scratch {
  /** The last layer. */
  frontier: Bits;
  /** By thread: the positions that it has found for the next layer. All are empty between layers. */
  marks: Bits[];
}

export interface Pass extends Columns, Scratch {
  name: keyof typeof PASSES;
  /** The generation or the distance of the layer that is being found. */
  layer: number;
  /** Whether every move so far has led to a lower number. */
  falling: boolean;
}

/** The places of a pass's totals: the sum of what its chunks give, and a flag that any of them may raise. */
export const SUM = 0;
export const FLAG = 1;
export const TOTAL_COUNT = 2;

/** What one thread works with. */
export interface ThreadTools {
  game: Game;
  predecessors: (position: number, out: Uint32Array) => number;
  buffer: Uint32Array;
  marks: Bits;
  totals: Float64Array;
}

/** Does a pass on the positions of the words from `first` up to `last`. Gives the moves or the positions that it has counted. */
type Chunk = (pass: Pass, hands: ThreadTools, first: number, last: number) => number;

/** Marks what the frontier leads to, and flags a move that does not lead to a lower number. */
const advance: Chunk = (pass, { game, buffer, marks, totals }, first, last) => {
  const { frontier, degree, falling } = pass;
  let moves = 0;
  for (let word = first; word < last; word++) {
    for (let rest = frontier[word]; rest !== 0; rest &= rest - 1) {
      const position = lowestIn(word, rest);
      const count = game.successors(position, buffer);
      degree[position] = count;
      moves += count;
      if (count === 0) noteEnd(game, pass, position);
      for (let i = 0; i < count; i++) setBit(marks, buffer[i]);
      if (falling && totals[FLAG] === 0)
        for (let i = 0; i < count; i++) if (buffer[i] >= position) totals[FLAG] = 1;
    }
  }
  return moves;
};

/** Clears the counts of the positions that are never reached, and gives their sum. */
function discount({ open, degree }: Pass, first: number, last: number): number {
  let moves = 0;
  for (let word = first; word < last; word++) {
    for (let rest = ~open[word]; rest !== 0; rest &= rest - 1) {
      const position = lowestIn(word, rest);
      if (position >= degree.length) break;
      moves += degree[position];
      degree[position] = 0;
    }
  }
  return moves;
}

/** Counts the moves of all that has been reached, without listing them. */
const countMoves: Chunk = (pass, { game }, first, last) => {
  const start = 32 * first;
  const end = Math.min(game.size, 32 * last);
  const moves = game.spread?.countMoves(start, end, pass.degree) ?? 0;
  const counts = pass.degree.subarray(start, end);
  for (let i = counts.indexOf(0); i >= 0; i = counts.indexOf(0, i + 1))
    if (hasBit(pass.open, start + i)) noteEnd(game, pass, start + i);
  return moves - discount(pass, first, last);
};

/** Marks the same as `advance`, in the game's own quicker way. Its parts are dealt evenly among the words. */
const spread: Chunk = ({ frontier }, { game, marks }, first, last) => {
  const parts = game.spread?.parts ?? 0;
  const firstPart = Math.ceil((first * parts) / frontier.length);
  const lastPart = Math.ceil((last * parts) / frontier.length);
  for (let part = firstPart; part < lastPart; part++) game.spread?.mark(part, frontier, marks);
  return 0;
};

/** Gathers one word of every thread's marks, and clears it. */
function takeMarks(marks: Bits[], word: number): number {
  let taken = 0;
  for (let thread = 0; thread < marks.length; thread++) {
    const own = marks[thread];
    if (own[word] === 0) continue;
    taken |= own[word];
    own[word] = 0;
  }
  return taken;
}

/** The marked positions that are new become the next generation. Any that is not new raises the flag. */
const admit: Chunk = ({ frontier, marks, open, generation, layer }, { totals }, first, last) => {
  const packs = packed(generation);
  let found = 0;
  let old = 0;
  for (let word = first; word < last; word++) {
    const marked = takeMarks(marks, word);
    const fresh = marked & ~open[word];
    old |= marked & open[word];
    frontier[word] = fresh;
    if (fresh === 0) continue;
    open[word] |= fresh;
    fillWord(generation, packs, word, fresh, layer);
    found += bitCount(fresh);
  }
  if (old !== 0) totals[FLAG] = 1;
  return found;
};

/** The ends that are won or lost become the frontier, at distance 0. */
const gatherEnds: Chunk = ({ frontier, open, ends }, _, first, last) => {
  frontier.set(ends.subarray(first, last), first);
  let found = 0;
  for (let word = first; word < last; word++) {
    if (ends[word] === 0) continue;
    open[word] &= ~ends[word];
    found += bitCount(ends[word]);
  }
  return found;
};

/** Gives the new count. An atomic addition takes several times as long, so a lone thread does without. */
function countOneMore(counts: Counts, position: number, isShared: boolean): number {
  return isShared ? Atomics.add(counts, position, 1) + 1 : ++counts[position];
}

/** Marks the positions that the frontier settles: a move to it wins, or is the last to be found to lose. */
const retreat: Chunk = (pass, { game, predecessors, buffer, marks }, first, last) => {
  const { frontier, open, outcome, degree, distance: losing } = pass;
  const isShared = pass.marks.length > 1;
  for (let word = first; word < last; word++) {
    for (let rest = frontier[word]; rest !== 0; rest &= rest - 1) {
      const position = lowestIn(word, rest);
      const count = predecessors(position, buffer);
      for (let i = 0; i < count; i++) {
        const previous = buffer[i];
        if (!hasBit(open, previous)) continue;
        const wins = isWinForMover(game, previous, position, outcome[position]);
        if (wins || countOneMore(losing, previous, isShared) === degree[previous])
          setBit(marks, previous);
      }
    }
  }
  return 0;
};

/** The marked positions get their outcomes, and become the frontier. */
const settle: Chunk = (pass, _, first, last) => {
  const { frontier, marks, open, outcome, degree, distance, layer } = pass;
  let found = 0;
  for (let word = first; word < last; word++) {
    const marked = takeMarks(marks, word);
    open[word] &= ~marked;
    frontier[word] = marked;
    for (let rest = marked; rest !== 0; rest &= rest - 1) {
      const position = lowestIn(word, rest);
      outcome[position] = distance[position] === degree[position] ? LOSS : WIN;
      distance[position] = layer;
      found++;
    }
  }
  return found;
};

/** Gives the wins among a word's positions, and clears what its draws have counted. */
function finishWord({ outcome, distance }: Pass, game: Game, word: number): number {
  let wins = 0;
  for (
    let position = 32 * word, end = Math.min(outcome.length, position + 32);
    position < end;
    position++
  ) {
    const code = outcome[position];
    if (code !== DRAW) wins += Number(reportedCode(game, position, code) === WIN);
    else if (distance[position] !== 0) distance[position] = 0;
  }
  return wins;
}

/** Counts the wins, and clears what the draws have counted. Whatever is still open is a draw. */
const finish: Chunk = (pass, { game }, first, last) => {
  const { open, outcome, distance } = pass;
  const outcomePacks = packed(outcome);
  const distancePacks = packed(distance);
  let wins = 0;
  for (let word = first; word < last; word++) {
    const hasNoOutcome = open[word] === -1 || isBlank(outcome, outcomePacks, word);
    if (!hasNoOutcome) wins += finishWord(pass, game, word);
    else if (open[word] !== 0) clearWord(distance, distancePacks, word);
  }
  return wins;
};

export const PASSES = { advance, countMoves, spread, admit, gatherEnds, retreat, settle, finish };
