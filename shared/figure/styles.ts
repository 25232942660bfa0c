import type { Colour } from './palette';

/** The two players, or sides, and the positions that they win. */
export const PLAYER_TONES = ['first', 'second'] as const;
/** Where the players are not told apart: whether the player to move wins or loses. */
export const OUTCOME_TONES = ['win', 'loss'] as const;
export const TONES = [...PLAYER_TONES, ...OUTCOME_TONES, 'draw'] as const;

/** A meaning that has its own colours and shape. */
export type Tone = (typeof TONES)[number];

/** A `hill` is narrower at the top, and a `bowl` at the bottom. A `wedge` is a triangle that points down. */
export type NodeShape =
  'round' | 'hexagon' | 'hill' | 'bowl' | 'pill' | 'triangle' | 'wedge' | 'none';

export interface NodeStyle {
  shape: NodeShape;
  fill: Colour;
  stroke: Colour;
  ink: Colour;
}

const SHAPES: Record<Tone, NodeShape> = {
  first: 'round',
  second: 'hexagon',
  win: 'hill',
  loss: 'bowl',
  draw: 'pill',
};

export const PLAIN_NODE: NodeStyle = {
  shape: 'round',
  fill: 'raised',
  stroke: 'drawLine',
  ink: 'ink',
};
export const TRAP_BADGE: NodeStyle = {
  shape: 'triangle',
  fill: 'trap',
  stroke: 'paper',
  ink: 'paper',
};

/** Round a position that a condition picks out, or that is on a cheat sheet. */
export const MATCH_RING: NodeStyle = {
  shape: 'round',
  fill: 'match',
  stroke: 'match',
  ink: 'paper',
};
export const SHEET_RING: NodeStyle = {
  shape: 'round',
  fill: 'sheet',
  stroke: 'sheet',
  ink: 'paper',
};

/** A win that is certain is filled solid; one by choice is tinted. */
export function regionStyle(tone: Tone, certain: boolean): NodeStyle {
  const shape = SHAPES[tone];
  if (certain) return { shape, fill: `${tone}Strong`, stroke: `${tone}Strong`, ink: 'onStrong' };
  return { shape, fill: `${tone}Soft`, stroke: `${tone}Line`, ink: 'ink' };
}

export interface LineStyle {
  colour: Colour;
  width: number;
  dash: readonly number[];
  opacity: number;
  head: boolean;
}

function line(colour: Colour, width: number, ...dash: number[]): LineStyle {
  return { colour, width, dash, opacity: 1, head: true };
}

function halo(colour: Colour): LineStyle {
  return { ...line(colour, 8), opacity: 0.3, head: false };
}

/** In the order that they are drawn, so that dashes show what lies beneath. */
export const LINE_STYLES = {
  faint: { ...line('edge', 0.8), opacity: 0.45, head: false },
  sparse: { ...line('branch', 0.9), opacity: 0.55, head: false },
  winning: line('muted', 1.1),
  branch: { ...line('branch', 1.2), head: false },
  left: { ...line('firstStrong', 1.3), opacity: 0.75, head: false },
  right: { ...line('secondStrong', 1.3, 7, 3), opacity: 0.75, head: false },
  faintLeft: { ...line('firstStrong', 0.8), opacity: 0.25, head: false },
  faintRight: { ...line('secondStrong', 0.8, 7, 3), opacity: 0.25, head: false },
  untaken: { ...line('drawLine', 1.1), head: false },
  cutOff: { ...line('branch', 1.1, 4, 3), head: false },
  untried: { ...line('muted', 1.1), head: false },
  taken: { ...line('ink', 2.4), head: false },
  link: { ...line('muted', 1.8, 2, 3), head: false },
  walked: { ...line('walked', 8), opacity: 0.42, head: false },
  shortest: line('shortest', 2.8),
  longest: line('longest', 2.6, 13, 2.5),
  loop: line('longest', 2, 1.5, 3.5),
  bestPlay: line('bestPlay', 2, 8, 3, 2, 3),
  sheet: line('sheet', 2),
  move: line('muted', 1.5),
  moveIn: line('muted', 1.7, 5, 2),
  moveOut: line('ink', 1.7),
  trap: line('trap', 1.7, 4, 3),
  shortestHalo: halo('shortest'),
  longestHalo: { ...halo('longest'), dash: [13, 4] },
  bestPlayHalo: halo('bestPlay'),
  trapHalo: halo('trap'),
  sheetHalo: halo('sheet'),
  leftMove: line('firstStrong', 1.7),
  rightMove: line('secondStrong', 1.7, 7, 3),
} satisfies Record<string, LineStyle>;

export type LineKind = keyof typeof LINE_STYLES;

/** Between Left and Right a move keeps its player's line, and a highlight is drawn round it. */
export const HALOS: Partial<Record<LineKind, LineKind>> = {
  shortest: 'shortestHalo',
  longest: 'longestHalo',
  bestPlay: 'bestPlayHalo',
  trap: 'trapHalo',
  sheet: 'sheetHalo',
};
