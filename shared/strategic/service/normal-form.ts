import { badInput, tooLarge } from '../../core/errors';
import { Cache, memoize } from '../../core/memoize';
import { abridge, formatCount } from '../../core/text';
import {
  bestResponses,
  domination,
  MAX_CELLS,
  payoffRows,
  payoffsOfCell,
  payoffTable,
  whyNoTable,
  type PayoffTable,
} from '../analysis/normal-form';
import { leavesOf, paidAt } from '../analysis/payoffs';
import { sequences } from '../analysis/sequences';
import { writeEfg } from '../formats/efg-writer';
import { treeOfMatrix, type Matrix } from '../model/matrix';
import { toldApart, type InfoSet } from '../model/tree';
import type { MatrixGrid, NormalFormReport } from '../results';
import type { TreeParams } from './methods';
import { namesAt, showPayoff, type OpenTree } from './open';
import { listChoices, whereIs } from './strategies';

/** A larger matrix is changed by pasting. */
const MAX_GRID_SIDE = 20;

const knownTables = memoize<OpenTree, Cache<boolean, PayoffTable>>(() => new Cache());

/** Throws if there is none, or it is too large. */
export function tableOf(open: OpenTree, wantsReduced: boolean): PayoffTable {
  const { tree, overview, progress } = open;
  if (tree.players.length === 0) throw badInput('This tree has no players, and so no normal form.');
  const reduced = wantsReduced && overview.perfectRecall;
  return knownTables(open).get(reduced, () => payoffTable(tree, reduced, progress));
}

/** Null if it is too large to show. */
export function shownTable(open: OpenTree, reduced: boolean): PayoffTable | null {
  if (whyNoTable(open.tree, reduced && open.overview.perfectRecall) !== null) return null;
  const table = tableOf(open, reduced);
  return table.wholes.length <= MAX_CELLS ? table : null;
}

/** Each move's first letter, where names in full would be long and no two moves share one. */
function initialsOf(sets: InfoSet[]): Map<string, string> | null {
  const initials = new Map(
    sets.flatMap((set) => namesAt(set)).map((name) => [name, Array.from(name)[0]]),
  );
  const long = sets.length > 2 && [...initials].some(([name, initial]) => name !== initial);
  return long && new Set(initials.values()).size === initials.size ? initials : null;
}

/** By player and strategy. A name is the strategy's moves in turn, with a dash where it needs none. */
export function strategyNames(open: OpenTree, { strategies }: PayoffTable, dash = '–'): string[][] {
  const { tree, overview } = open;
  if (overview.matrix) return tree.sets.map((set) => namesAt(set));
  return sequences(tree).map(({ sets }, player) => {
    const initials = initialsOf(sets);
    const moveName = (set: InfoSet, action: number | undefined): string => {
      if (action === undefined) return dash;
      return initials?.get(namesAt(set)[action]) ?? namesAt(set, 12)[action];
    };
    const names = strategies[player].map((strategy) =>
      listChoices(sets, (set) => moveName(set, strategy.get(set)), initials ? '' : '/'),
    );
    return toldApart(names);
  });
}

function describeOrder(sets: InfoSet[]): string {
  const key = [...(initialsOf(sets) ?? [])].map(
    ([name, initial]) => `${initial}: ${abridge(name, 20)}`,
  );
  const order = listChoices(sets, whereIs, ' / ');
  return key.length > 0 ? `${order} (${key.join(', ')})` : order;
}

export function normalFormReport(
  open: OpenTree,
  { reduced }: TreeParams<'treeNormalForm'>,
): NormalFormReport {
  const table = tableOf(open, reduced);
  if (table.wholes.length > MAX_CELLS)
    throw tooLarge(
      `A matrix is shown for up to ${formatCount(MAX_CELLS)} cells, and this one is larger.`,
    );
  const isBest = bestResponses(table);
  return {
    orders: sequences(open.tree).map(({ sets }) => describeOrder(sets)),
    strategies: strategyNames(open, table).map((names, player) => {
      const rows = payoffRows(table, player);
      return names.map((name, strategy) => {
        const how = domination(rows, strategy);
        return { name, dominatedBy: how && names[how.by], strictly: how?.strictly ?? false };
      });
    }),
    cells: isBest.map((best, cell) => ({
      payoffs: payoffsOfCell(table, cell).map((payoff) => showPayoff(open, payoff)),
      best,
    })),
  };
}

/** The reduced normal form, as a game of its own. */
export function matrixOf(open: OpenTree): Matrix {
  const { title, comment, players, sets } = open.tree;
  const table = tableOf(open, true);
  return {
    title,
    comment,
    players,
    strategies: open.overview.matrix
      ? sets.map(({ actions }) => actions)
      : strategyNames(open, table, '-').map((names) =>
          names.map((name) => name.replaceAll('…', '...')),
        ),
    payoffs: table.wholes.map((_, cell) => payoffsOfCell(table, cell)),
  };
}

/** A matrix in full, with fractions as plain text. */
export interface ExactMatrix extends Pick<Matrix, 'players' | 'strategies'> {
  /** By cell and player. The last player's strategy changes fastest. */
  payoffs: string[][];
}

/** Undefined for a tree that is no matrix. */
export function exactMatrix({ tree, overview }: OpenTree): ExactMatrix | undefined {
  if (!overview.matrix) return undefined;
  const paid = paidAt(tree);
  return {
    players: overview.players,
    strategies: tree.sets.map((set) => namesAt(set, Infinity)),
    payoffs: leavesOf(tree).map(({ id }) => paid[id].map((payoff) => payoff.toFraction())),
  };
}

export function treeAsMatrix(open: OpenTree): { efg: string } {
  const matrix = { ...matrixOf(open), title: `${open.overview.title}, as a matrix` };
  return { efg: [...writeEfg(treeOfMatrix(matrix))].join('') };
}

/** Null unless it is a small matrix for two players, which pays only at its ends. */
export function matrixGrid({ tree, overview }: OpenTree): MatrixGrid | null {
  const { sets, nodes } = tree;
  if (!overview.matrix || sets.length > 2) return null;
  if (sets.some(({ actions }) => actions.length > MAX_GRID_SIDE)) return null;
  if (nodes.some(({ set, payment }) => set && payment)) return null;
  const paid = paidAt(tree);
  return {
    title: tree.title,
    strategies: sets.map((set) => ({ node: set.nodes[0].id, names: set.actions })),
    cells: leavesOf(tree).map(({ id }) => ({
      node: id,
      payoffs: paid[id].map((payoff) => showPayoff({ tree }, payoff, Infinity).replace('−', '-')),
    })),
  };
}
