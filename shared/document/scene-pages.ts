import {
  bottomOf,
  encloses,
  leftOf,
  rightOf,
  topOf,
  type Frame,
  type Heading,
  type Rect,
} from '../figure/geometry';
import { framed, stacked } from '../figure/graphics';
import { HEADING_LINE, headingWidth } from '../figure/headings';
import { boundsOf, contains, NODE_FONT, NOTE_FONT, overlap, rectBetween } from '../figure/metrics';
import { LIGHT, type Palette } from '../figure/palette';
import { LAYER, type Scene } from '../figure/scene';
import { boxExtent, sceneCutter } from '../figure/scene-shapes';
import { group, label, type Graphic, type Shape, type TextStyle } from '../figure/shapes';
import { checkPageCount, pageName, type Room } from './figure';
import { CUT_NOTE_HEIGHT, withCutNote } from './pieces';
import { proseLines } from './prose';

// Cuts any scene into pages, between its nodes. Trees have a better way, in tree-pages.ts.

/** Between the outermost nodes of a page and its cut edge. */
const CUT_MARGIN = 7;
const TILE_GAP = 6;
const PART_HEADING: TextStyle = { size: NOTE_FONT, colour: LIGHT.accent, bold: true };

/** A stretch along one axis. */
interface Span {
  start: number;
  end: number;
}

function headingShapes({ text, note }: Heading, x: number, y: number, palette: Palette): Shape[] {
  const title: TextStyle = { colour: palette.ink, size: NODE_FONT, bold: true };
  if (!note) return [label(x, y, text, title)];
  const lift = HEADING_LINE / 2;
  return [
    label(x, y - lift, text, title),
    label(x, y + lift, note, { colour: palette.muted, size: NOTE_FONT }),
  ];
}

/** What a frame holds, less its headings. */
function bodyOf({ bounds, columnHeadings, rowHeadings }: Frame): Rect {
  const left = leftOf(bounds) + (rowHeadings?.size ?? 0);
  const top = topOf(bounds) + (columnHeadings?.size ?? 0);
  return rectBetween(left, top, rightOf(bounds), bottomOf(bounds));
}

/** One part of a scene's body, with the headings of its columns and rows. */
function partGraphic(scene: Scene, frame: Frame, part: Rect, cut = sceneCutter(scene)): Graphic {
  const { columnHeadings: columns, rowHeadings: rows } = frame;
  const isWhole = encloses(part, bodyOf(frame));
  const body = framed(cut(isWhole ? undefined : part), part, !isWhole);
  const left = rows?.size ?? 0;
  const top = columns?.size ?? 0;
  const shapes: Shape[] = [group(body.shapes, { x: left, y: top })];
  for (const heading of columns?.items ?? []) {
    const x = heading.at - leftOf(part);
    const reach = headingWidth(heading) / 2;
    if (x >= 0 && left + x >= reach && x + reach <= part.width + 1)
      shapes.push(...headingShapes(heading, left + x, top / 2, scene.palette));
  }
  for (const heading of rows?.items ?? []) {
    const y = heading.at - topOf(part);
    if (y >= NODE_FONT / 2 && y <= part.height - NODE_FONT / 2)
      shapes.push(...headingShapes(heading, left / 2, top + y, scene.palette));
  }
  return { width: left + part.width, height: top + part.height, shapes };
}

function solidExtents({ boxes }: Scene): Rect[] {
  return boxes.filter(({ layer, control }) => layer !== LAYER.panel && !control).map(boxExtent);
}

export function sceneGraphic(scene: Scene, frame: Frame): Graphic {
  return partGraphic(scene, frame, bodyOf(frame));
}

/** A frame round the boxes whose centres are in sight. It cuts through none, since a box at its edge is left out. */
export function visibleBounds(scene: Scene, frame: Frame, visible: Rect): Rect {
  const body = bodyOf(frame);
  const seen = solidExtents(scene).filter((extent) => contains(visible, extent));
  return (seen.length > 0 && overlap(boundsOf(seen, CUT_MARGIN), body)) || body;
}

/** Covers `whole` with spans no longer than `length`, so that each of the solids is wholly inside one. */
function cutAlong(solids: Span[], whole: Span, length: number): Span[] {
  const spans: Span[] = [];
  let waiting = solids.filter(({ start, end }) => end > whole.start && start < whole.end);
  let start = whole.start;
  while (whole.end - start > length && waiting.length > 0) {
    const limit = start + length - CUT_MARGIN;
    const taken = waiting.filter(({ end }) => end <= limit);
    // Something longer than a page gets a page of its own, which is then reduced.
    const reach =
      taken.length > 0
        ? taken.reduce((max, { end }) => Math.max(max, end), start)
        : waiting.reduce((min, { end }) => Math.min(min, end), Infinity);
    waiting = waiting.filter(({ end }) => end > reach);
    spans.push({ start, end: reach + CUT_MARGIN });
    if (waiting.length === 0) return spans;
    start = waiting.reduce((min, solid) => Math.min(min, solid.start), Infinity) - CUT_MARGIN;
  }
  return [...spans, { start, end: whole.end }];
}

/** The same number of spans, as near to one length as they can be, so that the last page is no scrap. */
function cutEvenly(solids: Span[], whole: Span, length: number): Span[] {
  const fewest = cutAlong(solids, whole, length);
  for (let shorter = (whole.end - whole.start) / fewest.length; shorter < length; shorter *= 1.05) {
    const spans = cutAlong(solids, whole, shorter);
    if (spans.length === fewest.length) return spans;
  }
  return fewest;
}

/** A tile without the empty rows at its top and its foot. */
function croppedTo(solids: Rect[], tile: Rect): Rect {
  const held = boundsOf(
    solids.filter((solid) => encloses(tile, solid)),
    CUT_MARGIN,
  );
  return overlap(tile, { ...held, x: tile.x, width: tile.width }) ?? tile;
}

/** A tile's place in the grid that a scene is cut into. */
interface Tile {
  row: number;
  column: number;
}

/** Where they `mayShare`, short tiles stand on one page, and are numbered as the parts of a tree are. */
function pagesOfTiles(
  tiles: Tile[],
  graphics: Graphic[],
  room: Room,
  mayShare: boolean,
): Graphic[] {
  const pageOf: number[] = [];
  let page = -1;
  let used = Infinity;
  for (const { height } of graphics) {
    const needed = TILE_GAP + height + 2 * CUT_NOTE_HEIGHT;
    if (!mayShare || used + needed > room.height + TILE_GAP) {
      page++;
      used = 0;
    }
    used += needed;
    pageOf.push(page);
  }
  checkPageCount(page + 1, 'Export a part of it, or choose a larger place.');

  const shares = (index: number): boolean =>
    pageOf[index - 1] === pageOf[index] || pageOf[index + 1] === pageOf[index];
  const whereIs = (index: number, from: number): string => {
    if (pageOf[index] === pageOf[from]) return `in part ${index + 1}`;
    return `on ${pageName(room, pageOf[index])}${shares(index) ? `, part ${index + 1}` : ''}`;
  };
  const hasColumns = tiles.some(({ column }) => column > 0);
  const pages = Array.from({ length: page + 1 }, (): Graphic[] => []);
  for (const [index, tile] of tiles.entries()) {
    const right = tiles.findIndex(({ row, column }) => row === tile.row && column > tile.column);
    const below = tiles.findIndex(({ row, column }) => column === tile.column && row > tile.row);
    const notes: string[] = [];
    if (right >= 0) notes.push(`to the right ${whereIs(right, index)}`);
    if (below >= 0) notes.push(`${hasColumns ? 'below ' : ''}${whereIs(below, index)}`);
    const graphic = graphics[index];
    const noted = notes.length > 0 ? withCutNote(graphic, notes.join(', and ')) : graphic;
    const heading = proseLines(shares(index) ? `Part ${index + 1}` : '', Infinity, PART_HEADING);
    pages[pageOf[index]].push(stacked([...heading, noted]));
  }
  return pages.map((parts) => stacked(parts, TILE_GAP));
}

/** A scene, or only this `part` of it, in as many pages as it needs: row by row, each from left to right. */
export function scenePages(
  scene: Scene,
  frame: Frame,
  room: Room | null,
  part = bodyOf(frame),
): Graphic[] {
  const width = (room?.width ?? Infinity) - (frame.rowHeadings?.size ?? 0);
  const height = (room?.height ?? Infinity) - (frame.columnHeadings?.size ?? 0);
  if (!room || (part.width <= width + 0.01 && part.height <= height + 0.01))
    return [partGraphic(scene, frame, part)];

  const solids = solidExtents(scene).filter((extent) => encloses(part, extent));
  const across = (rect: Rect): Span => ({ start: leftOf(rect), end: rightOf(rect) });
  const down = (rect: Rect): Span => ({ start: topOf(rect), end: bottomOf(rect) });
  const headings = (frame.columnHeadings?.items ?? []).map((heading) => ({
    x: heading.at,
    y: part.y,
    width: headingWidth(heading),
    height: 0,
  }));
  const columns = cutEvenly(
    [...solids, ...headings.filter((heading) => encloses(part, heading))].map(across),
    across(part),
    width,
  );
  const length = height - CUT_NOTE_HEIGHT;
  // A panel that fits on a page is kept whole too.
  const panels = scene.boxes.filter(
    (box) =>
      box.layer === LAYER.panel && box.height <= length - 2 * CUT_MARGIN && encloses(part, box),
  );
  const rows = cutEvenly([...solids, ...panels].map(down), down(part), length);
  const tiles = rows
    .flatMap((row, rowIndex) =>
      columns.map((column, columnIndex) => ({
        rect: rectBetween(column.start, row.start, column.end, row.end),
        row: rowIndex,
        column: columnIndex,
      })),
    )
    .filter(({ rect }) => solids.some((solid) => encloses(rect, solid)));
  // A table reads as well in pieces, cropped to their cells. A drawing whose arrows are cut does not.
  const isTable = scene.arrows.length === 0;
  const cut = sceneCutter(scene);
  const pieces = tiles.map(({ rect }) =>
    partGraphic(scene, frame, isTable ? croppedTo(solids, rect) : rect, cut),
  );
  return pagesOfTiles(tiles, pieces, room, isTable);
}
