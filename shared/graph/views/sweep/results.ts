import { canonical } from '../../../core/canonical';
import { LIMITS } from '../../../core/limits';
import { missingNeed, type OptionField, type OptionValue, type Rules } from '../../../core/options';
import type { Outcome } from '../../../core/players';
import type { StoredGame } from '../../../core/schemas';
import type { Cell, TableData } from '../../../document/table';
import type { Chart } from '../../../figure/chart';
import type { Palette } from '../../../figure/palette';
import type { Overview } from '../../results';
import { outcomeBars } from '../../figures/charts';
import { byMargin, ifScored, wins } from '../../words/verdict';

/** An option that a sweep varies. Only a number has a range. */
export interface SweepAxis {
  option: string;
  from: number;
  to: number;
}

/** One cell of a sweep. Rule sets that are sure to play alike have one key. */
export interface SweptRules {
  key: string;
  choice: StoredGame;
}

/** One step of an option can multiply the positions by hundreds, so only a small game takes it unasked. */
const MAX_OUTGROWN_POSITIONS = 100_000;

/** The range that an option starts with: up to its usual value, or one more if the open game shows that to be small. */
export function axisFor(
  field: OptionField,
  open: Pick<Overview, 'rules' | 'positions' | 'symmetry'>,
): SweepAxis {
  if (field.type !== 'integer') return { option: field.name, from: 0, to: 0 };
  // A built game's sizes are not among its rules: their defaults are the sizes that it has.
  const openValue = Number(open.rules[field.name] ?? field.default);
  const isSmall = (open.symmetry?.standsFor ?? open.positions) <= MAX_OUTGROWN_POSITIONS;
  const last = isSmall && openValue >= field.default ? field.default + 1 : field.default;
  return {
    option: field.name,
    from: field.least,
    to: Math.min(field.most, last, field.least + LIMITS.sweepValues - 1),
  };
}

export function valuesOf(field: OptionField, { from, to }: SweepAxis): OptionValue[] {
  if (field.type === 'switch') return [false, true];
  if (field.type === 'text') return [field.default];
  if (field.type === 'choice') return field.choices;
  const least = Math.min(field.most, Math.max(field.least, Math.min(from, to)));
  const most = Math.max(least, Math.min(field.most, Math.max(from, to)));
  return Array.from(
    { length: Math.min(LIMITS.sweepValues, most - least + 1) },
    (_, i) => least + i,
  );
}

export function formatOption(value: OptionValue): string {
  if (typeof value !== 'boolean') return String(value);
  return value ? 'on' : 'off';
}

export function sweepKey(game: string, rules: Rules, fields: readonly OptionField[]): string {
  const idle = fields.filter(
    (field) => field.type === 'switch' && missingNeed(field, rules, fields),
  );
  const defaults = Object.fromEntries(idle.map((field) => [field.name, field.default]));
  return canonical({ game, rules: { ...rules, ...defaults } });
}

export function sweepVerdict({ start, sides }: Overview): string {
  return start.winner === null
    ? 'draw'
    : `${wins(sides[start.winner])}${byMargin(start)} in ${start.distance ?? 0}`;
}

function figuresOf({ start, sides, positions, moves, wins: won, losses, draws }: Overview): Cell[] {
  const winner = start.winner === null ? 'draw' : sides[start.winner];
  return [
    winner,
    ...ifScored(start, start.margin ?? 0),
    start.distance ?? '',
    positions,
    moves,
    won,
    losses,
    draws,
  ];
}

/** A row for each game that is solved, in which every number is a number. */
export function sweepFigures(
  varied: readonly OptionField[],
  games: readonly { rules: Rules; overview: Overview }[],
): TableData {
  const cellOf = (value: OptionValue): Cell =>
    typeof value === 'number' ? value : formatOption(value);
  return {
    columns: [
      ...varied.map(({ label }) => label),
      'Winner',
      ...ifScored(games.at(0)?.overview.start, 'Margin'),
      'Distance',
      'Positions',
      'Moves',
      'Won',
      'Lost',
      'Drawn',
    ],
    rows: games.map(({ rules, overview }) => [
      ...varied.map(({ name }) => cellOf(rules[name])),
      ...figuresOf(overview),
    ]),
  };
}

/**
 * Says so if an option has no effect. Each of `lines` is the games that differ only in it, with null
 * for one that is not solved.
 */
export function idleOptionNote(
  field: OptionField,
  fields: readonly OptionField[],
  lines: readonly { rules: Rules; overview: Overview | null }[][],
): string | null {
  const needs = lines.flat().map(({ rules }) => missingNeed(field, rules, fields));
  const [need] = needs;
  if (need && needs.every(Boolean)) {
    const state = need.type === 'switch' ? 'off' : `at ${formatOption(need.default)}`;
    return `“${field.label}” has no effect with “${need.label}” ${state}.`;
  }
  const isLevel = (line: (typeof lines)[number]): boolean => {
    const results = line.map(({ overview }) => overview && String(figuresOf(overview)));
    return (
      results.length > 1 && results.every((result) => result !== null && result === results[0])
    );
  };
  return lines.every(isLevel)
    ? `“${field.label}” has no effect here: the winner, the distance and every count stay the same.`
    : null;
}

const NO_BAR: Record<Outcome, number> = { win: 0, loss: 0, draw: 0 };

/** `games` are for the values from `first` up, with null for one that is not solved. */
export function distanceChart(
  axis: string,
  first: number,
  games: readonly (Overview | null)[],
  palette: Palette,
): Chart {
  const bins = games.map((game) =>
    game ? { ...NO_BAR, [game.start.outcome]: game.start.distance ?? 0 } : NO_BAR,
  );
  const chart = outcomeBars('Moves to the end, with best play', axis, bins, first, palette);
  const key = chart.key.map((entry) => ({ ...entry, text: `the start is ${entry.text}` }));
  const hasDraws = games.some((game) => game?.start.winner === null);
  return { ...chart, key: hasDraws ? [...key, { swatch: null, text: 'no bar: a draw' }] : key };
}

export function countChart(
  axis: string,
  first: number,
  games: readonly (Overview | null)[],
  palette: Palette,
): Chart {
  const bins = games.map((game) =>
    game ? { win: game.wins, loss: game.losses, draw: game.draws } : NO_BAR,
  );
  return outcomeBars('Positions, by outcome', axis, bins, first, palette);
}
