import type { Side } from '../../../../shared/core/players';
import type { Target } from '../../../../shared/figure/scene';
import { memberOf, type Family } from '../../../../shared/graph/model/family';
import type { Found } from '../../../../shared/graph/results';
import type { WalkedLine } from '../../../../shared/graph/schemas';
import { unfolds, type PositionRef, type ViewNode } from '../../../../shared/graph/drawing/drawing';
import type { Asking } from '../../../core/asking.svelte';
import { inspecting, type Explorer } from './explorer.svelte';
import { inShownOrder } from './shown-position';
import type { Unfolding } from './unfolding.svelte';
import { beginsWith } from './walk.svelte';

// Ways of getting about a solved game. Only a move to the next position can be a move in a game
// that is being played: all the others browse.

/** Acts on something in the graph. */
export function activate(explorer: Explorer, { action, node: id }: Target): void {
  const { painter, walk } = explorer;
  const node = painter?.locator.nodes.get(id);
  if (!painter || !node) return;
  if (action === 'fold') {
    toggleFold(explorer, node, painter.locator.pathTo(id));
  } else if (unfolds(painter.view)) {
    const path = painter.locator.pathTo(action === 'followRepeat' ? (node.repeatOf ?? id) : id);
    const line = [...walk.line.slice(0, explorer.unfolding?.rootStep ?? 0), ...path];
    const oneMoveOn = line.length === walk.cursor + 2 && beginsWith(line, walk.soFar);
    if (oneMoveOn) explorer.play(walk.chosen, line[line.length - 1]);
    else walk.follow(line);
  } else {
    void goTo(explorer, node, painter.view.seated);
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

/** A typed position, written so as to have one meaning. The user is asked if it has two. Null if they decline. */
export function settlePosition(
  { session }: Explorer,
  asking: Asking,
  text: string,
): Promise<string | null> {
  return asking.settle((read) => session.call('settlePosition', { text, read }));
}

/** Goes to a position by its text, along a line from the start if there is one: `kept`, if that leads there. Throws if it cannot be read. */
export async function findPosition(
  explorer: Explorer,
  text: string,
  side?: Side,
  kept?: WalkedLine,
): Promise<Found> {
  const found = await explorer.find(text, side, kept && [kept]);
  if (!('line' in found)) return found;
  // The line may share moves with a game in progress, which must stay as it was played.
  if (found.parts && !explorer.match.active) explorer.walk.recallParts(found.line, found.parts);
  explorer.walk.jump(found.line, found.before);
  return found;
}

/** Goes to a family's position. One that the start does not reach becomes the start. */
export async function visitMember(
  explorer: Explorer,
  family: Family,
  numbers: number[],
): Promise<void> {
  const text =
    family.form === 'heap' ? String(numbers[0]) : JSON.stringify(memberOf(family, numbers));
  try {
    if ('unreached' in (await findPosition(explorer, text))) explorer.solveFrom(text);
  } catch (error) {
    explorer.report(error);
  }
}

/** Chooses a position: by a move if there is one, or along the line, or else from the start. */
export async function goTo(
  explorer: Explorer,
  target: PositionRef,
  exactSide: boolean,
): Promise<void> {
  const { walk } = explorer;
  const matches = (other: PositionRef): boolean =>
    other.position === target.position && (!exactSide || other.side === target.side);
  if (matches(walk.chosen)) return;
  const move = explorer.moves?.find(({ to }) => matches(to));
  const step = walk.line.findIndex(matches);
  if (move) explorer.makeMove(move);
  else if (step >= 0) walk.stepTo(step);
  else
    await findPosition(explorer, target.position, exactSide ? target.side : undefined).catch(
      (error: unknown) => explorer.report(error),
    );
}

/** Steps along the line, and past its end shows the best move. */
export function stepOn({ walk, moves, hints }: Explorer): void {
  const best = moves && hints?.moves.at(0);
  if (!walk.atEnd) walk.stepTo(walk.cursor + 1);
  else if (best) walk.move(best.to);
}

/** Swaps the line's last move for the one before or after it among the choices there were. */
export async function stepAside(explorer: Explorer, by: number): Promise<void> {
  const { place, line, cursor, chosen } = explorer.walk;
  if (cursor === 0) return;
  const previous = await explorer.ask('inspect', inspecting(line[cursor - 1]));
  if (!previous || explorer.walk.place !== place) return;
  const moves = inShownOrder(previous.moves, explorer.concealed);
  const index = moves.findIndex(({ to }) => to.position === chosen.position) + by;
  if (index >= 0 && index < moves.length)
    explorer.walk.follow([...line.slice(0, cursor), moves[index].to]);
}

/** Unfolds every branch to a generation, and cuts the line that is being browsed to fit. */
export function unfoldTo(explorer: Explorer, unfolding: Unfolding, generations: number): void {
  explorer.walk.cutTo(unfolding.rootStep + generations);
  unfolding.showGenerations(generations);
}
