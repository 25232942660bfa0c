import { bitsFor, hasBit, setBit, type Bits } from '../../core/bits';

/** A set of a game's positions at one bit each, where a `Set` would take tens of bytes. */
export class PositionSet {
  private readonly bits: Bits;

  /** `size` is the game's. */
  constructor(size: number, lines: readonly (readonly number[])[] = []) {
    this.bits = bitsFor(size, false);
    for (const line of lines) for (const position of line) this.add(position);
  }

  has(position: number): boolean {
    return hasBit(this.bits, position);
  }

  add(position: number): void {
    setBit(this.bits, position);
  }
}
