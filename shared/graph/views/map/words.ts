import { otherSide, type Side } from '../../../core/players';
import { formatCount, pluralise } from '../../../core/text';
import { winnerAt, winRegions } from '../../analysis/regions';
import { trapIndex } from '../../analysis/trap-index';
import { DRAW, tally, type Solution } from '../../solver/solve';
import type { Sample } from './core';
import { canTellMovers, hasOneMover } from './turns';
import { sideNames, whoseOutcome } from '../../drawing/solved-position';
import { wins } from '../../words/verdict';
import type { ViewNode } from '../../drawing/drawing';
import { usualSide } from '../../analysis/movers';
import type { MapRegion } from './plan';

interface Counts {
  positions: number;
  drawn: number;
  /** By each side; null where A is not told from B. */
  won: [number, number] | null;
}

/** A game that is drawn from the start is counted as its network is, with no regard to the mover. */
function countRegions(solution: Solution): Counts {
  const { order, decided, outcome, game } = solution;
  const plain = { positions: order.length, drawn: order.length - decided.length };
  if (hasOneMover(solution)) {
    const won: [number, number] = [0, 0];
    for (const position of decided.all)
      won[winnerAt(solution, position, usualSide(solution, position)) ?? 0]++;
    return { ...plain, won };
  }
  if (outcome[game.start] === DRAW || !canTellMovers(solution)) return { ...plain, won: null };
  const { positions, drawn, certain, byChoice } = winRegions(solution);
  return { positions, drawn, won: [certain[0] + byChoice[0], certain[1] + byChoice[1]] };
}

function describeCounting(solution: Solution, { positions, drawn, won }: Counts): string {
  if (won)
    return positions > solution.order.length
      ? 'A position counts once for each player who can be to move there.'
      : '';
  const { win, loss } = tally(solution);
  const where = drawn > 0 ? 'Outside the core,' : 'In all,';
  return `${where} ${whoseOutcome(solution.game)} wins ${pluralise(win, 'position')} and loses ${formatCount(loss)}.`;
}

function describeTraps(solution: Solution, shown: number): string {
  const { count } = trapIndex(solution);
  if (count === 0) return 'This game has no traps. Only some best play is shown.';
  if (shown < count)
    return `Only ${shown} of ${pluralise(count, 'trap')} and some best play are shown.`;
  const which = count === 1 ? 'The only trap is' : `All ${formatCount(count)} traps are`;
  return `${which} shown, with some best play.`;
}

/** The headings of a map's regions, from the top down, and its note. `nodes` begin with the start. */
export function describeMap(
  solution: Solution,
  nodes: ViewNode[],
  { lower, traps, sample }: { lower: Side; traps: number; sample: Sample },
): { regions: MapRegion[]; note: string } {
  const counts = countRegions(solution);
  const share = (count: number): string =>
    `${formatCount(count)} of ${pluralise(counts.positions, 'position')}`;

  function winRegion(winner: Side): MapRegion[] {
    const isDrawnGame = nodes[0].winner === null;
    if (isDrawnGame && !nodes.some((node) => node.winner === winner)) return [];
    const details = counts.won ? [share(counts.won[winner])] : ['with best play'];
    return [{ winner, title: wins(sideNames(solution.game)[winner]), details }];
  }

  const details = [share(counts.drawn)];
  if (sample.turns.length > 0)
    details.push(sample.loops ? 'Play can go round for ever:' : 'Play can end in a draw:');
  const core = counts.drawn > 0 ? [{ winner: null, title: 'The drawn core', details }] : [];
  return {
    regions: [...winRegion(otherSide(lower)), ...core, ...winRegion(lower)],
    note: `${describeTraps(solution, traps)} ${describeCounting(solution, counts)}`.trim(),
  };
}
