import { canonical } from '../../shared/core/canonical';
import { abridge } from '../../shared/core/text';
import { checkPositionCount, OWN_LIMITS } from '../../shared/graph/model/move-graph';
import type { LineRequest } from './guest';
import type { Sandbox } from './sandbox';

const SCOUT_FROM = 20_000;
/** The moves from one milestone of a line to the next. */
const STRIDE = 64;
/** No further line is begun once so many have shown nothing, or those have taken so many moves. */
const MOST_WASTED = { lines: 8, moves: 2 * SCOUT_FROM };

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
 * The play that always takes the same one of a position's moves: the first, say. Only its milestones
 * are written down, since a key costs more than most moves do.
 *
 * If such a line meets a position twice, it goes round for ever, and any `STRIDE` positions in a row
 * then include an earlier milestone. So where they do not, all the positions so far are different.
 */
class Line {
  private readonly milestones = new Set<string>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly choice: number,
    /** The latest milestone. */
    private at: string,
  ) {}

  get moves(): number {
    return STRIDE * this.milestones.size;
  }

  /** Goes on for a moment. False if the line has ended, or has come back on itself. */
  extend(): boolean {
    const { milestones, at, moves } = this;
    if (milestones.has(at) || at.length > OWN_LIMITS.text) return false;
    milestones.add(at);
    const inARow = this.follow({ stride: 1, least: STRIDE, most: STRIDE });
    if (inARow.length < STRIDE || inARow.some((key) => milestones.has(key))) return false;
    const ahead = this.follow({ stride: STRIDE, least: 1, most: OWN_LIMITS.positions });
    // Within a stride, positions are not copied through JSON. That must make no difference to the rules.
    if (ahead.at(0) !== inARow.at(-1)) return false;
    checkPositionCount(moves, mayNeverEnd(at));
    for (const key of ahead.slice(0, -1)) milestones.add(key);
    this.at = ahead[ahead.length - 1];
    return true;
  }

  private follow(extent: Omit<LineRequest, 'from' | 'choice'>): string[] {
    const request: LineRequest = { from: this.at, choice: this.choice, ...extent };
    const positions = JSON.parse(this.sandbox.call('follow', JSON.stringify(request))) as unknown[];
    return positions.map(canonical);
  }
}

/**
 * Follows lines of play from a position that has been met. That is many times quicker than building
 * the graph, and a line that alone passes the limit shows that the game does.
 */
export class Scout {
  private line: Line;
  private readonly wasted = { lines: 0, moves: 0 };

  constructor(
    private readonly sandbox: Sandbox,
    private readonly from: string,
  ) {
    this.line = new Line(sandbox, 0, from);
  }

  /** Whether it has given up. */
  get isLost(): boolean {
    return this.wasted.lines >= MOST_WASTED.lines || this.wasted.moves >= MOST_WASTED.moves;
  }

  /** Goes on for a moment. */
  advance(): void {
    const { line, wasted } = this;
    if (line.extend()) return;
    wasted.lines++;
    wasted.moves += line.moves;
    this.line = new Line(this.sandbox, wasted.lines, this.from);
  }
}
