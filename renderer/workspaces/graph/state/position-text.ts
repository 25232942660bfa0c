import { isBoard, suitsNode } from '../../../../shared/figure/node-picture';
import type { Drawing, PositionTexts } from '../../../../shared/graph/drawing/drawing';
import {
  notationOf,
  writePosition,
  type Notation,
} from '../../../../shared/graph/drawing/notation';
import { GRAPH_VIEWS } from '../../../../shared/graph/views';
import type { Explorer } from './explorer.svelte';
import type { ShownPosition } from './shown-position';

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
export function positionText(
  explorer: Explorer,
  position: PositionTexts & { asPlayed?: PositionTexts },
): string {
  return writePosition(position.asPlayed ?? position, shownNotation(explorer));
}

/** The same without its player's name, to stand beside words that say who is to move. */
export function textBesideTurn(explorer: Explorer, shown: ShownPosition): string {
  const text = positionText(explorer, shown);
  // Every form of a partizan position begins with its player.
  if (explorer.overview.partizan) return text.replace(/^(Left|Right|[LR]):? /, '');
  const { position } = shown.asPlayed ?? shown;
  const prefix = [' ', ': '].map((gap) => shown.player + gap).find((each) => text.startsWith(each));
  if (!prefix) return text;
  // A position's own text may begin with its player, as a board's does. A user's name for one is kept whole.
  const saysTurn = text === prefix + position || explorer.listing.shelf === 'board';
  return saysTurn ? text.slice(prefix.length) : text;
}

/** Whether the lists show positions as pictures. Unless told, a board is one, and the rest follow the graph. */
export function showsPictures(explorer: Explorer): boolean {
  const picture = explorer.inspection?.picture;
  if (!picture || !suitsNode(picture)) return false;
  const { positions } = explorer.setup;
  if (positions !== null) return positions !== 'text';
  if (isBoard(picture)) return true;
  const nodes = shownDrawing(explorer)?.nodes ?? [];
  return nodes.at(0)?.picture !== undefined && nodes.every(({ shows }) => shows !== 'text');
}
