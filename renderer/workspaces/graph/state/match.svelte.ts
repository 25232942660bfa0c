import type { Terms } from '../../../../shared/study/kept-state';
import { refOf } from '../../../../shared/graph/views/view';
import type { Explorer } from './explorer.svelte';
import { learning } from '../../../learn/learning.svelte';
import { notices } from '../../../core/notices.svelte';
import { settings } from '../../../core/settings.svelte';

/** Kept from one game to the next. */
export const terms = $state<Terms>({ opponent: 'perfect', side: 0, hints: true });

/** A game being played. Its moves are the walked line, so the graph follows it. */
export class Match {
  active = $state(false);

  constructor(private readonly explorer: Explorer) {}

  /** Whether the line has been played to an end. */
  readonly finished = $derived.by(() => {
    const { walk, moves } = this.explorer;
    return walk.line[walk.line.length - 1].distance === 0 || (walk.atEnd && moves?.length === 0);
  });

  /** Whether everything that tells who is winning is hidden. */
  readonly concealed = $derived.by(
    () => learning.quiz || (this.active && !terms.hints && !this.finished),
  );
  readonly computersTurn = $derived.by(
    () => this.active && !this.isPersons(this.explorer.walk.cursor),
  );

  private isPersons(step: number): boolean {
    return terms.opponent === 'person' || this.explorer.walk.line[step].side === terms.side;
  }

  private get turns(): number[] {
    const { line } = this.explorer.walk;
    return line
      .map((_, step) => step)
      .filter((step) => this.isPersons(step) || step === line.length - 1);
  }

  /** The step that Undo goes to: the user's last turn. */
  get undoStep(): number | undefined {
    return this.turns.filter((step) => step < this.explorer.walk.cursor).at(-1);
  }

  get redoStep(): number | undefined {
    return this.turns.find((step) => step > this.explorer.walk.cursor);
  }

  start(from: 'start' | 'here'): void {
    const { walk, overview } = this.explorer;
    const line = from === 'start' ? [overview.start] : walk.line.slice(0, walk.cursor + 1);
    walk.go({ line, cursor: line.length - 1 });
    this.active = true;
  }

  stop(): void {
    this.active = false;
  }

  /** Stops the game so that the line can show something else, and offers the way back. */
  interrupt(): void {
    if (!this.active) return;
    const { walk } = this.explorer;
    const place = { line: walk.line, cursor: walk.cursor };
    const run = (): void => {
      walk.go(place);
      this.active = true;
    };
    if (!this.finished)
      notices.show({
        kind: 'news',
        text: 'Your game is paused.',
        action: { label: 'Go back to it', run },
      });
    this.stop();
  }

  /** An effect: the computer moves when the line ends on its turn. */
  replyWhenDue(): (() => void) | undefined {
    const { explorer } = this;
    const { opponent } = terms;
    if (
      opponent === 'person' ||
      !this.computersTurn ||
      !explorer.walk.atEnd ||
      !explorer.moves?.length
    )
      return undefined;
    const { spot } = explorer.walk;
    let due = true;
    const { sight, horizon } = settings.setup.lure;
    const question = { at: refOf(spot), opponent, sight, horizon, luck: Math.random() };
    void explorer.ask('reply', question).then((to) => {
      if (to && due) explorer.play(spot, to);
    });
    return () => (due = false);
  }
}
