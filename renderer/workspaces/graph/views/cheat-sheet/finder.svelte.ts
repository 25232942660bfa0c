import { tooLarge } from '../../../../../shared/core/errors';
import { LIMITS } from '../../../../../shared/core/limits';
import type { StoredGame } from '../../../../../shared/core/schemas';
import type { CheatSheet } from '../../../../../shared/graph/answers';
import type { Overview } from '../../../../../shared/graph/results';
import { whyNoSheet } from '../../../../../shared/graph/views/cheat-sheet/words';
import { watch, type Answer } from '../../../../core/answer.svelte';
import { hasCode } from '../../../../core/connection.svelte';
import type { Environment } from '../../../../core/environment';
import { Session, type SessionParams } from '../../../../core/session.svelte';

const LISTED_ENTRIES = 500;

export type SheetQuestion = Pick<SessionParams<'cheatSheet'>, 'side' | 'habit'>;

/**
 * A second thread for the open game, in which cheat sheets are searched for. A search can take many
 * seconds, and the game's own thread stays free meanwhile.
 */
export class SheetFinder {
  readonly session: Session;
  /** Why the game can have no sheet. Null if it can. */
  readonly refusal: string | null;
  private opened = false;

  constructor(
    readonly environment: Environment,
    private readonly game: StoredGame,
    overview: Overview,
    readonly report: (error: unknown, retry?: () => void) => void,
  ) {
    this.session = new Session(environment.host);
    this.refusal = whyNoSheet(overview);
  }

  /** Call it before each question, which then waits behind the solve. */
  open(): void {
    if (this.opened) return;
    this.opened = true;
    // If this fails, so does the question behind it, which is then reported.
    this.session.call('open', { choice: this.game }).catch(() => (this.opened = false));
  }

  /** Asks once. If the search is cancelled, it gives the best so far. */
  async find(params: SessionParams<'cheatSheet'>): Promise<CheatSheet> {
    if (this.refusal !== null) throw tooLarge(this.refusal);
    this.open();
    try {
      return await this.session.call('cheatSheet', params);
    } catch (error) {
      if (!hasCode(error, 'cancelled')) throw error;
      return this.session.call('cheatSheet', { ...params, seconds: 0 });
    }
  }
}

/** The sheet for a question that changes. Make it where effects can be made. */
export class WatchedSheet {
  private readonly answer: Answer<'cheatSheet'>;
  /** How long the user has allowed for one question, if not the usual time. A search that is stopped has 0. */
  private allowed = $state.raw<{ key: string; seconds: number } | null>(null);
  private longest: number;

  constructor(
    private readonly finder: SheetFinder,
    private readonly question: () => SheetQuestion | null,
    usualSeconds: number = LIMITS.sheetSeconds,
  ) {
    this.longest = usualSeconds;
    const params = (): SessionParams<'cheatSheet'> | null => {
      const asked = finder.refusal === null ? question() : null;
      if (!asked) return null;
      finder.open();
      const seconds = this.allowed?.key === this.key ? this.allowed.seconds : usualSeconds;
      return { ...asked, seconds, limit: LISTED_ENTRIES };
    };
    this.answer = watch(finder.session, 'cheatSheet', params, {
      notices: finder.environment.notices,
      interrupts: true,
      report: (error, retry) => {
        const wasSearching = params()?.seconds !== 0;
        if (hasCode(error, 'cancelled') && wasSearching)
          this.allowed = { key: this.key, seconds: 0 };
        else finder.report(error, retry);
      },
    });
  }

  private get key(): string {
    return JSON.stringify(this.question());
  }

  get sheet(): CheatSheet | undefined {
    return this.answer.fresh ? this.answer.value : undefined;
  }

  get refusal(): string | null {
    return this.finder.refusal ?? this.answer.refusal ?? null;
  }

  /** How the search is going, once it has said. */
  get progress(): Session['progress'] {
    return this.finder.session.progress;
  }

  /** Keeps the search out of the window's list of long tasks, until the function that it gives is called. */
  showProgressInPlace(): () => void {
    const { session } = this.finder;
    session.shownInPlace = true;
    return () => (session.shownInPlace = false);
  }

  /** Ends the search, and takes the best so far. */
  stop(): void {
    this.allowed = { key: this.key, seconds: 0 };
  }

  searchLonger(): void {
    this.longest = Math.min(LIMITS.searchSeconds, Math.max(LIMITS.sheetSeconds, 4 * this.longest));
    this.allowed = { key: this.key, seconds: this.longest };
  }
}
