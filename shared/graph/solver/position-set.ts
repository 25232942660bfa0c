/** A set of a game's positions at one bit each, where a `Set` would take tens of bytes. */
export class PositionSet {
  private readonly bits: Uint8Array;

  /** `size` is the game's. */
  constructor(size: number, lines: readonly (readonly number[])[] = []) {
    this.bits = new Uint8Array(Math.ceil(size / 8));
    for (const line of lines) for (const position of line) this.add(position);
  }

  has(position: number): boolean {
    return (this.bits[position >>> 3] & (1 << (position & 7))) !== 0;
  }

  add(position: number): void {
    this.bits[position >>> 3] |= 1 << (position & 7);
  }
}
