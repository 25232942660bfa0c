import { MOVE_ARROW, readsFromRight, RIGHT_TO_LEFT } from './direction';
import { FONT_FAMILY } from './font';
import { leftOf, topOf, type Point, type Rect } from './geometry';
import { element, escapeXml, roundCoordinate, type Attributes } from './markup';
import {
  baselineOf,
  type Graphic,
  type Label,
  type Paint,
  type PathStep,
  type Shape,
  type ShapeGroup,
} from './shapes';

function pair({ x, y }: Point): string {
  return `${roundCoordinate(x)},${roundCoordinate(y)}`;
}

/** Steps as SVG spells them. */
export function pathData(steps: readonly PathStep[], closed = false): string {
  const spell = (step: PathStep): string => {
    if (step.kind === 'curve') return `C${step.controls.map(pair).join(' ')} ${pair(step.to)}`;
    return `${step.kind === 'move' ? 'M' : 'L'}${pair(step.to)}`;
  };
  return steps.map(spell).join('') + (closed ? 'Z' : '');
}

function paintAttributes({
  fill,
  stroke,
  strokeWidth,
  dash,
  roundEnds,
  opacity,
}: Paint): Attributes {
  const translucence = opacity === 1 ? undefined : opacity;
  return {
    fill: fill ?? 'none',
    stroke,
    'stroke-width': stroke && strokeWidth,
    'stroke-dasharray': dash?.map(roundCoordinate).join(' ') || undefined,
    'stroke-linecap': roundEnds ? 'round' : undefined,
    // Plain `opacity` has each shape drawn on a layer of its own, which is many times slower.
    'fill-opacity': fill && translucence,
    'stroke-opacity': stroke && translucence,
  };
}

function frameAttributes(rect: Rect): Attributes {
  return { x: leftOf(rect), y: topOf(rect), width: rect.width, height: rect.height };
}

/** A line's text, with what a reader needs to put Hebrew and Arabic in the same order as a PDF has. */
function lineSvg(line: string): string {
  const text = escapeXml(line);
  if (!RIGHT_TO_LEFT.test(line)) return text;
  // These unseen marks enclose text that runs from the right. SVG's `direction` would move the anchor too.
  if (readsFromRight(line)) return `\u202b${text}\u202c`;
  // U+200E is unseen, and counts as a letter that runs from the left.
  return text.replaceAll(MOVE_ARROW, `\u200e${MOVE_ARROW}\u200e`);
}

type LabelWriter = (shape: Label) => string;

export function labelSvg(shape: Label): string {
  const { x, colour, size, bold, align = 'middle', content } = shape;
  const attributes = {
    x,
    // Not every SVG reader knows dominant-baseline.
    y: baselineOf(shape),
    fill: colour,
    'font-size': size,
    'font-weight': bold ? 600 : undefined,
    'text-anchor': align === 'start' ? undefined : align,
  };
  return element('text', attributes, lineSvg(content));
}

function groupSvg(
  { x, y, scale = 1, degrees = 0, mirrored, clip, shapes }: ShapeGroup,
  writeLabel: LabelWriter,
): string {
  const transforms = [`translate(${pair({ x, y })})`];
  if (scale !== 1) transforms.push(`scale(${Number(scale.toFixed(5))})`);
  if (degrees !== 0) transforms.push(`rotate(${roundCoordinate(degrees)})`);
  if (mirrored) transforms.push('scale(-1 1)');
  let content = shapes.map((each) => shapeSvg(each, writeLabel)).join('\n');
  if (clip) {
    // An inner viewport clips with no id, so that several figures can share a web page.
    const viewBox = [leftOf(clip), topOf(clip), clip.width, clip.height].map(roundCoordinate);
    content = element('svg', { ...frameAttributes(clip), viewBox: viewBox.join(' ') }, content);
  }
  return element('g', { transform: transforms.join(' ') }, content);
}

function shapeSvg(shape: Shape, writeLabel: LabelWriter): string {
  switch (shape.kind) {
    case 'rectangle':
      return element('rect', {
        ...frameAttributes(shape),
        rx: shape.radius || undefined,
        ...paintAttributes(shape),
      });
    case 'path':
      return element('path', { d: pathData(shape.steps, shape.closed), ...paintAttributes(shape) });
    case 'label':
      return writeLabel(shape);
    case 'bitmap':
      return element('image', {
        ...frameAttributes(shape),
        href: shape.url,
        'image-rendering': 'pixelated',
      });
    case 'group':
      return groupSvg(shape, writeLabel);
  }
}

/** Shapes as one element, to go inside an SVG document. */
export function shapesSvg(shapes: readonly Shape[], writeLabel = labelSvg): string {
  const inherited = { 'font-family': FONT_FAMILY, 'stroke-linejoin': 'round' };
  return element('g', inherited, shapes.map((each) => shapeSvg(each, writeLabel)).join('\n'));
}

/** A whole SVG document, with `zoom` pixels to each of the graphic's units. `head` is markup. */
export function graphicSvg(
  { width, height, shapes }: Graphic,
  zoom = 1,
  head = '',
  writeLabel = labelSvg,
): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: width * zoom,
    height: height * zoom,
    viewBox: `0 0 ${roundCoordinate(width)} ${roundCoordinate(height)}`,
  };
  return element('svg', attributes, head + shapesSvg(shapes, writeLabel));
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}
