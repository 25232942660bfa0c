import { rectBetween } from '../../figure/metrics';
import type { Palette } from '../../figure/palette';
import { circle, label, rectangle, segment, type Graphic } from '../../figure/shapes';
import type { Cover } from '../model/definition';
import { CHANCE } from '../model/tree';
import { playerStyle } from './tree/node-look';

const WIDTH = 96;
const HEIGHT = 72;
const MARGIN = 6;

function matrixCover(rows: string[][], palette: Palette): Graphic {
  const width = WIDTH / rows[0].length;
  const height = HEIGHT / rows.length;
  const style = { size: rows.length > 2 ? 11 : 13, colour: palette.ink };
  const shapes = rows.flatMap((cells, row) =>
    cells.flatMap((text, column) => {
      const box = rectBetween(
        column * width,
        row * height,
        (column + 1) * width,
        (row + 1) * height,
      );
      const paint = { fill: palette.drawPanel, stroke: palette.drawLine };
      return [rectangle(box, paint), label(box.x, box.y, text, style)];
    }),
  );
  return { width: WIDTH, height: HEIGHT, shapes };
}

function treeCover(nodes: Extract<Cover, { nodes: unknown }>['nodes'], palette: Palette): Graphic {
  const ends = [...nodes.keys()].filter((index) => nodes[index].player === null);
  const deepest = Math.max(...nodes.map(({ depth }) => depth));
  const across = nodes.map((_, index) => ends.indexOf(index) / (ends.length - 1));
  for (const index of [...nodes.keys()].reverse()) {
    const below = across.filter((_, child) => nodes[child].parent === index);
    if (below.length > 0) across[index] = (below[0] + below[below.length - 1]) / 2;
  }
  const points = nodes.map(({ depth }, index) => ({
    x: MARGIN + across[index] * (WIDTH - 2 * MARGIN),
    y: MARGIN + (depth / deepest) * (HEIGHT - 2 * MARGIN),
  }));
  const branches = nodes.flatMap(({ parent }, index) => {
    if (parent === null) return [];
    const from = points[parent];
    const to = points[index];
    return segment(from.x, from.y, to.x, to.y, { stroke: palette.branch, strokeWidth: 1.3 });
  });
  const dots = nodes.map(({ player }, index) => {
    const { fill, stroke } = playerStyle(player ?? CHANCE);
    if (player === null) return circle(points[index], 2, { fill: palette.ink });
    return circle(points[index], 5, { fill: palette[fill], stroke: palette[stroke] });
  });
  return { width: WIDTH, height: HEIGHT, shapes: [...branches, ...dots] };
}

/** A small picture of a game, for the library. */
export function drawCover(cover: Cover, palette: Palette): Graphic {
  return 'rows' in cover ? matrixCover(cover.rows, palette) : treeCover(cover.nodes, palette);
}
