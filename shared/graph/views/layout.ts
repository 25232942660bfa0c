import type { Caption } from '../../figure/geometry';
import type { Panel, ViewNode } from './view';

export interface Column {
  note: string;
  nodes: ViewNode[];
}

export interface Decoration {
  panels: Panel[];
  captions: Caption[];
}
