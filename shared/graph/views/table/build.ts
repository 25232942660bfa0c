import type { Drawing, ColourBy, Grid } from '../../drawing/drawing';
import { badInput, tooLarge } from '../../../core/errors';
import { formatCount } from '../../../core/text';
import { withHeadings } from '../../../figure/headings';
import { noteWidth } from '../../../figure/metrics';
import { withoutPlayers } from '../../../figure/pictures/picture';
import type { Coordinate } from '../../model/game';
import type { Solution } from '../../solver/solve';
import { fillNodes, nodeSize } from '../../drawing/content';
import type { WantedContent } from '../../schemas';
import { cellText, gridTable, OUTLINE_NOTE } from './cells';
import { edgesFrom, nodeAt, picturedNodeAt, whoseOutcome } from '../../drawing/solved-position';

export interface TableView extends Drawing {
  kind: 'table';
}

export const MAX_GRID_POSITIONS = 3000;
const CELL_GAP = 4;

function axisOf(coordinates: Coordinate[]): string[] {
  const orders = new Map(coordinates.map(({ label, order }) => [label, order]));
  const compare = (a: number[], b: number[]): number =>
    a.map((value, i) => value - (b.at(i) ?? -1)).find((difference) => difference !== 0) ??
    a.length - b.length;
  return [...orders].sort(([, a], [, b]) => compare(a, b)).map(([label]) => label);
}

/** The reached positions by their two coordinates, in the solution's order. */
export function gridOf(solution: Solution, makeNode = nodeAt): Grid {
  const { grid } = solution.game;
  const { length } = solution.order;
  if (!grid) throw badInput('This game has no table with a cell for each position.');
  if (length > MAX_GRID_POSITIONS) {
    throw tooLarge(
      `A table holds up to ${formatCount(MAX_GRID_POSITIONS)} positions, and this game has ${formatCount(length)}.`,
    );
  }
  const places = Array.from(solution.order.all, (position) => grid.place(position));
  const [rows, columns] = [0, 1].map((axis) => axisOf(places.map((place) => place[axis])));
  const cells = places.map(([row, column], index) => ({
    row: rows.indexOf(row.label),
    column: columns.indexOf(column.label),
    node: makeNode(solution, `n${solution.order.all[index]}`, solution.order.all[index]),
  }));
  return { titles: grid.titles, corner: grid.corner, rows, columns, cells };
}

export function tableView(
  solution: Solution,
  show: ColourBy = 'winner',
  content: WantedContent = {},
): TableView {
  const grid = gridOf(solution, picturedNodeAt);
  const { titles, rows, columns, cells } = grid;
  const { turns } = solution.game;
  const nodes = cells.map(({ node }) => node);
  for (const node of nodes) {
    node.text = String(cellText(node, show));
    if (!turns) node.picture &&= withoutPlayers(node.picture);
  }
  fillNodes({ form: 'table', nodes, edges: [], seated: false }, content);
  const { width: needed, height } = nodeSize(nodes);
  const width = Math.max(needed, ...columns.map((label) => noteWidth(label) + 4));
  const xOf = (column: number): number => column * (width + CELL_GAP);
  const yOf = (row: number): number => row * (height + CELL_GAP);
  for (const { row, column, node } of cells)
    Object.assign(node, { x: xOf(column), y: yOf(row), width, height });
  const whose = whoseOutcome(solution.game);
  const cellKey = solution.game.finalLead
    ? `W by 2: ${whose} wins by 2. `
    : `W 9: ${whose} wins in 9. `;
  const winnerNote = show === 'winner' ? cellKey : '';
  const blankNote = cells.length < rows.length * columns.length ? 'Blank: never reached. ' : '';
  return {
    kind: 'table',
    form: 'table',
    highlights: ['regions', 'traps'],
    colouring: turns ? 'winner' : 'mover',
    seated: turns !== undefined,
    nodes,
    edges: [...solution.order.all].flatMap((position) =>
      edgesFrom(solution, `n${position}`, position, (to) => `n${to}`),
    ),
    panels: [],
    captions: [],
    ...withHeadings(
      nodes,
      columns.map((text, column) => ({ at: xOf(column), text })),
      rows.map((text, row) => ({ at: yOf(row), text })),
    ),
    note: `Rows: ${titles[0]}. Columns: ${titles[1]}. ${winnerNote}${blankNote}${OUTLINE_NOTE}`,
    slice: false,
    table: { ...gridTable(grid, show), key: (winnerNote + blankNote).trim() },
  };
}
