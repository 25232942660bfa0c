// The picture of a board game, as plain data. y grows downward. Cells and hexagons are 1 wide,
// and points and lines may be in any unit.
import type { Side, SideNames } from '../../../core/players';
import type { Point, Rect } from '../../geometry';

/** A place that a piece can stand on. */
export interface PicturedSite extends Point {
  /** The part that moves are played on. */
  id: string;
  name: string;
  /** Of a site that is a line. */
  ends?: readonly [Point, Point];
}

/** Stands for a full rectangle of sites in reading order, and keeps a picture of them short. */
export interface GridSize {
  rows: number;
  columns: number;
}

/** Sites that a side is making for. Those along an edge of the board colour that edge. */
export interface PicturedGoal {
  side: Side;
  sites: readonly number[];
}

/** A way off the board, for one side's pieces. */
export interface PicturedExit {
  id: string;
  side: Side;
  site: number;
  /** From the site to the place beyond it. */
  way: Point;
}

/** The numbers of rows, each with its y, and of columns, each with its x. */
export type Rulers = Record<'rows' | 'columns', readonly { number: number; at: number }[]>;

/** All that is the same in every position. */
export interface BoardLayout {
  form: 'cells' | 'hexagons' | 'points' | 'lines';
  sites: readonly PicturedSite[] | GridSize;
  /** Marks are noughts and crosses. */
  pieces: 'marks' | 'counters';
  /** What is written on each side's counters. */
  letters?: string;
  /** A and B, if not given. */
  sideNames?: SideNames;
  /** Pairs of sites that a line joins. */
  links?: readonly (readonly [number, number])[];
  /** The names of points, which are written just outside them. */
  captions?: readonly (Point & { text: string })[];
  /** Where sites are named by row and column. A full rectangle of sites need not give them. */
  rulers?: Rulers;
  /** The whole board, where its sites are only the dark squares. */
  frame?: Rect;
  /** The sites round each box that can be scored. */
  boxes?: readonly (readonly number[])[];
  goals?: readonly PicturedGoal[];
  exits?: readonly PicturedExit[];
}

/** A count for each side, shown beside the board: the first side's on the left. */
export interface Tally {
  of: 'hand' | 'score';
  counts: readonly [number, number];
  /** The most that either count can be. */
  most: number;
}

/** Its parts are its sites and exits. */
export interface BoardPicture {
  kind: 'board';
  layout: BoardLayout;
  /** A character for each site: `FREE`, `SHARED` or one of `OWNED`. */
  contents: string;
  /** The sites of the row, group or chain that has ended the game. */
  completed?: readonly number[];
  /** A character for each box, as in `contents`. A box is `SHARED` if it is not known who scored it. */
  scored?: string;
  tallies?: readonly Tally[];
  /** How much it will be enlarged, which its captions need not be. */
  zoom?: number;
}

export const FREE = '.';
export const SHARED = 's';
/** By side. */
export const OWNED = ['a', 'b'] as const;

/** Null for a shared piece, or for none. */
export function ownerOf(content: string): Side | null {
  if (content === OWNED[0]) return 0;
  return content === OWNED[1] ? 1 : null;
}

export function isGrid(sites: BoardLayout['sites']): sites is GridSize {
  return 'rows' in sites;
}

/** Rows of square cells from the top. In a row, each is a dot or one of the two `letters`. */
function onGrid(
  rows: readonly string[],
  letters: string,
  look: Pick<BoardLayout, 'pieces' | 'letters' | 'sideNames'>,
): BoardPicture {
  const sites = { rows: rows.length, columns: rows[0].length };
  const contentOf = (cell: string): string => OWNED[letters.indexOf(cell)] ?? FREE;
  const contents = Array.from(rows.join(''), contentOf).join('');
  return { kind: 'board', layout: { form: 'cells', sites, ...look }, contents };
}

/** Noughts and crosses. In a row, each cell is X, O or a dot. */
export function marksPicture(rows: readonly string[]): BoardPicture {
  return onGrid(rows, 'XO', { pieces: 'marks' });
}

/** Left's counters and Right's. In a row, each cell is a dot or one of their two `letters`. */
export function countersPicture(rows: readonly string[], letters: string): BoardPicture {
  return onGrid(rows, letters, { pieces: 'counters', letters, sideNames: ['Left', 'Right'] });
}

/** A position has only the scores. The picture that came `before` it tells who took which box. */
export function withScorers(picture: BoardPicture, before: BoardPicture): BoardPicture {
  const [was, is] = [before, picture].map(({ tallies }) =>
    tallies?.find(({ of }) => of === 'score'),
  );
  if (!picture.scored?.includes(SHARED) || !before.scored || !was || !is) return picture;
  const scorer = OWNED[is.counts[0] > was.counts[0] ? 0 : 1];
  const earlier = before.scored;
  const boxes = Array.from(picture.scored, (box, index) => {
    if (box === FREE) return box;
    return earlier[index] === FREE ? scorer : earlier[index];
  });
  // With symmetry, the picture before may be turned another way.
  const follows = Array.from(before.contents).every(
    (content, site) => content === FREE || picture.contents[site] === content,
  );
  return follows ? { ...picture, scored: boxes.join('') } : picture;
}

/** Whether it is one row of counters, whose moves are drawn as arches above it. */
export function isStrip({ layout: { sites, pieces } }: BoardPicture): boolean {
  return pieces === 'counters' && isGrid(sites) && sites.rows === 1;
}
