// The picture of a board as a user's rules give it: rows of cells, or points and the lines between them.
import { z } from 'zod';
import { Cache } from '../../core/memoize';
import { otherSide, type Side } from '../../core/players';
import {
  OWNED,
  type BoardLayout,
  type BoardPicture,
  type PicturedSite,
} from '../../figure/pictures/board/layout';
import { cellPart } from '../../figure/pictures/picture';
import { pointBetween } from '../../figure/shapes';

const MAX_SITES = 100;
const PIECES = 'each piece must be a, b, m, t, s or a dot';
const pieces = z.string().regex(/^[abmts.]+$/, PIECES);
const coordinate = z.number().min(-1000).max(1000);
const pointNumber = z.int().min(0);
const score = z.int().min(0).max(9999);

const fields = z.object({
  kind: z.literal('board'),
  rows: z.array(pieces.max(20)).min(1).max(20).optional(),
  hexagons: z.boolean().optional(),
  points: z
    .array(z.tuple([coordinate, coordinate]))
    .min(1)
    .max(MAX_SITES)
    .optional(),
  links: z
    .array(z.tuple([pointNumber, pointNumber]))
    .max(3 * MAX_SITES)
    .optional(),
  /** One for each point. */
  pieces: pieces.optional(),
  /** One for each link, where it is the lines that are played. */
  lines: pieces.optional(),
  /** The mover's, and then the other's. */
  score: z.tuple([score, score]).optional(),
});

export type OwnBoard = z.infer<typeof fields>;

/** The field that does not fit the others, and why. */
function misfitIn(board: OwnBoard): [field: string, cause: string] | undefined {
  const { rows, points, links = [] } = board;
  if (rows) {
    const stray = (['points', 'links', 'pieces', 'lines'] as const).find((name) => board[name]);
    if (stray) return [stray, 'it cannot go with rows'];
    const isEven = rows.every(({ length }) => length === rows[0].length);
    return isEven ? undefined : ['rows', 'rows differ in length'];
  }
  if (!points) return ['rows', 'a board needs rows or points'];
  if (board.hexagons) return ['hexagons', 'it goes only with rows'];
  if (new Set(points.map(String)).size < points.length) return ['points', 'two are in one place'];
  if (links.some(([from, to]) => from === to || Math.max(from, to) >= points.length))
    return ['links', `each joins two of the points 0 to ${points.length - 1}`];
  if (board.lines && board.pieces) return ['lines', 'it cannot go with pieces'];
  if (board.lines)
    return board.lines.length === links.length ? undefined : ['lines', 'give one for each link'];
  return board.pieces?.length === points.length ? undefined : ['pieces', 'give one for each point'];
}

export const ownBoardSchema = fields.superRefine((board, context) => {
  const misfit = misfitIn(board);
  if (misfit) context.addIssue({ code: 'custom', path: [misfit[0]], message: misfit[1] });
});

/** What stands on each site, with the mover's pieces and the other's given to A and B. */
export function contentsOf({ rows, lines, pieces }: OwnBoard, mover: Side): string {
  const given = rows?.join('') ?? lines ?? pieces ?? '';
  return given.replaceAll('m', OWNED[mover]).replaceAll('t', OWNED[otherSide(mover)]);
}

/** The part of the picture that a site is. */
export function sitePart({ rows }: OwnBoard, site: number): string {
  const columns = rows?.[0].length;
  return columns ? cellPart(Math.floor(site / columns), site % columns) : `site ${site}`;
}

/** Each row lies half a cell to the right of the one above. */
function hexagonSites(rows: string[]): PicturedSite[] {
  return rows.flatMap((cells, row) =>
    Array.from(cells, (_, column) => ({
      id: cellPart(row, column),
      name: `Row ${row + 1}, column ${column + 1}`,
      x: column + row / 2,
      y: (row * Math.sqrt(3)) / 2,
    })),
  );
}

function layoutOf(board: OwnBoard): BoardLayout {
  const { rows, links = [] } = board;
  if (rows && board.hexagons)
    return { form: 'hexagons', pieces: 'counters', sites: hexagonSites(rows) };
  if (rows)
    return {
      form: 'cells',
      pieces: 'counters',
      sites: { rows: rows.length, columns: rows[0].length },
    };
  const points = (board.points ?? []).map(([x, y]) => ({ x, y }));
  if (!board.lines) {
    const sites = points.map((point, site) => ({
      ...point,
      id: sitePart(board, site),
      name: `Point ${site}`,
    }));
    return { form: 'points', pieces: 'counters', sites, links };
  }
  const sites = links.map(([from, to], site) => ({
    ...pointBetween(points[from], points[to], 0.5),
    id: sitePart(board, site),
    name: `The line from ${from} to ${to}`,
    ends: [points[from], points[to]] as const,
  }));
  return { form: 'lines', pieces: 'counters', sites };
}

const MAX_KEPT_LAYOUTS = 16;

/** Draws the boards of one game. Positions on the same board share its layout, which is then planned once. */
export function boardIllustrator(all: OwnBoard[]): (board: OwnBoard, mover: Side) => BoardPicture {
  const layouts = new Cache<string, BoardLayout>(MAX_KEPT_LAYOUTS);
  const most = all.reduce((highest, board) => Math.max(highest, ...(board.score ?? [])), 0);
  return (board, mover) => {
    const { rows, hexagons, points, links, lines, score } = board;
    const shape = [rows?.length, rows?.[0].length, hexagons, points, links, lines !== undefined];
    return {
      kind: 'board',
      layout: layouts.get(JSON.stringify(shape), () => layoutOf(board)),
      contents: contentsOf(board, mover),
      tallies: score && [{ of: 'score', counts: [score[mover], score[otherSide(mover)]], most }],
    };
  };
}
