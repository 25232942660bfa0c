// Minimax, expectimax and alpha-beta are one walk, which differs only in whether it keeps a window.
import { badInput } from '../core/errors';
import { NOUGHT } from '../core/fraction';
import { PROGRESS_MASK, type Progress } from '../core/progress';
import { compareScores, higher, HIGHEST, lower, LOWEST, scoreOf, type Score } from './score';
import type { SearchSettings } from './settings';
import type { Outline, Role, SearchSpace } from './space';

/** What the search of one node has found so far. */
export interface Finding {
  /** The best value that it has seen. */
  value: Score;
  /** What that proves: the node's value lies from `least` to `most`. */
  least: Score;
  most: Score;
  /** Whether it read an evaluation, and not only ends. */
  hasEvaluated: boolean;
  /** The first move that gave the value. */
  move: number | null;
  /** How many nodes it entered, its own included, and how many leaves it read. */
  nodes: bigint;
  leaves: bigint;
}

/** Whether a value rests on evaluations. A win or a loss never does, since it outranks them all. */
export function isEstimate({ value, hasEvaluated }: Finding): boolean {
  return hasEvaluated && value.rank === 0;
}

/** A node that the search is inside. */
export interface Frame {
  state: number;
  role: Role;
  /** Its node in the outline, if it is drawn. */
  drawn: Outline | undefined;
  depthLeft: number;
  children: readonly number[];
  /** Its moves in the order in which they are tried, and how many have been. */
  moves: readonly number[];
  tried: number;
  alpha: Score;
  beta: Score;
  finding: Finding;
}

/** Is told what happens at the nodes whose moves are drawn. `path` runs from the root to that node. */
export interface Observer {
  entered(path: readonly Frame[]): void;
  /** The last move tried has given `child`. `before` is the node as it stood until then. */
  heard(path: readonly Frame[], child: Finding, before: Pick<Frame, 'alpha' | 'beta'>): void;
  cut(path: readonly Frame[]): void;
}

/** Gives a state's moves, by their places, in the order in which they are to be tried. */
export type Ordering = (state: number, depthLeft: number) => readonly number[];

export type WalkSettings = Pick<SearchSettings, 'algorithm' | 'cutsOnTies' | 'depth'>;

/** The most findings that are remembered. Each takes about 200 bytes. */
const MAX_REMEMBERED = 1_000_000;

function windowKey(depthLeft: number, alpha: Score, beta: Score): string {
  const keyOf = ({ rank, amount: { s, n, d } }: Score): string => `${rank} ${s * n}/${d}`;
  if (alpha === LOWEST && beta === HIGHEST) return String(depthLeft);
  return `${depthLeft} ${keyOf(alpha)} ${keyOf(beta)}`;
}

function emptyFinding(role: Role): Finding {
  const value = role === 'max' ? LOWEST : role === 'min' ? HIGHEST : scoreOf(NOUGHT);
  return {
    value,
    least: value,
    most: value,
    hasEvaluated: false,
    move: null,
    nodes: 1n,
    leaves: 0n,
  };
}

/**
 * A state that is met again, with the same depth and window, would be searched in the very same way. So
 * its finding is remembered, counts and all, and the counts are those of a search that remembers nothing.
 */
export class DepthFirstSearch {
  private readonly remembered = new Map<string, Map<number, Finding>>();
  private rememberedCount = 0;
  private work = 0;

  constructor(
    private readonly space: SearchSpace,
    private readonly settings: WalkSettings,
    private readonly ordering: Ordering,
    private readonly progress: Progress,
  ) {}

  /** Searches from the root, and tells the observer what happens within the outline. */
  run(outline?: Outline, observer?: Observer): Finding {
    return this.from(this.space.root, this.settings.depth ?? Infinity, outline, observer);
  }

  from(start: number, depth: number, outline?: Outline, observer?: Observer): Finding {
    const path: Frame[] = [];
    /** Where each frame's finding is to be remembered. */
    const tables: Map<number, Finding>[] = [];
    const onPath = new Set<number>();
    const isWatched = (drawn?: Outline): boolean => (drawn?.children.length ?? 0) > 0;

    /** Gives a node's finding if that is known at once, and otherwise goes inside it. */
    const enter = (
      state: number,
      depthLeft: number,
      { alpha, beta }: Pick<Frame, 'alpha' | 'beta'>,
      drawn?: Outline,
    ): Finding | null => {
      const role = this.space.role(state);
      if (role === 'end' || depthLeft === 0) return this.readLeaf(state, role);
      const table = this.tableFor(windowKey(depthLeft, alpha, beta));
      const known = table.get(state);
      if (known && !isWatched(drawn)) return known;
      this.checkSearchable(role, depthLeft === Infinity && onPath.has(state));
      const children = this.space.children(state);
      const moves = this.ordering(state, depthLeft);
      const finding = emptyFinding(role);
      path.push({ state, role, drawn, depthLeft, children, moves, tried: 0, alpha, beta, finding });
      tables.push(table);
      onPath.add(state);
      if (isWatched(drawn)) observer?.entered(path);
      return null;
    };

    let found = enter(start, depth, { alpha: LOWEST, beta: HIGHEST }, outline);
    for (let frame; (frame = path.at(-1));) {
      if ((++this.work & PROGRESS_MASK) === 0) this.progress('Searching', this.work, null);
      const watcher = isWatched(frame.drawn) ? observer : undefined;
      if (found) {
        const { alpha, beta } = frame;
        this.takeIn(frame, found);
        watcher?.heard(path, found, { alpha, beta });
      }
      const hasMore = frame.tried < frame.moves.length;
      if (hasMore && !this.isCut(frame)) {
        const move = frame.moves[frame.tried++];
        found = enter(
          frame.children[move],
          frame.depthLeft - 1,
          frame,
          frame.drawn?.children[move],
        );
        continue;
      }
      found = frame.finding;
      if (hasMore) {
        // A move that was not tried might have been worth anything.
        if (frame.role === 'max') found.most = HIGHEST;
        else found.least = LOWEST;
        watcher?.cut(path);
      }
      tables.pop()?.set(frame.state, found);
      this.rememberedCount++;
      onPath.delete(frame.state);
      path.pop();
    }
    return found ?? emptyFinding('end');
  }

  private checkSearchable(role: Role, hasCircled: boolean): void {
    if (hasCircled)
      throw badInput(
        'Play can go round in a circle, so this search would never end. Give it a depth.',
      );
    if (role === 'chance' && this.settings.algorithm === 'alpha-beta')
      throw badInput(
        'Alpha-beta does not apply where chance moves, since an average needs every move. Use expectimax.',
      );
  }

  private tableFor(key: string): Map<number, Finding> {
    if (this.rememberedCount >= MAX_REMEMBERED) {
      for (const table of this.remembered.values()) table.clear();
      this.rememberedCount = 0;
    }
    let table = this.remembered.get(key);
    if (!table) this.remembered.set(key, (table = new Map<number, Finding>()));
    return table;
  }

  private readLeaf(state: number, role: Role): Finding {
    const hasEvaluated = role !== 'end';
    const value = hasEvaluated ? this.space.evaluate(state) : this.space.valueAt(state);
    return { value, least: value, most: value, hasEvaluated, move: null, nodes: 1n, leaves: 1n };
  }

  /** Works the finding of the move that was last tried into its node's. */
  private takeIn(frame: Frame, child: Finding): void {
    const { finding, role } = frame;
    const move = frame.moves[frame.tried - 1];
    finding.nodes += child.nodes;
    finding.leaves += child.leaves;
    finding.hasEvaluated ||= child.hasEvaluated;
    if (role === 'chance') {
      const share = child.value.amount.mul(this.space.chances(frame.state)[move]);
      finding.value = finding.least = finding.most = scoreOf(finding.value.amount.add(share));
      return;
    }
    const better = role === 'max' ? higher : lower;
    if (better(finding.value, child.value) !== finding.value) {
      finding.value = child.value;
      finding.move = move;
    }
    finding.least = better(finding.least, child.least);
    finding.most = better(finding.most, child.most);
    if (this.settings.algorithm !== 'alpha-beta') return;
    if (role === 'max') frame.alpha = higher(frame.alpha, child.value);
    else frame.beta = lower(frame.beta, child.value);
  }

  private isCut({ alpha, beta }: Frame): boolean {
    const order = compareScores(alpha, beta);
    return order > 0 || (order === 0 && this.settings.cutsOnTies);
  }
}
