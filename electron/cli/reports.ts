import type { OptionField } from '../../shared/core/options';
import { SIDES } from '../../shared/core/players';
import { abridge, formatCount, pluralise } from '../../shared/core/text';
import { GAMES, TREES } from '../../shared/games';
import type { MoveReport } from '../../shared/graph/results';
import { pathwaysOf, trapList } from '../../shared/graph/service/findings';
import { positionOf, type OpenGame } from '../../shared/graph/service/open';
import { movesAt } from '../../shared/graph/service/positions';
import {
  PATHWAY_TITLES,
  pathwayLength,
  type PathwayName,
} from '../../shared/graph/views/pathway-words';
import { moveVerdict } from '../../shared/graph/views/verdict';
import type { Algebra } from '../../shared/values/algebra/algebra';
import type { Calculation } from '../../shared/values/results';
import { calculate } from '../../shared/values/service/calculator';
import { sumReport } from '../../shared/values/service/sums';
import { bestMoveWords, sumVerdict } from '../../shared/values/views/sum-words';
import { availableBytes } from '../worker/memory';
import { usageOf } from './rules';

const PAGE_WIDTH = 96;

export function columns(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  return rows.map((row) =>
    `  ${row.map((cell, i) => cell.padEnd(widths[i])).join('  ')}`.trimEnd(),
  );
}

function heading({ overview }: OpenGame): string[] {
  return [
    `${overview.title}. ${overview.words}`,
    `From ${overview.start.named}. ${overview.verdict}`,
    '',
  ];
}

function defaultOf(field: OptionField): string {
  return field.type === 'switch' ? (field.default ? 'on' : 'off') : String(field.default);
}

export function gamesReport(): string {
  const lines = [...GAMES, ...TREES].flatMap(({ listing }) => [
    `${listing.name}: ${listing.about}`,
    '',
    'Presets (--preset NAME)',
    ...columns(listing.presets.map(({ name, about }) => [name, about])),
    '',
    'Options, with their defaults (they override the preset, and each switch has a --no- form)',
    ...columns(listing.options.map((field) => [usageOf(field), defaultOf(field), field.help])),
    '',
  ]);
  return lines.join('\n').trimEnd();
}

function moveRow({ label, to, result, quality }: MoveReport): string[] {
  const note = quality === 'trap' ? 'trap move' : quality === 'slip' ? 'slip' : '';
  return [label, to.position, moveVerdict(result, to.distance), note];
}

export function solveReport(open: OpenGame): string {
  const { solution, overview } = open;
  const { wins, losses, draws, start } = overview;
  const moves = movesAt(solution, solution.game.start, start.side);
  return [
    ...heading(open),
    `${pluralise(overview.positions, 'position')} and ${pluralise(overview.moves, 'move')}, with${overview.cyclic ? '' : 'out'} cycles.`,
    `For ${overview.whose}: ${formatCount(wins)} won, ${formatCount(losses)} lost, ${formatCount(draws)} drawn.`,
    ...(overview.impartial ? [overview.noValues ?? `The Grundy value is ${start.grundy}.`] : []),
    ...(start.value === undefined ? [] : [`The value is ${start.value}.`]),
    ...(moves.length > 0
      ? ['', `${start.player}’s moves, best first:`, ...columns(moves.map(moveRow))]
      : []),
  ].join('\n');
}

export function trapsReport(open: OpenGame, limit: number): string {
  const { solution } = open;
  const { total, rows } = trapList(solution, limit);
  if (total === 0) return [...heading(open), 'There are no traps.'].join('\n');
  const table = rows.map(({ spot, depth }) => {
    const moves = movesAt(solution, positionOf(solution, spot.position), spot.side);
    const slowest = moves.find(({ quality }) => quality === 'trap');
    return [spot.position, spot.outcome, String(depth), slowest?.label ?? '', moves[0].label];
  });
  return [
    ...heading(open),
    `${pluralise(total, 'trap')}${rows.length < total ? `; the ${rows.length} deepest` : ', deepest first'}:`,
    ...columns([['position', 'outcome', 'depth', 'slowest trap move', 'best escape'], ...table]),
  ].join('\n');
}

function wrapped(positions: string[]): string[] {
  const lines = [`  ${positions[0]}`];
  for (const position of positions.slice(1)) {
    if (lines[lines.length - 1].length + position.length + 3 > PAGE_WIDTH) lines.push(' ');
    lines[lines.length - 1] += ` → ${position}`;
  }
  return lines;
}

export function pathwaysReport(open: OpenGame): string {
  const pathways = pathwaysOf(open.solution);
  const sections = (Object.keys(pathways) as PathwayName[]).map((name) => {
    const pathway = pathways[name];
    const positions = pathway ? wrapped(pathway.spots.map(({ position }) => position)) : [];
    return [`${PATHWAY_TITLES[name]}: ${pathwayLength(name, pathway)}`, ...positions].join('\n');
  });
  return [...heading(open), sections.join('\n\n')].join('\n');
}

function partizanLines(calculation: Calculation): string[] {
  const { form, birthday, explanations } = calculation;
  const number = explanations.find(({ blocks }) =>
    blocks.some((block) => typeof block !== 'string' && block.kind === 'birthdays'),
  );
  return [
    '',
    `The position is ${form}, and its value is born on day ${formatCount(birthday)}.`,
    ...SIDES.map((side) => bestMoveWords(calculation, side)),
    ...(number?.blocks.filter((block) => typeof block === 'string') ?? []),
  ];
}

export function valueReport(expression: string, algebra: Algebra): string {
  const { text, value, parts, sides, impartial } = sumReport(expression, algebra, availableBytes());
  const partRows = parts.map((part, index) => [
    `part ${index + 1}`,
    abridge(part.text),
    part.value.shown,
    part.value.outcome,
  ]);
  const [{ moves, everyWin }] = sides;
  const winning = moves
    .filter(({ wins }) => wins)
    .map(({ part, label, leaves }) =>
      [`part ${part + 1}`, label, label.endsWith(`to ${leaves}`) ? '' : `to ${leaves}`].slice(
        parts.length > 1 ? 0 : 1,
      ),
    );
  return [
    text === value.shown ? text : `${abridge(text, 200)} = ${value.shown}`,
    sumVerdict(value, impartial),
    ...(parts.length > 1 ? ['', ...columns(partRows)] : []),
    ...(impartial ? [] : partizanLines(calculate(expression, algebra))),
    ...(impartial && winning.length > 0
      ? ['', everyWin ? 'Every winning move:' : 'Some of the winning moves:', ...columns(winning)]
      : []),
  ].join('\n');
}
