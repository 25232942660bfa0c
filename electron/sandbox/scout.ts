import { canonical } from '../../shared/core/canonical';
import { abridge } from '../../shared/core/text';
import { checkPositionCount, OWN_LIMITS } from '../../shared/graph/model/move-graph';
import type { Sandbox } from './sandbox';

/** How many of the latest positions the guest is told to keep away from. */
const BEHIND = 100;
const SCOUT_FROM = 20_000;

export function mayNeverEnd(key: string): string {
  return `It may never end: it had come to the position ${abridge(key)}.`;
}

/**
 * Whether a game is large enough to scout, and its positions are growing, as they must if play has no
 * end. One that counts down is left alone, since to follow it to its end would only take time.
 */
export function isWorthScouting(keys: readonly string[]): boolean {
  if (keys.length < SCOUT_FROM) return false;
  const first = keys[0];
  const latest = keys[keys.length - 1];
  return latest.length === first.length ? latest > first : latest.length > first.length;
}

/**
 * Follows one line of play, on from the latest positions that have been met. That is many times quicker
 * than building the graph, and a line that alone passes the limit shows that the game does.
 */
export class Scout {
  /** Whether the line has ended, or has come back on itself, and so shows nothing. */
  isLost = false;
  private readonly met = new Set<string | number>();
  private behind: unknown[];
  private characters = 0;

  constructor(
    private readonly sandbox: Sandbox,
    keys: readonly string[],
  ) {
    this.behind = keys.slice(-BEHIND).map((key): unknown => JSON.parse(key));
  }

  /** Goes on for a moment. */
  advance(): void {
    const { met } = this;
    const line = JSON.parse(this.sandbox.call('follow', JSON.stringify(this.behind))) as unknown[];
    const expected = met.size + line.length;
    for (const position of line) {
      const key = typeof position === 'number' ? position : canonical(position);
      if (typeof key === 'string') this.characters += key.length;
      met.add(key);
    }
    this.behind = [...this.behind, ...line.slice(-BEHIND)].slice(-BEHIND);
    checkPositionCount(met.size, mayNeverEnd(canonical(this.behind.at(-1))));
    this.isLost = line.length === 0 || met.size < expected || this.characters > OWN_LIMITS.allText;
    if (this.isLost) met.clear();
  }
}
