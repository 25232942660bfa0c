import type { GameChoice } from '../../shared/protocol';
import type { GameListing, Rules } from '../../shared/results';
import { call, CallError } from '../transport';
import { Explorer } from './explorer.svelte';
import { messageOf, notices } from './notices.svelte';
import { Session } from './session.svelte';

const FIRST_GAME: GameChoice = { game: 'chopsticks', preset: 'expanded', rules: {} };

/** The games on offer, and the one that is open. It stays open until another has been solved. */
class Library {
  games = $state.raw<GameListing[]>([]);
  explorer = $state.raw<Explorer | null>(null);
  /** What the rules form shows, which after a refusal is not what is open. */
  draft = $state.raw<Rules>({});
  refusal = $state<string | null>(null);

  private opening: Session | null = null;

  async start(): Promise<void> {
    addEventListener('pagehide', () => {
      this.opening?.close();
      this.explorer?.close();
    });
    try {
      [this.games] = await Promise.all([call('games', {}), this.open(FIRST_GAME)]);
    } catch (error) {
      notices.fail(error);
    }
  }

  async open(choice: GameChoice): Promise<void> {
    this.opening?.close();
    const session = new Session();
    this.opening = session;
    if (choice.preset === undefined) this.draft = choice.rules;
    try {
      const overview = await session.call('open', { choice });
      if (this.opening !== session) return;
      this.explorer?.close();
      this.explorer = new Explorer(session, overview, (again) => void this.open(again));
      notices.current = null;
      this.revert();
    } catch (error) {
      if (this.opening !== session) return;
      if (error instanceof CallError && error.code === 'closed') this.revert();
      else this.refusal = messageOf(error);
    } finally {
      if (this.opening === session) this.opening = null;
    }
  }

  /** Puts the form back to the rules that are open. */
  revert(): void {
    this.draft = this.explorer?.overview.rules ?? {};
    this.refusal = null;
  }
}

export const library = new Library();
