import { otherSide, type Side } from '../../core/players';
import { sideAfter } from '../model/game';
import { moverOf, numberWithMover, withoutMover } from '../model/with-mover';
import { successorsOf } from '../solver/explore';
import type { Solution } from '../solver/solve';

import { goalAt } from './cheat-sheet/arena';

/** A position with its mover, and the moves there that a proof has to show. */
export interface RefugeStage {
  position: number;
  mover: Side;
  /** All of the opponent's moves, or the one answer of the side that the proof is for. */
  next: RefugeStage[];
}

/** Past this many stages, none are taken out again. */
const MAX_PRUNED = 1500;

/** Play in which one side never loses, or is sure to win. A key is a position's number with its mover. */
class Prover {
  private readonly safeMoves = new Map<number, number[]>();

  constructor(
    private readonly solution: Solution,
    private readonly side: Side,
    private readonly winning: boolean,
  ) {}

  /** As keys. A winner keeps to the quickest moves, so that the distances fall. */
  movesFrom(key: number): number[] {
    const known = this.safeMoves.get(key);
    if (known) return known;
    const { solution, side } = this;
    const position = withoutMover(key);
    const mover = moverOf(key);
    const moves = successorsOf(solution, position).flatMap((to) => {
      const after = sideAfter(solution.game, mover, to);
      const goal = goalAt(solution, to, after, side);
      const hurries = goal === 'win' && solution.distance[to] < solution.distance[position];
      const keeps = this.winning ? hurries : goal !== null;
      return mover === otherSide(side) || keeps ? numberWithMover(to, after) : [];
    });
    this.safeMoves.set(key, moves);
    return moves;
  }

  isOwn(key: number): boolean {
    return moverOf(key) === this.side;
  }

  /**
   * The moves of each position that is met, nearest first, for up to `max` positions and one more. The
   * side answers within `allowed`, and where it can with a position that has been met already.
   */
  playOut(root: number, max: number, allowed?: ReadonlySet<number>): Map<number, number[]> {
    const met = new Map<number, number[]>([[root, []]]);
    const novelty = (key: number): number =>
      met.has(key) ? -1 : this.movesFrom(key).filter((to) => !met.has(to)).length;
    for (const key of met.keys()) {
      if (met.size > max) break;
      if (met.size % 64 === 0) this.solution.progress('Building the proof', met.size, null);
      let moves = this.movesFrom(key);
      if (this.isOwn(key) && moves.length > 0) {
        const answers = moves.filter((to) => allowed?.has(to) ?? true);
        moves = [answers.reduce((best, to) => (novelty(to) < novelty(best) ? to : best))];
      }
      met.set(key, moves);
      for (const to of moves) if (!met.has(to)) met.set(to, []);
    }
    return met;
  }

  /** What is left of some positions once `lost` is taken out, with all from which the opponent can force play there. */
  without(keys: ReadonlySet<number>, lost: number, waysIn: Map<number, number[]>): Set<number> {
    const left = new Set(keys);
    const gone = [lost];
    left.delete(lost);
    for (const key of gone) {
      for (const previous of waysIn.get(key) ?? []) {
        if (!left.has(previous)) continue;
        if (this.isOwn(previous) && this.movesFrom(previous).some((to) => left.has(to))) continue;
        left.delete(previous);
        gone.push(previous);
      }
    }
    return left;
  }

  /** Takes out each position that the side can do without, farthest first. */
  pruned(root: number, keys: number[]): Set<number> {
    const waysIn = new Map(keys.map((key): [number, number[]] => [key, []]));
    for (const key of keys) for (const to of this.movesFrom(key)) waysIn.get(to)?.push(key);
    let kept = new Set(keys);
    for (const key of [...keys].reverse()) {
      if (!kept.has(key) || this.isOwn(key) || this.movesFrom(key).length === 0) continue;
      const left = this.without(kept, key, waysIn);
      if (left.has(root)) kept = left;
    }
    return kept;
  }

  /** Every position that the side can safely meet. Null if there are more than `max`. */
  allSafe(root: number, max: number): number[] | null {
    const keys = new Set([root]);
    for (const key of keys) {
      if (keys.size > max) return null;
      for (const to of this.movesFrom(key)) keys.add(to);
    }
    return [...keys];
  }
}

/**
 * A small part of the game that `side` can keep play within, and in which it never loses or, from a
 * won position, always comes nearer to its win. It is cut short, and not complete, past `max` stages.
 */
export function refugeOf(
  solution: Solution,
  root: Pick<RefugeStage, 'position' | 'mover'>,
  side: Side,
  max: number,
): { stages: RefugeStage[]; complete: boolean } {
  const prover = new Prover(
    solution,
    side,
    goalAt(solution, root.position, root.mover, side) === 'win',
  );
  const start = numberWithMover(root.position, root.mover);
  let met = prover.playOut(start, max);
  const complete = met.size <= max;
  const few = met.size <= MAX_PRUNED ? [...met.keys()] : null;
  // Neither beginning always leads to the smaller part, so both are tried.
  for (const keys of complete ? [few, prover.allSafe(start, MAX_PRUNED)] : []) {
    const other = keys && prover.playOut(start, max, prover.pruned(start, keys));
    if (other && other.size < met.size) met = other;
  }

  const stages = new Map<number, RefugeStage>();
  for (const key of met.keys())
    stages.set(key, { position: withoutMover(key), mover: moverOf(key), next: [] });
  for (const [key, stage] of stages)
    stage.next = (met.get(key) ?? []).flatMap((to) => stages.get(to) ?? []);
  return { stages: [...stages.values()], complete };
}
