import { tooLarge, type PlyscopeError } from '../../core/errors';
import { bottomOf, leftOf, rightOf, topOf, type Point, type Rect } from '../../figure/geometry';
import { rectBetween } from '../../figure/metrics';
import {
  baselineOf,
  type Label,
  type Paint,
  type PathStep,
  type Shape,
  type ShapeGroup,
} from '../../figure/shapes';
import type { Page } from '../typeset';
import { latexText } from './latex-text';

/** TeX cannot measure much more than this, in points. */
const MAX_LENGTH = 16_000;
/** pdflatex runs out of memory not far past this many shapes in one picture. */
const MAX_SHAPES = 20_000;
/** Text is set at this size and then scaled, since TeX's own fonts come in only a few sizes. */
const FONT_POINTS = 10;
const TEX_POINTS_PER_POINT = 72.27 / 72;

export const FONT = `\\normalfont\\sffamily\\fontsize{${FONT_POINTS}}{12}\\selectfont`;

/** What the groups round a shape have done to it. TikZ moves points by them, but not lengths or text. */
interface Context {
  pointsPerUnit: number;
  degrees: number;
}

export function number(value: number, digits = 2): string {
  return String(Number(value.toFixed(digits)));
}

/** By how much text in `FONT` is scaled to have this size. */
export function labelScale(size: number): string {
  return number((size * TEX_POINTS_PER_POINT) / FONT_POINTS, 3);
}

export function labelLatex({ content, bold }: Label): string {
  return bold ? `\\textbf{${latexText(content)}}` : latexText(content);
}

export function tooManyCells(): PlyscopeError {
  return tooLarge('This figure has too many cells for TikZ. Make it smaller, or save it as PDF.');
}

export function checkPictureSize({ width, height, pointsPerUnit }: Page, shapeCount: number): void {
  const length = Math.max(width, height) * Math.max(1, pointsPerUnit);
  if (length > MAX_LENGTH || shapeCount > MAX_SHAPES)
    throw tooLarge(
      'This figure is too large for one TikZ picture. Lay it out for pages, or save it as PDF.',
    );
}

function coordinate({ x, y }: Point): string {
  return `(${number(x)},${number(y)})`;
}

function corners(rect: Rect): string {
  const first = { x: leftOf(rect), y: topOf(rect) };
  const second = { x: rightOf(rect), y: bottomOf(rect) };
  return `${coordinate(first)} rectangle ${coordinate(second)}`;
}

function stepTikz(step: PathStep): string {
  if (step.kind === 'curve')
    return `.. controls ${step.controls.map(coordinate).join(' and ')} .. ${coordinate(step.to)}`;
  return step.kind === 'line' ? `-- ${coordinate(step.to)}` : coordinate(step.to);
}

/** Collects the lines of one picture, and the colours that they use. */
class TikzWriter {
  readonly lines: string[] = [];
  readonly colours = new Set<string>();

  write(shape: Shape, context: Context): void {
    switch (shape.kind) {
      case 'rectangle': {
        const options = this.paintOptions(shape, context);
        if (shape.radius > 0)
          options.push(`rounded corners=${number(shape.radius * context.pointsPerUnit)}bp`);
        this.lines.push(`\\path[${options.join(',')}] ${corners(shape)};`);
        break;
      }
      case 'path': {
        const steps = [...shape.steps.map(stepTikz), ...(shape.closed ? ['-- cycle'] : [])];
        // TeX reads only so much in one line.
        const gap = steps.length > 40 ? '\n' : ' ';
        this.lines.push(
          `\\path[${this.paintOptions(shape, context).join(',')}] ${steps.join(gap)};`,
        );
        break;
      }
      case 'label':
        this.writeLabel(shape, context);
        break;
      case 'group':
        this.writeGroup(shape, context);
        break;
      case 'bitmap':
        throw tooManyCells();
    }
  }

  private colourName(colour: string): string {
    this.colours.add(colour.slice(1));
    return `ply${colour.slice(1)}`;
  }

  private paintOptions(paint: Paint, { pointsPerUnit }: Context): string[] {
    const { fill, stroke, strokeWidth = 1, dash = [], roundEnds, opacity = 1 } = paint;
    const length = (units: number): string => `${number(units * pointsPerUnit)}bp`;
    const options: string[] = [];
    if (fill) options.push(`fill=${this.colourName(fill)}`);
    if (stroke)
      options.push(`draw=${this.colourName(stroke)}`, `line width=${length(strokeWidth)}`);
    if (stroke && dash.length > 0) {
      const pattern = dash.map((units, index) => `${index % 2 ? 'off' : 'on'} ${length(units)}`);
      options.push(`dash pattern=${pattern.join(' ')}`);
    }
    if (roundEnds) options.push('line cap=round');
    if (opacity < 1) options.push(`opacity=${number(opacity)}`);
    return options;
  }

  private writeLabel(shape: Label, { pointsPerUnit, degrees }: Context): void {
    const { x, size, colour, align = 'middle' } = shape;
    const anchor = { start: 'base west', middle: 'base', end: 'base east' }[align];
    const options = [
      `anchor=${anchor}`,
      `text=${this.colourName(colour)}`,
      `scale=${labelScale(size * pointsPerUnit)}`,
    ];
    if (degrees !== 0) options.push(`rotate=${number(-degrees)}`);
    this.lines.push(
      `\\node[${options.join(',')}] at ${coordinate({ x, y: baselineOf(shape) })} {${labelLatex(shape)}};`,
    );
  }

  private writeGroup(shape: ShapeGroup, outer: Context): void {
    const { x, y, scale = 1, degrees = 0, mirrored, clip, shapes } = shape;
    const options: string[] = [];
    if (x !== 0 || y !== 0) options.push(`shift={${coordinate({ x, y })}}`);
    if (scale !== 1) options.push(`scale=${number(scale, 5)}`);
    if (degrees !== 0) options.push(`rotate=${number(-degrees)}`);
    if (mirrored) options.push('xscale=-1');
    const isScoped = options.length > 0 || clip !== undefined;
    if (isScoped) this.lines.push(`\\begin{scope}[${options.join(',')}]`);
    if (clip) this.lines.push(`\\clip ${corners(clip)};`);
    const inner = { pointsPerUnit: outer.pointsPerUnit * scale, degrees: outer.degrees + degrees };
    for (const each of shapes) this.write(each, inner);
    if (isScoped) this.lines.push('\\end{scope}');
  }
}

/** One tikzpicture of the page's true size, less its margin. It needs only the package tikz. */
export function pageTikz(page: Page): string {
  const { width, height, margin, pointsPerUnit, shapes } = page;
  const writer = new TikzWriter();
  for (const shape of shapes) writer.write(shape, { pointsPerUnit, degrees: 0 });
  checkPictureSize(page, writer.lines.length);

  const unit = number(pointsPerUnit, 4);
  // A hair is left off the right, so that a figure of the text's width is not judged too wide for it.
  const frame = rectBetween(margin, margin, width - margin - 0.1, height - margin);
  return [
    `\\begin{tikzpicture}[x=${unit}bp,y=-${unit}bp,line join=round,inner sep=0pt,outer sep=0pt,font=${FONT}]`,
    ...Array.from(writer.colours, (hex) => `\\definecolor{ply${hex}}{HTML}{${hex.toUpperCase()}}`),
    `\\useasboundingbox ${corners(frame)};`,
    ...writer.lines,
    // The sign keeps the line's end from being set as a space.
    '\\end{tikzpicture}%\n',
  ].join('\n');
}
