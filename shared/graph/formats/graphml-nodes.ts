// What a GraphML file's nodes say of the game: where it starts, and how it ends.

import { quote } from '../../core/errors';
import { lengthOf, type Lists } from '../../core/lists';
import { formatCount } from '../../core/text';
import type { WarningList } from '../../core/warning-list';
import { isOutcome } from '../model/move-graph';

/** A node as the file declares it. */
export interface DeclaredNode {
  position: number;
  line: number;
  /** Its own, in lower case, and not its key's default. Empty if it has none. */
  outcome: string;
  /** Empty unless Plyscope has written the node. */
  generation: string;
  /** How many moves were left to play when it was solved, or 0 if it does not say. */
  distance: number;
  /** Whether it was exported without its moves, from the edge of a view. */
  cutOff: boolean;
  markedAsStart: boolean;
}

export interface NodesRead {
  name: string;
  nodes: DeclaredNode[];
  labels: string[];
  warnings: WarningList;
}

/** What the graph's own `start` says, and the position with that id or label. */
export interface NamedStart {
  text: string;
  byId: number | undefined;
  byLabel: number | undefined;
}

/** An editor may give the nodes new ids, so what a node says of itself outranks an id in `start`. */
export function chooseStart(read: NodesRead, named: NamedStart, fallback: number): number {
  const { name, nodes, labels, warnings } = read;
  if (named.byId === undefined && named.byLabel !== undefined) return named.byLabel;

  const marked = nodes.filter(({ markedAsStart }) => markedAsStart);
  if (marked.length > 0) {
    const start = (marked.find(({ position }) => position === named.byId) ?? marked[0]).position;
    for (const { position, line } of marked) {
      if (position === start) continue;
      warnings.add(
        'two starts',
        () =>
          `${name}, line ${formatCount(line)}: ${quote(labels[position])} is marked as the start, but so is ${quote(labels[start])}. Mark only one.`,
      );
    }
    return start;
  }
  if (named.text === '') return fallback;

  // The first release marked no node, but only its start is of generation 1.
  const earliest = nodes.filter(({ generation }) => generation === '1');
  if (earliest.length === 1 && earliest[0].position !== named.byId) {
    const start = earliest[0].position;
    warnings.add(
      'renumbered',
      () =>
        `${name}: the nodes seem to have been given new ids, so the start is taken to be ${quote(labels[start])}, which is of generation 1, and not the node ${quote(named.text)}. To settle it, give one node “is_start”.`,
    );
    return start;
  }
  if (named.byId !== undefined) return named.byId;
  warnings.add(
    'no start',
    () =>
      `${name}: the start is given as ${quote(named.text)}, but there is no such node, so it is taken to be ${quote(labels[fallback])}.`,
  );
  return fallback;
}

/** Whether Plyscope wrote the node with moves, so that its outcome was a solution and no ending. */
function wasExportedWithMoves({ generation, distance, cutOff }: DeclaredNode): boolean {
  return generation !== '' && distance > 0 && !cutOff;
}

/** Warns of outcomes that were not used as endings, and of those that perhaps should not have been. */
export function checkOutcomes({ name, nodes, labels, warnings }: NodesRead, moves: Lists): void {
  const hasMove = ({ position }: DeclaredNode): boolean => lengthOf(moves, position) > 0;
  // Outcomes on all the nodes that have moves are a solution, and were never meant as endings.
  const isSolved = nodes.every((node) => node.outcome !== '' || !hasMove(node));
  for (const node of nodes) {
    const { outcome, generation, position, line } = node;
    if (outcome === '') continue;
    const finding = (): string =>
      `${name}, line ${formatCount(line)}: ${quote(labels[position])} has the outcome ${quote(outcome)}`;
    if (!hasMove(node) && !isOutcome(outcome)) {
      warnings.add(
        'unknown outcome',
        () => `${finding()}, which was read as a loss. Write win, loss or draw.`,
      );
    } else if (!hasMove(node) && wasExportedWithMoves(node)) {
      warnings.add(
        'stale outcome',
        () =>
          `${finding()}, which was read as its ending, as it has no move. But its distance is ${formatCount(node.distance)}, so that outcome comes from moves that are no longer there. Write the ending that you mean, and set the distance to 0.`,
      );
    } else if (hasMove(node) && !isSolved && generation === '') {
      warnings.add(
        'not an end',
        () =>
          `${finding()}, but also a move, so the outcome was not used. Remove the outcome, or the moves from there.`,
      );
    }
  }
}
