import {
  notationOf,
  writePosition,
  type Notation,
} from '../../../../shared/graph/drawing/notation';
import { GRAPH_VIEWS } from '../../../../shared/graph/views';
import type { Explorer } from './explorer.svelte';

function shownNotation({ graphShown, painter, setup }: Explorer): Notation {
  if (!graphShown) return GRAPH_VIEWS[setup.name].notation ?? 'position';
  return painter ? notationOf(painter.view) : 'label';
}

/** A position as the view on the screen writes it, so that a screen has one way to write it. */
export function positionText(explorer: Explorer, position: Record<Notation, string>): string {
  return writePosition(position, shownNotation(explorer));
}

/** Whether the view on the screen shows every position as a picture, as the lists then do too. */
export function showsPictures({ graphShown, painter }: Explorer): boolean {
  return graphShown && painter?.view.nodes.every(({ shows }) => shows !== 'text') === true;
}
