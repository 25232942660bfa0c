import { refOf, type SolvedPosition } from '../../../../shared/graph/drawing/drawing';
import type { PlayTerms, Setup } from '../../../../shared/study/graph-state';
import { hasCode } from '../../../core/connection.svelte';
import { Play, type GameRecord } from '../../../core/play.svelte';
import type { Session } from '../../../core/session.svelte';
import { beginsWith, MAX_LINE_LENGTH, type Walk } from './walk.svelte';

/** What a match needs of the game that it is played in. */
export interface MatchContext {
  walk: Walk;
  session: Session;
  terms: PlayTerms;
  setup: Setup;
  report: (error: unknown) => void;
}

/**
 * A game being played on a graph. Its record is apart from the line being browsed: the line follows
 * the game until the user looks elsewhere, and looking elsewhere never changes the game.
 */
export class Match {
  readonly play: Play<SolvedPosition>;
  /** In milliseconds: how long the computer waits before it moves. A board sets it, to show each move. */
  pause = 0;

  constructor(
    private readonly context: MatchContext,
    record: GameRecord<SolvedPosition> | null,
  ) {
    const { terms, report } = context;
    this.play = new Play({
      isComputersTurn: ({ side }) => terms.opponent !== 'person' && side !== terms.side,
      reply: (position) => this.reply(position),
      onchange: (_, before) => {
        if (this.isShowing(before)) this.show();
      },
      report,
      limit: MAX_LINE_LENGTH,
    });
    this.play.load(record);
  }

  readonly record = $derived.by(() => this.play.record);
  readonly active = $derived(this.record !== null);

  /** The game so far, without the moves that were taken back. */
  readonly played = $derived(this.record?.positions.slice(0, this.record.cursor + 1));

  /** Whether the chosen position is the one that the game has reached. */
  readonly shown = $derived(this.record !== null && this.isShowing(this.record));

  /** Whether the chosen position is one that the game has passed through. */
  readonly passedThrough = $derived.by(
    () => this.record !== null && beginsWith(this.record.positions, this.context.walk.soFar),
  );

  start(position: SolvedPosition): void {
    this.play.start(position);
    this.show();
  }

  /** Goes back from browsing to the game. */
  show(): void {
    if (this.record)
      this.context.walk.go({ line: this.record.positions, cursor: this.record.cursor });
  }

  /** Takes back the moves after the chosen position, which the game must have passed through. */
  playOnFromChosen(): void {
    if (!this.passedThrough) return;
    this.play.playOn(this.context.walk.cursor);
    if (!this.shown || !this.context.walk.atEnd) this.show();
  }

  undo(): void {
    if (!this.shown) this.show();
    this.play.undo();
  }

  redo(): void {
    if (!this.shown) this.show();
    this.play.redo();
  }

  /** Ends the game, and leaves the moves that stand as the line. */
  stop(): void {
    if (!this.shown) this.show();
    if (this.record?.positions.length !== this.played?.length)
      this.context.walk.cutTo(this.context.walk.cursor + 1);
    this.play.load(null);
  }

  private isShowing({ positions, cursor }: GameRecord<SolvedPosition>): boolean {
    const { walk } = this.context;
    return walk.cursor === cursor && beginsWith(positions, walk.soFar);
  }

  private async reply(position: SolvedPosition): Promise<SolvedPosition | null> {
    const { session, terms, setup } = this.context;
    const { opponent, evaluation } = terms;
    if (opponent === 'person') return null;
    const { sight, horizon } = setup.lure;
    if (this.pause > 0) await new Promise((resolve) => setTimeout(resolve, this.pause));
    try {
      return await session.call('reply', {
        at: refOf(position),
        opponent,
        sight,
        evaluation,
        horizon,
        luck: Math.random(),
      });
    } catch (error) {
      // The worker refuses to move when the game is over.
      if (hasCode(error, 'bad-input')) return null;
      throw error;
    }
  }
}
