// How choosing parts of a picture, one after another, comes to a move.
import type { Point } from '../geometry';
import type { MoveName } from './move';

export interface PlayableMove extends MoveName {
  gestures: string[][];
  labels?: string[];
}

export function beginsAs(gesture: readonly string[], parts: readonly string[]): boolean {
  return parts.every((part, index) => gesture[index] === part);
}

/** A move's name, when it is played in the way that begins with these parts. */
export function namedFor(move: PlayableMove, parts: readonly string[]): MoveName {
  const way = move.gestures.findIndex((gesture) => beginsAs(gesture, parts));
  return { label: move.labels?.[way] ?? move.label, verbatim: move.verbatim };
}

/** The parts that can be chosen next, each with the moves that it may lead to. */
export function nextParts<M extends PlayableMove>(
  moves: readonly M[],
  chosen: readonly string[],
): Map<string, M[]> {
  const next = new Map<string, M[]>();
  for (const move of moves) {
    for (const gesture of move.gestures) {
      if (gesture.length <= chosen.length || !beginsAs(gesture, chosen)) continue;
      const part = gesture[chosen.length];
      const known = next.get(part) ?? [];
      if (!known.includes(move)) next.set(part, [...known, move]);
    }
  }
  return next;
}

/**
 * The moves that these parts make. There are several if they share a gesture, and none if more must
 * be chosen. A gesture that can go on in only one way need not be finished.
 */
export function movesMade<M extends PlayableMove>(
  moves: readonly M[],
  chosen: readonly string[],
): M[] {
  if (chosen.length === 0) return [];
  const begun = moves.flatMap((move) =>
    move.gestures.filter((each) => beginsAs(each, chosen)).map((gesture) => ({ move, gesture })),
  );
  const isDecided = begun.every(({ gesture }) => beginsAs(gesture, begun[0].gesture));
  const made = begun.filter(({ gesture }) => isDecided || gesture.length === chosen.length);
  const distinct = new Set(made.map(({ move }) => move));
  return [...distinct].sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

/** Where an arrow key leads. Left and right go round in reading order, and so reach every place. */
export function stepAmong<P extends Point>(places: readonly P[], from: P, way: Point): P {
  if (way.x !== 0) {
    const inOrder = [...places].sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
    return inOrder[(inOrder.indexOf(from) + way.x + inOrder.length) % inOrder.length];
  }
  const effort = ({ x, y }: P): number => Math.abs(y - from.y) + 2 * Math.abs(x - from.x);
  const ahead = places.filter(({ y }) => Math.round(y - from.y) * way.y > 0);
  return ahead.sort((a, b) => effort(a) - effort(b)).at(0) ?? from;
}

/** Of the real moves that symmetry has merged, the one that these parts play, or else the first. */
export function wayPlayed<W extends { gestures: string[][] }>(ways: W[], parts: string[] = []): W {
  return ways.find(({ gestures }) => gestures.some((each) => beginsAs(each, parts))) ?? ways[0];
}
