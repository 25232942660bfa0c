// The kinds of move and of end, as the menus offer them.
import type { EndData, MoveData } from '../../../../../shared/board/schema';

/** Having no move is always asked about, so it is in no menu and has no card. */
export type CardEnd = Exclude<EndData, { kind: 'stuck' }>;

export interface Kind {
  name: string;
  about: string;
  /** A board of 3 by 3, row by row: `a` and `b` are pieces, `x` a lost one of A's, `#` a marked cell. */
  cells: string;
  /** An SVG path on that board, whose cells are 12 wide. It ends in an arrowhead. */
  arrow?: string;
}

export const MOVE_KINDS: Record<MoveData['kind'], Kind> = {
  place: {
    name: 'Place',
    about: 'Put a new piece on any free spot.',
    cells: '....a....',
    arrow: 'M33 3 25 11',
  },
  drop: {
    name: 'Drop',
    about: 'Let a new piece fall down a column.',
    cells: '.......a.',
    arrow: 'M18 2V22',
  },
  step: {
    name: 'Step',
    about: 'Move to a free spot next door.',
    cells: '...a#....',
    arrow: 'M11 18H21',
  },
  capture: {
    name: 'Capture',
    about: 'Step onto an enemy, and remove it.',
    cells: '....b.a..',
    arrow: 'M9 27 16 20',
  },
  slide: {
    name: 'Slide',
    about: 'Move any distance in a straight line.',
    cells: '...a.#...',
    arrow: 'M11 18H32',
  },
  jump: {
    name: 'Jump',
    about: 'Hop over one piece, to the spot behind.',
    cells: '...ab#...',
    arrow: 'M7 13Q18 -2 30 16',
  },
  fly: {
    name: 'Go anywhere',
    about: 'Move a piece to any free spot.',
    cells: '..#...a..',
    arrow: 'M7 25Q10 7 30 6',
  },
  off: {
    name: 'Leave the board',
    about: 'Take your piece off at the far edge.',
    cells: '....a....',
    arrow: 'M18 13V1',
  },
};

export const END_KINDS: Record<CardEnd['kind'], Kind> = {
  row: { name: 'Make a row', about: 'Have so many pieces in a line.', cells: '...aaa...' },
  reach: {
    name: 'Reach a place',
    about: 'Get a piece to the far edge, or elsewhere.',
    cells: '###....a.',
    arrow: 'M18 25V5',
  },
  group: {
    name: 'Complete a group',
    about: 'Fill a box, a triangle or spots you pick.',
    cells: 'aa.aa....',
  },
  past: {
    name: 'Get past',
    about: 'Have a piece with no enemy ahead of it.',
    cells: '...b.a.b.',
    arrow: 'M30 13V2',
  },
  join: {
    name: 'Join two sides',
    about: 'Make a chain from one edge to another.',
    cells: '.a..aa..a',
  },
  out: { name: 'Run out of pieces', about: 'Have none left, or too few.', cells: '..b.x.b..' },
};

export const RESULTS = { win: 'wins', loss: 'loses', draw: 'draws' };
