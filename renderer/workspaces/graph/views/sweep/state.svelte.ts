import type { ErrorCode } from '../../../../../shared/core/errors';
import type { Overview } from '../../../../../shared/graph/results';
import { sweepKey, type SweptRules } from '../../../../../shared/graph/views/sweep/results';
import { CallError, messageOf, type Connection } from '../../../../core/connection.svelte';
import { Session } from '../../../../core/session.svelte';
import type { Arrival, Explorer } from '../../state/explorer.svelte';

/** In milliseconds. Many small games are solved in less time than the table takes to draw. */
const REDRAW_EVERY = 120;
const MAX_REMEMBERED = 10_000;

const BRIEF_FAILURES: Partial<Record<ErrorCode, string>> = {
  'too-large': 'too large',
  'bad-input': 'no such game',
};

export type SweepCell = { overview: Overview } | { brief: string; reason: string };

/** Solves many rule sets one after another, on a thread of its own. It keeps the results for as long as the study is open. */
export default class Sweep {
  running = $state(false);
  private readonly cells: Map<string, SweepCell>;
  /** Replaced when the table is to show what has been added. */
  private shown: { cells: Map<string, SweepCell> };
  private readonly host: Connection;
  private redrawing: ReturnType<typeof setTimeout> | undefined;
  private session: Session | null = null;

  constructor({ context, overview, listing }: Explorer, { left }: Arrival) {
    this.host = context.environment.host;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `shown` tells of changes, in batches.
    this.cells = left?.stateOf(Sweep).cells ?? new Map<string, SweepCell>();
    this.shown = $state.raw({ cells: this.cells });
    // A game that has been opened need not be solved again.
    if (overview.from === null)
      this.store(sweepKey(overview.game, overview.rules, listing.options), { overview });
  }

  cell({ key }: SweptRules): SweepCell | undefined {
    return this.shown.cells.get(key);
  }

  async run(games: readonly SweptRules[]): Promise<void> {
    this.stop();
    const session = new Session(this.host);
    this.session = session;
    this.running = true;
    for (const { key, choice } of games) {
      if (this.cells.has(key)) continue;
      try {
        this.store(key, { overview: await session.call('overview', { choice }) });
      } catch (error) {
        const code = error instanceof CallError ? error.code : 'internal';
        if (code === 'closed') break;
        this.store(key, { brief: BRIEF_FAILURES[code] ?? 'failed', reason: messageOf(error) });
      }
      if (this.session !== session) break;
      this.redrawing ??= setTimeout(() => this.redraw(), REDRAW_EVERY);
    }
    if (this.session === session) this.stop();
  }

  stop(): void {
    this.session?.close();
    this.session = null;
    this.running = false;
    this.redraw();
  }

  private redraw(): void {
    clearTimeout(this.redrawing);
    this.redrawing = undefined;
    this.shown = { cells: this.cells };
  }

  private store(key: string, cell: SweepCell): void {
    this.cells.set(key, cell);
    const [oldest] = this.cells.keys();
    if (this.cells.size > MAX_REMEMBERED) this.cells.delete(oldest);
  }
}
