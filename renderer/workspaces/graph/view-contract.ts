import type { Component, Snippet } from 'svelte';
import { matchViews } from '../../ui/views';
import type { Explorer } from './state/explorer.svelte';
import type { PositionRef } from '../../../shared/graph/drawing/drawing';
import { GRAPH_VIEWS, type ViewRequest } from '../../../shared/graph/views';

/** The traps that a view draws, which the user ticks in the list of traps. */
export interface TickedTraps {
  /** Follows “Show this trap”. */
  readonly where: string;
  readonly drawn: readonly PositionRef[];
  readonly isFull: boolean;
  has(position: string): boolean;
  toggle(position: string): void;
}

/**
 * What a view's NameView.svelte exports. Its component is the view's own controls and, unless the stage
 * draws a graph for it, its whole content. The rest are optional exports of its module script.
 */
export interface GraphView {
  default: Component<{ explorer: Explorer }>;
  /** The drawing to ask the worker for. Null asks for none. */
  request?: (explorer: Explorer) => ViewRequest | null;
  /** Whether the stage is to show that drawing. By default it is, if the view has a `request`. */
  showsGraph?: (explorer: Explorer) => boolean;
  /** Whether its drawing is laid out to the shape of the pane, which must then be measured. */
  fitsPane?: boolean;
  tickedTraps?: (explorer: Explorer) => TickedTraps;
  /** Controls that stand beside the tabs. */
  tools?: Snippet<[Explorer]>;
}

export const VIEWS = matchViews(
  GRAPH_VIEWS,
  import.meta.glob<GraphView>('./views/*/*View.svelte', { eager: true }),
);
