import { Fraction, NOUGHT, ONE } from '../../../core/fraction';
import type { Progress } from '../../../core/progress';
import { strategiesIn } from '../../model/matrix';
import { cellsByStrategy, domination, type PayoffTable } from '../normal-form';
import { maximise } from '../simplex';

/** A strategy that is strictly dominated among those that are left. */
export interface Removal {
  player: number;
  strategy: number;
  /** What beats it: the probability of each of the player's strategies. */
  by: Fraction[];
  /** Its cells that are left, against each of which that does better. */
  cells: number[];
}

/** Weights on the rows, such that their mixture beats one row in every column. Null if there are none. */
function dominatingMix(rows: bigint[][], beaten: number, progress: Progress): Fraction[] | null {
  // The variables are the weights, and then the least margin, which is made as large as it can be.
  const margins = rows[beaten].map((own, column) => [...rows.map((row) => own - row[column]), 1n]);
  const sumRow = [...rows.map(() => 1n), 0n];
  const limits = [...margins.map(() => 0n), 1n];
  const { primal } = maximise([...margins, sumRow], limits, rows.length, progress);
  if (primal[rows.length] === 0n) return null;
  const weights = primal.slice(0, rows.length);
  const sum = weights.reduce((all, weight) => all + weight);
  return weights.map((weight) => new Fraction(weight, sum));
}

function dominatingRow(rows: bigint[][], beaten: number): Fraction[] | null {
  const found = domination(rows, beaten);
  return found?.strictly ? rows.map((_, row) => (row === found.by ? ONE : NOUGHT)) : null;
}

/** A mixture is tried only when no pure strategy dominates any other. */
function nextRemoval(table: PayoffTable, left: number[][], progress: Progress): Removal | null {
  const { counts, wholes } = table;
  const isLeft = (cell: number): boolean =>
    strategiesIn(cell, counts).every((strategy, player) => left[player].includes(strategy));
  for (const findBetter of [dominatingRow, dominatingMix]) {
    for (const [player, own] of left.entries()) {
      const all = cellsByStrategy(table, player);
      const cells = own.map((strategy) => all[strategy].filter(isLeft));
      const rows = cells.map((row) => row.map((cell) => wholes[cell][player]));
      for (const [place, strategy] of own.entries()) {
        const mix = findBetter(rows, place, progress);
        if (!mix) continue;
        const by = all.map((_, each) => (own.includes(each) ? mix[own.indexOf(each)] : NOUGHT));
        return { player, strategy, by, cells: cells[place] };
      }
    }
  }
  return null;
}

/** Removes strictly dominated strategies one by one, until none is left. What remains does not depend on the order. */
export function iteratedDominance(table: PayoffTable, progress: Progress): Removal[] {
  const left = table.strategies.map((all) => [...all.keys()]);
  const removals: Removal[] = [];
  for (;;) {
    const removal = nextRemoval(table, left, progress);
    if (!removal) return removals;
    removals.push(removal);
    left[removal.player] = left[removal.player].filter((each) => each !== removal.strategy);
  }
}
