import type { Caption, Size } from '../../../../figure/geometry';
import { captionRect } from '../../../../figure/metrics';
import type { Panel, ViewNode } from '../../../drawing/drawing';

/** The least room between two nodes, in which a few arrows can run side by side. */
export const CHANNEL = 9;

/** Nodes that are laid out together, under one note. */
export interface Layer {
  note: string;
  nodes: ViewNode[];
}

/** What a layout draws besides its nodes and edges. */
export interface Decoration {
  panels: Panel[];
  captions: Caption[];
}

/** How loosely nodes are spaced each way: from 0, the least that will do, to 1, all that helps. */
export interface Ease {
  x: number;
  y: number;
}

export const TIGHT: Ease = { x: 0, y: 0 };
export const LOOSE: Ease = { x: 1, y: 1 };

/** What every plan for one network is made from. */
export interface Measures {
  nodeWidth: number;
  nodeHeight: number;
  /** The scale of the captions. */
  text: number;
  /** The width that a title must keep within. */
  titleRoom: number;
}

/** What a plan of layers is made from. */
export interface Layering extends Measures {
  layers: Layer[];
  title: string;
  /** The least gap from one layer to the next, and what a plan with so little is worth. */
  least: number;
  merit: number;
  /** The widest gap that helps within a layer, where the edges that skip it pass. */
  passage: number;
}

/** One way to put the nodes in rows and columns, with the gaps between them still open. */
export interface Candidate {
  /** How well it reads beside other plans, at the same ease. */
  merit: number;
  /** Whether it runs down in level rows, so that it can be cut into pages. */
  downward: boolean;
  /** Its width depends only on `ease.x`, and its height only on `ease.y`. */
  size(ease: Ease): Size;
  /** Moves the nodes to their places. */
  place(ease: Ease): Decoration;
}

export function between(tight: number, loose: number, ease: number): number {
  return tight + (loose - tight) * ease;
}

/** How many lines the layers take, at `most` nodes to a line. */
export function linesOf(layers: Layer[], most: number): number {
  return layers.reduce((sum, { nodes }) => sum + Math.ceil(nodes.length / most), 0);
}

export function titleWidth(text: string, scale: number): number {
  return captionRect({ kind: 'title', text, scale, x: 0, y: 0 }).width;
}

/** Where there is no room for all of a title, what follows its colon is left out. */
export function titleWithin(title: string, { text, titleRoom }: Measures): string {
  return titleWidth(title, text) <= titleRoom ? title : title.split(':')[0];
}

/** A note beside a row of nodes can be no taller than the row. */
export function noteScale({ text }: Measures): number {
  return Math.min(text, 2);
}
