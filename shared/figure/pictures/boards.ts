import { formatCount, formatList } from '../../core/text';
import type { Point } from '../geometry';
import type { Palette } from '../palette';
import { circle, group, pathShape, polygon, rectangle, stepsThrough, type Shape } from '../shapes';
import {
  cross,
  frameOf,
  type DrawnPicture,
  type Outline,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { inWords, latticeOf, square, type Lattice } from './lattice';
import { cellPart, groovePart, type BarPicture, type Marked, type QueenPicture } from './picture';

export function drawBar(
  { lengths, rows, columns, played, lastMove, before }: Marked<BarPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `A bar with rows of ${formatList(lengths.map(formatCount))}`;
  const lattice = latticeOf(frame, rows, columns);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, size, at } = lattice;
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [
    rectangle(lattice.board, { fill: palette.surface, stroke: palette.drawLine }, 2),
  ];
  lengths.forEach((length, row) => {
    for (let column = 0; column < length; column++) {
      const centre = at(row, column);
      const poison = played === 'bites' && row + column === 0;
      const fill = poison ? palette.hand : palette.chocolate;
      shapes.push(
        square(
          centre,
          cell * 0.9,
          { fill, stroke: poison ? palette.handLine : palette.hand, strokeWidth: cell / 30 },
          cell / 9,
        ),
      );
      const pen = { stroke: palette.handLine, strokeWidth: cell / 9, roundEnds: true };
      if (poison) shapes.push(...cross(centre, cell * 0.22, pen));
      else
        shapes.push(square(centre, cell * 0.56, { fill: palette.hand, opacity: 0.16 }, cell / 14));
      if (played === 'bites')
        parts.push(lattice.part(row, column, `Row ${row + 1}, square ${column + 1}`));
    }
  });
  if (played === 'breaks') {
    const height = lengths.length;
    const width = lengths[0];
    for (let row = 1; row < height; row++) {
      const place = { ...at(row - 0.5, (width - 1) / 2), width: width * cell, height: cell * 0.45 };
      parts.push({ id: groovePart('row', row), name: `The groove above row ${row}`, ...place });
    }
    for (let column = 1; column < width; column++) {
      const place = {
        ...at((height - 1) / 2, column - 0.5),
        width: cell * 0.45,
        height: height * cell,
      };
      parts.push({
        id: groovePart('column', column),
        name: `The groove after column ${column}`,
        ...place,
      });
    }
  }
  const ghosts: Outline[] = [];
  for (let row = 0; lastMove && row < rows; row++) {
    for (let column = lengths.at(row) ?? 0; column < columns; column++) {
      const wasThere =
        before?.kind === 'bar'
          ? column < (before.lengths.at(row) ?? 0)
          : lastMove.includes(cellPart(row, column));
      if (wasThere)
        ghosts.push({
          ...at(row, column),
          width: 0.8 * cell,
          height: 0.8 * cell,
          radius: cell / 9,
        });
    }
  }
  return { ...size, shapes, parts, description, ghosts, changed: [] };
}

const CROWN: Point[] = [
  { x: -0.36, y: 0.3 },
  { x: -0.42, y: -0.22 },
  { x: -0.19, y: 0.02 },
  { x: 0, y: -0.38 },
  { x: 0.19, y: 0.02 },
  { x: 0.42, y: -0.22 },
  { x: 0.36, y: 0.3 },
];

/**
 * The light squares are one shape, since a page may hold dozens of boards. It has a stripe for each
 * odd row and each odd column. They wind opposite ways, and so cancel where they cross.
 */
function chequered(
  { board, at }: Lattice,
  { rows, columns }: QueenPicture,
  palette: Palette,
): Shape[] {
  const corner = (row: number, column: number): Point => at(row - 0.5, column - 0.5);
  const stripes: Point[][] = [];
  for (let row = 1; row < rows; row += 2)
    stripes.push([
      corner(row, 0),
      corner(row, columns),
      corner(row + 1, columns),
      corner(row + 1, 0),
    ]);
  for (let column = 1; column < columns; column += 2)
    stripes.push([
      corner(0, column),
      corner(rows, column),
      corner(rows, column + 1),
      corner(0, column + 1),
    ]);
  const ground = rectangle(board, { fill: palette.piece });
  if (stripes.length === 0) return [ground];
  const steps = stripes.flatMap((corners) => stepsThrough([...corners, corners[0]]));
  return [ground, pathShape(steps, { fill: palette.hand })];
}

export function drawQueen(
  queen: Marked<QueenPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const description = `The queen is on row ${queen.row}, column ${queen.column}`;
  const lattice = latticeOf(frame, queen.rows, queen.columns);
  if (!lattice) return inWords(frame, scale, description, palette);
  const { cell, size, at } = lattice;
  const parts: PicturePart[] = [];
  for (let row = 0; row < queen.rows; row++) {
    for (let column = 0; column < queen.columns; column++)
      parts.push(lattice.part(row, column, `Row ${row}, column ${column}`));
  }
  const shapes = chequered(lattice, queen, palette);
  const crown = polygon(CROWN, { fill: palette.handLine });
  // The corner that she is making for.
  shapes.push(circle(at(0, 0), 0.3 * cell, { stroke: palette.handLine, strokeWidth: cell / 8 }));
  shapes.push(rectangle(lattice.board, { stroke: palette.branch }));
  shapes.push(group([crown], { ...at(queen.row, queen.column), scale: Math.max(8, cell) }));
  const { before } = queen;
  const ghosts =
    before?.kind === 'queen'
      ? [{ ...at(before.row, before.column), width: 0.7 * cell, height: 0.7 * cell, radius: cell }]
      : [];
  return { ...size, shapes, parts, description, ghosts };
}
