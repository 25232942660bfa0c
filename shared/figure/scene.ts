import { textWidth } from './font';
import type { Point, Rect, Size } from './geometry';
import { NOTE_FONT } from './metrics';
import type { Palette } from './palette';
import type { Picture } from './pictures/picture';
import type { LineKind, NodeShape } from './styles';

/** Later layers cover earlier ones. */
export const LAYER = {
  panel: 0,
  walked: 1,
  edge: 2,
  matchRing: 2.4,
  sheetRing: 2.6,
  halo: 3,
  node: 4,
  arrow: 5,
  badge: 40,
} as const;

/** What choosing a box does, and to which node. */
export interface Target {
  action: 'choose' | 'fold' | 'followRepeat';
  node: string;
}

export interface Box extends Rect {
  id: string;
  layer: number;
  shape: NodeShape;
  fill: string;
  stroke: string;
  strokeWidth: number;
  dashed?: boolean;
  text?: BoxText;
  image?: BoxImage;
  /** A picture that takes the place of its text, in a window that is zoomed in. */
  closeUp?: Picture;
  target?: Target;
  /** Whether it is only there to be pressed, and so is left out of a figure. */
  control?: boolean;
}

/** A picture, with the room that it is fitted to. It is drawn only when it comes to be seen. */
export interface BoxImage extends Size {
  picture: Picture;
  /** How far below the box's centre it sits. */
  drop: number;
  /** The colour that it lies on, which is also that of its board. */
  ground?: string;
}

export interface BoxText {
  content: string;
  colour: string;
  size: number;
  bold: boolean;

  /** The colour of a rim round the letters, which keeps them clear of a line behind. */
  rim?: string;
  /** How far below the centre it sits. */
  drop?: number;
  /** How far right of the centre. */
  shift?: number;
}

/** A box that shows nothing but its text, if it has any. */
export function bareBox(id: string, { x, y }: Point, { paper }: Palette, text?: BoxText): Box {
  const unseen = { shape: 'none', fill: paper, stroke: paper, strokeWidth: 0 } as const;
  return { id, x, y, width: 1, height: 1, layer: LAYER.badge, ...unseen, text };
}

/**
 * `right` and `down` are elbows that leave their node that way, and a number is a curve's bend. A
 * list is every point of a line, from the rim of one node to the rim of the other. Its corners
 * are rounded by up to `TURN_RADIUS`.
 */
export type Route = 'right' | 'down' | 'loop' | number | Point[];

export const TURN_RADIUS = 6;

export interface Arrow {
  id: string;
  from: string;
  to: string;
  layer: number;
  kind: LineKind;
  route: Route;
  text?: string;
  /** Whether it stands back, while something else has been picked. */
  dim?: boolean;
}

/** Exactly what is drawn. The window's canvas and the exported figures both work from it alone. */
export interface Scene {
  palette: Palette;
  boxes: Box[];
  arrows: Arrow[];
}

export const DIM_OPACITY = 0.28;
export const RIM_WIDTH = 2.2;
export const LOOP_SIZE = 22;

export function cornerRadius({
  shape,
  width,
  height,
}: Pick<Box, 'shape' | 'width' | 'height'>): number {
  if (shape === 'pill') return Math.min(height / 2, width / 2, 18);
  return height > 80 ? 8 : 3;
}

/** A polygon's corners as x and y in turn, each from −1 to 1; null for a rounded shape. */
export function polygonOf({
  shape,
  width,
  height,
}: Pick<Box, 'shape' | 'width' | 'height'>): number[] | null {
  if (shape === 'triangle') return [0, -1, 1, 1, -1, 1];
  if (shape === 'wedge') return [-1, -1, 1, -1, 0, 1];
  const inner = 1 - Math.min(height * 0.5, 16) / width;
  if (shape === 'hill') return [-inner, -1, inner, -1, 1, 1, -1, 1];
  if (shape === 'bowl') return [-1, -1, 1, -1, inner, 1, -inner, 1];
  if (shape !== 'hexagon') return null;
  return [-inner, -1, inner, -1, 1, 0, inner, 1, -inner, 1, -1, 0];
}

/** From the middle of an elbow's last leg to the middle of its text. */
export function elbowTextShift(route: 'right' | 'down', text: string): Point {
  return route === 'right' ? { x: 0, y: -9 } : { x: textWidth(text, NOTE_FONT) / 2 + 6, y: 0 };
}

/** From a node to the fork of its edges, where its fold button sits. */
export const FORK = 16;
