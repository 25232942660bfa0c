/** The positions that a game has passed through. Those after the cursor have been taken back. */
export interface GameRecord<P> {
  positions: P[];
  cursor: number;
}

/** What the play controller must know of a kind of game. `step` counts moves from the record's start. */
export interface PlayRules<P> {
  isComputersTurn(position: P, step: number): boolean;
  /** The position after the computer's move, or null if it has none. */
  reply(position: P, step: number): Promise<P | null>;
  report(error: unknown): void;
  /** Told of each move, and of each one taken back or made again. */
  onchange?(record: GameRecord<P>, before: GameRecord<P>): void;
  /** How many positions are remembered. */
  limit?: number;
}

/**
 * A game being played, on a graph, a sum, a Hackenbush drawing or a tree. The computer moves only
 * in answer to a move or when it is told to, and so never because of what the user looks at or types.
 */
export class Play<P> {
  record = $state.raw<GameRecord<P> | null>(null);
  /** Stands for the reply that is awaited. A reply that is no longer awaited is dropped. */
  private awaited = $state.raw<symbol | null>(null);

  constructor(private readonly rules: PlayRules<P>) {}

  readonly position = $derived(this.record?.positions[this.record.cursor]);
  readonly thinking = $derived(this.awaited !== null);
  readonly atEnd = $derived(this.record?.cursor === (this.record?.positions.length ?? 0) - 1);
  readonly computersTurn = $derived.by(
    () => this.record !== null && this.isComputersStep(this.record.cursor),
  );
  readonly canUndo = $derived((this.record?.cursor ?? 0) > 0);
  readonly canRedo = $derived(this.record !== null && !this.atEnd);

  /** Takes up a game as it stands, or with null ends one. Nobody moves. */
  load(record: GameRecord<P> | null): void {
    this.awaited = null;
    this.record = record;
  }

  start(position: P): void {
    this.load({ positions: [position], cursor: 0 });
    this.resume();
  }

  /** Makes a person's move. False if it is not their turn. */
  move(to: P): boolean {
    if (!this.record || this.computersTurn) return false;
    this.append(this.record, to);
    return true;
  }

  /** Has the computer move, if the record ends on its turn. */
  resume(): void {
    this.awaited = null;
    if (this.record && this.atEnd && this.computersTurn) void this.awaitReply(this.record);
  }

  /** Drops the moves after a step, and goes on from there. */
  playOn(step = this.record?.cursor ?? 0): void {
    if (!this.record) return;
    this.change({ positions: this.record.positions.slice(0, step + 1), cursor: step });
    this.resume();
  }

  /** Goes back to a person's last turn, or else to the start. */
  undo(): void {
    if (!this.record || !this.canUndo) return;
    let step = this.record.cursor - 1;
    while (step > 0 && this.isComputersStep(step)) step--;
    this.change({ ...this.record, cursor: step });
  }

  redo(): void {
    if (!this.record || !this.canRedo) return;
    let step = this.record.cursor + 1;
    while (step < this.record.positions.length - 1 && this.isComputersStep(step)) step++;
    this.change({ ...this.record, cursor: step });
    this.resume();
  }

  private isComputersStep(step: number): boolean {
    return this.record !== null && this.rules.isComputersTurn(this.record.positions[step], step);
  }

  private append({ positions, cursor }: GameRecord<P>, to: P): void {
    const played = [...positions.slice(0, cursor + 1), to];
    // Forgetting two moves at a time keeps whose turn each step is.
    const remembered = played.length > (this.rules.limit ?? Infinity) ? played.slice(2) : played;
    this.change({ positions: remembered, cursor: remembered.length - 1 });
    this.resume();
  }

  private change(record: GameRecord<P>): void {
    const before = this.record ?? record;
    this.load(record);
    this.rules.onchange?.(record, before);
  }

  private async awaitReply(record: GameRecord<P>): Promise<void> {
    const ticket = Symbol('reply');
    this.awaited = ticket;
    try {
      const to = await this.rules.reply(record.positions[record.cursor], record.cursor);
      if (to !== null && this.awaited === ticket) this.append(record, to);
    } catch (error) {
      if (this.awaited === ticket) this.rules.report(error);
    } finally {
      if (this.awaited === ticket) this.awaited = null;
    }
  }
}
