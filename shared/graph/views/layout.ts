import type { Caption } from '../../figure/geometry';
import type { Panel, ViewNode } from './view';

/** Nodes that are laid out together, under one note. */
export interface Column {
  note: string;
  nodes: ViewNode[];
}

/** What a layout draws besides its nodes and edges. */
export interface Decoration {
  panels: Panel[];
  captions: Caption[];
}
