import { memoize } from '../../core/memoize';
import { whyNoGrundy } from '../analysis/grundy';
import { trapIndex } from '../analysis/trap-index';
import { trapsLeadingTo } from '../analysis/traps';
import type { DrawnExercise } from '../results';
import { successorsOf } from '../solver/explore';
import { resultOfMove, type Solution } from '../solver/solve';
import type { GraphParams } from './methods';

const MAX_TRIED = 2000;
/** A prime, so that striding by it goes through a pool in no order that a student would notice. */
const STRIDE = 1_000_003;
/** Past this, a position is a chore and not an exercise. */
const MAX_MOVES = 60;

interface Sort {
  kind: DrawnExercise['kind'];
  /** The positions to draw it from, of which only some may fit. */
  pool: ArrayLike<number>;
  fits?: (position: number) => boolean;
}

const everyTrap = memoize((solution: Solution): Uint32Array => {
  const traps = new Uint32Array(trapIndex(solution).count);
  let filled = 0;
  for (const trap of trapsLeadingTo(solution, solution.decided.all)) traps[filled++] = trap;
  return traps;
});

/** The sorts of exercise that a game has. */
function sortsOf(solution: Solution): Sort[] {
  const { game } = solution;
  const order = solution.order.all;
  const decided = solution.decided.all;
  const hasWrongMove = (position: number): boolean =>
    new Set(successorsOf(solution, position).map((to) => resultOfMove(solution, position, to)))
      .size > 1;
  const sorts: Sort[] = [
    { kind: 'move', pool: decided, fits: hasWrongMove },
    { kind: 'outcome', pool: order },
    { kind: 'move', pool: everyTrap(solution) },
  ];
  if (game.value || whyNoGrundy(solution) === null) sorts.push({ kind: 'value', pool: order });
  if (game.value) sorts.push({ kind: 'class', pool: order });
  return sorts;
}

/** The sorts take turns by `round`. Null if every position that would do has been `seen`. */
export function drawExercise(
  solution: Solution,
  { round, luck, seen }: GraphParams<'exercise'>,
): DrawnExercise | null {
  const sorts = sortsOf(solution);
  const asked = new Set(seen);
  for (let turn = 0; turn < sorts.length; turn++) {
    const { kind, pool, fits } = sorts[(round + turn) % sorts.length];
    for (let tried = 0; tried < Math.min(pool.length, MAX_TRIED); tried++) {
      const each = pool[(Math.floor(luck * pool.length) + tried * STRIDE) % pool.length];
      const moves = solution.degree[each];
      if (moves === 0 || moves > MAX_MOVES || fits?.(each) === false) continue;
      const position = solution.game.format(each);
      if (!asked.has(position)) return { kind, position };
    }
  }
  return null;
}
