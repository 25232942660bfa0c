import type { Point } from './geometry';
import type { Swatch } from './legend';
import { element, escapeXml, roundCoordinate, svgDocument } from './markup';
import { NOTE_FONT } from './metrics';
import type { Palette } from './palette';
import { controlPoint, exitPoint } from './routing';
import {
  cornerRadius,
  DIM_OPACITY,
  elbowTextShift,
  FORK,
  IMAGE_TOP,
  LOOP_SIZE,
  polygonOf,
  RIM_WIDTH,
  type Arrow,
  type Box,
  type BoxText,
  type Scene,
} from './scene';
import { LINE_STYLES, type LineKind } from './styles';

export const SWATCH_HEIGHT = 14;

export function textSvg(x: number, y: number, text: BoxText): string {
  const attributes = {
    x: x + (text.shift ?? 0),
    // Not every SVG reader knows dominant-baseline.
    y: y + (text.drop ?? 0) + text.size * 0.36,
    fill: text.colour,
    'font-size': text.size,
    'font-weight': text.bold ? 600 : undefined,
    'text-anchor': text.leading ? undefined : 'middle',
  };
  const rim = {
    fill: text.rim,
    stroke: text.rim,
    'stroke-width': 2 * RIM_WIDTH,
    'stroke-linejoin': 'round',
  };
  const layers = text.rim ? [{ ...attributes, ...rim }, attributes] : [attributes];
  return layers.map((layer) => element('text', layer, escapeXml(text.content))).join('');
}

function pair({ x, y }: Point): string {
  return `${roundCoordinate(x)},${roundCoordinate(y)}`;
}

function outlineSvg(box: Omit<Box, 'id' | 'layer'>): string {
  if (box.shape === 'none') return '';
  const { x, y, width, height } = box;
  const paint = {
    fill: box.fill,
    stroke: box.strokeWidth > 0 ? box.stroke : undefined,
    'stroke-width': box.strokeWidth || undefined,
    'stroke-dasharray': box.dashed ? '4 2' : undefined,
  };
  const corners = polygonOf(box);
  if (!corners) {
    return element('rect', {
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      rx: cornerRadius(box),
      ...paint,
    });
  }
  const points = corners.flatMap((across, i) =>
    i % 2 ? [] : pair({ x: x + (across * width) / 2, y: y + (corners[i + 1] * height) / 2 }),
  );
  return element('polygon', { points: points.join(' '), ...paint });
}

function boxSvg(box: Box): string {
  let svg = outlineSvg(box);
  if (box.image) {
    const { markup, width, scale } = box.image;
    const corner = { x: box.x - (width * scale) / 2, y: box.y - box.height / 2 + IMAGE_TOP };
    svg += element(
      'g',
      { transform: `translate(${pair(corner)}) scale(${roundCoordinate(scale)})` },
      markup,
    );
  }
  return box.text ? svg + textSvg(box.x, box.y, box.text) : svg;
}

/** A path that ends at `end`, coming from the direction of `last`. `path` is given its own end. */
function lineSvg(
  kind: LineKind,
  path: (end: string) => string,
  last: Point,
  end: Point,
  palette: Palette,
): string {
  const { colour, width, dash, opacity, head } = LINE_STYLES[kind];
  const length = Math.hypot(end.x - last.x, end.y - last.y) || 1;
  const dx = (end.x - last.x) / length;
  const dy = (end.y - last.y) / length;
  const size = head ? 5 + width * 1.3 : 0;
  const base = { x: end.x - dx * size, y: end.y - dy * size };
  const stroke = element('path', {
    d: path(pair(base)),
    fill: 'none',
    stroke: palette[colour],
    'stroke-width': width,
    'stroke-dasharray': dash.join(' ') || undefined,
    'stroke-linejoin': 'round',
    opacity: opacity < 1 ? opacity : undefined,
  });
  if (!head) return stroke;
  const wing = (side: number): string =>
    pair({ x: base.x - (side * dy * size) / 2, y: base.y + (side * dx * size) / 2 });
  return (
    stroke +
    element('polygon', { points: `${pair(end)} ${wing(1)} ${wing(-1)}`, fill: palette[colour] })
  );
}

function arrowSvg({ kind, route, text }: Arrow, from: Box, to: Box, palette: Palette): string {
  if (route === 'loop') {
    const [a, b] = [-1, 1].map((side) => ({
      x: from.x + side * LOOP_SIZE * 0.7,
      y: from.y - from.height / 2 - LOOP_SIZE,
    }));
    const path = (end: string): string =>
      `M${pair(exitPoint(from, a))}C${pair(a)} ${pair(b)} ${end}`;
    return lineSvg(kind, path, b, exitPoint(from, b), palette);
  }
  if (route === 'right' || route === 'down') {
    const down = route === 'down';
    const start = down
      ? { x: from.x, y: from.y + from.height / 2 }
      : { x: from.x + from.width / 2, y: from.y };
    const corner = down ? { x: to.x, y: start.y + FORK } : { x: start.x + FORK, y: to.y };
    const end = down ? { x: to.x, y: to.y - to.height / 2 } : { x: to.x - to.width / 2, y: to.y };
    const path = (tip: string): string =>
      `M${pair(start)}${down ? 'v' : 'h'}${FORK}L${pair(corner)}L${tip}`;
    const shift = elbowTextShift(route, text ?? '');
    const words = { content: text ?? '', colour: palette.muted, size: NOTE_FONT, bold: false };
    const label = text
      ? textSvg((corner.x + end.x) / 2 + shift.x, (corner.y + end.y) / 2 + shift.y, words)
      : '';
    return lineSvg(kind, path, corner, end, palette) + label;
  }
  if (Array.isArray(route)) {
    const path = (end: string): string => `M${route.slice(0, -1).map(pair).join('L')}L${end}`;
    return lineSvg(kind, path, route[route.length - 2], route[route.length - 1], palette);
  }
  const control = controlPoint(from, to, route);
  const path = (end: string): string =>
    `M${pair(exitPoint(from, control))}Q${pair(control)} ${end}`;
  return lineSvg(kind, path, control, exitPoint(to, control), palette);
}

/** A scene as SVG content, in the view's coordinates. */
export function sceneSvg({ boxes, arrows, palette }: Scene): string {
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const pieces = [
    ...boxes.map((box) => ({ layer: box.layer, svg: boxSvg(box) })),
    ...arrows.flatMap((arrow) => {
      const from = byId.get(arrow.from);
      const to = byId.get(arrow.to);
      if (!from || !to) return [];
      const svg = arrowSvg(arrow, from, to, palette);
      return {
        layer: arrow.layer,
        svg: arrow.dim ? element('g', { opacity: DIM_OPACITY }, svg) : svg,
      };
    }),
  ];
  return pieces
    .sort((a, b) => a.layer - b.layer)
    .map(({ svg }) => svg)
    .join('\n');
}

export function swatchWidth(swatch: Swatch): number {
  if ('line' in swatch) return 28;
  return swatch.node.shape === 'triangle' ? 15 : 22;
}

/** A legend's sample, as a whole SVG document. */
export function swatchSvg(swatch: Swatch, palette: Palette): string {
  const width = swatchWidth(swatch);
  const y = SWATCH_HEIGHT / 2;
  if ('line' in swatch) {
    const line = lineSvg(
      swatch.line,
      (end) => `M0,${y}L${end}`,
      { x: 0, y },
      { x: width, y },
      palette,
    );
    return svgDocument(width, SWATCH_HEIGHT, line);
  }
  const { shape, fill, stroke } = swatch.node;
  const rect = { x: width / 2, y, width: width - 2, height: SWATCH_HEIGHT - 2 };
  const outline = outlineSvg({
    ...rect,
    shape,
    fill: palette[fill],
    stroke: palette[stroke],
    strokeWidth: 1,
  });
  return svgDocument(width, SWATCH_HEIGHT, outline);
}
