import { isBoard } from '../../../../shared/figure/node-picture';
import type { Drawing } from '../../../../shared/graph/drawing/drawing';
import {
  notationOf,
  writePosition,
  type Notation,
} from '../../../../shared/graph/drawing/notation';
import { GRAPH_VIEWS } from '../../../../shared/graph/views';
import type { Explorer } from './explorer.svelte';

/** The drawing that is on the screen: the graph, or one that a view shows in its own way. */
function shownDrawing({ graphShown, painter, setup, shownRequest }: Explorer): Drawing | undefined {
  const isOwn = shownRequest?.kind === setup.name && !GRAPH_VIEWS[setup.name].notation;
  return graphShown || isOwn ? painter?.view : undefined;
}

function shownNotation(explorer: Explorer): Notation {
  const drawing = shownDrawing(explorer);
  if (drawing) return notationOf(drawing);
  // A graph that is on its way most likely has the short form.
  return explorer.graphShown ? 'label' : (GRAPH_VIEWS[explorer.setup.name].notation ?? 'position');
}

/** A position as the view on the screen writes it, so that a screen has one way to write it. */
export function positionText(explorer: Explorer, position: Record<Notation, string>): string {
  return writePosition(position, shownNotation(explorer));
}

/** Whether the view on the screen shows positions as pictures, as the lists then do too. */
export function showsPictures(explorer: Explorer): boolean {
  const nodes = shownDrawing(explorer)?.nodes ?? [];
  const picture = nodes.at(0)?.picture;
  if (!picture) return false;
  // A board stays a picture even where a crowded drawing has no room for it.
  if (explorer.setup.positions === null && isBoard(picture)) return true;
  return nodes.every(({ shows }) => shows !== 'text');
}
