import type { TableData } from '../document/table';
import type { PositionTexts } from './drawing/drawing';
import type { MoveReport, Overview, StrategyTable, Summary } from './results';
import { moveVerdict, wins } from './words/verdict';

// Tables that both the window and the report show.

const TOO_LARGE = 'too large to count';

type CountRow = [name: string, count: number | string];

export function countSections(
  overview: Overview,
  summary: Summary,
): { title: string; rows: CountRow[] }[] {
  const { ends, traps, drawnTraps, regions, tree, component } = summary;
  const endless = overview.cyclic ? 'infinite' : TOO_LARGE;
  const { symmetry } = overview;
  const merged: CountRow[] = symmetry
    ? [
        ['Positions that they stand for', symmetry.standsFor],
        ['Symmetries', symmetry.symmetries],
      ]
    : [];
  const graph: CountRow[] = [
    ['Positions', overview.positions],
    ...merged,
    [`Won for ${overview.whose}`, overview.wins],
    [`Lost for ${overview.whose}`, overview.losses],
    ['Drawn', overview.draws],
    ['Moves', overview.moves],
    ['Ends', ends],
    ['Traps', traps],
    ['Traps at drawn positions', drawnTraps],
    ['Nodes of the tree', tree?.nodes ?? endless],
    ['Different plays', tree?.plays ?? endless],
  ];
  if (overview.cyclic)
    graph.push(['Most positions that all reach each other', component ?? TOO_LARGE]);
  const sections = [
    {
      title: overview.cyclic ? 'A network, with cycles' : 'No cycles: every game ends',
      rows: graph,
    },
  ];
  if (!regions) return sections;

  const bySide = overview.sides.flatMap((name, side): CountRow[] => [
    [`${wins(name)} whatever is played`, regions.certain[side]],
    [`${wins(name)} with the right moves`, regions.byChoice[side]],
  ]);
  const title = overview.seated ? 'Win regions' : 'Win regions, counting whose turn it is';
  return [
    ...sections,
    { title, rows: [['Positions', regions.positions], ...bySide, ['Drawn', regions.drawn]] },
  ];
}

/** The position that a move leaves. With symmetry, `to` may be a turn or a reflection of that. */
export function leftBy({ ways, to }: MoveReport): PositionTexts {
  return ways?.[0].leaves ?? to;
}

export function strategyAsTable(rows: StrategyTable['rows']): TableData {
  return {
    columns: ['When you see', 'Play', 'Written', 'Which leaves', 'And'],
    rows: rows.map(({ solved, move }) => [
      solved.named,
      move.label,
      move.action,
      leftBy(move).named,
      moveVerdict(move.result, move.to),
    ]),
  };
}
