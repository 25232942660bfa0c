import { capitalise, pluralise } from '../../core/text';
import type { Point } from '../geometry';
import { element } from '../markup';
import type { Palette } from '../palette';
import { textSvg } from '../svg';
import { frameOf, type Drawing, type Part, type PictureScale } from './drawing';
import { COLOUR_NAMES, verticesOf, withEdges, type EdgeColour } from './hackenbush-graph';
import { placeLabels } from './hackenbush-labels';
import {
  curvePath,
  curvesOf,
  extentOf,
  middleOf,
  placeVertices,
  pointOf,
  projected,
} from './hackenbush-layout';
import { edgePart, type HackenbushPicture } from './picture';

const MAX_UNIT = 44;
const LABEL_FONT = 10.5;
/** With less room than this for an edge, edges are not numbered. */
const MIN_NUMBERED = 19;

/** Blue is solid, red is hollow and green is dotted, so that they differ without their colours. */
export function edgeSvg(d: string, colour: EdgeColour, width: number, palette: Palette): string {
  const stroke = (paint: string, thickness: number, more = {}): string =>
    element('path', { d, fill: 'none', stroke: paint, 'stroke-width': thickness, ...more });
  if (colour === 'L') return stroke(palette.left, width);
  if (colour === 'R')
    return stroke(palette.right, width * 1.25) + stroke(palette.paper, width * 0.45);
  return stroke(palette.green, width * 1.1, {
    'stroke-linecap': 'round',
    'stroke-dasharray': `0.1 ${width * 1.55}`,
  });
}

export function drawHackenbush(
  { bush: given, standing, labels }: HackenbushPicture,
  scale: PictureScale,
  palette: Palette,
): Drawing {
  const frame = frameOf(scale);
  const small = scale === 'small';
  const graph = placeVertices(given);
  const curves = curvesOf(graph);
  const { left, right, top } = extentOf(curves);
  const margin = small ? 3 : 16;
  const ground = frame.height - (small ? 2 : 5);
  const unit = Math.min(
    MAX_UNIT,
    (frame.width - 3 * margin) / (right - left),
    (ground - margin) / top,
  );
  const project = ({ x, y }: Point): Point => ({
    x: frame.width / 2 + (x - (left + right) / 2) * unit,
    y: ground - y * unit,
  });
  const width = Math.max(1.5, Math.min(3.6, unit / 5));
  const parts: Part[] = [];
  // Inside a node, the edges' colours need a plain ground.
  let markup = small ? element('rect', { ...frame, rx: 4, fill: palette.paper }) : '';
  markup += element('line', {
    x1: margin,
    x2: frame.width - margin,
    y1: ground,
    y2: ground,
    stroke: palette.muted,
    'stroke-width': 2,
  });
  for (const edge of standing) {
    const { colour } = graph.edges[edge];
    const path = curvePath(curves[edge], project);
    const middle = project(middleOf(curves[edge]));
    markup += edgeSvg(path, colour, width, palette);
    parts.push({
      id: edgePart(edge),
      name: `${capitalise(COLOUR_NAMES[colour])} edge ${edge + 1}`,
      ...middle,
      width: 12,
      height: 12,
      path,
    });
  }
  for (const vertex of unit < 4 ? [] : verticesOf(withEdges(graph, standing).edges)) {
    const { x, y } = project(pointOf(graph, vertex));
    markup += element('circle', { cx: x, cy: y, r: width * 0.85, fill: palette.ink });
  }
  const named = (small || unit < MIN_NUMBERED ? [] : standing).flatMap((edge) => {
    const text = labels ? labels[edge] : String(edge + 1);
    return text === undefined ? [] : { curve: projected(curves[edge], project), text };
  });
  const numbers = placeLabels(named, LABEL_FONT, false)
    .map(({ x, y, text }) =>
      textSvg(x, y, { content: text, colour: palette.muted, size: LABEL_FONT, bold: false }),
    )
    .join('');
  return {
    ...frame,
    markup: markup + numbers,
    parts,
    description: `A picture of ${pluralise(standing.length, 'edge')}`,
  };
}
