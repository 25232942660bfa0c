interface HistoryOptions<T> {
  /** How many values are remembered. */
  limit: number;
  /** Told of each new present value. */
  onchange?: (present: T) => void;
}

/** The values that something has had, for Undo and Redo, or Back and Forward. */
export class History<T> {
  private values = $state.raw<T[]>([]);
  private index = $state(0);
  private typing = false;

  constructor(
    first: T,
    private readonly options: HistoryOptions<T>,
  ) {
    this.values = [first];
  }

  readonly present = $derived(this.values[this.index]);
  readonly canUndo = $derived(this.index > 0);
  readonly canRedo = $derived(this.index < this.values.length - 1);

  /** Makes a new value the present one. A run of values that are `typed` is undone as one. */
  push(value: T, typed = false): void {
    const keptCount = typed && this.typing ? this.index : this.index + 1;
    this.values = [...this.values.slice(0, keptCount), value].slice(-this.options.limit);
    this.moveTo(this.values.length - 1);
    this.typing = typed;
  }

  /** Changes the present value without making a step to undo. */
  amend(value: T): void {
    this.values = this.values.map((each, index) => (index === this.index ? value : each));
    this.moveTo(this.index);
  }

  undo(): void {
    if (this.canUndo) this.moveTo(this.index - 1);
  }

  redo(): void {
    if (this.canRedo) this.moveTo(this.index + 1);
  }

  private moveTo(index: number): void {
    this.index = index;
    this.typing = false;
    this.options.onchange?.(this.values[index]);
  }
}
