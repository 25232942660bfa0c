import type { OptionField } from '../../shared/core/options';
import { pluralise } from '../../shared/core/text';
import { GAMES, TREES } from '../../shared/games';
import { PATHWAY_KINDS } from '../../shared/graph/analysis/pathways';
import type { Condition } from '../../shared/graph/schemas';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import { PATHWAY_TITLES, pathwayLength } from '../../shared/graph/words/pathways';
import { alignColumns } from './columns';
import { heading } from './heading';
import { usageOf } from './rules';

const PAGE_WIDTH = 96;

const { queries } = graphService;

function defaultOf(field: OptionField): string {
  if (field.type !== 'switch') return String(field.default);
  return field.default ? 'on' : 'off';
}

export function optionsReport(fields: OptionField[]): string {
  if (fields.length === 0) return 'These rules have no options of their own.';
  return [
    'Options, with their defaults',
    ...alignColumns(fields.map((field) => [usageOf(field), defaultOf(field)])),
    'Where a command has a flag of the same name, such as --limit, write --set NAME=VALUE.',
  ].join('\n');
}

export function gamesReport(): string {
  const lines = [...GAMES, ...TREES].flatMap(({ listing }) => [
    `${listing.name}: ${listing.about}`,
    '',
    'Presets (--preset NAME)',
    ...alignColumns(listing.presets.map(({ name, about }) => [name, about])),
    '',
    'Options, with their defaults (they override the preset, and each switch has a --no- form)',
    ...alignColumns(listing.options.map((field) => [usageOf(field), defaultOf(field), field.help])),
    '',
  ]);
  return lines.join('\n').trimEnd();
}

export function trapsReport(open: OpenGame, limit: number, where?: Condition): string {
  const { total, rows, splitsTie } = graphService.trapsWithMoves(open.solution, limit, where);
  if (total === 0)
    return [...heading(open), `There are no ${where ? 'such ' : ''}traps.`].join('\n');
  const table = rows.map(({ solved, depth, trapMove, escape }) => [
    solved.position,
    solved.outcome,
    depth,
    trapMove,
    escape,
  ]);
  const some = splitsTie ? `; ${rows.length} of the deepest` : `; the ${rows.length} deepest`;
  const which = rows.length < total ? some : ', deepest first';
  return [
    ...heading(open),
    `${pluralise(total, 'trap')}${which}:`,
    ...alignColumns([
      ['position', 'outcome', 'depth', 'slowest trap move', 'best escape'],
      ...table,
    ]),
  ].join('\n');
}

function wrapLine(positions: string[]): string[] {
  const lines = [`  ${positions[0]}`];
  for (const position of positions.slice(1)) {
    if (lines[lines.length - 1].length + position.length + 3 > PAGE_WIDTH) lines.push(' ');
    lines[lines.length - 1] += ` → ${position}`;
  }
  return lines;
}

export function pathwaysReport(open: OpenGame): string {
  const pathways = queries.pathways(open, {});
  const sections = PATHWAY_KINDS.map((name) => {
    const pathway = pathways[name];
    const positions = pathway ? wrapLine(pathway.positions.map(({ position }) => position)) : [];
    return [`${PATHWAY_TITLES[name]}: ${pathwayLength(name, pathway)}`, ...positions].join('\n');
  });
  return [...heading(open), sections.join('\n\n')].join('\n');
}
