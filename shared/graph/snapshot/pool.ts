// Plain data with nothing said twice. The pictures of a game share most of their parts, such as the board's layout.

/** An array or an object holds the indices of its members. */
export type PoolEntry = string | number | boolean | null | number[] | Record<string, number>;

export class PoolWriter {
  readonly entries: PoolEntry[] = [];
  private readonly byText = new Map<string, number>();
  /** A part that every picture shares is gone through only once. */
  private readonly byIdentity = new WeakMap<object, number>();

  /** Gives the index of a value. Equal values have the same. */
  add(value: unknown): number {
    if (typeof value !== 'object' || value === null) return this.indexOf(value as PoolEntry);
    const index = this.byIdentity.get(value) ?? this.indexOf(this.entryFor(value));
    this.byIdentity.set(value, index);
    return index;
  }

  private entryFor(value: object): PoolEntry {
    if (Array.isArray(value)) return value.map((member) => this.add(member));
    const entry: Record<string, number> = {};
    for (const [name, member] of Object.entries(value))
      if (member !== undefined) entry[name] = this.add(member);
    return entry;
  }

  private indexOf(entry: PoolEntry): number {
    const text = JSON.stringify(entry);
    let index = this.byText.get(text);
    if (index === undefined) {
      index = this.entries.push(entry) - 1;
      this.byText.set(text, index);
    }
    return index;
  }
}

export class PoolReader {
  private readonly known = new Map<number, unknown>();

  constructor(private readonly entries: readonly PoolEntry[]) {}

  get(index: number): unknown {
    if (!this.known.has(index)) this.known.set(index, this.valueOf(this.entries[index]));
    return this.known.get(index);
  }

  private valueOf(entry: PoolEntry): unknown {
    if (typeof entry !== 'object' || entry === null) return entry;
    if (Array.isArray(entry)) return entry.map((member) => this.get(member));
    return Object.fromEntries(Object.entries(entry).map(([name, at]) => [name, this.get(at)]));
  }
}
