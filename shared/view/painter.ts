import { counted } from '../model/words';
import { markedLines, type Features, type Highlights } from './highlights';
import { FORK, PICTURE_HEIGHT } from './layout-tree';
import { Locator } from './locate';
import { captionFont, NODE_FONT, NODE_HEIGHT, NOTE_FONT, textWidth } from './metrics';
import type { Colour, Palette } from './palette';
import { drawPicture } from './pictures';
import { Router } from './routing';
import { LAYER, type Arrow, type Box, type Scene } from './scene';
import { LINE_STYLES, PLAIN_NODE, regionStyle, TRAP_BADGE, type LineKind } from './styles';
import { toneOf, type Caption, type View, type ViewEdge, type ViewNode } from './types';

/** Past this many nodes and edges together, a network shows only the edges that are marked. */
const MOST_FLUID_ELEMENTS = 2000;
const MOST_SPARSE_EDGES = 200;
const LINE_KINDS = Object.keys(LINE_STYLES);

export interface Marks {
  highlights: Highlights;
  features: Features | null;
  /** The nodes of the line walked, as `Locator.trace` gives them. */
  walked: readonly (ViewNode | undefined)[];
  chosen: ViewNode | undefined;
}

function showsEveryEdge(view: View): boolean {
  return view.form === 'tree' || view.nodes.length + view.edges.length <= MOST_FLUID_ELEMENTS;
}

/** What a drawing of the view leaves out, in words; empty if nothing. */
export function leftOutOf(view: View): string {
  const edges = `Of ${counted(view.edges.length, 'move')}, only those chosen or highlighted are drawn.`;
  return [view.leftOut, !showsEveryEdge(view) && edges].filter(Boolean).join(' ');
}

function captionBox(caption: Caption, index: number, palette: Palette): Box {
  const { kind, text, x, y } = caption;
  const title = kind === 'title';
  return {
    ...{ id: `caption ${index}`, layer: LAYER.node, x, y, width: 1, height: 1 },
    ...{ shape: 'none', fill: palette.paper, stroke: palette.paper, strokeWidth: 0 },
    text: {
      content: text,
      colour: title ? palette.ink : palette.muted,
      size: captionFont(caption),
      bold: title,
    },
  };
}

function nodeBox(
  view: View,
  node: ViewNode,
  regions: boolean,
  outline: Colour | undefined,
  palette: Palette,
): Box {
  const style = regions ? regionStyle(toneOf(node, view.colouring), node.certain) : PLAIN_NODE;
  const drawing = node.picture && drawPicture(node.picture, 'small', palette);
  const { id, x, y, width, height } = node;
  const repeat = node.repeatOf !== undefined;
  return {
    ...{
      id,
      x,
      y,
      width,
      height,
      layer: LAYER.node,
      shape: style.shape,
      fill: palette[style.fill],
    },
    stroke: palette[outline ?? (repeat ? 'muted' : style.stroke)],
    strokeWidth: outline ? 2 : 1,
    dashed: repeat,
    text: {
      content: node.text,
      colour: palette[style.ink],
      size: NODE_FONT,
      bold: false,
      drop: (height - NODE_HEIGHT) / 2,
    },
    image: drawing && {
      markup: drawing.markup,
      width: drawing.width,
      height: drawing.height,
      scale: PICTURE_HEIGHT / drawing.height,
    },
    target: { action: 'choose', node: id },
  };
}

function trapBadge({ id, x, y, width, height }: ViewNode, palette: Palette): Box {
  return {
    ...{ id: `trap ${id}`, layer: LAYER.badge, width: 13, height: 11 },
    ...{ x: x + width / 2 - 3, y: y - height / 2 + 1, shape: TRAP_BADGE.shape },
    ...{ fill: palette[TRAP_BADGE.fill], stroke: palette[TRAP_BADGE.stroke], strokeWidth: 1 },
    target: { action: 'choose', node: id },
  };
}

/** The button beside a tree's node: it folds, unfolds, or follows a repeat to its first appearance. */
function branchButton({ id, x, y, width, branch }: ViewNode, palette: Palette): Box {
  const content = !branch ? '↺' : branch.open ? '−' : `+${branch.moves}`;
  const size = branch?.open ? 13 : Math.max(19, textWidth(content, NOTE_FONT) + 10);
  return {
    ...{ id: `button ${id}`, layer: LAYER.badge, width: size, height: branch?.open ? size : 17 },
    ...{ x: x + width / 2 + (branch?.open ? FORK : size / 2 + 5), y, shape: 'pill' },
    ...{ fill: palette.raised, stroke: palette.branch, strokeWidth: 1 },
    text: { content, colour: palette.muted, size: NOTE_FONT, bold: true },
    target: { action: branch ? 'fold' : 'followRepeat', node: id },
  };
}

function ring(node: ViewNode, regions: boolean, palette: Palette): Box {
  const shape = regions && node.outcome === 'draw' ? 'pill' : 'round';
  return {
    ...{ id: 'chosen', layer: LAYER.halo, x: node.x, y: node.y, shape },
    ...{ width: node.width + 7, height: node.height + 7 },
    ...{ fill: palette.walked, stroke: palette.ink, strokeWidth: 1.6 },
  };
}

/** Turns one view and any marks on it into a scene. Marks never move a node. */
export class Painter {
  readonly locator: Locator;
  private readonly router: Router;

  constructor(readonly view: View) {
    this.locator = new Locator(view);
    this.router = new Router(view);
  }

  paint(marks: Marks, palette: Palette): Scene {
    const { view } = this;
    const { highlights, features, chosen } = marks;
    const trapPositions = new Set(highlights.traps ? features?.traps : []);
    const traps = new Set(view.nodes.filter(({ position }) => trapPositions.has(position)));
    const marked = this.markedEdges(marks, traps);
    // An outline shows which of the nodes that an arrow passes are the ones that it joins.
    const outlines = new Map<string, Colour>();
    for (const [kind, { from, to }] of [...marked].reverse()) {
      if (kind !== 'trap')
        outlines.set(from, LINE_STYLES[kind].colour).set(to, LINE_STYLES[kind].colour);
    }
    for (const { id } of traps) outlines.set(id, 'trap');
    const panels = view.panels.map(({ tone, ...rect }): Box => {
      const fill = palette[highlights.regions ? (`${tone}Panel` as const) : 'drawPanel'];
      return {
        ...rect,
        id: `panel ${tone}`,
        layer: LAYER.panel,
        shape: 'round',
        fill,
        stroke: fill,
        strokeWidth: 0,
      };
    });
    const boxes = [
      ...panels,
      ...view.captions.map((caption, index) => captionBox(caption, index, palette)),
      ...view.nodes.map((node) =>
        nodeBox(view, node, highlights.regions, outlines.get(node.id), palette),
      ),
      ...[...traps].map((node) => trapBadge(node, palette)),
      ...view.nodes
        .filter((node) => node.branch ?? node.repeatOf)
        .map((node) => branchButton(node, palette)),
      ...(chosen ? [ring(chosen, highlights.regions, palette)] : []),
    ];
    return { palette, boxes, arrows: [...this.plainArrows(), ...this.markedArrows(marks, marked)] };
  }

  private plainArrows(): Arrow[] {
    const { view } = this;
    if (!showsEveryEdge(view)) return [];
    const faintness = view.edges.length > MOST_SPARSE_EDGES ? 'faint' : 'sparse';
    return view.edges.map(({ from, to, action }): Arrow => {
      const shared = { id: `${from} ${to}`, from, to, layer: LAYER.edge };
      if (view.form === 'tree') return { ...shared, kind: 'branch', route: 'elbow', text: action };
      return { ...shared, kind: faintness, route: from === to ? 'loop' : 0 };
    });
  }

  private markedEdges(
    { highlights, features, chosen }: Marks,
    traps: Set<ViewNode>,
  ): [LineKind, ViewEdge][] {
    const { locator } = this;
    const marked: [LineKind, ViewEdge][] = [];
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

  private markedArrows(marks: Marks, highlighted: [LineKind, ViewEdge][]): Arrow[] {
    const { locator, view } = this;
    const marked = [...highlighted];
    const walked = locator.edgesAlong(marks.walked);
    if (view.form === 'network') {
      const drawn = new Set(marked.map(([, edge]) => edge));
      for (const edge of new Set([
        ...walked,
        ...(marks.chosen ? locator.edgesFrom(marks.chosen.id) : []),
      ])) {
        if (!drawn.has(edge)) marked.push(['move', edge]);
      }
    }

    const bends = new Map<ViewEdge, number[]>();
    const routeOf = (edge: ViewEdge, reuse: boolean): Arrow['route'] => {
      const [from, to] = [locator.nodes.get(edge.from), locator.nodes.get(edge.to)];
      if (view.form === 'tree' || !from || !to) return 'elbow';
      if (from === to) return 'loop';
      const taken = bends.get(edge) ?? [];
      if (reuse) return taken[0];
      const back = locator.edge(edge.to, edge.from);
      const bend = this.router.bend(from, to, [
        ...taken,
        ...((back && bends.get(back)) ?? []).map((each) => -each),
      ]);
      bends.set(edge, [...taken, bend]);
      return bend;
    };
    const arrows = new Map<string, Arrow>();
    for (const [kind, edge] of [...marked, ...walked.map((edge) => ['walked', edge] as const)]) {
      const { from, to } = edge;
      const id = `${from} ${to} ${kind}`;
      if (arrows.has(id)) continue;
      const layer =
        kind === 'walked' && view.form === 'tree'
          ? LAYER.panel
          : LAYER.arrow + LINE_KINDS.indexOf(kind);
      arrows.set(id, { id, from, to, kind, layer, route: routeOf(edge, kind === 'walked') });
    }
    return [...arrows.values()];
  }
}
