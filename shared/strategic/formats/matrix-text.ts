// A matrix for two players, as a person types it or a program writes it. The steps are in matrix/.
import { badInput, Misreading, PlyscopeError, unlessMisread } from '../../core/errors';
import type { Fraction } from '../../core/fraction';
import { Answers, withAnswer } from '../../core/reading';
import { abridge, formatList } from '../../core/text';
import { joinSentences } from '../../document/figure';
import type { Matrix } from '../model/matrix';
import { tidyLabel } from '../model/tree';
import { blocksOf } from './matrix/blocks';
import { refuse, type TextCell } from './matrix/cells';
import { withPlainHeading } from './matrix/headings';
import { blocksOfLists, isLists } from './matrix/lists';
import { mayEndInMargin, withoutMargins } from './matrix/margins';
import { tableOf } from './matrix/names';
import { notationOf, payoffsIn, type NumberNotation } from './matrix/notation';
import { checkNotAdjacency, longForm, withDoubledColumnsJoined } from './matrix/other-shapes';
import { rowsOf } from './matrix/rows';
import { checkShape, sizeOf, type TypedTable } from './matrix/table';

export interface TextMatrix extends Matrix {
  /** Whether the text names any strategies. */
  named: boolean;
}

type Names = Pick<Matrix, 'players' | 'strategies'>;

const UNNAMED: Names = { players: ['Row', 'Column'], strategies: [[], []] };
const CODE_FENCE = /^```\w*$/gm;

function textsOf(cells: TextCell[]): string[] {
  return cells.map(({ text }) => tidyLabel(text));
}

function tablesIn(text: string, answers: Answers): TypedTable[] {
  const blocks = isLists(text) ? blocksOfLists(text, answers) : blocksOf(rowsOf(text), answers);
  const filled = blocks.filter((block) => block.length > 0);
  if (filled.length === 0) throw new Misreading('It has no payoffs.');
  if (filled.length > 2)
    refuse(filled[2][0][0], 'a third block begins here, and there can be only one for each player');
  const plain = filled.map(withPlainHeading);
  if (plain.length > 1) return plain.map((block) => tableOf(block, answers));
  const table = longForm(plain[0], answers) ?? tableOf(plain[0], answers);
  checkNotAdjacency(table, answers);
  return [withDoubledColumnsJoined(table, answers)];
}

function checkAlike(first: TypedTable, second: TypedTable): void {
  const [[start]] = second.body;
  if (sizeOf(first) !== sizeOf(second))
    refuse(start, `this block is ${sizeOf(second)}, and the first is ${sizeOf(first)}`);
  for (const [player, names] of second.names.entries()) {
    const earlier = first.names[player];
    if (names && earlier && String(textsOf(names)) !== String(textsOf(earlier)))
      refuse(
        start,
        'this block names its strategies otherwise than the first. Give both in the same order, with the same player in the rows',
      );
  }
}

function payoffsOf(tables: TypedTable[], notation: NumberNotation): Fraction[][] {
  const blocks = tables.map(({ body }) => body.flat().map((cell) => payoffsIn(cell, notation)));
  const given = blocks[0].map((_, cell) => blocks.flatMap((block) => block[cell]));
  return given.map((paid) => (paid.length === 2 ? paid : [paid[0], paid[0].neg()]));
}

function matrixIn(source: string, answers: Answers, usual: Names): Omit<TextMatrix, 'title'> {
  // Python's csv module ends a line with two carriage returns on Windows.
  const text = source.replace(/^\ufeff/, '').replace(/\r{1,2}\n|\r/g, '\n');
  const withMargins = tablesIn(text.replace(CODE_FENCE, ''), answers);
  // There is no use in asking about a table that will be refused. Its header may lack a margin's name.
  for (const table of withMargins)
    if (!mayEndInMargin(table)) checkShape({ ...table, names: [table.names[0], null] });
  const notation = notationOf(withMargins, text, answers);
  const trimmed = withMargins.map((table) => withoutMargins(table, notation, answers));
  const tables = trimmed.map(({ table }) => table);
  for (const table of tables) checkShape(table);
  if (tables.length === 2) checkAlike(tables[0], tables[1]);

  const [{ corner, names, body }] = tables;
  const players = corner.split(/[/\\]/).map(tidyLabel);
  const leftOut = [...new Set(trimmed.flatMap((each) => each.leftOut))];
  const isZeroSum = tables.length === 1 && notation.count === 1;
  return {
    comment: joinSentences(
      isZeroSum && 'It is zero-sum: each number was read as what the column pays the row.',
      leftOut.length > 0 && `Left out as no strategy: ${formatList(leftOut)}.`,
    ),
    named: names.some((own) => own !== null),
    players: players.length === 2 && !players.includes('') ? players : usual.players,
    strategies: [body.length, body[0].length].map((length, player) => {
      const given = names[player];
      if (given) return textsOf(given);
      const known = usual.strategies[player];
      return known.length === length ? known : Array.from({ length }, (_, i) => String(i + 1));
    }),
    payoffs: payoffsOf(tables, notation),
  };
}

/**
 * A cell has both payoffs, or there is a block for each player, or one block for a zero-sum game.
 * `name` is for messages, and `usual` stands in for names that are not given.
 */
export function readMatrixText(
  source: string,
  name: string,
  answers: Answers,
  usual = UNNAMED,
): TextMatrix {
  const title = abridge(name.replace(/\.\w+$/, ''), 200);
  const refuseText = (cause: string): never => {
    throw badInput(`${name} cannot be read as a matrix. ${cause}`);
  };
  return { title, ...unlessMisread(() => matrixIn(source, answers, usual), refuseText) };
}

/** Whether the text reads as a matrix of numbers, or could once its questions are answered. */
export function couldBeMatrix(text: string, read = ''): boolean {
  try {
    readMatrixText(text, '', new Answers(read));
    return true;
  } catch (error) {
    if (!(error instanceof PlyscopeError)) throw error;
    const readings = error.details.ambiguity?.readings ?? [];
    return readings.some(({ name }) => couldBeMatrix(text, withAnswer(read, name)));
  }
}
