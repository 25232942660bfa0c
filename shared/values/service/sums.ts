import { badInput, PlyscopeError, tooLarge, unlessRefused, withinLimits } from '../../core/errors';
import { SIDES, type Side } from '../../core/players';
import { noProgress } from '../../core/progress';
import type { Answers } from '../../core/reading';
import { abridge } from '../../core/text';
import type { Explanation } from '../../document/blocks';
import { isBetterShown } from '../../figure/pictures/picture';
import { findGame, NOTATIONS } from '../../games';
import { binaryColumns } from '../../games/impartial/binary';
import { parseSum, settleSum } from '../model/expression';
import { productEstimate } from '../../games/sums/product';
import { checkBudget } from '../../graph/solver/budget';
import { algebraFor, type Algebra } from '../algebra/algebra';
import { formatValue, showValue } from '../algebra/print';
import { nimberOf, type Value } from '../algebra/value';
import { bestMove, partMoves, sumMoves } from '../model/moves';
import { writeSum } from '../model/sum-text';
import { isImpartial, shortSum, textOf, totalOf, type Summand } from '../model/summand';
import type { Equivalence, SideReport, SumMove, SumReport, ValueReport } from '../results';
import type { SizeGrid } from '../views/heat-map';
import { addedUp, outcomesAlone } from '../views/sum-words';
import type { ValuesParams } from './methods';
import type { OpenValues } from './open';
import { ownNotations, ownStandIns, ownWarnings, type OwnGraphs } from './own-part';

const MAX_PIECES_DRAWN = 8;

export function partsOf(expression: string, algebra: Algebra, graphs: OwnGraphs = {}): Summand[] {
  return parseSum(expression, [...NOTATIONS, ...ownNotations(expression, graphs)], algebra);
}

/** The expression with only the meaning that the answers give it. Throws any question that is left. */
export function settledExpression(expression: string, answers: Answers): string {
  const notations = [...NOTATIONS, ...ownStandIns(expression)];
  return settleSum(expression, answers, notations, algebraFor(noProgress));
}

/** False for an expression that cannot be read. */
function hasPartizanPart(expression: string, algebra: Algebra): boolean {
  const notations = [...NOTATIONS, ...ownStandIns(expression)];
  return !isImpartial(unlessRefused(() => parseSum(expression, notations, algebra)) ?? []);
}

export function valueReport(value: Value, algebra: Algebra): ValueReport {
  return { shown: showValue(value), outcome: algebra.outcome(value), heap: nimberOf(value) };
}

export function sideReport(parts: readonly Summand[], side: Side, algebra: Algebra): SideReport {
  const { moves: all, complete, everyWin } = sumMoves(parts, side, algebra);
  const pictured = parts.map((part) => isBetterShown(part.picture()));
  const moves = all.map(
    ({ part, index, label, verbatim, gestures, wins, to, value, total }): SumMove => ({
      part,
      index,
      label,
      verbatim,
      gestures,
      wins,
      leaves: abridge(to.short()),
      value: abridge(showValue(value)),
      total: abridge(showValue(total)),
      picture: pictured[part] ? to.picture() : undefined,
    }),
  );
  const best = bestMove(all, side, algebra);
  return { moves, best: best ? moves[all.indexOf(best)] : null, complete, everyWin };
}

/** How the parts' values and outcomes make the whole's. A single part has none. */
export function sumExplanations(
  parts: readonly Summand[],
  algebra: Algebra,
  impartial = isImpartial(parts),
): Explanation[] {
  if (parts.length < 2) return [];
  const values = parts.map((part) => part.value());
  const outcomes = values.map((value) => algebra.outcome(value));
  const alone = outcomesAlone(outcomes, algebra.outcome(algebra.sum(values)), impartial);
  if (!impartial) return [alone];
  const heaps = values.map((value) => nimberOf(value) ?? 0);
  const theorem = 'By the Sprague-Grundy theorem, each part plays like a Nim heap of its value.';
  const blocks = [theorem, ...binaryColumns({ row: 'Part', measure: 'Value', rises: true }, heaps)];
  return [{ title: 'Adding the values', blocks }, alone];
}

function whyNoGraph(parts: readonly Summand[], availableBytes: number): string | null {
  const check = (): void =>
    checkBudget({ ...productEstimate(parts), expression: textOf(parts) }, { availableBytes });
  return withinLimits(check).refusal ?? null;
}

export function sumReport(
  { expression, began }: ValuesParams<'sum'>,
  { algebra, graphs, availableBytes }: OpenValues,
): SumReport {
  const parts = partsOf(expression, algebra, graphs);
  const impartial = isImpartial(parts);
  const partizan = !impartial || (began !== undefined && hasPartizanPart(began, algebra));
  return {
    text: textOf(parts),
    start: shortSum(parts),
    impartial,
    partizan,
    value: valueReport(totalOf(parts, algebra, 'moves'), algebra),
    parts: parts.map((part) => ({
      title: part.title,
      text: part.text(),
      value: valueReport(part.value(), algebra),
      picture: part.picture(),
      explains: part.explain !== undefined || !part.impartial,
    })),
    sides: SIDES.slice(0, partizan ? 2 : 1).map((side) => sideReport(parts, side, algebra)),
    explanations: sumExplanations(parts, algebra, !partizan),
    noGraph: whyNoGraph(parts, availableBytes),
    warnings: ownWarnings(graphs),
  };
}

/** The expression after one of the moves that `sumReport` lists. */
export function playSum(
  { expression, side, part, index }: ValuesParams<'playSum'>,
  algebra: Algebra,
  graphs: OwnGraphs = {},
): string {
  const parts = partsOf(expression, algebra, graphs);
  const move =
    part < parts.length ? partMoves(parts, part, side, algebra).moves.at(index) : undefined;
  if (!move) throw badInput('There is no such move.');
  return textOf(parts.with(part, move.to));
}

/** A part's separate pieces with their values, if it has fallen into several. */
export function pieceExplanations(part: Summand, algebra: Algebra): Explanation[] {
  const pieces = part.pieces?.() ?? [];
  if (pieces.length < 2) return [];
  const values = pieces.map((piece) => abridge(showValue(piece.value()), 30));
  const frames = pieces
    .slice(0, MAX_PIECES_DRAWN)
    .map((piece, i) => ({ picture: piece.picture(), caption: values[i], marked: [] }));
  const total = abridge(showValue(totalOf(pieces, algebra)));
  const words = `A move touches one piece alone, so their values add up: ${abridge(addedUp(values), 300)} = ${total}.`;
  const cut =
    pieces.length > frames.length
      ? [`The first ${frames.length} of the ${pieces.length} pieces are drawn.`]
      : [];
  return [
    {
      title: 'Piece by piece',
      blocks: [words, { kind: 'frames', name: 'Piece by piece', frames }, ...cut],
    },
  ];
}

interface ValuedGame {
  text: string;
  value: Value;
  impartial: boolean;
}

/** `which` tells the user which of two expressions is at fault. */
function readGame(
  expression: string,
  which: string,
  algebra: Algebra,
  graphs: OwnGraphs,
): ValuedGame {
  try {
    const parts = partsOf(expression, algebra, graphs);
    return { text: textOf(parts), value: totalOf(parts, algebra), impartial: isImpartial(parts) };
  } catch (error) {
    if (!(error instanceof PlyscopeError) || error.code === 'cancelled') throw error;
    throw new PlyscopeError(error.code, `The ${which} game. ${error.message}`, error.details);
  }
}

/** Adding one game's negative makes that one P, and the other something else unless they are equal. */
function findWitness(
  first: ValuedGame,
  second: ValuedGame,
  algebra: Algebra,
): Equivalence['witness'] {
  if (first.value === second.value) return null;
  const third = algebra.negate(first.value === algebra.zero ? second.value : first.value);
  const sums = [first, second].map(({ text, value }) => ({
    text: writeSum([text, formatValue(third)]),
    value: valueReport(algebra.add(value, third), algebra),
  }));
  return { text: showValue(third), sums };
}

export function equivalence(
  expressions: [string, string],
  algebra: Algebra,
  graphs: OwnGraphs = {},
): Equivalence {
  const first = readGame(expressions[0], 'first', algebra, graphs);
  const second = readGame(expressions[1], 'second', algebra, graphs);
  return {
    games: [first, second].map(({ text, value }) => ({ text, value: valueReport(value, algebra) })),
    impartial: first.impartial && second.impartial,
    relation: algebra.compare(first.value, second.value),
    witness: findWitness(first, second, algebra),
  };
}

export function sizeTable(
  { game, largest }: ValuesParams<'sizeTable'>,
  algebra: Algebra,
): SizeGrid {
  const { sizeTable: table, listing } = findGame(game);
  if (!table) throw badInput(`${listing.title} has no table by size.`);
  if (largest > table.most || largest < table.first)
    throw tooLarge(`This table goes from size ${table.first} up to ${table.most}.`);
  const size = largest - table.first + 1;
  const indices = new Map<Value, number>();
  const cells = Array<number>(size * size).fill(0);
  for (let row = 0; row < size; row++) {
    algebra.progress('Filling the table', row, size);
    for (let column = 0; column < size; column++) {
      const value = table.value(row + table.first, column + table.first, algebra);
      if (!indices.has(value)) indices.set(value, indices.size);
      cells[row * size + column] = indices.get(value) ?? 0;
    }
  }
  return { size, values: [...indices.keys()].map((value) => valueReport(value, algebra)), cells };
}
