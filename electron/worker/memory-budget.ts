import { tooLarge } from '../../shared/core/errors';
import { formatBytes } from '../../shared/core/text';
import { availableBytes } from './memory';

/** Work of this size always has room, so that a lesson never puts out the user's large game. */
const SMALL_BYTES = 32 * 2 ** 20;

/** Memory that is set aside for a session's game, for what lies under a position, or for a job. */
export interface Claim {
  session: string;
  purpose: 'game' | 'subgame' | 'job';
  bytes: number;
}

/** Shares one process's memory among all the games and jobs that are open in it. */
export class MemoryBudget {
  private readonly claims = new Set<Claim>();

  /** `capacity` gives what all the claims may come to, given what they come to now. */
  constructor(private readonly capacity: (claimed: number) => number = availableBytes) {}

  /** What one game could use if nothing else were open. */
  get total(): number {
    return this.capacity(this.claimed);
  }

  /** What more work may use beside all that is open. */
  get room(): number {
    return Math.max(SMALL_BYTES, this.total - this.claimed);
  }

  private get claimed(): number {
    return [...this.claims].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  find(session: string, purpose: Claim['purpose']): Claim | undefined {
    return [...this.claims].find((each) => each.session === session && each.purpose === purpose);
  }

  /** The sessions that must close before a game of this size fits, the largest first. */
  inTheWayOf(bytes: number): string[] {
    if (bytes <= SMALL_BYTES) return [];
    const held = new Map<string, number>();
    for (const claim of this.claims)
      held.set(claim.session, (held.get(claim.session) ?? 0) + claim.bytes);

    const sessions: string[] = [];
    let lacking = bytes + this.claimed - this.total;
    for (const [session, size] of [...held].sort((a, b) => b[1] - a[1])) {
      if (lacking <= 0 || size <= SMALL_BYTES) break;
      sessions.push(session);
      lacking -= size;
    }
    return sessions;
  }

  /** Refuses work that does not fit beside what is open. `work` and `remedy` are for the message. */
  checkRoom(bytes: number, work: string, remedy: string): void {
    if (bytes <= this.room) return;
    throw tooLarge(
      `${work} needs about ${formatBytes(bytes)} of memory, and what is open already takes ${formatBytes(this.claimed)} of the ${formatBytes(this.total)} available. ${remedy}`,
    );
  }

  add(claim: Claim): void {
    this.claims.add(claim);
  }

  remove(claim: Claim): void {
    this.claims.delete(claim);
  }

  removeSession(session: string): void {
    for (const claim of this.claims) if (claim.session === session) this.claims.delete(claim);
  }
}
