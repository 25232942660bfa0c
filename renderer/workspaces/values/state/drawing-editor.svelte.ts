import { otherSide, type Side } from '../../../../shared/core/players';
import type { Point } from '../../../../shared/figure/geometry';
import {
  bareEdges,
  formatHackenbush,
  MAX_EDGES,
  mayCut,
  parseHackenbush,
  standing,
  verticesOf,
  withEdges,
  type EdgeColour,
  type HackenbushGraph,
} from '../../../../shared/figure/pictures/hackenbush-graph';
import { placeVertices } from '../../../../shared/figure/pictures/hackenbush-layout';
import { sums } from './workspace.svelte';

const MAX_HISTORY = 300;
const EMPTY: HackenbushGraph = { edges: [], places: {} };

export type Tool = EdgeColour | 'move' | 'erase' | 'play';
/** An edge's end: a vertex that is there, or the place for a new one. */
export type End = number | Point;

/** The Hackenbush drawing, its history, and a game being played on it. The study holds its text. */
class Editor {
  private chosenTool = $state<Tool>('L');
  /** A game's cuts in order, and how many of them stand. They never change the drawing. */
  private cuts = $state.raw<number[]>([]);
  private played = $state(0);
  private past = $state.raw<string[]>([]);
  private future = $state.raw<string[]>([]);
  /** The drawing as it is while a vertex is being dragged. */
  private dragged = $state.raw<HackenbushGraph | null>(null);
  private typing = false;
  first = $state<Side>(0);
  computer = $state<Side | null>(null);

  private readonly read = $derived(parseHackenbush(sums.state.drawing));
  /** Why the text is no picture, if it is none. */
  readonly fault = $derived(typeof this.read === 'string' ? this.read : null);
  readonly bush: HackenbushGraph = $derived(
    this.dragged ?? (typeof this.read === 'string' ? EMPTY : placeVertices(this.read)),
  );
  readonly playing = $derived(this.chosenTool === 'play');
  readonly mover: Side = $derived(this.played % 2 ? otherSide(this.first) : this.first);
  readonly standing = $derived.by(() => {
    const cut = this.cuts.slice(0, this.played);
    return standing(
      bareEdges(this.bush),
      [...this.bush.edges.keys()].filter((edge) => !cut.includes(edge)),
    );
  });
  /** What stands, without its places, so that moving a vertex asks for no new value. */
  readonly bare = $derived(
    formatHackenbush({ edges: bareEdges(withEdges(this.bush, this.standing)), places: {} }),
  );
  readonly text = $derived(formatHackenbush(withEdges(this.bush, this.standing)));
  readonly canUndo = $derived(this.playing ? this.played > 0 : this.past.length > 0);
  readonly canRedo = $derived(
    this.playing ? this.played < this.cuts.length : this.future.length > 0,
  );

  get tool(): Tool {
    return this.chosenTool;
  }

  set tool(tool: Tool) {
    [this.chosenTool, this.cuts, this.played] = [tool, [], 0];
  }

  /** A run of keystrokes is undone as one. */
  write(text: string, typed = false): void {
    if (!(typed && this.typing)) this.past = [...this.past, sums.state.drawing].slice(-MAX_HISTORY);
    [this.future, this.typing, this.cuts, this.played] = [[], typed, [], 0];
    sums.state.drawing = text;
  }

  undo(): void {
    if (this.playing) this.played = Math.max(0, this.played - this.turn);
    else [this.past, this.future] = this.shift(this.past, this.future);
  }

  redo(): void {
    if (this.playing) this.played = Math.min(this.cuts.length, this.played + this.turn);
    else [this.future, this.past] = this.shift(this.future, this.past);
  }

  add(from: End, to: End, colour: EdgeColour): void {
    const { edges } = this.bush;
    if (edges.length >= MAX_EDGES) return;
    const places = { ...this.bush.places };
    let fresh = Math.max(0, ...verticesOf(edges));
    const vertexOf = (end: End): number => {
      if (typeof end === 'number') return end;
      places[++fresh] = [end.x, end.y];
      return fresh;
    };
    const start = vertexOf(from);
    this.write(
      formatHackenbush({
        edges: [...edges, { from: start, to: from === to ? start : vertexOf(to), colour }],
        places,
      }),
    );
  }

  /** Null gives the drag up. */
  drag(vertex: number, to: Point | null): void {
    this.dragged = to && { ...this.bush, places: { ...this.bush.places, [vertex]: [to.x, to.y] } };
  }

  /** Ends a drag. A vertex that is dropped on another becomes one with it. */
  drop(vertex: number, onto = vertex): void {
    const { dragged } = this;
    this.dragged = null;
    const joined = (end: number): number => (end === vertex ? onto : end);
    if (dragged)
      this.write(
        formatHackenbush({
          ...dragged,
          edges: dragged.edges.map((edge) => ({
            ...edge,
            from: joined(edge.from),
            to: joined(edge.to),
          })),
        }),
      );
  }

  /** Does to an edge what the tool does. */
  use(edge: number): void {
    const { bush, tool } = this;
    if (tool === 'play') {
      if (this.mover !== this.computer) this.cut(edge);
    } else if (tool === 'erase') this.erase(edge);
    else if (tool !== 'move' && bush.edges[edge].colour !== tool)
      this.write(
        formatHackenbush({
          ...bush,
          edges: bush.edges.map((each, i) => (i === edge ? { ...each, colour: tool } : each)),
        }),
      );
  }

  erase(edge: number): void {
    this.write(
      formatHackenbush({ ...this.bush, edges: this.bush.edges.filter((_, each) => each !== edge) }),
    );
  }

  cut(edge: number): void {
    if (!this.standing.includes(edge) || !mayCut(this.mover, this.bush.edges[edge].colour)) return;
    this.cuts = [...this.cuts.slice(0, this.played), edge];
    this.played = this.cuts.length;
  }

  /** Undo and redo go from one of the user's turns to the next. */
  private get turn(): number {
    return otherSide(this.mover) === this.computer ? 2 : 1;
  }

  private shift(from: string[], to: string[]): [string[], string[]] {
    const [text, now] = [from.at(-1), sums.state.drawing];
    if (text === undefined) return [from, to];
    this.typing = false;
    sums.state.drawing = text;
    return [from.slice(0, -1), [...to, now]];
  }
}

export const editor = new Editor();
