import type { Target } from '../../../../shared/figure/scene';
import {
  positionKey,
  refOf,
  unfolds,
  type PositionRef,
  type ViewNode,
} from '../../../../shared/graph/views/view';
import type { Explorer } from './explorer.svelte';

/** Acts on something in the graph. */
export function activate(explorer: Explorer, { action, node: id }: Target): void {
  const { painter, walk } = explorer;
  const node = painter?.locator.nodes.get(id);
  if (!painter || !node) return;
  if (action === 'fold') toggleFold(explorer, node, painter.locator.pathTo(id));
  else if (!unfolds(painter.view)) void goTo(explorer, node, painter.view.seated);
  else {
    const path = painter.locator.pathTo(action === 'followRepeat' ? (node.repeatOf ?? id) : id);
    walk.follow([...walk.line.slice(0, explorer.unfolding?.rootStep ?? 0), ...path]);
  }
}

/** Folding away the chosen position leaves the walk at the fold. */
function toggleFold(explorer: Explorer, node: ViewNode, path: ViewNode[]): void {
  const step = explorer.walked.findIndex(
    (each) => each?.id === node.id || each?.repeatOf === node.id,
  );
  if (node.branch?.open && step >= 0) explorer.walk.cutTo(step + 1);
  explorer.anchor = node.id;
  explorer.unfolding?.toggle(path);
}

/** Chooses a position: by a move if there is one, or along the line, or else from the start. */
export async function goTo(
  explorer: Explorer,
  target: PositionRef,
  exactSide: boolean,
): Promise<void> {
  const { walk } = explorer;
  const matches = (spot: PositionRef): boolean =>
    exactSide ? positionKey(spot) === positionKey(target) : spot.position === target.position;
  if (matches(walk.spot)) return;
  const move = explorer.moves?.find(({ to }) => matches(to));
  if (move) explorer.play(walk.spot, move.to);
  else if (walk.line.some(matches)) walk.stepTo(walk.line.findIndex(matches));
  else {
    const found = await explorer.ask('find', {
      text: target.position,
      side: exactSide ? target.side : undefined,
    });
    if (found && 'line' in found) walk.follow(found.line);
  }
}

/** Steps along the line, and past its end plays the best move. */
export function stepOn({ walk, moves, match }: Explorer): void {
  const best = match.concealed ? undefined : moves?.at(0);
  if (!walk.atEnd) walk.stepTo(walk.cursor + 1);
  else if (best) walk.move(best.to, true);
}

/** Swaps the last move for the one before or after it among the choices there were. */
export async function stepAside(explorer: Explorer, by: number): Promise<void> {
  const { line, cursor, spot } = explorer.walk;
  if (cursor === 0) return;
  const moves = (await explorer.ask('inspect', { at: refOf(line[cursor - 1]) }))?.moves ?? [];
  const place = moves.findIndex(({ to }) => to.position === spot.position) + by;
  if (place >= 0 && place < moves.length)
    explorer.walk.follow([...line.slice(0, cursor), moves[place].to]);
}

/** Makes a trap's set-up and punishment the walked line, with the decision chosen. */
export async function pickTrap(explorer: Explorer, position: string): Promise<void> {
  const trap = await explorer.ask('trap', { position });
  if (!trap) return;
  const setUp = trap.setUp.length > 0 ? trap.setUp : [trap.spot];
  explorer.trap = position;
  explorer.match.interrupt();
  explorer.walk.go({
    line: [...setUp, ...trap.punishment],
    cursor: setUp.length - 1,
    source: `trap ${position}`,
  });
}
