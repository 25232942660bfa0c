import type { Rect } from '../figure/geometry';
import { blank, stacked } from '../figure/graphics';
import type { Graphic } from '../figure/shapes';

// Decides which pieces stand on which page.

/** A page is worth filling further if more than this share of it is free. */
const WORTH_FILLING = 0.15;
/** A figure that opens a section waits for the next page only if more than this share of the page would else be blank. */
const TOO_BLANK = 0.35;
/** A figure is laid out afresh for the rest of a page that is at least this share of its height. */
const LEAST_REFIT = 0.7;
/** Between a figure and the rest of a table that goes on under it. */
const GAP_UNDER_FIGURE = 18;
const ROUNDING = 0.01;

/** An area that leads to the piece with this anchor. */
export interface Link extends Rect {
  anchor: string;
}

/** Something that the end of a page does not cut through, such as a line of text or a row of a table. */
export interface Piece extends Graphic {
  /** The space above it, unless it begins a page. */
  gap?: number;
  keepWithNext?: boolean;
  isHeading?: boolean;
  startsPage?: boolean;
  /** What stands above it if it begins a page, such as its table's heading. */
  repeated?: Graphic;
  /** Whether it may wait for the next page while the text goes on, as a numbered figure may. */
  floats?: boolean;
  /** The same laid out for a lesser height, or undefined if it cannot be. */
  refit?: (height: number) => Piece | undefined;
  /** If it can be set afresh in two parts: the least height of the first, and the parts for a height. */
  cutting?: { least: number; at(height: number): [Piece, Piece] };
  anchor?: string;
  links?: Link[];
}

/** A piece, and what stands between it and the one before. */
export interface PlacedPiece {
  above: Graphic;
  piece: Piece;
}

/** The piece at `first`, with all that must stay with it. */
function keptFrom(pieces: readonly Piece[], first: number): Piece[] {
  let last = first;
  while (last < pieces.length - 1 && pieces[last].keepWithNext) last++;
  return pieces.slice(first, last + 1);
}

function leastHeight(pieces: readonly Piece[]): number {
  return pieces.reduce(
    (sum, { gap = 0, height, cutting }) => sum + gap + (cutting?.least ?? height),
    0,
  );
}

class Pages {
  readonly filled: PlacedPiece[][] = [[]];
  /** The figures that stand at the top of the next page. */
  readonly waiting: Piece[] = [];
  private used = 0;
  /** Whether this page has only figures that have waited for it. */
  private isBeginning = true;

  constructor(readonly height: number) {}

  get room(): number {
    return this.height - this.used;
  }

  get isWorthFilling(): boolean {
    return this.room > WORTH_FILLING * this.height;
  }

  fits(needed: number): boolean {
    return needed <= this.room + ROUNDING;
  }

  /** Turns pages until there is this much room, or an empty page. */
  makeRoom(needed: number): void {
    while (this.used > 0 && !this.fits(needed)) this.turn();
  }

  placeWaiting(): void {
    while (this.waiting.length > 0) this.turn();
  }

  /** Adds a piece, on as many pages as it takes. */
  add(whole: Piece): void {
    let piece = whole;
    for (;;) {
      const least = piece.cutting?.least ?? piece.height;
      while (this.used > 0 && !this.fits(this.above(piece).height + least)) this.turn();
      const above = this.above(piece);
      if (!piece.cutting || this.fits(above.height + piece.height)) break;
      const [part, rest] = piece.cutting.at(this.room - above.height);
      this.put(part);
      this.turn();
      piece = rest;
    }
    this.put(piece);
  }

  private above({ gap = 0, repeated }: Piece): Graphic {
    if (!this.isBeginning || !repeated) return blank(this.used > 0 ? gap : 0);
    return stacked([blank(this.used > 0 ? GAP_UNDER_FIGURE : 0), repeated]);
  }

  private put(piece: Piece): void {
    const above = this.above(piece);
    this.filled[this.filled.length - 1].push({ above, piece });
    this.used += above.height + piece.height;
    this.isBeginning = false;
  }

  /** Begins a page with the figures that wait. No text comes between two of them, or in a scrap of room under the last. */
  private turn(): void {
    this.filled.push([]);
    this.used = 0;
    while (this.waiting.length > 0) {
      if (this.used > 0 && !this.fits(leastHeight([this.waiting[0]]))) break;
      this.put(this.waiting[0]);
      this.waiting.shift();
    }
    if (this.waiting.length > 0 || (this.used > 0 && !this.isWorthFilling)) this.used = this.height;
    this.isBeginning = true;
  }
}

/** Whether the figure that ends `kept` should wait for the next page, and let the text after it fill this one. */
function letsTextPass(pages: Pages, kept: Piece[], following: readonly Piece[]): boolean {
  const lead = leastHeight(kept.slice(0, -1));
  // No page would hold the figure together with the words that lead up to it.
  if (leastHeight(kept) - (kept[0].gap ?? 0) > pages.height) return lead > 0 && pages.fits(lead);
  if (kept[0].isHeading && pages.room < TOO_BLANK * pages.height) return false;
  const next = following.findIndex(({ floats }) => !floats);
  if (next < 0 || !pages.isWorthFilling) return false;
  return pages.fits(lead + leastHeight(keptFrom(following, next)));
}

/** With the figure that ends `kept` made to fit on this page, if it nearly does already. */
function refitted(pages: Pages, kept: Piece[]): Piece[] {
  const figure = kept[kept.length - 1];
  const height = figure.height + pages.room - leastHeight(kept);
  if (pages.fits(leastHeight(kept)) || height < LEAST_REFIT * figure.height) return kept;
  return [...kept.slice(0, -1), figure.refit?.(height) ?? figure];
}

function place(pieces: readonly Piece[], height: number, mayFloat: boolean): PlacedPiece[][] {
  const pages = new Pages(height);
  let first = 0;
  while (first < pieces.length) {
    let kept = keptFrom(pieces, first);
    const last = kept[kept.length - 1];
    first += kept.length;
    if (last.floats) {
      if (pages.waiting.length === 0) kept = refitted(pages, kept);
      const canStandHere = pages.waiting.length === 0 && pages.fits(leastHeight(kept));
      const mayPass = mayFloat ? pieces.slice(first) : [];
      if (!canStandHere && letsTextPass(pages, kept, mayPass)) {
        for (const piece of kept.slice(0, -1)) pages.add(piece);
        pages.waiting.push(last);
        continue;
      }
      pages.placeWaiting();
    }
    pages.makeRoom(leastHeight(kept));
    for (const piece of kept) {
      if (piece.startsPage) pages.makeRoom(Infinity);
      pages.add(piece);
    }
  }
  pages.placeWaiting();
  return pages.filled;
}

/** Pieces one under another, in as many pages of this height as they need. Figures leave their places only if that saves a page. */
export function placePieces(pieces: readonly Piece[], height: number): PlacedPiece[][] {
  const inOrder = place(pieces, height, false);
  if (!pieces.some(({ floats }) => floats)) return inOrder;
  const floated = place(pieces, height, true);
  return floated.length < inOrder.length ? floated : inOrder;
}

export function pageGraphic(placed: readonly PlacedPiece[]): Graphic {
  return stacked(placed.flatMap(({ above, piece }) => [above, piece]));
}

export function fillPages(pieces: readonly Piece[], height: number): Graphic[] {
  return placePieces(pieces, height).map(pageGraphic);
}
