import { leftOf, topOf, type Point, type Rect } from './geometry';
import { rectBetween } from './metrics';
import { group, type Graphic, type PathStep, type Shape } from './shapes';

export function zoomed({ width, height, shapes }: Graphic, scale: number): Graphic {
  return {
    width: width * scale,
    height: height * scale,
    shapes: [group(shapes, { x: 0, y: 0, scale })],
  };
}

export function blank(height: number): Graphic {
  return { width: 0, height, shapes: [] };
}

/** Graphics one under another, along their left edges. Those of no height get no gap. */
export function stacked(graphics: readonly Graphic[], gap = 0): Graphic {
  const shapes: Shape[] = [];
  let width = 0;
  let height = 0;
  for (const graphic of graphics) {
    if (graphic.height === 0) continue;
    if (height > 0) height += gap;
    if (graphic.shapes.length > 0) shapes.push(group(graphic.shapes, { x: 0, y: height }));
    width = Math.max(width, graphic.width);
    height += graphic.height;
  }
  return { width, height, shapes };
}

/** A graphic in the middle of a larger size. */
export function centred(graphic: Graphic, width: number, height = graphic.height): Graphic {
  const corner = { x: (width - graphic.width) / 2, y: (height - graphic.height) / 2 };
  return { width, height, shapes: [group(graphic.shapes, corner)] };
}

/** Some shapes, moved so that this part of them fills a graphic. */
export function framed(shapes: Shape[], part: Rect, clipped = false): Graphic {
  // Each is moved itself, and not by a group, since TeX cannot count as far as a large view reaches.
  const moved = shapes.map((shape) => shifted(shape, -leftOf(part), -topOf(part)));
  const { width, height } = part;
  const clip = rectBetween(0, 0, width, height);
  return {
    width,
    height,
    shapes: clipped ? [{ kind: 'group', x: 0, y: 0, shapes: moved, clip }] : moved,
  };
}

export function shifted(shape: Shape, across: number, down: number): Shape {
  const move = ({ x, y }: Point): Point => ({ x: x + across, y: y + down });
  if (shape.kind !== 'path') return { ...shape, ...move(shape) };
  const steps = shape.steps.map((step): PathStep => {
    if (step.kind !== 'curve') return { ...step, to: move(step.to) };
    return {
      kind: 'curve',
      controls: [move(step.controls[0]), move(step.controls[1])],
      to: move(step.to),
    };
  });
  return { ...shape, steps };
}
