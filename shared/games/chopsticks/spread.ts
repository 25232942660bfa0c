import { setWordAt, transpose, wordAt, type Bits } from '../../core/bits';
import { ListBuilder, type Lists } from '../../core/lists';
import { lazily } from '../../core/memoize';
import type { Spread } from '../../graph/model/game';
import type { HandSets } from './hand-sets';
import { moveCounter } from './move-counts';

// Makes each move in 32 positions at once. Two players' positions form a square table, with a row for
// the mover's set of hands and a column for the other's. A hit changes only the other's set, so it
// does the same in every row whose mover has that strength. The mover's own move changes only the
// mover's set, so it does the same in every column. A band of 32 rows, or of 32 columns, is held as
// one word for each set, and a move then costs one `|`.

const BAND = 32;
/** The moves of so many sets are made in one loop. A loop for each set's few takes up to three times as long. */
const BLOCK = 8;

/** A move's _kind_ is the strength of its hit, or this if it changes only the mover's hands. */
const OWN = 0;

/** Every move, by `block * fingers + kind`. Each holds the set that it leaves, and in its low half the one that it gives. */
function movesByBlock(sets: HandSets, ownMoves: Lists, fingers: number): Lists {
  const moves = new ListBuilder();
  function add({ first, values }: Lists, list: number, set: number): void {
    for (let i = first[list]; i < first[list + 1]; i++) moves.push((set << 16) | values[i]);
  }
  function listBlock(start: number, end: number, kind: number): void {
    for (let set = start; set < end; set++) {
      if (kind === OWN) add(ownMoves, set, set);
      add(sets.hits, set * fingers + kind, set);
      add(sets.knockOuts, set * fingers + kind, set);
    }
    moves.endList();
  }
  for (let start = 0; start < sets.count; start += BLOCK)
    for (let kind = 0; kind < fingers; kind++)
      listBlock(start, Math.min(sets.count, start + BLOCK), kind);
  return moves.finish();
}

/** Gives a function that marks what the band from `start` leads to, as rows and as columns. */
function bandMarker(
  sets: HandSets,
  ownMoves: Lists,
  fingers: number,
): (start: number, from: Bits, to: Bits) => void {
  const { count: n, strengths } = sets;
  const { first: firstMove, values: everyMove } = movesByBlock(sets, ownMoves, fingers);
  /** By set: the band's positions before a move, and after it. */
  const before = new Int32Array(n + BAND);
  const after = new Int32Array(n + BAND);
  const square = new Int32Array(BAND);
  /** By kind of move: the positions of the band that may make it. */
  const makers = new Int32Array(fingers);

  /** Fills a part of `before` from a square of the table. */
  function readSquare(from: Bits, top: number, height: number, left: number): void {
    const width = Math.min(BAND, n - left);
    let any = 0;
    for (let row = 0; row < BAND; row++) {
      square[row] = row < height ? wordAt(from, (top + row) * n + left, width) : 0;
      any |= square[row];
    }
    if (any !== 0) transpose(square);
    for (let column = 0; column < BAND; column++) before[left + column] = square[column];
  }

  /** Adds a part of `after` to a square of the table. */
  function writeSquare(to: Bits, top: number, height: number, left: number): void {
    let any = 0;
    for (let column = 0; column < BAND; column++) {
      square[column] = after[left + column];
      any |= square[column];
    }
    if (any === 0) return;
    transpose(square);
    for (let row = 0; row < height; row++) setWordAt(to, (top + row) * n + left, square[row]);
  }

  /** Fills `before` from a band of columns. */
  function readColumns(from: Bits, left: number, width: number): void {
    for (let row = 0; row < n; row++) before[row] = wordAt(from, row * n + left, width);
  }

  /** Adds `after` to a band of columns. */
  function writeColumns(to: Bits, left: number): void {
    for (let row = 0; row < n; row++)
      if (after[row] !== 0) setWordAt(to, row * n + left, after[row]);
  }

  function findHitters(top: number, height: number): void {
    makers.fill(0);
    for (let row = 0; row < height; row++)
      for (let i = strengths.first[top + row]; i < strengths.first[top + row + 1]; i++)
        makers[strengths.values[i]] |= 1 << row;
  }

  /** Fills `after` from `before`. */
  function moveBand(): void {
    // V8 treats these as constants only if they are named outside the loops, which then take half as long.
    const sources = before;
    const results = after;
    const moves = everyMove;
    results.fill(0);
    for (let start = 0, list = 0; start < n; start += BLOCK, list += fingers) {
      let any = 0;
      for (let set = start; set < start + BLOCK; set++) any |= sources[set];
      if (any === 0) continue;
      for (let kind = 0; kind < fingers; kind++) {
        const mask = makers[kind];
        if ((any & mask) === 0) continue;
        for (let i = firstMove[list + kind], end = firstMove[list + kind + 1]; i < end; i++) {
          const move = moves[i];
          results[move & 0xffff] |= sources[move >>> 16] & mask;
        }
      }
    }
  }

  /** The hits of a band of movers. The victim moves next, so the band becomes one of columns. */
  function markHits(from: Bits, to: Bits, top: number, height: number): void {
    for (let left = 0; left < n; left += BAND) readSquare(from, top, height, left);
    findHitters(top, height);
    moveBand();
    writeColumns(to, top);
  }

  /** Every mover's own moves, against a band of others. They move next, so the band becomes one of rows. */
  function markOwnMoves(from: Bits, to: Bits, start: number, width: number): void {
    readColumns(from, start, width);
    makers.fill(0);
    makers[OWN] = -1;
    moveBand();
    for (let left = 0; left < n; left += BAND) writeSquare(to, start, width, left);
  }

  return (start, from, to) => {
    const width = Math.min(BAND, n - start);
    markHits(from, to, start, width);
    markOwnMoves(from, to, start, width);
  };
}

/** `mostMoves` is as many as any position has. A small game never spreads, and so makes none of the tables. */
export function duelSpread(
  sets: HandSets,
  ownMoves: Lists,
  fingers: number,
  mostMoves: number,
): Spread {
  const marker = lazily(() => bandMarker(sets, ownMoves, fingers));
  return {
    parts: Math.ceil((sets.count - sets.firstIn) / BAND),
    mark: (part, from, to) => marker()(sets.firstIn + part * BAND, from, to),
    countMoves: moveCounter(sets, ownMoves, fingers, mostMoves),
  };
}
