import type { Side } from '../../../../shared/core/players';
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
import { edgePart } from '../../../../shared/figure/pictures/picture';
import type { ValuesState } from '../../../../shared/study/values-state';
import { History } from '../../../core/history.svelte';
import type { Notices } from '../../../core/notices.svelte';
import { Play, type GameRecord } from '../../../core/play.svelte';
import type { Session } from '../../../core/session.svelte';
import { moverAt } from './turns';

const MAX_HISTORY = 300;
const EMPTY: HackenbushGraph = { edges: [], places: {} };

export type Tool = EdgeColour | 'move' | 'erase' | 'play';

/** An edge's end: a vertex that is there, or the place for a new one. */
export type End = number | Point;

/** A position in play: the edges that stand, and the cut that left them. */
interface Standing {
  edges: number[];
  cut?: number;
}

/** The Hackenbush drawing, its history, and a game being played on it. The study holds its text and the cuts. */
export class DrawingEditor {
  /** Cuts never change the drawing. */
  readonly play: Play<Standing>;
  private readonly history: History<string>;
  private chosenTool = $state<Tool>('L');
  /** The drawing as it is while a vertex is being dragged. */
  private dragged = $state.raw<HackenbushGraph | null>(null);

  constructor(
    private readonly state: ValuesState,
    private readonly session: Session,
    notices: Notices,
  ) {
    const terms = state.hackenbush;
    this.play = new Play<Standing>({
      isComputersTurn: (_, step) => moverAt(terms.first, step) === terms.computer,
      reply: (position, step) => this.reply(position, moverAt(terms.first, step)),
      onchange: (record) => this.saveGame(record),
      report: (error) => notices.fail(error),
    });
    this.history = new History(state.drawing, {
      limit: MAX_HISTORY,
      onchange: (text) => {
        state.drawing = text;
        this.setUpGame();
      },
    });
    this.restoreGame();
  }

  private readonly parsed = $derived.by(() => parseHackenbush(this.state.drawing));
  /** Why the text is no picture, if it is none. */
  readonly fault = $derived(typeof this.parsed === 'string' ? this.parsed : null);
  readonly graph: HackenbushGraph = $derived(
    this.dragged ?? (typeof this.parsed === 'string' ? EMPTY : placeVertices(this.parsed)),
  );
  readonly playing = $derived(this.chosenTool === 'play');
  readonly mover: Side = $derived.by(() =>
    moverAt(this.state.hackenbush.first, this.play.record?.cursor ?? 0),
  );
  private readonly grounded = $derived(
    standing(bareEdges(this.graph), [...this.graph.edges.keys()]),
  );
  readonly standing = $derived.by(() => this.play.position?.edges ?? this.grounded);
  /** What stands, without its places, so that moving a vertex asks for no new value. */
  readonly bare = $derived(this.formatBare(this.standing));
  readonly text = $derived(formatHackenbush(withEdges(this.graph, this.standing)));
  readonly canUndo = $derived.by(() => (this.playing ? this.play : this.history).canUndo);
  readonly canRedo = $derived.by(() => (this.playing ? this.play : this.history).canRedo);

  get tool(): Tool {
    return this.chosenTool;
  }

  set tool(tool: Tool) {
    this.chosenTool = tool;
    this.setUpGame();
    this.play.resume();
  }

  /** A run of keystrokes is undone as one. */
  write(text: string, typed = false): void {
    if (text === this.state.drawing) this.setUpGame();
    else this.history.push(text, typed);
  }

  undo(): void {
    (this.playing ? this.play : this.history).undo();
  }

  redo(): void {
    (this.playing ? this.play : this.history).redo();
  }

  add(from: End, to: End, colour: EdgeColour): void {
    const { edges } = this.graph;
    if (edges.length >= MAX_EDGES) return;
    const places = { ...this.graph.places };
    let lastVertex = Math.max(0, ...verticesOf(edges));
    const vertexOf = (end: End): number => {
      if (typeof end === 'number') return end;
      lastVertex++;
      places[lastVertex] = [end.x, end.y];
      return lastVertex;
    };
    const start = vertexOf(from);
    const edge = { from: start, to: from === to ? start : vertexOf(to), colour };
    this.write(formatHackenbush({ edges: [...edges, edge], places }));
  }

  /** Null gives the drag up. */
  drag(vertex: number, to: Point | null): void {
    this.dragged = to && {
      ...this.graph,
      places: { ...this.graph.places, [vertex]: [to.x, to.y] },
    };
  }

  /** Ends a drag. A vertex that is dropped on another becomes one with it. */
  drop(vertex: number, onto = vertex): void {
    const { dragged } = this;
    this.dragged = null;
    if (!dragged) return;
    const join = (end: number): number => (end === vertex ? onto : end);
    const edges = dragged.edges.map((edge) => ({
      ...edge,
      from: join(edge.from),
      to: join(edge.to),
    }));
    this.write(formatHackenbush({ ...dragged, edges }));
  }

  /** Does to an edge what the tool does. */
  use(edge: number): void {
    const { tool } = this;
    if (tool === 'play') this.cut(edge);
    else if (tool === 'erase') this.erase(edge);
    else if (tool !== 'move') this.recolour(edge, tool);
  }

  erase(edge: number): void {
    const edges = this.graph.edges.filter((_, index) => index !== edge);
    this.write(formatHackenbush({ ...this.graph, edges }));
  }

  private recolour(edge: number, colour: EdgeColour): void {
    if (this.graph.edges[edge].colour === colour) return;
    const edges = this.graph.edges.map((each, index) =>
      index === edge ? { ...each, colour } : each,
    );
    this.write(formatHackenbush({ ...this.graph, edges }));
  }

  private cut(edge: number): void {
    if (this.standing.includes(edge) && mayCut(this.mover, this.graph.edges[edge].colour))
      this.play.move(this.afterCut(this.standing, edge));
  }

  private afterCut(edges: number[], cut: number): Standing {
    const uncut = edges.filter((edge) => edge !== cut);
    return { edges: standing(bareEdges(this.graph), uncut), cut };
  }

  private formatBare(edges: number[]): string {
    return formatHackenbush({ edges: bareEdges(withEdges(this.graph, edges)), places: {} });
  }

  private setUpGame(): void {
    const record = this.playing ? { positions: [{ edges: this.grounded }], cursor: 0 } : null;
    this.play.load(record);
    this.saveGame(record);
  }

  private saveGame(record: GameRecord<Standing> | null): void {
    this.state.hackenbush.game = record && {
      cuts: record.positions.flatMap(({ cut }) => cut ?? []),
      cursor: record.cursor,
    };
  }

  /** Makes the study's cuts again, as far as the drawing allows them. */
  private restoreGame(): void {
    const { game } = this.state.hackenbush;
    if (!game) return;
    const positions: Standing[] = [{ edges: this.grounded }];
    for (const cut of game.cuts) {
      const { edges } = positions[positions.length - 1];
      if (!edges.includes(cut)) break;
      positions.push(this.afterCut(edges, cut));
    }
    this.chosenTool = 'play';
    this.play.load({ positions, cursor: Math.min(game.cursor, positions.length - 1) });
  }

  private async reply(position: Standing, side: Side): Promise<Standing | null> {
    const { edges } = position;
    const cuts = await this.session.call('cuts', { picture: this.formatBare(edges) });
    const best = cuts[side].find((cut) => cut.best);
    // The worker numbers only the edges that stand.
    const edge = edges.find((_, index) => edgePart(index) === best?.part);
    const stillPlayed = this.play.position === position;
    return edge !== undefined && stillPlayed ? this.afterCut(edges, edge) : null;
  }
}
