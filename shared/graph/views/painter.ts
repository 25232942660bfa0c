import { pluralise } from '../../core/text';
import type { Colour, Palette } from '../../figure/palette';
import { LAYER, type Arrow, type Box, type Scene } from '../../figure/scene';
import { HALOS, LINE_STYLES, PLAIN_NODE, type LineKind, type NodeStyle } from '../../figure/styles';
import {
  branchButton,
  captionBox,
  nodeBox,
  raisedText,
  ring,
  star,
  tagBox,
  trapBadge,
} from './boxes';
import { nodeColours } from './colouring';
import {
  HIGHLIGHT_NAMES,
  highlightsIn,
  markedLines,
  type Features,
  type Highlights,
} from './highlights';
import { Locator } from './locate';
import { Router } from './router';
import { unfolds, type ColourBy, type View, type ViewEdge, type ViewNode } from './view';

/** Past this many nodes and edges together, a network shows only the edges that are marked. */
const MAX_FLUID_ELEMENTS = 2000;
/** Past these, edges are faint: as a rule, and when they are to be followed in a replay. */
const MAX_SPARSE_EDGES = 200;
const MAX_WORKED_EDGES = 700;
/** Of a line longer than this, only so many steps on each side of the chosen one are shaded. */
const MAX_SHADED = 40;
const NEAR = 4;
const SIDE_LINES = { sparse: ['left', 'right'], faint: ['faintLeft', 'faintRight'] } as const;
const LINE_KINDS = Object.keys(LINE_STYLES);

type MarkedEdge = [LineKind, ViewEdge];

export interface Marks {
  highlights: Highlights;
  features: Features | null;
  /** The nodes of the line walked, as `Locator.trace` gives them. */
  walked: readonly (ViewNode | undefined)[];
  chosen: ViewNode | undefined;
  /** The chosen position with its mover. A network's node stands for both movers, so it cannot say. */
  chosenName?: string;
  /** The step of the line that is chosen. */
  cursor?: number;
  /** Whether the walked line was picked from a list, so that other highlights stand back. */
  picked?: boolean;
  /** The positions that have a bookmark or a note. */
  noted?: readonly string[];
  colourBy?: ColourBy;
  /** The ids of the nodes that a replay of the labelling has not reached. */
  unlabelled?: ReadonlySet<string>;
}

/** A long line would cover a network, so only its steps near the chosen one are shaded. */
export function shadedSteps(view: View, { walked, cursor = 0 }: Marks): Marks['walked'] {
  if (unfolds(view) || walked.length <= MAX_SHADED) return walked;
  return walked.slice(Math.max(0, cursor - NEAR), cursor + NEAR + 1);
}

/** Turns one view and any marks on it into a scene. Marks never move a node. */
export class Painter {
  readonly locator: Locator;
  private readonly router: Router;

  /** Whether a network's unmarked edges are drawn. */
  private readonly faintEdges: boolean;

  constructor(
    readonly view: View,
    everyEdge = false,
  ) {
    this.faintEdges = everyEdge || view.nodes.length + view.edges.length <= MAX_FLUID_ELEMENTS;
    this.locator = new Locator(view);
    this.router = new Router(view);
  }

  /** What a reader must be told about the drawing; empty if nothing. */
  get note(): string {
    const { form, note, edges } = this.view;
    const hidden = `Of ${pluralise(edges.length, 'move')}, only those chosen or highlighted are drawn.`;
    return [note, form === 'network' && !this.faintEdges && hidden].filter(Boolean).join(' ');
  }

  paint(wanted: Marks, palette: Palette): Scene {
    const { view } = this;
    const marks = { ...wanted, highlights: { ...wanted.highlights } };
    for (const name of HIGHLIGHT_NAMES)
      marks.highlights[name] &&= highlightsIn(view).includes(name);
    const { highlights, features, chosen } = marks;
    const noted = new Set(marks.noted);
    const trapPositions = new Set(highlights.traps ? features?.traps : []);
    const traps = new Set(view.nodes.filter(({ position }) => trapPositions.has(position)));
    const marked = this.markedEdges(marks, traps);
    const tabled = view.form === 'table';
    const outlines = this.outlines(marked, traps, chosen);
    const panels = view.panels.map(({ tone, ...rect }, index): Box => {
      const fill = palette[highlights.regions ? (`${tone}Panel` as const) : 'drawPanel'];
      return {
        ...rect,
        id: `panel ${index}`,
        layer: LAYER.panel,
        shape: 'round',
        fill,
        stroke: fill,
        strokeWidth: 0,
      };
    });
    const colours = nodeColours(view, marks.colourBy);
    const labelled = ({ id }: ViewNode): boolean =>
      (highlights.regions || tabled) && !marks.unlabelled?.has(id);
    const styleOf = (node: ViewNode): NodeStyle | null => {
      if (!labelled(node)) return null;
      return highlights.regions ? colours.style(node) : PLAIN_NODE;
    };
    const boxes = [
      ...panels,
      ...view.captions.map((caption, index) => captionBox(caption, index, palette)),
      ...view.nodes.map((node) =>
        nodeBox(view, node, styleOf(node), outlines.get(node.id), palette),
      ),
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
      ...view.nodes
        .filter(({ position }) => noted.has(position))
        .map((node) => star(node, palette)),
      ...(chosen ? [ring(chosen, highlights.regions, palette)] : []),
    ];
    const arrows = tabled ? [] : this.markedArrows(marks, marked);
    const crossed = this.crossedBy(arrows);
    const texts = boxes.filter(({ id }) => crossed.has(id)).map(raisedText);
    const plain = this.plainArrows(marks.unlabelled ? MAX_WORKED_EDGES : MAX_SPARSE_EDGES);
    // A slice is drawn afresh at each choice, so the chosen position's moves need no line beneath.
    const beneath = view.slice ? plain.filter(({ from }) => from !== chosen?.id) : plain;
    return { palette, boxes: [...boxes, ...texts], arrows: [...beneath, ...arrows] };
  }

  /** By node: an outline shows which of the nodes that an arrow passes are the ones that it joins. */
  private outlines(
    marked: MarkedEdge[],
    traps: Set<ViewNode>,
    chosen: ViewNode | undefined,
  ): Map<string, Colour> {
    const outlines = new Map<string, Colour>();
    for (const [kind, { from, to }] of [...marked].reverse()) {
      if (kind === 'trap') continue;
      outlines.set(from, LINE_STYLES[kind].colour);
      outlines.set(to, LINE_STYLES[kind].colour);
    }
    // A table has no room for arrows, so it outlines where the chosen position's moves lead.
    if (this.view.form === 'table' && chosen) {
      for (const { to } of this.locator.edgesFrom(chosen.id)) outlines.set(to, 'ink');
    }
    for (const { id } of traps) outlines.set(id, 'trap');
    return outlines;
  }

  /** The ids of the boxes that these arrows pass over. */
  private crossedBy(arrows: Arrow[]): Set<string> {
    const { nodes } = this.locator;
    const obstacles = arrows.flatMap(({ from, to, route }) => {
      const a = nodes.get(from);
      const b = nodes.get(to);
      return a && b && typeof route === 'number' ? this.router.crossed(a, b, route) : [];
    });
    return new Set(
      obstacles.map((each) => ('caption' in each ? `caption ${each.caption}` : each.id)),
    );
  }

  private get elbow(): Arrow['route'] {
    return this.view.downward ? 'down' : 'right';
  }

  private plainArrows(mostSparse: number): Arrow[] {
    const { view } = this;
    if (view.form === 'table' || (view.form === 'network' && !this.faintEdges)) return [];
    const faintness = view.edges.length > mostSparse ? 'faint' : 'sparse';
    const sideLines = SIDE_LINES[view.form === 'tree' ? 'sparse' : faintness];
    return view.edges.map(({ from, to, action, trap, forks, by, drawn }): Arrow => {
      const shared = { id: `${from} ${to}`, from, to, layer: LAYER.edge };
      if (drawn) return { ...shared, ...drawn, layer: LAYER.arrow };
      if (view.form === 'figure')
        return {
          ...shared,
          layer: LAYER.arrow + Number(trap),
          kind: trap ? 'trap' : 'move',
          route: forks ? 'down' : 0,
        };
      const own = by === undefined ? undefined : sideLines[by];
      if (view.form === 'tree')
        return { ...shared, kind: own ?? 'branch', route: this.elbow, text: action };
      return { ...shared, kind: own ?? faintness, route: from === to ? 'loop' : 0 };
    });
  }

  private markedEdges({ highlights, features, chosen }: Marks, traps: Set<ViewNode>): MarkedEdge[] {
    const { locator } = this;
    const marked: MarkedEdge[] = [];
    for (const { highlight, kind, spots } of features ? markedLines(features.pathways) : []) {
      if (!highlights[highlight]) continue;
      for (const edge of locator.edgesAlong(locator.trace(spots))) marked.push([kind, edge]);
    }
    for (const node of new Set(chosen && highlights.traps ? [...traps, chosen] : traps)) {
      for (const edge of locator.edgesFrom(node.id)) {
        const slowest = locator.nodes.get(edge.to)?.distance === node.trapDepth;
        if (edge.trap && (slowest || node === chosen)) marked.push(['trap', edge]);
      }
    }
    return marked;
  }

  private markedArrows(marks: Marks, highlighted: MarkedEdge[]): Arrow[] {
    const { locator, view } = this;
    const marked = [...highlighted];
    const walked = locator.edgesAlong(shadedSteps(view, marks));
    if (!unfolds(view)) {
      const drawn = new Set(marked.map(([, edge]) => edge));
      const fromChosen = marks.chosen ? locator.edgesFrom(marks.chosen.id) : [];
      for (const edge of new Set([...walked, ...fromChosen])) {
        if (!drawn.has(edge)) marked.push(['move', edge]);
      }
    }

    const bends = new Map<ViewEdge, number[]>();
    const routeOf = (edge: ViewEdge, reuse: boolean): Arrow['route'] => {
      const from = locator.nodes.get(edge.from);
      const to = locator.nodes.get(edge.to);
      if (edge.drawn) return edge.drawn.route;
      if (view.form === 'tree') return this.elbow;
      if (view.form === 'figure' || !from || !to) return edge.forks ? 'down' : 0;
      if (from === to) return 'loop';
      const taken = bends.get(edge) ?? [];
      if (reuse) return taken[0];
      const back = locator.edge(edge.to, edge.from);
      // The same bend on the edge that comes back would have the opposite sign.
      const takenBack = (back && bends.get(back)) ?? [];
      const bend = this.router.bend(from, to, [...taken, ...takenBack.map((each) => -each)]);
      bends.set(edge, [...taken, bend]);
      return bend;
    };
    const arrows = new Map<string, Arrow>();
    for (const [kind, edge] of [...marked, ...walked.map((edge) => ['walked', edge] as const)]) {
      const { from, to } = edge;
      const id = `${from} ${to} ${kind}`;
      if (arrows.has(id)) continue;
      const dim = marks.picked === true && from !== marks.chosen?.id && !walked.includes(edge);
      const layer =
        kind === 'walked' && unfolds(view) ? LAYER.walked : LAYER.arrow + LINE_KINDS.indexOf(kind);
      // In a partizan game an arrow has its player's colour, and a highlight is a halo round it.
      const sided = edge.by !== undefined && kind !== 'walked';
      const route = routeOf(edge, kind === 'walked' || (sided && arrows.has(`${from} ${to} own`)));
      const arrow = { id, from, to, kind, layer, route, dim };
      if (!sided || kind !== 'move')
        arrows.set(id, { ...arrow, kind: (sided && HALOS[kind]) || kind });
      if (sided)
        arrows.set(`${from} ${to} own`, {
          ...arrow,
          id: `${from} ${to} own`,
          kind: edge.by ? 'rightMove' : 'leftMove',
          layer: LAYER.badge - 2,
        });
    }
    return [...arrows.values()];
  }
}
