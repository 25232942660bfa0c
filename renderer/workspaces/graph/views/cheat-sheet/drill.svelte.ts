import { canonical } from '../../../../../shared/core/canonical';
import type { SideNames } from '../../../../../shared/core/players';
import { compareText } from '../../../../../shared/core/text';
import type { CheatSheet, SheetEntry } from '../../../../../shared/graph/answers';
import { sheetTable } from '../../../../../shared/graph/views/cheat-sheet/words';
import { positionKey, type SolvedPosition } from '../../../../../shared/graph/drawing/drawing';
import type { Session } from '../../../../core/session.svelte';
import type { ShownMove } from '../../state/shown-position';
import type { Walk } from '../../state/walk.svelte';

/** The computer plays so many moves of a line in sight, before it asks. */
const SHOWN_MOVES = 2;

export interface DrillContext {
  walk: Walk;
  session: Session;
  overview: { sides: SideNames };
  /** Those of the chosen position. With symmetry, its board may be turned otherwise than the card's. */
  moves?: ShownMove[];
  report(error: unknown): void;
}

/** Lines that begin alike come together, and a line comes before those that go on from it. */
function inOrderOfPlay(entries: SheetEntry[]): SheetEntry[] {
  const lineOf = ({ way }: SheetEntry): string => way.positions.join('\n');
  return [...entries].sort(
    (a, b) => a.way.before - b.way.before || compareText(lineOf(a), lineOf(b)),
  );
}

/**
 * Tests the user on a cheat sheet. The computer plays a line to each of its positions in turn, and one
 * that is missed comes round again, until each has been played right at the first try.
 */
export class Drill {
  /** Those that are still to be played right, the one being asked first. */
  waiting: SheetEntry[];
  misses = $state(0);
  feedback = $state.raw<{ right: boolean; text: string } | null>(null);
  private missedThis = false;
  private paused = false;

  constructor(
    readonly sheet: CheatSheet,
    private readonly context: DrillContext,
  ) {
    this.waiting = $state.raw(inOrderOfPlay(sheet.entries));
  }

  get known(): number {
    return this.sheet.entries.length - this.waiting.length;
  }

  /** Whether the chosen position is the one being asked. */
  get posed(): boolean {
    const asked = this.waiting.at(0)?.solved;
    return asked !== undefined && positionKey(asked) === positionKey(this.context.walk.chosen);
  }

  /** Plays the line to the position that is to be asked. */
  async pose(): Promise<void> {
    const { walk, session } = this.context;
    const entry = this.waiting.at(0);
    if (!entry) return;
    const { positions, side, before } = entry.way;
    try {
      const steps = await session.call('review', { line: { positions, side } });
      if (this.paused || this.waiting.at(0) !== entry) return;
      const line = steps.map(({ solved }) => solved);
      walk.go({ line, cursor: Math.max(0, line.length - 1 - SHOWN_MOVES), before });
      if (!walk.atEnd) walk.animate();
    } catch (error) {
      this.context.report(error);
    }
  }

  /** Takes the user's move at the position being asked. */
  answer(to: SolvedPosition): void {
    const [entry, ...others] = this.waiting;
    const wanted = entry.move.to;
    const shown = this.context.moves?.find((move) => move.to.position === wanted.position);
    if (to.position !== wanted.position) {
      if (!this.missedThis) this.misses++;
      this.missedThis = true;
      this.feedback = {
        right: false,
        text: `${this.judge(to)} The card says: ${(shown ?? entry.move).label}. Play that now.`,
      };
      return;
    }
    const again = this.missedThis ? ' That one will come round again.' : '';
    this.feedback = {
      right: true,
      text: `Right: at ${entry.solved.position}, ${entry.move.label}.${again}`,
    };
    this.waiting = this.missedThis ? [...others, entry] : others;
    this.missedThis = false;
    this.context.walk.move(to);
    void this.pose();
  }

  pause(): void {
    this.paused = true;
    this.context.walk.pause();
  }

  resume(): void {
    this.paused = false;
    if (!this.posed) void this.pose();
  }

  /** Whether it is part of the way through this very sheet. */
  canGoOn(sheet: CheatSheet): boolean {
    const isSame = canonical(sheetTable(sheet)) === canonical(sheetTable(this.sheet));
    return isSame && sheet.side === this.sheet.side && this.known > 0 && this.waiting.length > 0;
  }

  private judge({ winner }: SolvedPosition): string {
    const { side, goal } = this.sheet;
    if (winner !== null && winner !== side)
      return `That lets ${this.context.overview.sides[winner]} force a win.`;
    if (winner === null && goal === 'win') return 'That throws away the win.';
    return 'That is no mistake, but the card does not cover what can follow.';
  }
}
