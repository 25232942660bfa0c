import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import { FONT_FAMILY } from '../../shared/figure/font';
import type { Point } from '../../shared/figure/geometry';
import { NOTE_FONT } from '../../shared/figure/metrics';
import type { Palette } from '../../shared/figure/palette';
import {
  cornerRadius,
  DIM_OPACITY,
  elbowTextShift,
  FORK,
  LAYER,
  LOOP_SIZE,
  polygonOf,
  RIM_WIDTH,
  TURN_RADIUS,
  type Arrow,
  type Box,
} from '../../shared/figure/scene';
import { LINE_STYLES } from '../../shared/figure/styles';

type Style = Record<string, string | number | readonly number[]>;

export function stylesheet(palette: Palette): StylesheetJson {
  const rules: Record<string, Style> = {
    core: { 'active-bg-opacity': 0 },
    'node, edge': {
      'z-index-compare': 'manual',
      'z-index': 'data(layer)',
      'font-family': FONT_FAMILY,
      'overlay-opacity': 0,
      events: 'no',
    },
    node: {
      width: 'data(width)',
      height: 'data(height)',
      shape: 'round-rectangle',
      'corner-radius': 'data(radius)',
      'background-color': 'data(fill)',
      'border-color': 'data(stroke)',
      'border-width': 'data(strokeWidth)',
      label: 'data(text)',
      color: 'data(ink)',
      'font-size': 'data(size)',
      'text-valign': 'center',
      'text-margin-x': 'data(shift)',
      'text-margin-y': 'data(drop)',
    },
    'node.target': { events: 'yes' },
    'node.polygon': { shape: 'polygon', 'shape-polygon-points': 'data(corners)' },
    'node.bare': { 'background-opacity': 0 },
    'node.bold': { 'font-weight': 600 },
    'node.rimmed': { 'text-outline-color': 'data(rim)', 'text-outline-width': RIM_WIDTH },
    'node.dashed': { 'border-style': 'dashed' },
    edge: { 'curve-style': 'straight', 'arrow-scale': 0.95 },
    // The cheapest kind of edge, for the hundreds that lie behind the nodes.
    'edge.behind': { 'curve-style': 'haystack' },
    'edge.curved': {
      'curve-style': 'unbundled-bezier',
      'control-point-distances': 'data(bend)',
      'edge-distances': 'node-position',
    },
    'edge.routed': { 'source-endpoint': 'data(start)', 'target-endpoint': 'data(end)' },
    'edge.turning': {
      'curve-style': 'round-segments',
      'edge-distances': 'node-position',
      'segment-weights': 'data(weights)',
      'segment-distances': 'data(distances)',
      'segment-radii': TURN_RADIUS,
      'radius-type': 'influence-radius',
    },
    'edge.loop': {
      'curve-style': 'bezier',
      'control-point-step-size': LOOP_SIZE,
      'loop-direction': '0deg',
      'loop-sweep': '-50deg',
    },
    'edge.elbow': {
      'curve-style': 'taxi',
      'taxi-direction': 'rightward',
      'taxi-turn': FORK,
      'taxi-turn-min-distance': 1,
    },
    'edge.down': { 'taxi-direction': 'downward' },
    'edge.dim': { opacity: DIM_OPACITY },
    'edge.worded': {
      'target-label': 'data(text)',
      'target-text-offset': 'data(textOffset)',
      'target-text-margin-x': 'data(textX)',
      'target-text-margin-y': 'data(textY)',
      'font-size': NOTE_FONT,
      color: palette.muted,
    },
  };
  for (const [kind, { colour, width, dash, opacity, head }] of Object.entries(LINE_STYLES)) {
    rules[`edge.kind-${kind}`] = {
      width,
      'line-color': palette[colour],
      'line-opacity': opacity,
      ...(dash.length > 0 && { 'line-style': 'dashed', 'line-dash-pattern': dash }),
      ...(head && { 'target-arrow-shape': 'triangle', 'target-arrow-color': palette[colour] }),
    };
  }
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}

function classesOf(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

export function nodeElement(box: Box): ElementDefinition {
  const { id, layer, width, height, fill, stroke, strokeWidth, text, image, target, dashed } = box;
  const corners = polygonOf(box)?.join(' ');
  const words = {
    text: text?.content ?? '',
    ink: text?.colour ?? fill,
    size: text?.size ?? 1,
    drop: text?.drop ?? 0,
    shift: text?.shift ?? 0,
    rim: text?.rim,
  };
  return {
    group: 'nodes',
    data: {
      id,
      layer,
      width,
      height,
      fill,
      stroke,
      strokeWidth,
      corners,
      radius: cornerRadius(box),
      ...words,
    },
    position: { x: box.x, y: box.y },
    classes: classesOf({
      target,
      dashed,
      polygon: corners,
      bare: box.shape === 'none',
      bold: text?.bold,
      rimmed: text?.rim,
      pictured: image,
    }),
    pannable: true,
  };
}

/** Puts an elbow's text by the middle of its last leg. */
function textData(
  { from, to, route, text }: Arrow,
  boxes: Map<string, Box>,
): Record<string, unknown> {
  const a = boxes.get(from);
  const b = boxes.get(to);
  if (!a || !b || !text || (route !== 'right' && route !== 'down')) return {};
  const gap =
    route === 'down' ? b.y - a.y - (a.height + b.height) / 2 : b.x - a.x - (a.width + b.width) / 2;
  const shift = elbowTextShift(route, text);
  return { text, size: NOTE_FONT, textOffset: (gap - FORK) / 2, textX: shift.x, textY: shift.y };
}

/**
 * Cytoscape takes a route's ends as offsets from its nodes' centres, and its turns as a share of the
 * way from one centre to the other, with a distance to the right of that line.
 */
function routeData({ from, to, route }: Arrow, boxes: Map<string, Box>): Record<string, unknown> {
  const a = boxes.get(from);
  const b = boxes.get(to);
  if (!a || !b || !Array.isArray(route)) return {};
  const offset = ({ x, y }: Point, box: Box): string =>
    `${(x - box.x).toFixed(2)}px ${(y - box.y).toFixed(2)}px`;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const length = Math.hypot(dx, dy);
  const turns = route.slice(1, -1);
  return {
    start: offset(route[0], a),
    end: offset(route[route.length - 1], b),
    weights: turns.map(({ x, y }) => ((x - a.x) * dx + (y - a.y) * dy) / length ** 2),
    distances: turns.map(({ x, y }) => ((y - a.y) * dx - (x - a.x) * dy) / length),
  };
}

export function edgeElement(arrow: Arrow, boxes: Map<string, Box>): ElementDefinition {
  const { id, from, to, layer, kind, route, text, dim } = arrow;
  const curved = typeof route === 'number' && route !== 0;
  return {
    group: 'edges',
    data: {
      id,
      source: from,
      target: to,
      layer,
      ...(curved && { bend: route }),
      ...routeData(arrow, boxes),
      ...textData(arrow, boxes),
    },
    classes: classesOf({
      [`kind-${kind}`]: true,
      curved,
      routed: Array.isArray(route),
      turning: Array.isArray(route) && route.length > 2,
      dim,
      behind: route === 0 && layer === LAYER.edge,
      loop: route === 'loop',
      elbow: route === 'right' || route === 'down',
      down: route === 'down',
      worded: text,
    }),
  };
}
