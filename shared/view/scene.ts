import type { Palette } from './palette';
import type { LineKind, Shape } from './styles';
import type { Rect } from './types';

/** Later layers cover earlier ones. */
export const LAYER = { panel: 0, edge: 1, halo: 2, node: 3, arrow: 4, badge: 20 } as const;

/** What choosing a box does, and to which node. */
export interface Target {
  action: 'choose' | 'fold' | 'followRepeat';
  node: string;
}

export interface Box extends Rect {
  id: string;
  layer: number;
  shape: Shape;
  fill: string;
  stroke: string;
  strokeWidth: number;
  dashed?: boolean;
  text?: BoxText;
  /** An SVG drawing, centred at the top of the box. */
  image?: { markup: string; width: number; height: number; scale: number };
  target?: Target;
}

export interface BoxText {
  content: string;
  colour: string;
  size: number;
  bold: boolean;
  /** Whether it starts at the box and is not centred in it. */
  leading?: boolean;
  /** How far below the centre it sits. */
  drop?: number;
}

export interface Arrow {
  id: string;
  from: string;
  to: string;
  layer: number;
  kind: LineKind;
  /** An elbow leaves its node rightward. A number is a curve's bend. */
  route: 'elbow' | 'loop' | number;
  text?: string;
}

/** Exactly what is drawn. The window's canvas and the exported figures both work from it alone. */
export interface Scene {
  palette: Palette;
  boxes: Box[];
  arrows: Arrow[];
}

export const IMAGE_TOP = 4;
export const LOOP_SIZE = 22;

export function cornerRadius({
  shape,
  width,
  height,
}: Pick<Box, 'shape' | 'width' | 'height'>): number {
  return shape === 'pill' ? Math.min(height / 2, width / 2, 18) : height > 80 ? 8 : 3;
}

/** A polygon's corners as x and y in turn, each from −1 to 1; null for a rounded shape. */
export function polygonOf({
  shape,
  width,
  height,
}: Pick<Box, 'shape' | 'width' | 'height'>): number[] | null {
  if (shape === 'triangle') return [0, -1, 1, 1, -1, 1];
  if (shape !== 'hexagon') return null;
  const inner = 1 - Math.min(height * 0.5, 16) / width;
  return [-inner, -1, inner, -1, 1, 0, inner, 1, -inner, 1, -1, 0];
}
