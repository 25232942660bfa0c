import { withinLimits } from '../../shared/core/errors';
import { formatCount, pluralise } from '../../shared/core/text';
import type { Quality } from '../../shared/graph/analysis/ranking';
import { withRead } from '../../shared/graph/model/move-graph';
import type { MoveReport } from '../../shared/graph/results';
import type { OpenGame } from '../../shared/graph/service/open';
import { movePage, exactValue } from '../../shared/graph/service/positions';
import { leftBy } from '../../shared/graph/tables';
import { symmetryWords } from '../../shared/graph/words/symmetry';
import { moveVerdict } from '../../shared/graph/words/verdict';
import { alignColumns } from './columns';
import { heading } from './heading';

const QUALITY_NOTES: Partial<Record<Quality, string>> = { trap: 'trap move', slip: 'slip' };

function moveRow(move: MoveReport): string[] {
  const { label, to, result, quality, ways = [] } = move;
  const name = ways.length > 1 ? `${label}, or ${ways.length - 1} like it` : label;
  return [name, leftBy(move).position, moveVerdict(result, to), QUALITY_NOTES[quality] ?? ''];
}

export function solveReport(open: OpenGame): string {
  const { overview } = open;
  const { wins, losses, draws, start } = overview;
  const cycles = overview.cyclic ? 'with cycles' : 'without cycles';
  const lines = [
    ...heading(open),
    `${pluralise(overview.positions, 'position')} and ${pluralise(overview.moves, 'move')}, ${cycles}.`,
    ...(overview.symmetry ? [symmetryWords(overview.symmetry)] : []),
    `For ${overview.whose}: ${formatCount(wins)} won, ${formatCount(losses)} lost, ${formatCount(draws)} drawn.`,
  ];
  if (overview.impartial) lines.push(overview.noValues ?? `The Grundy value is ${start.grundy}.`);
  if (start.value !== undefined) lines.push(`The value is ${start.value}.`);
  if (overview.valueRefusal) lines.push(`The value is left out. ${overview.valueRefusal}`);
  const { moves } = movePage(open.solution, { at: start });
  if (moves.length > 0) {
    const table = alignColumns(moves.map(moveRow)).join('\n');
    lines.push('', `${start.player}’s moves, best first:`, table);
  }
  return lines.join('\n');
}

/** Scripts rely on these fields: add to them, but never rename or remove one. */
export function solveJson(open: OpenGame): object {
  const { overview } = open;
  const { start } = overview;
  const options = movePage(open.solution, { at: start }).moves.map(({ label, to, ways }) => ({
    move: label,
    to: to.position,
    standsFor: ways && to.standsFor,
    outcome: to.outcome,
    distance: to.distance,
    margin: to.margin,
  }));
  const value = withinLimits(() => exactValue(open.solution, start.position));
  return {
    game: overview.game,
    rules: withRead(overview).rules,
    start: start.position,
    outcome: start.outcome,
    distance: start.distance,
    margin: start.margin,
    positions: overview.positions,
    ...overview.symmetry,
    moves: overview.moves,
    wins: overview.wins,
    losses: overview.losses,
    draws: overview.draws,
    cyclic: overview.cyclic,
    grundy: start.grundy,
    value: value.result ?? undefined,
    valueRefusal: value.refusal,
    options,
  };
}
