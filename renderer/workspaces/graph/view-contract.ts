import type { Component, Snippet } from 'svelte';
import type { Explorer } from './state/explorer.svelte';
import type { ViewRequest } from '../../../shared/graph/views';

/**
 * What a file in `views` exports. Its component is the view's own controls and, unless the stage
 * draws a graph for it, its whole content. The rest are optional exports of its module script.
 */
export interface GraphView {
  default: Component<{ explorer: Explorer }>;
  /** The drawing to ask the worker for. Null asks for none. */
  request?: (explorer: Explorer) => ViewRequest | null;
  /** Whether the stage is to show that drawing. By default it is, if the view has a `request`. */
  showsGraph?: (explorer: Explorer) => boolean;
  /** Controls that stand beside the tabs. */
  tools?: Snippet<[Explorer]>;
}
