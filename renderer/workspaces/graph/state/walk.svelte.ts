import type { WalkedLine } from '../../../../shared/protocol';
import { positionKey, type SolvedPosition } from '../../../../shared/graph/views/view';

const MAX_HISTORY = 500;
const ANIMATION_STEP_MS = 800;

export function written(line: SolvedPosition[]): WalkedLine {
  return { positions: line.map(({ position }) => position), side: line[0].side };
}

export interface Place {
  line: SolvedPosition[];
  /** The index of the chosen spot. */
  cursor: number;
  /** The list item that the line came from, until the walk leaves it. */
  source?: string;
}

/** The line walked so far, the chosen position on it, and the history of both. */
export class Walk {
  private history = $state.raw<Place[]>([]);
  private index = $state(0);
  private timer = $state.raw<ReturnType<typeof setTimeout> | null>(null);
  private readonly place = $derived(this.history[this.index]);

  readonly line = $derived(this.place.line);
  readonly cursor = $derived(this.place.cursor);
  readonly source = $derived(this.place.source);
  readonly spot = $derived(this.line[this.cursor]);
  readonly written = $derived(written(this.line));
  readonly atEnd = $derived(this.cursor === this.line.length - 1);
  readonly animating = $derived(this.timer !== null);
  readonly canGoBack = $derived(this.index > 0);
  readonly canGoForward = $derived(this.index < this.history.length - 1);

  constructor(place: Place) {
    this.history = [place];
  }

  go(place: Place): void {
    this.pause();
    this.history = [...this.history.slice(0, this.index + 1), place].slice(-MAX_HISTORY);
    this.index = this.history.length - 1;
  }

  stepTo(cursor: number): void {
    if (cursor === this.cursor || cursor < 0 || cursor >= this.line.length) return;
    this.go({ ...this.place, cursor });
  }

  /** Goes to the end of `line`. If the present line begins that way, the rest of it is kept. */
  follow(line: SolvedPosition[]): void {
    const along =
      line.length <= this.line.length &&
      line.every((spot, step) => positionKey(spot) === positionKey(this.line[step]));
    if (along) this.stepTo(line.length - 1);
    else this.go({ line, cursor: line.length - 1 });
  }

  /** If it is the line's next move and `keepRest` is set, the rest of the line stays. */
  move(to: SolvedPosition, keepRest: boolean): void {
    const line = [...this.line.slice(0, this.cursor + 1), to];
    if (keepRest) this.follow(line);
    else this.go({ line, cursor: line.length - 1 });
  }

  cutTo(length: number): void {
    if (length < this.line.length)
      this.go({ line: this.line.slice(0, length), cursor: Math.min(this.cursor, length - 1) });
  }

  /** Steps to the end of the line, from its start if already there. Any other step stops it. */
  animate(): void {
    if (this.atEnd) this.stepTo(0);
    this.pause();
    this.timer = setTimeout(() => {
      this.pause();
      this.stepTo(this.cursor + 1);
      if (!this.atEnd) this.animate();
    }, ANIMATION_STEP_MS);
  }

  pause(): void {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
  }

  back(): void {
    this.pause();
    if (this.canGoBack) this.index--;
  }

  forward(): void {
    this.pause();
    if (this.canGoForward) this.index++;
  }
}
