import { badInput, tooLarge } from '../../core/errors';
import { isZero, NOUGHT, ONE, showExact, total, type Fraction } from '../../core/fraction';
import { formatCount, formatList } from '../../core/text';
import { joinSentences } from '../../document/figure';
import { iteratedDominance, type Removal } from '../analysis/equilibria/dominance';
import { payoffsOfCell, type PayoffTable } from '../analysis/normal-form';
import { cellOf, strategiesIn } from '../model/matrix';
import type { DominanceReport, RepliesReport } from '../results';
import { equilibriaOf, mixOver } from './equilibria';
import type { TreeParams } from './methods';
import { strategyNames, tableOf } from './normal-form';
import { showPayoff, solutionOf, type OpenTree } from './open';

// How equilibria are found by hand: removing dominated strategies, best-reply curves and the upper envelope.

const MAX_DOMINANCE_CELLS = 900;
const MAX_COMPARED = 6;
const MAX_ENVELOPE_LINES = 12;
const LETTERS = ['p', 'q'];

function describeRemoval(open: OpenTree, table: PayoffTable, removal: Removal): string {
  const { player, strategy, by, cells } = removal;
  const names = strategyNames(open, table)[player];
  const used = [...by.keys()].filter((each) => !isZero(by[each]));
  const better =
    used.length === 1
      ? names[used[0]]
      : `a mix of ${formatList(used.map((each) => `${names[each]} (${showExact(by[each])})`))}`;
  const payoffWith = (cell: number, own: number): Fraction => {
    const chosen = strategiesIn(cell, table.counts).with(player, own);
    return payoffsOfCell(table, cellOf(chosen, table.counts))[player];
  };
  const comparisons = cells.slice(0, MAX_COMPARED).map((cell) => {
    const gained = total(used.map((each) => by[each].mul(payoffWith(cell, each))));
    return `${showPayoff(open, gained)}\u00a0>\u00a0${showPayoff(open, payoffWith(cell, strategy))}`;
  });
  if (cells.length > MAX_COMPARED) comparisons.push('so on');
  return `${open.overview.players[player]} drops ${names[strategy]}, since ${better} does better against all that is left: ${formatList(comparisons)}.`;
}

export function dominanceReport(
  open: OpenTree,
  { reduced }: TreeParams<'treeDominance'>,
): DominanceReport {
  const table = tableOf(open, reduced);
  if (table.wholes.length > MAX_DOMINANCE_CELLS)
    throw tooLarge(
      `The removal of strategies is replayed for up to ${formatCount(MAX_DOMINANCE_CELLS)} cells.`,
    );
  const removals = iteratedDominance(table, open.progress);
  const left = strategyNames(open, table).map((names, player) =>
    names.filter(
      (_, strategy) =>
        !removals.some((each) => each.player === player && each.strategy === strategy),
    ),
  );
  let conclusion = 'Nothing more is strictly dominated. Every equilibrium lies in what is left.';
  if (removals.length === 0)
    conclusion = 'No strategy is strictly dominated, by another or by a mix of others.';
  else if (left.every(({ length }) => length === 1))
    conclusion = `Only ${formatList(left.flat())} are left, so that is the one equilibrium.`;
  const steps = removals.map((removal) => ({
    player: removal.player,
    strategy: removal.strategy,
    by: [...removal.by.keys()].filter((each) => !isZero(removal.by[each])),
    words: describeRemoval(open, table, removal),
  }));
  return { steps, conclusion };
}

/** What one strategy pays as the other player's probability of their first goes from 0 to 1. */
type Line = [atNought: Fraction, atOne: Fraction];

function linesOf(table: PayoffTable, player: number): Line[] {
  const payoff = (own: number, other: number): Fraction =>
    payoffsOfCell(table, cellOf(player === 0 ? [own, other] : [other, own], table.counts))[player];
  return table.strategies[player].map((_, own) => [payoff(own, 1), payoff(own, 0)]);
}

function heightOf([atNought, atOne]: Line, chance: Fraction): Fraction {
  return atNought.add(atOne.sub(atNought).mul(chance));
}

/** Null if they are parallel. */
function crossingOf(a: Line, b: Line): Fraction | null {
  const gapAtNought = a[0].sub(b[0]);
  const gapAtOne = a[1].sub(b[1]);
  return gapAtNought.equals(gapAtOne) ? null : gapAtNought.div(gapAtNought.sub(gapAtOne));
}

function isInside(chance: Fraction | null): chance is Fraction {
  return chance !== null && chance.gt(NOUGHT) && chance.lt(ONE);
}

/** The corners of a best-reply curve, each as the other's probability and then the player's own. Null if every reply is best. */
function curveOf([first, second]: Line[]): number[][] | null {
  const [before, after] = [0, 1].map((end) => first[end].compare(second[end]));
  if (before === 0 && after === 0) return null;
  const start = before === 0 ? Number(after < 0) : Number(before > 0);
  const end = after === 0 ? Number(before < 0) : Number(after > 0);
  const turn = start === end ? 0 : (crossingOf(first, second)?.valueOf() ?? 0);
  return [
    [0, start],
    [turn, start],
    [turn, end],
    [1, end],
  ];
}

function describeIndifference(open: OpenTree, table: PayoffTable, player: number): string {
  const lines = linesOf(table, player);
  const names = strategyNames(open, table)[player];
  const letter = LETTERS[1 - player];
  function sideOf([atNought, atOne]: Line): string {
    const factor = (payoff: Fraction): string => {
      const shown = showPayoff(open, payoff);
      return shown.includes('/') ? `(${shown})` : shown;
    };
    const sign = atNought.lt(NOUGHT) ? '−' : '+';
    return `${factor(atOne)}${letter} ${sign} ${factor(atNought.abs())}(1 − ${letter})`.replaceAll(
      ' ',
      '\u00a0',
    );
  }
  const equation = `For ${open.overview.players[player]}, ${names[0]} and ${names[1]} pay alike when ${lines.map(sideOf).join(' = ')}.`;
  const crossing = crossingOf(lines[0], lines[1]);
  if (crossing?.gte(NOUGHT) && crossing.lte(ONE))
    return `${equation} That gives ${letter} = ${showExact(crossing)}.`;
  const lead = lines[0][0].compare(lines[1][0]);
  if (lead === 0) return `${equation} That holds for every ${letter}.`;
  return `${equation} No ${letter} from 0 to 1 gives that: ${names[lead > 0 ? 0 : 1]} is always better.`;
}

function envelopeOf(open: OpenTree, table: PayoffTable): RepliesReport['envelope'] {
  const lines = linesOf(table, 1);
  const names = strategyNames(open, table)[1];
  const topAt = (chance: Fraction): Fraction =>
    lines.map((line) => heightOf(line, chance)).reduce((max, each) => (each.gt(max) ? each : max));
  const isOnTop = (line: Line, chance: Fraction): boolean =>
    heightOf(line, chance).equals(topAt(chance));
  const kinks = lines.flatMap((a) =>
    lines
      .map((b) => crossingOf(a, b))
      .filter(isInside)
      .filter((chance) => isOnTop(a, chance)),
  );
  const distinct = new Map([NOUGHT, ...kinks, ONE].map((chance) => [chance.toFraction(), chance]));
  const corners = [...distinct.values()].sort((a, b) => a.compare(b));
  const stretches = corners.slice(1).map((end, index) => {
    const middle = corners[index].add(end).div(2);
    const best = names.filter((_, line) => isOnTop(lines[line], middle));
    return `${formatList(best, 'or')} from ${showExact(corners[index])} to ${showExact(end)}`;
  });
  const { players, constantSum } = open.overview;
  const lowest = corners.reduce((best, each) => (topAt(each).lt(topAt(best)) ? each : best));
  const [toRow, toColumn] = payoffsOfCell(table, 0);
  const value = toRow.add(toColumn).sub(topAt(lowest));
  const worth = `What one gains the other loses, so ${players[0]} chooses the lowest point, p = ${showExact(lowest)}. There ${players[1]} gets ${showPayoff(open, topAt(lowest))}, and ${players[0]} gets ${showPayoff(open, value)}.`;
  return {
    lines: lines.map((line, index) => ({
      name: names[index],
      ends: line.map((end) => end.valueOf()),
      labels: line.map((end) => showPayoff(open, end, 8)),
    })),
    corners: corners.map((chance) => ({
      chance: chance.valueOf(),
      label: showExact(chance, 9),
      height: topAt(chance).valueOf(),
      pays: showPayoff(open, topAt(chance), 8),
    })),
    words: joinSentences(
      `As p rises, the best reply of ${players[1]} is ${formatList(stretches)}.`,
      constantSum && worth,
    ),
  };
}

export function repliesReport(
  open: OpenTree,
  { reduced }: TreeParams<'treeReplies'>,
): RepliesReport {
  const { players, strategies, reducedStrategies } = open.overview;
  const [rows, columns] = ((reduced && reducedStrategies) || strategies).map(Number);
  if (players.length !== 2 || rows !== 2 || columns > MAX_ENVELOPE_LINES)
    throw badInput(
      `Best replies are drawn for two players, where the first has two strategies and the second has up to ${MAX_ENVELOPE_LINES}.`,
    );
  const table = tableOf(open, reduced);
  const equilibria = solutionOf(open).method ? equilibriaOf(open).all : [];
  const axes = strategyNames(open, table).map(
    ([first], player) => `${LETTERS[player]}, the chance that ${players[player]} plays ${first}`,
  );
  function curveFor(player: number): NonNullable<RepliesReport['curves']>[number] {
    const lines = linesOf(table, player);
    const crossing = crossingOf(lines[0], lines[1]);
    return {
      corners: curveOf(lines),
      turn: isInside(crossing) ? { chance: crossing.valueOf(), label: showExact(crossing) } : null,
      words: describeIndifference(open, table, player),
    };
  }
  return {
    axes,
    equilibria: equilibria.map((each) =>
      table.strategies.map((own) => mixOver(own, each)[0].valueOf()),
    ),
    curves: columns === 2 ? [curveFor(0), curveFor(1)] : null,
    envelope: envelopeOf(open, table),
  };
}
