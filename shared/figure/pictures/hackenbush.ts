import { capitalise, pluralise } from '../../core/text';
import type { Point, Rect } from '../geometry';
import type { Palette } from '../palette';
import { circle, label, pathShape, segment, type PathStep, type Shape } from '../shapes';
import {
  backing,
  frameOf,
  type DrawnPicture,
  type PicturePart,
  type PictureScale,
} from './drawing';
import { COLOUR_NAMES, verticesOf, withEdges, type EdgeColour } from './hackenbush-graph';
import { placeLabels } from './hackenbush-labels';
import {
  curvesOf,
  curveSteps,
  extentOf,
  middleOf,
  placeVertices,
  pointOf,
  projected,
} from './hackenbush-layout';
import { edgePart, type HackenbushPicture, type Marked } from './picture';

const MAX_UNIT = 44;
const LABEL_FONT = 10.5;
/** In pixels: the most that a number grows to. */
const ENLARGED_FONT = 14;
/** Edges that are shorter than this, in heights of a number, are not numbered. */
const MIN_NUMBERED = 1.8;

/** Blue is solid, orange is hollow and green is dotted, so that they differ without their colours. */
export function edgeShapes(
  steps: PathStep[],
  colour: EdgeColour,
  width: number,
  palette: Palette,
): Shape[] {
  if (colour === 'L')
    return [pathShape(steps, { stroke: palette.firstStrong, strokeWidth: width })];
  if (colour === 'R')
    return [
      pathShape(steps, { stroke: palette.secondStrong, strokeWidth: width * 1.25 }),
      pathShape(steps, { stroke: palette.paper, strokeWidth: width * 0.45 }),
    ];
  const dash = [0.1, width * 1.55];
  return [
    pathShape(steps, { stroke: palette.green, strokeWidth: width * 1.1, roundEnds: true, dash }),
  ];
}

export function drawHackenbush(
  { bush: given, standing, labels, zoom = 1, lastMove, before }: Marked<HackenbushPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const frame = frameOf(scale);
  const small = scale === 'small';
  const graph = placeVertices(given);
  const curves = curvesOf(graph);
  const { left, right, top } = extentOf(curves);
  const margin = small ? 3 : 16;
  const sides = small ? 16 : 48;
  const foot = small ? 2 : 5;
  const unit = Math.min(
    MAX_UNIT,
    (frame.width - sides) / (right - left),
    (frame.height - foot - margin) / top,
  );
  const size = { width: (right - left) * unit + sides, height: top * unit + margin + foot };
  const ground = size.height - foot;
  const project = ({ x, y }: Point): Point => ({
    x: size.width / 2 + (x - (left + right) / 2) * unit,
    y: ground - y * unit,
  });
  const width = Math.max(1.5, Math.min(3.6, unit / 5));
  const outlineOf = (edge: number): Rect & { steps: PathStep[] } => ({
    ...project(middleOf(curves[edge])),
    width: 12,
    height: 12,
    steps: curveSteps(projected(curves[edge], project)),
  });
  const parts: PicturePart[] = [];
  const shapes = small ? [backing(size, palette)] : [];
  shapes.push(
    segment(margin / 2, ground, size.width - margin / 2, ground, {
      stroke: palette.muted,
      strokeWidth: 2,
    }),
  );
  for (const edge of standing) {
    const { colour } = graph.edges[edge];
    const outline = outlineOf(edge);
    shapes.push(...edgeShapes(outline.steps, colour, width, palette));
    parts.push({
      id: edgePart(edge),
      name: `${capitalise(COLOUR_NAMES[colour])} edge ${edge + 1}`,
      ...outline,
    });
  }
  for (const vertex of unit < 4 ? [] : verticesOf(withEdges(graph, standing).edges)) {
    shapes.push(circle(project(pointOf(graph, vertex)), width * 0.85, { fill: palette.ink }));
  }
  const font = Math.min(LABEL_FONT, ENLARGED_FONT / zoom);
  const named = (small || unit / font < MIN_NUMBERED ? [] : standing).flatMap((edge) => {
    const text = labels ? labels[edge] : String(edge + 1);
    return text === undefined ? [] : { curve: projected(curves[edge], project), text };
  });
  for (const { x, y, text } of placeLabels(named, font, false))
    shapes.push(label(x, y, text, { colour: palette.muted, size: font }));
  const stood =
    before?.kind === 'bush' && before.bush.edges.length === given.edges.length
      ? before.standing
      : [];
  const ghosts = (lastMove ? [...curves.keys()] : [])
    .filter((edge) => lastMove?.includes(edgePart(edge)) || stood.includes(edge))
    .filter((edge) => !standing.includes(edge))
    .map((edge) => outlineOf(edge));
  return {
    ...size,
    ghosts,
    changed: [],
    shapes,
    parts,
    description: `A picture of ${pluralise(standing.length, 'edge')}`,
  };
}
