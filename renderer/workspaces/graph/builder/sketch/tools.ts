// What each tool works on, and what a stroke with it does.
import {
  draftGeometry,
  isGridBoard,
  mended,
  sitesAmong,
  type DrawnBoard,
  type Edit,
} from '../../../../../shared/board/editing/draft';
import {
  ownersOf,
  putPieces,
  withChosen,
  withoutChosen,
} from '../../../../../shared/board/editing/pieces';
import {
  addPoint,
  deleteLine,
  deletePoint,
  joinPoints,
  movePoint,
} from '../../../../../shared/board/editing/points';
import { cutCells } from '../../../../../shared/board/editing/shapes';
import { MAX_NAMED, type BoardGameData } from '../../../../../shared/board/schema';
import {
  cellTargets,
  lineTargets,
  pointTargets,
  regionTargets,
  siteTargets,
  spotTargets,
  type Stage,
  type Target,
} from './targets';

/** `pick` answers a question, and is not in the tool bar. */
export type Tool = 'A' | 'B' | 'eraser' | 'cut' | 'draw' | 'move' | 'rename' | 'delete' | 'pick';

export function toolsFor({ board, shared }: BoardGameData): Tool[] {
  const pieces: Tool[] = shared ? ['A', 'eraser'] : ['A', 'B', 'eraser'];
  if (board.shape === 'points') return [...pieces, 'draw', 'move', 'rename', 'delete'];
  return isGridBoard(board) ? [...pieces, 'cut'] : pieces;
}

/** Whether a stroke goes from one place to another. Any other works on all that it passes over. */
export function hasTwoEnds(tool: Tool): boolean {
  return tool === 'draw' || tool === 'move';
}

export function targetsFor(tool: Tool, stage: Stage, step: number): Target[] {
  if (tool === 'cut') return cellTargets(stage);
  if (tool === 'rename') return pointTargets(stage);
  if (tool === 'delete') return [...pointTargets(stage), ...lineTargets(stage)];
  if (hasTwoEnds(tool)) return [...pointTargets(stage), ...spotTargets(stage, step)];
  return [...siteTargets(stage), ...regionTargets(stage)];
}

export function hintFor(tool: Tool, { board }: BoardGameData, isBegun: boolean): string {
  const whole = isGridBoard(board) ? ', or a number for its whole row or column' : '';
  const site = board.playOn === 'lines' ? 'line' : isGridBoard(board) ? 'cell' : 'point';
  switch (tool) {
    case 'A':
    case 'B':
      return `To start a piece there, click a ${site}${whole}.`;
    case 'eraser':
      return 'Click or drag over pieces to take them off.';
    case 'pick':
      return `Click a ${site}${whole}.`;
    case 'cut':
      return 'Click to cut a cell out, or to put it back.';
    case 'draw':
      return isBegun
        ? 'Choose where the line ends. Esc lets go.'
        : 'Click to add a point. Drag from one to another to join them.';
    case 'move':
      return isBegun ? 'Choose its new place. Esc lets go.' : 'Drag a point to a new place.';
    case 'rename':
      return 'Click a point, and type its name.';
    case 'delete':
      return 'Click a point or a line to delete it.';
  }
}

/** A stroke that begins on the side's own piece takes pieces off. */
function paint(data: BoardGameData, tool: Tool, stroke: readonly Target[]): Edit {
  const geometry = draftGeometry(data.board);
  const owners = ownersOf(data);
  const side = tool === 'B' ? 1 : 0;
  const isOwn = (site: number): boolean =>
    data.shared ? owners.has(site) : owners.get(site) === side;
  const erases = tool === 'eraser' || sitesAmong(geometry, [stroke[0].name]).every(isOwn);
  const sites = sitesAmong(
    geometry,
    stroke.map(({ name }) => name),
  );
  const changed = sites.filter((site) =>
    tool === 'eraser' ? owners.has(site) : isOwn(site) === erases,
  );
  const next = changed.length > 0 ? putPieces(data, changed, erases ? null : side) : data;
  return { data: next, lostPieces: 0, lostLists: 0 };
}

/** Edits made one after another, as one. */
function inTurn(
  data: BoardGameData,
  steps: ((data: BoardGameData, board: DrawnBoard) => Edit)[],
): Edit {
  let whole: Edit = { data, lostPieces: 0, lostLists: 0 };
  for (const step of steps) {
    const board = mended(whole.data.board);
    if (board.shape !== 'points') break;
    const edit = step(whole.data, board);
    whole = {
      data: edit.data,
      lostPieces: whole.lostPieces + edit.lostPieces,
      lostLists: whole.lostLists + edit.lostLists,
    };
  }
  return whole;
}

/** An end that is a free spot gets a point. */
function draw(data: BoardGameData, stroke: readonly Target[]): Edit {
  const spots = stroke.flatMap(({ kind, place }) => (kind === 'spot' && place ? [place] : []));
  const steps = spots.map(
    (spot) => (now: BoardGameData, board: DrawnBoard) => addPoint(now, board, spot),
  );
  if (stroke.length === 2)
    steps.push((now, board) => {
      const [from, to] = stroke.map(
        ({ place }) => board.points.find(({ x, y }) => x === place?.x && y === place.y)?.name ?? '',
      );
      return joinPoints(now, board, from, to);
    });
  return inTurn(data, steps);
}

/** Throws a `Refusal`. The edit's data is the same object if the stroke changes nothing. */
export function editOf(data: BoardGameData, tool: Tool, stroke: readonly Target[]): Edit {
  const { board } = data;
  const [first] = stroke;
  if (tool === 'cut' && isGridBoard(board)) {
    const isThere = draftGeometry(board).points.some(({ name }) => name === first.name);
    return cutCells(
      data,
      board,
      stroke.map(({ name }) => name),
      isThere,
    );
  }
  if (tool === 'draw') return draw(data, stroke);
  if (tool === 'move') {
    const place = first.kind === 'point' ? stroke.at(1)?.place : undefined;
    return inTurn(data, place ? [(now, drawn) => movePoint(now, drawn, first.name, place)] : []);
  }
  if (tool === 'delete') {
    // A drag that begins on a line spares the points that it passes.
    const alike = stroke.filter(({ kind }) => kind === first.kind);
    return inTurn(
      data,
      alike.map(
        ({ name, joins }) =>
          (now, drawn) =>
            joins ? deleteLine(now, drawn, ...joins) : deletePoint(now, drawn, name),
      ),
    );
  }
  return tool === 'A' || tool === 'B' || tool === 'eraser'
    ? paint(data, tool, stroke)
    : inTurn(data, []);
}

export function isChosen(data: BoardGameData, chosen: readonly string[], name: string): boolean {
  const geometry = draftGeometry(data.board);
  const known = sitesAmong(geometry, chosen);
  const sites = sitesAmong(geometry, [name]);
  return sites.length > 0 && sites.every((site) => known.includes(site));
}

/** A stroke that begins on something chosen lets go of all that it passes. */
export function chosenAfter(
  data: BoardGameData,
  chosen: readonly string[],
  names: readonly string[],
): string[] {
  const geometry = draftGeometry(data.board);
  const change = isChosen(data, chosen, names[0]) ? withoutChosen : withChosen;
  const after = names.reduce((list, name) => change(geometry, list, name), [...chosen]);
  // Only a board that is far too large has so many, and its fault says so.
  return after.length > MAX_NAMED ? [...chosen] : after;
}
