import type { Point, Rect } from '../geometry';

const CELL = 40;

/** Things filed by the squares of the plane that they touch, so that those nearby are soon found. */
export class Cells<T> {
  private readonly lists: (T[] | undefined)[];
  private readonly left: number;
  private readonly top: number;
  private readonly columns: number;
  private readonly rows: number;

  /** A square that holds `capacity` things takes no more. */
  constructor(
    bounds: Rect,
    private readonly capacity = Infinity,
  ) {
    this.left = bounds.x - bounds.width / 2;
    this.top = bounds.y - bounds.height / 2;
    this.columns = Math.floor(bounds.width / CELL) + 1;
    this.rows = Math.floor(bounds.height / CELL) + 1;
    this.lists = new Array<T[] | undefined>(this.columns * this.rows);
  }

  /**
   * Visits the squares that a box touches as its centre moves from `a` to `b`, until `visit` gives
   * true. `reachX` and `reachY` are half its sides.
   */
  private sweep(
    a: Point,
    b: Point,
    reachX: number,
    reachY: number,
    visit: (square: number) => boolean,
  ): boolean {
    const upper = a.y <= b.y ? a : b;
    const lower = a.y <= b.y ? b : a;
    const drop = lower.y - upper.y;
    const run = lower.x - upper.x;
    const firstRow = Math.max(0, Math.floor((upper.y - reachY - this.top) / CELL));
    const lastRow = Math.min(this.rows - 1, Math.floor((lower.y + reachY - this.top) / CELL));
    for (let row = firstRow; row <= lastRow; row++) {
      const rowTop = this.top + row * CELL - upper.y;
      const enter = drop === 0 ? 0 : Math.max(0, (rowTop - reachY) / drop);
      const leave = drop === 0 ? 1 : Math.min(1, (rowTop + CELL + reachY) / drop);
      const least = upper.x + Math.min(run * enter, run * leave) - reachX - this.left;
      const most = upper.x + Math.max(run * enter, run * leave) + reachX - this.left;
      const last = Math.min(this.columns - 1, Math.floor(most / CELL));
      for (let column = Math.max(0, Math.floor(least / CELL)); column <= last; column++) {
        if (visit(row * this.columns + column)) return true;
      }
    }
    return false;
  }

  /** Files a thing that lies along a line, or at a point if `a` is `b`. */
  add(item: T, a: Point, b: Point, reachX: number, reachY: number): void {
    this.sweep(a, b, reachX, reachY, (square) => {
      const list = (this.lists[square] ??= []);
      if (list.length < this.capacity) list.push(item);
      return false;
    });
  }

  /** Whether any thing filed along a line passes the test. */
  some(a: Point, b: Point, test: (item: T) => boolean): boolean {
    return this.sweep(a, b, 0, 0, (square) => this.lists[square]?.some(test) ?? false);
  }

  /** The things filed along a line, or within reach of it. */
  near(a: Point, b: Point, reachX = 0, reachY = 0): Set<T> {
    const found = new Set<T>();
    this.sweep(a, b, reachX, reachY, (square) => {
      this.lists[square]?.forEach((item) => found.add(item));
      return false;
    });
    return found;
  }
}
