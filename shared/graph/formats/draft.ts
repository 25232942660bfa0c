// A list of moves and a GraphML file are both read into a draft, which holds what the file says.
// The folder `meaning` then makes a game of it, by the same rules for both.
import { badInput } from '../../core/errors';
import { lengthOf } from '../../core/lists';
import { formatCount } from '../../core/text';
import { GraphBuilder, type MoveGraph } from '../model/move-graph';
import type { DraftField } from './fields';

/** What a file says of where play starts. */
export interface StartClaim {
  /** The first is the one that studies of format 2 took. */
  positions: number[];
  /** Why the user must choose, if they must: a sentence with its place. */
  doubt?: string;
}

export interface GraphDraft extends Pick<MoveGraph, 'keys' | 'labels' | 'moves' | 'moveLabels'> {
  /** The file's. */
  name: string;
  isList: boolean;
  /** By position: the line that first names it. */
  lines: number[];
  /** The positions whose names are meant just as they are spelt. */
  literal: Set<number>;
  fields: DraftField[];
  /** Where the file's first move is made. */
  firstSource: number;
  start?: StartClaim;
}

/** Such as “a.csv, lines 2 and 5”. */
export function placeIn(name: string, ...lines: number[]): string {
  const listed = [...new Set(lines)].sort((a, b) => a - b).map(formatCount);
  return `${name}, ${listed.length > 1 ? 'lines' : 'line'} ${listed.join(' and ')}`;
}

/** It names no payoffs that a list of moves could keep, so nothing is offered. */
export function exportedTree(name: string): string {
  return `${name} is an exported tree with payoffs, which a graph of positions cannot hold. Open the tree’s .efg file instead.`;
}

export function isEnd({ moves }: GraphDraft, position: number): boolean {
  return lengthOf(moves, position) === 0;
}

export function targetsOf({ moves }: GraphDraft, position: number): Uint32Array {
  return moves.values.subarray(moves.first[position], moves.first[position + 1]);
}

export function positionsWhere(
  { labels }: GraphDraft,
  test: (label: string, position: number) => boolean,
): number[] {
  return [...labels.keys()].filter((position) => test(labels[position], position));
}

/** What a position becomes when it is left out. */
export const DROPPED = -1;

/**
 * The draft with each position in `changes` merged into another, or dropped with its moves. The
 * positions in `stopped` lose the moves that leave them.
 */
export function redraft(
  draft: GraphDraft,
  changes: ReadonlyMap<number, number>,
  stopped: ReadonlySet<number> = new Set(),
): GraphDraft {
  if (changes.size === 0 && stopped.size === 0) return draft;
  const { name, moves, moveLabels } = draft;
  const graph = new GraphBuilder(() => `That is in ${name}.`);
  const kept = positionsWhere(draft, (_, position) => !changes.has(position));
  if (kept.length === 0) throw badInput(`${name} lists no moves.`);
  const numbers = new Int32Array(draft.keys.length).fill(DROPPED);
  kept.forEach((position, number) => (numbers[position] = number));
  for (const [position, into] of changes) if (into !== DROPPED) numbers[position] = numbers[into];

  numbers.forEach((from, old) => {
    if (from === DROPPED || stopped.has(old)) return;
    for (let move = moves.first[old]; move < moves.first[old + 1]; move++) {
      const to = numbers[moves.values[move]];
      if (to !== DROPPED) graph.move(from, to, moveLabels?.[move]);
    }
  });

  const renumber = (positions: Iterable<number>): number[] =>
    Array.from(positions, (old) => numbers[old]).filter((position) => position !== DROPPED);
  // What a row says of a move that goes nowhere is about the position that it leaves.
  const fields = draft.fields.map((field) => ({
    ...field,
    entries: field.entries.flatMap((entry) => {
      const [position, source = position] = renumber([entry.position, entry.source]);
      return numbers[entry.source] === DROPPED ? [] : { ...entry, position, source };
    }),
  }));
  const built = graph.finish(kept.length);
  return {
    ...draft,
    keys: kept.map((position) => draft.keys[position]),
    moves: built.moves,
    moveLabels: built.moveLabels,
    labels: kept.map((position) => draft.labels[position]),
    lines: kept.map((position) => draft.lines[position]),
    literal: new Set(renumber(draft.literal)),
    fields,
    firstSource: renumber([draft.firstSource]).at(0) ?? 0,
    start: draft.start && { ...draft.start, positions: renumber(draft.start.positions) },
  };
}
