import { successorsOf } from '../../solver/explore';
import { DRAW, type Solution } from '../../solver/solve';
import { hasCycle } from '../../analysis/finite';
import { bestTurnAfter, turnAfter, turnKey, type Turn } from './turns';
import { usualSide } from '../../analysis/movers';

/** Loops are sought from so many positions, and each search looks at so many. */
const MAX_ORIGINS = 40;
const MAX_SEARCHED = 1500;
const MAX_FOLLOWED = 500;
/** A loop of up to this many moves is drawn whole. */
export const SHORT_LOOP = 4;

/** A sample of drawn play. A loop's last position has a move to its first. */
export interface Sample {
  turns: Turn[];
  loops: boolean;
}

function drawnAfter(solution: Solution, turn: Turn): Turn[] {
  return successorsOf(solution, turn.position)
    .filter((to) => solution.outcome[to] === DRAW)
    .map((to) => turnAfter(solution, turn, to));
}

/** The shortest drawn way back to `origin` that keeps off `avoided`; empty if none is near. */
function loopThrough(solution: Solution, origin: Turn, avoided: ReadonlySet<number>): Turn[] {
  const seen = new Set(avoided);
  const lines = [[origin]];
  for (const line of lines) {
    for (const next of drawnAfter(solution, line[line.length - 1])) {
      if (turnKey(next) === turnKey(origin)) return line;
      if (seen.has(turnKey(next)) || lines.length >= MAX_SEARCHED) continue;
      seen.add(turnKey(next));
      lines.push([...line, next]);
    }
  }
  return [];
}

/** Best play from a drawn position, until it ends or comes round. */
function drawnPlay(solution: Solution, from: Turn): Sample {
  const turns: Turn[] = [];
  let turn: Turn | null = from;
  while (turn && turns.length < MAX_FOLLOWED) {
    const met = turns.map(turnKey).indexOf(turnKey(turn));
    if (met >= 0) return { turns: turns.slice(met), loops: true };
    turns.push(turn);
    turn = bestTurnAfter(solution, turn);
  }
  return { turns: turn ? [] : turns.slice(-2), loops: false };
}

/**
 * A short loop of the core, near the start and preferably apart from the positions that are `shown`
 * already. Where none is found, how a drawn game ends.
 */
export function sampleOfCore(solution: Solution, shown: ReadonlySet<number>): Sample {
  const origins: Turn[] = [];
  for (const position of solution.order.all) {
    if (origins.length === MAX_ORIGINS) break;
    if (solution.outcome[position] === DRAW)
      origins.push({ position, side: usualSide(solution, position) });
  }
  if (origins.length === 0) return { turns: [], loops: false };

  let best = drawnPlay(solution, origins[0]);
  if (!hasCycle(solution)) return best;
  for (const origin of origins.filter((turn) => !shown.has(turnKey(turn)))) {
    const turns = loopThrough(solution, origin, shown);
    if (turns.length === 0) continue;
    if (turns.length <= SHORT_LOOP) return { turns, loops: true };
    if (!best.loops || turns.length <= best.turns.length) best = { turns, loops: true };
  }
  return best;
}
