import { spotKey, type Spot } from '../../shared/view/types';

const MOST_HISTORY = 500;

export interface Place {
  line: Spot[];
  /** The index of the chosen spot. */
  cursor: number;
  /** The list item that the line came from, until the walk leaves it. */
  source?: string;
}

/** The line walked so far, the chosen position on it, and the history of both. */
export class Walk {
  private history = $state.raw<Place[]>([]);
  private index = $state(0);
  private readonly place = $derived(this.history[this.index]);

  readonly line = $derived(this.place.line);
  readonly cursor = $derived(this.place.cursor);
  readonly source = $derived(this.place.source);
  readonly spot = $derived(this.line[this.cursor]);
  readonly canGoBack = $derived(this.index > 0);
  readonly canGoForward = $derived(this.index < this.history.length - 1);

  constructor(start: Spot) {
    this.history = [{ line: [start], cursor: 0 }];
  }

  go(place: Place): void {
    this.history = [...this.history.slice(0, this.index + 1), place].slice(-MOST_HISTORY);
    this.index = this.history.length - 1;
  }

  stepTo(cursor: number): void {
    if (cursor === this.cursor || cursor < 0 || cursor >= this.line.length) return;
    this.go({ ...this.place, cursor });
  }

  /** Goes to the end of `line`. If the present line begins that way, the rest of it is kept. */
  follow(line: Spot[]): void {
    const along =
      line.length <= this.line.length &&
      line.every((spot, step) => spotKey(spot) === spotKey(this.line[step]));
    if (along) this.stepTo(line.length - 1);
    else this.go({ line, cursor: line.length - 1 });
  }

  move(to: Spot): void {
    this.follow([...this.line.slice(0, this.cursor + 1), to]);
  }

  back(): void {
    if (this.canGoBack) this.index--;
  }

  forward(): void {
    if (this.canGoForward) this.index++;
  }
}
