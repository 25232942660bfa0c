import { pluralise } from '../../core/text';
import type { Colour, Palette } from '../../figure/palette';
import { LAYER, type Box, type Scene } from '../../figure/scene';
import { LINE_STYLES, PLAIN_NODE, type LineKind, type NodeStyle } from '../../figure/styles';
import { Arrows, type ArrowOrder, type MarkedEdge, type PlainEdges } from './arrows';
import { branchButton, captionBox, nodeBox, ring, star, tagBox, trapBadge } from './boxes';
import { nodeColours } from './colouring';
import { markedLines, type Features, type Highlights } from './highlights';
import { Locator } from './locate';
import { pickedOutRings, sheetEdges, withOthersFaded, type PickedOut } from './picked-out';
import {
  HIGHLIGHT_NAMES,
  positionKey,
  showsMoves,
  unfolds,
  type ColourBy,
  type PositionRef,
  type Drawing,
  type ViewEdge,
  type ViewNode,
} from './drawing';

/** Past this many nodes and edges together, a network shows only the edges that are marked. */
const MAX_FLUID_ELEMENTS = 2000;
/** Of a line longer than this, only so many steps on each side of the chosen one are shaded. */
const MAX_SHADED = 40;
const NEAR = 4;

export interface NotedPosition extends Pick<PositionRef, 'position'> {
  /** Without it, the note is for either mover. */
  side?: PositionRef['side'];
  /** A bookmark may have none. */
  text?: string;
}

export interface Marks extends PickedOut {
  highlights: Highlights;
  features: Features | null;
  /** The nodes of the line walked, as `Locator.trace` gives them. */
  walked: readonly (ViewNode | undefined)[];
  chosen: ViewNode | undefined;
  /** The chosen position with its mover. A network's node stands for both movers, so it cannot say. */
  chosenName?: string;
  /** The node whose moves, in and out, are brought out while the rest stands back. */
  focus?: ViewNode;
  /** Whether a network's plain edges are only its winning moves. */
  winningOnly?: boolean;
  /** The step of the line that is chosen. */
  cursor?: number;
  /** Whether the walked line was picked from a list, so that other highlights stand back. */
  picked?: boolean;
  /** The positions that have a bookmark or a note. */
  noted?: readonly NotedPosition[];
  colourBy?: ColourBy;
  /** The ids of the nodes that a replay of the labelling has not reached. */
  unlabelled?: ReadonlySet<string>;
}

/** A long line would cover a network, so only its steps near the chosen one are shaded. */
export function shadedSteps(view: Drawing, { walked, cursor = 0 }: Marks): Marks['walked'] {
  if (unfolds(view) || walked.length <= MAX_SHADED) return walked;
  return walked.slice(Math.max(0, cursor - NEAR), cursor + NEAR + 1);
}

/** The nodes that have a star. Where the view tells A from B, a note is for its own mover's. */
export function starredNodes(
  { nodes, seated }: Drawing,
  { noted = [] }: Pick<Marks, 'noted'>,
): ViewNode[] {
  const forEither = new Set<string>();
  const forOne = new Set<string>();
  for (const { position, side } of noted) {
    if (seated && side !== undefined) forOne.add(positionKey({ position, side }));
    else forEither.add(position);
  }
  return nodes.filter((node) => forEither.has(node.position) || forOne.has(positionKey(node)));
}

/** Turns one view and any marks on it into a scene. Marks never move a node. */
export class Painter<Painted extends Drawing = Drawing> {
  readonly locator: Locator;
  private readonly arrows: Arrows;
  private readonly plain: Record<'all' | 'winning', PlainEdges>;

  constructor(
    readonly view: Painted,
    everyEdge = false,
  ) {
    this.locator = new Locator(view);
    this.arrows = new Arrows(this.locator);
    const { form, nodes, edges } = view;
    const affordable = (wanted: ViewEdge[]): ViewEdge[] =>
      everyEdge || nodes.length + wanted.length <= MAX_FLUID_ELEMENTS ? wanted : [];
    const all = { edges: form === 'network' ? affordable(edges) : edges, winning: false };
    const winning = affordable(edges.filter((edge) => this.locator.isWinning(edge)));
    this.plain = { all, winning: form === 'network' ? { edges: winning, winning: true } : all };
  }

  /** What a reader must be told about the drawing; empty if nothing. */
  get note(): string {
    return this.noteOn({});
  }

  /** The same, for a drawing with these marks. */
  noteOn({ winningOnly }: Pick<Marks, 'winningOnly'>): string {
    const { note, edges } = this.view;
    const plain = this.plain[winningOnly ? 'winning' : 'all'];
    const moves = `Of ${pluralise(edges.length, 'move')}`;
    const winning = plain.winning && plain.edges.length > 0 ? 'that win and those ' : '';
    const hidden = `${moves}, only those ${winning}chosen or highlighted are drawn.`;
    return [note, plain.edges.length < edges.length && hidden].filter(Boolean).join(' ');
  }

  paint(wanted: Marks, palette: Palette): Scene {
    const { view } = this;
    const marks = { ...wanted, highlights: { ...wanted.highlights } };
    for (const name of HIGHLIGHT_NAMES) marks.highlights[name] &&= view.highlights.includes(name);
    if (!showsMoves(view)) marks.focus = undefined;
    const { highlights, features, chosen } = marks;
    const trapPositions = new Set(highlights.traps ? features?.traps : []);
    const isMarked = ({ id, position }: ViewNode): boolean =>
      view.ownTraps
        ? highlights.traps && view.ownTraps.ids.includes(id)
        : trapPositions.has(position);
    const traps = new Set(view.nodes.filter(isMarked));
    const walked = this.locator.edgesAlong(shadedSteps(view, marks));
    const highlighted = this.highlightedEdges(marks, traps);
    const quiet = this.quietEdges(marks, walked);
    const moves = this.moves(marks, highlighted, walked);
    const tabled = view.form === 'table';
    const outlines = this.outlines(marks, highlighted, traps);
    // The regions and their titles are what a replay of the labelling has still to find.
    const isLabelling = view.panels.length > 0 && (marks.unlabelled?.size ?? 0) > 0;
    const captions = isLabelling ? [] : view.captions;
    const panels = (isLabelling ? [] : view.panels).map(({ tone, ...rect }, index): Box => {
      const fill = palette[highlights.regions ? (`${tone}Panel` as const) : 'drawPanel'];
      return {
        ...rect,
        id: `panel ${index}`,
        layer: LAYER.panel,
        shape: view.form === 'diagram' ? 'pill' : 'round',
        fill,
        stroke: palette[highlights.regions ? (`${tone}Line` as const) : 'drawLine'],
        strokeWidth: view.form === 'diagram' ? 1.2 : 0,
      };
    });
    const colours = nodeColours(view, marks.colourBy);
    const labelled = ({ id }: ViewNode): boolean =>
      (highlights.regions || tabled) && !marks.unlabelled?.has(id);
    const styleOf = (node: ViewNode): NodeStyle | null => {
      if (!labelled(node)) return null;
      return highlights.regions ? colours.style(node) : PLAIN_NODE;
    };
    const nodeBoxes = view.nodes.map((node) =>
      nodeBox(view, node, styleOf(node), outlines.get(node.id), palette),
    );
    const boxes = [
      ...panels,
      ...pickedOutRings(view, nodeBoxes, marks, palette),
      ...captions.map((caption, index) => captionBox(caption, index, palette)),
      ...withOthersFaded(view, nodeBoxes, marks, palette),
      ...view.nodes.flatMap((node) =>
        node.tag !== undefined && labelled(node) ? tagBox(node, node.tag, palette) : [],
      ),
      ...[...traps].map((node) => trapBadge(node, palette)),
      ...view.nodes
        .filter((node) => node.branch ?? node.repeatOf)
        .map((node) =>
          branchButton(
            node,
            this.locator.nodes.get(node.repeatOf ?? ''),
            view.downward === true,
            palette,
          ),
        ),
      ...starredNodes(view, marks).map((node) => star(node, palette)),
      ...(chosen ? [ring(chosen, highlights.regions, palette)] : []),
    ];
    if (tabled) return { palette, boxes, arrows: [] };
    const arrows = this.arrows.draw({
      plain: this.plain[marks.winningOnly ? 'winning' : 'all'],
      marked: [...highlighted, ...moves],
      walked,
      badged: traps,
      worked: marks.unlabelled !== undefined,
      quiet,
    });
    return { palette, boxes, arrows };
  }

  /** By node: an outline shows which of the nodes that an arrow passes are the ones that it joins. */
  private outlines(
    { chosen, focus }: Marks,
    highlighted: MarkedEdge[],
    traps: Set<ViewNode>,
  ): Map<string, Colour> {
    const { locator } = this;
    const outlines = new Map<string, Colour>();
    if (focus && this.view.form !== 'diagram') {
      for (const { from } of locator.edgesTo(focus.id))
        outlines.set(from, LINE_STYLES.moveIn.colour);
      for (const { to } of locator.edgesFrom(focus.id))
        outlines.set(to, LINE_STYLES.moveOut.colour);
      return outlines.set(focus.id, 'ink');
    }
    for (const [kind, { from, to }] of [...highlighted].reverse()) {
      if (kind === 'trap' || kind === 'sheet') continue;
      outlines.set(from, LINE_STYLES[kind].colour);
      outlines.set(to, LINE_STYLES[kind].colour);
    }
    // A table has no room for arrows, so it outlines where the chosen position's moves lead.
    if (this.view.form === 'table' && chosen) {
      for (const { to } of locator.edgesFrom(chosen.id)) outlines.set(to, 'ink');
    }
    for (const { id } of traps) outlines.set(id, 'trap');
    return outlines;
  }

  private highlightedEdges(marks: Marks, traps: Set<ViewNode>): MarkedEdge[] {
    const { highlights, features, chosen } = marks;
    const { locator } = this;
    const marked: MarkedEdge[] = [];
    if (this.view.form === 'diagram') return marked;
    for (const edge of sheetEdges(locator, marks)) marked.push(['sheet', edge]);
    for (const { highlight, kind, positions } of features?.pathways
      ? markedLines(features.pathways)
      : []) {
      if (!highlights[highlight]) continue;
      for (const edge of locator.edgesAlong(locator.trace(positions))) marked.push([kind, edge]);
    }
    for (const node of new Set(chosen && highlights.traps ? [...traps, chosen] : traps)) {
      for (const edge of locator.edgesFrom(node.id)) {
        const slowest = locator.nodes.get(edge.to)?.distance === node.trapDepth;
        if (edge.trap && (slowest || node === chosen)) marked.push(['trap', edge]);
      }
    }
    return marked;
  }

  /** The moves that are drawn for the line's sake or a node's, and that no highlight shows already. */
  private moves(
    { chosen, focus }: Marks,
    highlighted: MarkedEdge[],
    walked: ViewEdge[],
  ): MarkedEdge[] {
    const { locator } = this;
    // A diagram's lines say what kind of move each is, and must not be drawn over.
    if (unfolds(this.view) || this.view.form === 'diagram') return [];
    const kinds = new Map<ViewEdge, LineKind>();
    for (const edge of walked) kinds.set(edge, 'move');
    for (const edge of chosen ? locator.edgesFrom(chosen.id) : []) kinds.set(edge, 'move');
    for (const edge of focus ? locator.edgesFrom(focus.id) : []) kinds.set(edge, 'moveOut');
    for (const edge of focus ? locator.edgesTo(focus.id) : []) kinds.set(edge, 'moveIn');
    for (const [, edge] of highlighted) kinds.delete(edge);
    return [...kinds]
      .filter(([{ drawn }]) => drawn?.kind !== 'trap')
      .map(([edge, kind]) => [kind, edge]);
  }

  /** Which edges stand back, for a node in focus, a line that was picked from a list, or a cheat sheet. */
  private quietEdges(marks: Marks, walked: ViewEdge[]): ArrowOrder['quiet'] {
    const { chosen, focus, picked } = marks;
    if (this.view.form === 'diagram') return null;
    const line = new Set(walked);
    if (focus) return (edge) => edge.from !== focus.id && edge.to !== focus.id && !line.has(edge);
    if (picked) return (edge) => edge.from !== chosen?.id && !line.has(edge);
    const onSheet = new Set(sheetEdges(this.locator, marks));
    return onSheet.size > 0 ? (edge) => !onSheet.has(edge) : null;
  }
}
