// Where a draft stands in the sketch, and how it looks there.
import { draftGeometry, isGridBoard, mended } from '../../../../../shared/board/editing/draft';
import { ownersOf } from '../../../../../shared/board/editing/pieces';
import { RulesFault } from '../../../../../shared/board/fault';
import { layoutOf } from '../../../../../shared/board/layout';
import { bareLayout, layoutFor } from '../../../../../shared/board/picture';
import { compileRules } from '../../../../../shared/board/rules';
import type { BoardData, BoardGameData } from '../../../../../shared/board/schema';
import { encloses, type Point, type Rect, type Size } from '../../../../../shared/figure/geometry';
import { boundsOf } from '../../../../../shared/figure/metrics';
import type { Palette } from '../../../../../shared/figure/palette';
import { drawPlanned } from '../../../../../shared/figure/pictures/board';
import {
  FREE,
  OWNED,
  SHARED,
  type BoardLayout,
} from '../../../../../shared/figure/pictures/board/layout';
import {
  arrange,
  planIn,
  type BoardPlan,
  type Viewport,
} from '../../../../../shared/figure/pictures/board/plan';
import type { Shape } from '../../../../../shared/figure/shapes';

/** In pixels: the room round the board for the numbers of rows and columns, and the longest step. */
const MARGIN = 34;
const MAX_STEP = 220;
/** In steps of the faint grid. */
const LEAST_PAPER = 4;
const MOST_PAPER = 16;
/** In steps: how far a hexagon, or a cell with a goal's border, reaches from its centre. */
export const TILE_RIM = 0.58;

function boundsOfPoints(points: readonly Point[], margin: number): Rect {
  return boundsOf(
    points.map(({ x, y }) => ({ x, y, width: 0, height: 0 })),
    margin,
  );
}

/** The distance between the dots of the faint grid. It is 1, unless a file has used another unit. */
export function stepOf(paper: Rect): number {
  const span = Math.max(paper.width, paper.height);
  return span > MOST_PAPER ? 2 ** Math.ceil(Math.log2(span / MOST_PAPER)) : 1;
}

/** With the cells that are cut out, and the light squares. */
export function everyCell(board: BoardData): ReturnType<typeof layoutOf>['points'] {
  if (!isGridBoard(board)) return [];
  return layoutOf({ ...board, without: [], ...(board.shape === 'square' && { darkOnly: false }) })
    .points;
}

/** The part of the plane that is shown. Under points and lines it stays as it was for as long as it suits them. */
export function paperOf(data: BoardGameData, before: Rect | undefined): Rect {
  const { board } = data;
  const hasExits = data.moves.some(({ kind }) => kind === 'off');
  const rim = board.playOn === 'lines' ? 0.2 : hasExits ? 1 : TILE_RIM;
  if (isGridBoard(board)) return boundsOfPoints(everyCell(board), rim);
  const { points } = draftGeometry(board);
  if (board.shape === 'ring') return boundsOfPoints(points, rim);
  const step = stepOf(boundsOfPoints(points, 0));
  const needed = boundsOfPoints(points, step);
  const least = points.length === 1 ? LEAST_PAPER + 2 : LEAST_PAPER;
  const wanted = {
    ...needed,
    width: Math.max(least, needed.width),
    height: Math.max(least, needed.height),
  };
  const stillSuits =
    before &&
    encloses(before, boundsOfPoints(points, step / 4)) &&
    Math.max(before.width - wanted.width, before.height - wanted.height) <= 2 * step &&
    Math.min(before.width, before.height) >= least;
  return stillSuits ? before : wanted;
}

export function viewportOf({ shape }: BoardData, paper: Rect, size: Size): Viewport {
  const margin = shape === 'points' ? MARGIN / 2 : MARGIN;
  const step = stepOf(paper);
  const fit = Math.min(
    Math.max(1, size.width - 2 * margin) / paper.width,
    Math.max(1, size.height - 2 * margin) / paper.height,
  );
  const zoom = Math.min(fit, MAX_STEP / step);
  const origin = { x: size.width / 2 - zoom * paper.x, y: size.height / 2 - zoom * paper.y };
  return { size, zoom, origin, maxUnit: zoom * step };
}

/** Goals and ways off the board are shown only while the rules make sense. */
function draftLayout(data: BoardGameData): BoardLayout {
  try {
    return { ...layoutFor(compileRules(data)), captions: undefined };
  } catch (error) {
    if (!(error instanceof RulesFault)) throw error;
    return bareLayout({ ...data, board: mended(data.board) }, draftGeometry(data.board));
  }
}

export function planOfDraft(data: BoardGameData, viewport: Viewport): BoardPlan {
  return planIn(viewport, arrange(draftLayout(data), 'board'));
}

/** The start of the game, in the picture that it will be played on. */
export function drawDraft(data: BoardGameData, plan: BoardPlan, palette: Palette): Shape[] {
  if (plan.sites.length === 0) return [];
  const owners = ownersOf(data);
  const contents = plan.sites.map((_, site) => {
    const owner = owners.get(site);
    if (owner === undefined) return FREE;
    return data.shared ? SHARED : OWNED[owner];
  });
  return drawPlanned(
    { kind: 'board', layout: plan.layout, contents: contents.join('') },
    plan,
    palette,
  );
}
