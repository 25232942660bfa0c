import { textWidth } from './font';
import { bottomOf, encloses, leftOf, rightOf, topOf, type Point, type Rect } from './geometry';
import type { Swatch } from './legend';
import { boundsOf, NOTE_FONT, overlap } from './metrics';
import { drawImage, scaleToFit } from './node-picture';
import type { Palette } from './palette';
import { controlPoint, exitPoint } from './routing/curves';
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
  type BoxText,
  type Route,
  type Scene,
} from './scene';
import {
  group,
  label,
  pathShape,
  pointBetween,
  polygon,
  quadraticStep,
  rectangle,
  roundedSteps,
  stepsThrough,
  type Graphic,
  type PathStep,
  type Role,
  type Shape,
} from './shapes';
import { LINE_STYLES, type LineKind } from './styles';

const SWATCH_HEIGHT = 14;
const BOX_DASH = [4, 2];

/** Where a box's text is. */
export function textRect(
  { x, y }: Point,
  { content, size, bold, shift = 0, drop = 0 }: BoxText,
): Rect {
  return { x: x + shift, y: y + drop, width: textWidth(content, size, bold), height: size * 1.1 };
}

function textShapes(box: Box): Shape[] {
  const { text } = box;
  if (!text || text.content === '') return [];
  const { content, colour, size, bold, rim } = text;
  const place = textRect(box, text);
  const words = label(place.x, place.y, content, { colour, size, bold });
  if (rim === undefined) return [words];
  const backing = { ...place, width: place.width + RIM_WIDTH };
  return [rectangle(backing, { fill: rim, opacity: 0.85 }, size / 2), words];
}

export function outlineShapes(box: Omit<Box, 'id' | 'layer'>): Shape[] {
  if (box.shape === 'none') return [];
  const { x, y, width, height, fill, strokeWidth } = box;
  const stroke = strokeWidth > 0 ? box.stroke : undefined;
  const paint = { fill, stroke, strokeWidth, dash: box.dashed ? BOX_DASH : undefined };
  const corners = polygonOf(box);
  if (!corners) return [rectangle(box, paint, cornerRadius(box))];
  const points: Point[] = [];
  for (let index = 0; index < corners.length; index += 2)
    points.push({ x: x + (corners[index] * width) / 2, y: y + (corners[index + 1] * height) / 2 });
  return [polygon(points, paint)];
}

function roleOf({ id, layer }: Box): Role {
  if (layer === LAYER.panel) return { isGround: true };
  return layer === LAYER.node ? { node: id } : {};
}

function boxShapes(box: Box, palette: Palette): Shape[] {
  const shapes = outlineShapes(box).map((outline): Shape => ({ ...outline, ...roleOf(box) }));
  if (box.image) {
    const drawn = drawImage(box.image, palette);
    const scale = scaleToFit(drawn, box.image);
    const x = box.x - (drawn.width * scale) / 2;
    const y = box.y + box.image.drop - (drawn.height * scale) / 2;
    shapes.push(group(drawn.shapes, { x, y, scale }));
  }
  return [...shapes, ...textShapes(box)];
}

/** The points that steer a line, from its start to its tip, and how it runs among them. */
interface Course {
  points: Point[];
  form: 'straight' | 'rounded' | 'quadratic' | 'cubic';
}

function courseOf(route: Route, from: Rect, to: Rect): Course {
  if (Array.isArray(route)) return { points: route, form: 'rounded' };
  if (route === 'loop') {
    const y = topOf(from) - LOOP_SIZE;
    const left = { x: from.x - LOOP_SIZE * 0.7, y };
    const right = { x: from.x + LOOP_SIZE * 0.7, y };
    return { points: [exitPoint(from, left), left, right, exitPoint(from, right)], form: 'cubic' };
  }
  if (route === 'down') {
    const y = bottomOf(from) + FORK;
    const points = [
      { x: from.x, y: bottomOf(from) },
      { x: from.x, y },
      { x: to.x, y },
      { x: to.x, y: topOf(to) },
    ];
    return { points, form: 'straight' };
  }
  if (route === 'right') {
    const x = rightOf(from) + FORK;
    const points = [
      { x: rightOf(from), y: from.y },
      { x, y: from.y },
      { x, y: to.y },
      { x: leftOf(to), y: to.y },
    ];
    return { points, form: 'straight' };
  }
  if (route === 0) return { points: [exitPoint(from, to), exitPoint(to, from)], form: 'straight' };
  const control = controlPoint(from, to, route);
  return { points: [exitPoint(from, control), control, exitPoint(to, control)], form: 'quadratic' };
}

function stepsAlong({ points, form }: Course): PathStep[] {
  const start: PathStep = { kind: 'move', to: points[0] };
  switch (form) {
    case 'straight':
      return stepsThrough(points);
    case 'rounded':
      return roundedSteps(points, TURN_RADIUS);
    case 'quadratic':
      return [start, quadraticStep(points[0], points[1], points[2])];
    case 'cubic':
      return [start, { kind: 'curve', controls: [points[1], points[2]], to: points[3] }];
  }
}

function lineShapes(kind: LineKind, course: Course, palette: Palette, strength = 1): Shape[] {
  const { colour, width, dash, opacity, head } = LINE_STYLES[kind];
  const pen = { stroke: palette[colour], strokeWidth: width, dash, opacity: opacity * strength };
  if (!head) return [pathShape(stepsAlong(course), pen)];

  const [before, tip] = course.points.slice(-2);
  const length = Math.hypot(tip.x - before.x, tip.y - before.y) || 1;
  const size = 5 + width * 1.3;
  const base = pointBetween(tip, before, size / length);
  const across = { x: (base.y - tip.y) / 2, y: (tip.x - base.x) / 2 };
  const wings = [1, -1].map((side) => ({
    x: base.x + side * across.x,
    y: base.y + side * across.y,
  }));
  // The line stops where the head begins, so that it does not blunt the tip.
  const end = size < length ? base : before;
  const shaft = { ...course, points: [...course.points.slice(0, -1), end] };
  return [
    pathShape(stepsAlong(shaft), pen),
    polygon([tip, ...wings], { fill: palette[colour], opacity: strength }),
  ];
}

/** A straight line of one of a scene's kinds. */
export function arrowBetween(from: Point, to: Point, kind: LineKind, palette: Palette): Shape[] {
  return lineShapes(kind, { points: [from, to], form: 'straight' }, palette);
}

function arrowShapes({ kind, route, text, dim }: Arrow, course: Course, palette: Palette): Shape[] {
  const shapes = lineShapes(kind, course, palette, dim ? DIM_OPACITY : 1);
  if (text && (route === 'right' || route === 'down')) {
    const middle = pointBetween(course.points[2], course.points[3], 0.5);
    const shift = elbowTextShift(route, text);
    const style = { colour: palette.muted, size: NOTE_FONT };
    shapes.push(label(middle.x + shift.x, middle.y + shift.y, text, style));
  }
  return shapes;
}

/** All that a box covers, with its text. */
export function boxExtent(box: Box): Rect {
  return box.text ? boundsOf([box, textRect(box, box.text)], 0) : box;
}

/** The shapes of the boxes that are wholly in a part of a scene, and of the panels and arrows that reach into it. */
type SceneCutter = (part?: Rect) => Shape[];

/** Measures a scene once, however many pages are then cut from it. */
export function sceneCutter({ boxes, arrows, palette }: Scene): SceneCutter {
  const measured = boxes.map((box) => ({ box, extent: boxExtent(box) }));
  const byId = new Map(measured.map((each) => [each.box.id, each]));
  const courses = arrows.flatMap((arrow) => {
    const from = byId.get(arrow.from);
    const to = byId.get(arrow.to);
    if (!from || !to) return [];
    const course = courseOf(arrow.route, from.box, to.box);
    const dots = course.points.map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
    return { arrow, to, course, extent: boundsOf(dots, 0) };
  });

  return (part) => {
    const layers: { layer: number; shapes: Shape[] }[] = [];
    const isShown = ({ box, extent }: { box: Box; extent: Rect }): boolean => {
      if (!part) return true;
      return box.layer === LAYER.panel ? overlap(box, part) !== null : encloses(part, extent);
    };
    for (const { box } of measured.filter(isShown)) {
      if (!box.control) layers.push({ layer: box.layer, shapes: boxShapes(box, palette) });
    }
    for (const { arrow, to, course, extent } of courses) {
      if (part && !overlap(extent, part)) continue;
      // A move's name stands by the node that it leads to, and goes with that.
      const named = isShown(to) ? arrow : { ...arrow, text: undefined };
      layers.push({ layer: arrow.layer, shapes: arrowShapes(named, course, palette) });
    }
    return layers.sort((a, b) => a.layer - b.layer).flatMap(({ shapes }) => shapes);
  };
}

/** A scene as it is printed, in the view's coordinates. */
export function sceneShapes(scene: Scene): Shape[] {
  return sceneCutter(scene)();
}

/** A legend's sample. */
export function swatchGraphic(swatch: Swatch, palette: Palette): Graphic {
  const height = SWATCH_HEIGHT;
  const y = height / 2;
  if ('line' in swatch) {
    const width = 28;
    return {
      width,
      height,
      shapes: arrowBetween({ x: 0, y }, { x: width, y }, swatch.line, palette),
    };
  }
  const { shape, fill, stroke } = swatch.node;
  const width = shape === 'triangle' || shape === 'wedge' ? 15 : 22;
  const shapes = outlineShapes({
    x: width / 2,
    y,
    width: width - 2,
    height: height - 2,
    shape,
    fill: palette[fill],
    stroke: palette[stroke],
    strokeWidth: 1,
  });
  return { width, height, shapes };
}
