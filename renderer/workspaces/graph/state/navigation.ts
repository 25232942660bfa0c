import { LIMITS } from '../../../../shared/core/limits';
import type { Side } from '../../../../shared/core/players';
import type { Target } from '../../../../shared/figure/scene';
import { memberOf, type Family } from '../../../../shared/graph/model/family';
import type { Found, MoveReport } from '../../../../shared/graph/results';
import {
  refOf,
  unfolds,
  type PositionRef,
  type ViewNode,
} from '../../../../shared/graph/drawing/drawing';
import type { Asking } from '../../../core/asking.svelte';
import { inspecting, type Explorer } from './explorer.svelte';
import type { Unfolding } from './unfolding.svelte';
import { beginsWith, TRAP_SOURCE } from './walk.svelte';

// Ways of getting about a solved game. Only a move to the next position can be a move in a game
// that is being played: all the others browse.

/** Keeps the Trap view on the trap that it shows, while `step` goes about inside its figure. */
export async function withinFigure(explorer: Explorer, step: () => unknown): Promise<void> {
  const inTrap = explorer.shownRequest?.kind === 'trap';
  if (inTrap) explorer.pickedTrap = explorer.shownTrap;
  const stepping = step();
  if (stepping instanceof Promise) await stepping;
  if (inTrap) explorer.walk.attribute(TRAP_SOURCE);
}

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

/** Goes to a position by its text, along a line from the start if there is one. Throws if it cannot be read. */
export async function findPosition(explorer: Explorer, text: string, side?: Side): Promise<Found> {
  const found = await explorer.session.call('find', {
    text,
    side,
    limit: LIMITS.linePage,
    neutral: explorer.withoutHints,
  });
  if ('line' in found) explorer.walk.jump(found.line, found.before);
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
  if (move) explorer.play(walk.chosen, move.to);
  else if (step >= 0) walk.stepTo(step);
  else
    await findPosition(explorer, target.position, exactSide ? target.side : undefined).catch(
      (error: unknown) => explorer.report(error),
    );
}

/** Steps along the line, and past its end shows the best move. */
export function stepOn({ walk, moves, withoutHints }: Explorer): void {
  const best = withoutHints ? undefined : moves?.at(0);
  if (!walk.atEnd) walk.stepTo(walk.cursor + 1);
  else if (best) walk.move(best.to);
}

/** Swaps the line's last move for the one before or after it among the choices there were. */
export async function stepAside(explorer: Explorer, by: number): Promise<void> {
  const { place, line, cursor, chosen } = explorer.walk;
  if (cursor === 0) return;
  const previous = await explorer.ask('inspect', inspecting(line[cursor - 1]));
  if (!previous || explorer.walk.place !== place) return;
  const moves = inShownOrder(explorer, previous.moves);
  const index = moves.findIndex(({ to }) => to.position === chosen.position) + by;
  if (index >= 0 && index < moves.length)
    explorer.walk.follow([...line.slice(0, cursor), moves[index].to]);
}

/** Best first, unless that order would give something away. */
export function inShownOrder({ concealed }: Explorer, moves: MoveReport[]): MoveReport[] {
  if (!concealed) return moves;
  return [...moves].sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

/** Makes a trap's set-up and punishment the walked line, with the decision chosen. */
export async function pickTrap(explorer: Explorer, position: string, side?: Side): Promise<void> {
  const trap = await explorer.ask('trap', { position, side, limit: LIMITS.linePage });
  if (!trap) return;
  const setUp = trap.setUp.length > 0 ? trap.setUp : [trap.solved];
  explorer.pickedTrap = refOf(trap.solved);
  explorer.walk.go({
    line: [...setUp, ...trap.punishment],
    cursor: setUp.length - 1,
    source: TRAP_SOURCE,
    before: trap.before,
    after: trap.after,
  });
}

/** Shows why the chosen position has its outcome. */
export function showProof(explorer: Explorer): void {
  explorer.strategy.rootAt(explorer.walk.chosen);
  explorer.setup.name = 'proof';
}

/** Shows a trap's punishment against every defence: the proof from just after its slowest trap move. */
export async function showEveryDefence(
  explorer: Explorer,
  position: string,
  side?: Side,
): Promise<void> {
  await pickTrap(explorer, position, side);
  explorer.walk.stepTo(explorer.walk.cursor + 1);
  showProof(explorer);
}

/** The nodes of the traps on the map that is shown. */
export function mappedTraps({ painter }: Explorer): ViewNode[] {
  return painter?.view.ownTraps?.ids.flatMap((id) => painter.locator.nodes.get(id) ?? []) ?? [];
}

/** The user's first change starts from the traps that the map chose for itself. */
function mapPicks(explorer: Explorer): string[] {
  return explorer.mapTraps ?? mappedTraps(explorer).map(({ named }) => named);
}

/** The texts by which a position may have been picked. */
function textsOf(explorer: Explorer, position: string): string[] {
  const shown = mappedTraps(explorer).filter((trap) => trap.position === position);
  return [position, ...shown.map(({ named }) => named)];
}

export function isMapped(explorer: Explorer, position: string): boolean {
  return textsOf(explorer, position).some((text) => mapPicks(explorer).includes(text));
}

export function canMapMore(explorer: Explorer): boolean {
  return mapPicks(explorer).length < LIMITS.pickedTraps;
}

/**
 * Puts a trap on the map, with the mover that `named` gives if any, or takes it off. With none left,
 * the map chooses its own again.
 */
export function toggleMapped(explorer: Explorer, position: string, named = position): void {
  const texts = [named, ...textsOf(explorer, position)];
  const picks = mapPicks(explorer);
  const others = picks.filter((text) => !texts.includes(text));
  if (others.length < picks.length) explorer.mapTraps = others.length > 0 ? others : undefined;
  else if (canMapMore(explorer)) explorer.mapTraps = [...picks, named];
}

/** Unfolds every branch to a generation, and cuts the line that is being browsed to fit. */
export function unfoldTo(explorer: Explorer, unfolding: Unfolding, generations: number): void {
  explorer.walk.cutTo(unfolding.rootStep + generations);
  unfolding.showGenerations(generations);
}
