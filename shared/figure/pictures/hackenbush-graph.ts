import { quote } from '../../core/errors';
import type { Side } from '../../core/players';
import { formatCount } from '../../core/text';

/** Left cuts L, Right cuts R, and either cuts G. */
export type EdgeColour = 'L' | 'R' | 'G';

export interface HackenbushEdge {
  from: number;
  to: number;
  colour: EdgeColour;
}

/** A Hackenbush picture. Vertex 0 is the ground, and so is any vertex that is placed at height 0. */
export interface HackenbushGraph {
  edges: HackenbushEdge[];
  /** Where vertices are drawn, across and up, for those that have been given a place. */
  places: Partial<Record<number, readonly [number, number]>>;
}

export const MAX_EDGES = 2000;
export const COLOUR_NAMES: Record<EdgeColour, string> = { L: 'blue', R: 'orange', G: 'green' };

const COLOURS: Partial<Record<string, EdgeColour>> = {
  l: 'L',
  left: 'L',
  b: 'L',
  blue: 'L',
  r: 'R',
  right: 'R',
  red: 'R',
  orange: 'R',
  g: 'G',
  green: 'G',
  e: 'G',
};
const COORDINATE = String.raw`\s*(-?\d{1,5}(?:\.\d{1,6})?)\s*`;
const EDGE = /^(\d{1,9})\s*-+\s*(\d{1,9})\s*:?\s*([a-z]+)$/;
const PLACE = new RegExp(String.raw`^(\d{1,9})\s*@\s*\[${COORDINATE},${COORDINATE}\]$`);
/** An edge, a place, or else whatever runs to the next separator. */
const ITEM = /\d{1,9}\s*-+\s*\d{1,9}\s*:?\s*[a-z]+|\d{1,9}\s*@\s*\[[^\]@]*\]|[^,;\s][^,;\n]*/g;

export function mayCut(side: Side, colour: EdgeColour): boolean {
  return colour !== (side === 0 ? 'R' : 'L');
}

export function stalk(colours: readonly EdgeColour[]): HackenbushGraph {
  return { edges: colours.map((colour, from) => ({ from, to: from + 1, colour })), places: {} };
}

/** Reads a stalk such as `LRL`, or edges such as `0-1:L, 1-2:R`, with places such as `1@[0,2]`. */
export function parseHackenbush(typed: string): HackenbushGraph | string {
  const text = typed.normalize('NFKC').toLowerCase().replace(/[−–—]/g, '-').trim();
  const graph: HackenbushGraph = { edges: [], places: {} };
  if (/^[\p{L}\s,]*$/u.test(text)) {
    const letters = Array.from(text.replace(/[\s,]/g, ''));
    const odd = letters.findIndex((letter) => !COLOURS[letter]);
    if (odd >= 0)
      return `letter ${odd + 1}, ${quote(letters[odd].toUpperCase())}, is not L, R or G`;
    graph.edges = stalk(letters.flatMap((letter) => COLOURS[letter] ?? [])).edges;
  } else {
    for (const [found] of text.matchAll(ITEM)) {
      const item = found.trim();
      const edge = EDGE.exec(item);
      const place = PLACE.exec(item);
      const colour = edge && COLOURS[edge[3]];
      if (edge && colour) graph.edges.push({ from: Number(edge[1]), to: Number(edge[2]), colour });
      else if (edge) return `the colour of ${quote(item)} is not L, R or G`;
      else if (!place) return `${quote(item)} is not an edge such as 0-1:L`;
      else if (Number(place[3]) < 0) return `${quote(item)} is below the ground`;
      else graph.places[Number(place[1])] = [Number(place[2]), Number(place[3])];
    }
  }
  return graph.edges.length > MAX_EDGES
    ? `a picture is limited to ${formatCount(MAX_EDGES)} edges`
    : graph;
}

export function writeEdge({ from, to, colour }: HackenbushEdge): string {
  return `${from}-${to}:${colour}`;
}

export function isStalk({ edges, places }: HackenbushGraph): boolean {
  return edges.every(({ from, to }, index) => from === index && to === index + 1 && !places[to]);
}

export function verticesOf(edges: readonly HackenbushEdge[]): number[] {
  return [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
}

export function formatHackenbush(graph: HackenbushGraph): string {
  const { edges, places } = graph;
  if (isStalk(graph)) return edges.map(({ colour }) => colour).join('');
  const placed = verticesOf(edges).flatMap((vertex) =>
    places[vertex] ? `${vertex}@[${String(places[vertex])}]` : [],
  );
  return [...edges.map(writeEdge), ...placed].join(', ');
}

/** The edges with all of the ground as vertex 0, and the other vertices numbered from 1 without gaps. */
export function bareEdges({ edges, places }: HackenbushGraph): HackenbushEdge[] {
  const numbers = new Map<number, number>();
  const numberOf = (vertex: number): number => {
    if (vertex === 0 || places[vertex]?.[1] === 0) return 0;
    if (!numbers.has(vertex)) numbers.set(vertex, numbers.size + 1);
    return numbers.get(vertex) ?? 0;
  };
  return edges.map(({ from, to, colour }) => ({ from: numberOf(from), to: numberOf(to), colour }));
}

/** For each vertex of some bare edges, the indices of those among them that meet it. */
export function incidence(edges: readonly HackenbushEdge[], among: readonly number[]): number[][] {
  const meeting: number[][] = [[]];
  for (const index of among) {
    const { from, to } = edges[index];
    (meeting[from] ??= []).push(index);
    if (to !== from) (meeting[to] ??= []).push(index);
  }
  return meeting;
}

/** Of some bare edges, those that stand, grouped into the pieces that touch only through the ground. */
export function piecesOf(edges: readonly HackenbushEdge[], among: readonly number[]): number[][] {
  const meeting = incidence(edges, among);
  const taken = new Uint8Array(edges.length);
  const reached = new Uint8Array(meeting.length);
  reached[0] = 1;
  return meeting[0].flatMap((first) => {
    if (taken[first]) return [];
    const piece = [first];
    taken[first] = 1;
    for (const index of piece) {
      for (const vertex of [edges[index].from, edges[index].to]) {
        if (reached[vertex]) continue;
        reached[vertex] = 1;
        for (const next of meeting[vertex]) {
          if (taken[next]) continue;
          taken[next] = 1;
          piece.push(next);
        }
      }
    }
    return [piece];
  });
}

/** Of some bare edges, those that reach the ground, in the same order. */
export function standing(edges: readonly HackenbushEdge[], among: readonly number[]): number[] {
  // Union-find. Each set's root is its lowest vertex, so the ground is the root of all that stand.
  const parents: number[] = [];
  for (const { from, to } of edges)
    while (parents.length <= Math.max(from, to)) parents.push(parents.length);
  const rootOf = (start: number): number => {
    let vertex = start;
    while (parents[vertex] !== vertex) {
      parents[vertex] = parents[parents[vertex]];
      vertex = parents[vertex];
    }
    return vertex;
  };
  for (const index of among) {
    const one = rootOf(edges[index].from);
    const other = rootOf(edges[index].to);
    parents[Math.max(one, other)] = Math.min(one, other);
  }
  return among.filter((index) => rootOf(edges[index].from) === 0);
}

export function withEdges(graph: HackenbushGraph, indices: readonly number[]): HackenbushGraph {
  return { ...graph, edges: indices.map((index) => graph.edges[index]) };
}
