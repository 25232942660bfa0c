// Totals, minima and maxima in a table are no strategies.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { capitalise } from '../../../core/text';
import type { TextCell } from './cells';
import { tryPayoffs, type NumberNotation } from './notation';
import { previewOf, type TypedTable } from './table';

const ROWS = 0;
const COLUMNS = 1;
const SIDES = ['row', 'column'];

/** Nobody calls a strategy so. */
const SURE_NAME =
  /^((grand|sub|rows?|col(umn)?s?)[ ._]*)?(totals?|sums?|summe|gesamt|somme|suma|totale|totaal|Σ)\W*$|^(rows?|col(umn)?s?)[ ._]*(min|max|mean|av)|^(min|max)\w*[ ._]+(of |in )?(row|col)|^(m[ai][nx]i?m[ai][nx]|minima|maxima)\W*$|^(prob(s|abilit(y|ies))?|expected( \w+)?)\W*$/i;
/** A strategy might be called so. */
const LIKELY_NAME = /^(min|max|minimum|maximum|mean|average|avg|all|worst|best)\b|\btotal\b/i;

export function isMarginName(name: string): boolean {
  return SURE_NAME.test(name) || LIKELY_NAME.test(name);
}

/** Whether its last row may be a margin, which is allowed to be short. */
export function mayEndInMargin({ names: [rowNames] }: TypedTable): boolean {
  return !rowNames || isMarginName(rowNames[rowNames.length - 1].text);
}

type Summary = (numbers: number[]) => number;

const sum: Summary = (numbers) => numbers.reduce((all, each) => all + each, 0);
const least: Summary = (numbers) => numbers.reduce((a, b) => Math.min(a, b));
const greatest: Summary = (numbers) => numbers.reduce((a, b) => Math.max(a, b));
const mean: Summary = (numbers) => sum(numbers) / numbers.length;

/** How many rows, or columns. */
function extent({ body }: TypedTable, side: number): number {
  return side === ROWS ? body.length : body.reduce((most, row) => Math.max(most, row.length), 0);
}

/** The cells that lead up to each cell of the last row or column, and that cell. */
function runsTo(table: TypedTable, side: number): TextCell[][] {
  const { body } = table;
  const length = extent(table, side);
  const runs =
    side === COLUMNS
      ? body
      : body[body.length - 1].map((_, column) => body.flatMap((row) => row.at(column) ?? []));
  return runs.filter((run) => run.length === length && run.every(({ text }) => text !== ''));
}

/** Whether the last row or column summarises those before it, but for other margins. */
function summarises(
  table: TypedTable,
  side: number,
  summary: Summary,
  notation: NumberNotation,
): boolean {
  const names = table.names[side];
  const isCounted = (index: number): boolean => !isMarginName(names?.at(index)?.text ?? '');
  const runs = runsTo(table, side);
  const holds = (run: TextCell[], player: number): boolean => {
    const last = run[run.length - 1];
    const cells = [...run.slice(0, -1).filter((_, index) => isCounted(index)), last];
    const payoffs = cells.map((cell) => tryPayoffs(cell, notation));
    const numbers = payoffs.map((each) =>
      typeof each === 'string' ? NaN : each[player].valueOf(),
    );
    const [given] = numbers.splice(-1);
    // A mean is shown rounded.
    const tolerance = summary === mean ? 0.051 : 1e-9 * Math.abs(given);
    return numbers.length > 1 && Math.abs(summary(numbers) - given) <= tolerance;
  };
  return runs.length > 1 && runs.every((run) => holds(run, 0) && holds(run, notation.count - 1));
}

function withoutLast(table: TypedTable, side: number): TypedTable {
  const kept = extent(table, side) - 1;
  const names = table.names.map((own, each) =>
    each === side ? (own?.slice(0, kept) ?? null) : own,
  );
  const body =
    side === ROWS ? table.body.slice(0, kept) : table.body.map((row) => row.slice(0, kept));
  return { ...table, names, body };
}

/** Why the last row or column may be no strategy. It is `true` if there is no doubt. */
function suspicion(table: TypedTable, side: number, notation: NumberNotation): string | boolean {
  const name = table.names[side]?.at(extent(table, side) - 1)?.text ?? '';
  const has = (summary: Summary): boolean => summarises(table, side, summary, notation);
  if (isMarginName(name)) {
    const isBorneOut = [sum, least, greatest, mean].some(has);
    if (SURE_NAME.test(name)) return isBorneOut || `is called ${quote(name)}`;
    return isBorneOut && `is called ${quote(name)}, and can be worked out from the others`;
  }
  // One strategy is the sum of two others now and then, when they are mostly noughts.
  const runs = runsTo(table, side);
  const isTrivial = runs.every((run) => run.filter(({ text }) => /[1-9]/.test(text)).length < 3);
  const isWritten = runs.every((run) => run[0].role !== 'payoff');
  if (has(sum) && !isTrivial && isWritten) return 'is the sum of the others';
  const values = new Set(runs.map((run) => run[run.length - 1].text));
  const isRagged = table.body.some((row) => row.length !== table.body[0].length);
  if (name !== '' || !isWritten || (values.size === 1 && !isRagged)) return false;
  if (has(least)) return 'has the least of the others';
  return has(greatest) && 'has the greatest of the others';
}

/** The table with one of its rows or columns moved to the end. */
function withLast(table: TypedTable, side: number, index: number): TypedTable {
  const moved = <T>(items: T[]): T[] => [
    ...items.filter((_, place) => place !== index),
    ...items.slice(index, index + 1),
  ];
  const names = table.names.map((own, each) => (own && each === side ? moved(own) : own));
  return { ...table, names, body: side === ROWS ? moved(table.body) : table.body.map(moved) };
}

/** The table without a row or a column, if that is a margin. Null if it is a strategy. */
function without(
  table: TypedTable,
  [side, index]: number[],
  notation: NumberNotation,
  answers: Answers,
): TypedTable | null {
  const arranged = withLast(table, side, index);
  const why = extent(table, side) > 1 && suspicion(arranged, side, notation);
  if (why === false) return null;
  const rest = withoutLast(arranged, side);
  if (why === true) return rest;
  const line = `${SIDES[side]}-${index + 1}`;
  const question = `${capitalise(SIDES[side])} ${index + 1} of the payoffs ${why}. Is it a strategy?`;
  const reading = answers.choose(question, [
    { name: `without-${line}`, label: 'No, leave it out', preview: () => previewOf(rest) },
    { name: `with-${line}`, label: 'Yes, keep it', preview: () => previewOf(table) },
  ]);
  return reading === `without-${line}` ? rest : null;
}

/** The table without its margins, and what to call each that was left out. */
export function withoutMargins(
  whole: TypedTable,
  notation: NumberNotation,
  answers: Answers,
): { table: TypedTable; leftOut: string[] } {
  let table = whole;
  const leftOut: string[] = [];
  for (const side of [COLUMNS, ROWS]) {
    let isLast = true;
    for (let index = extent(table, side) - 1; index >= 0; index--) {
      const name = table.names[side]?.at(index)?.text ?? '';
      // Away from the end, only its name gives a margin away.
      if (!isLast && !SURE_NAME.test(name)) continue;
      const rest = without(table, [side, index], notation, answers);
      isLast &&= rest !== null;
      if (rest) leftOut.unshift(`${SIDES[side]} ${name ? quote(name) : index + 1}`);
      table = rest ?? table;
    }
  }
  return { table, leftOut };
}
