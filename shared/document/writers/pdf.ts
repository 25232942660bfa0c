import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { tooLarge } from '../../core/errors';
import { isInInter, textWidth } from '../../figure/font';
import { leftOf, topOf, type Rect } from '../../figure/geometry';
import {
  baselineOf,
  type Label,
  type Paint,
  type Path,
  type Shape,
  type ShapeGroup,
} from '../../figure/shapes';
import type { Page } from '../typeset';
import type { Fonts } from './fonts';

/** The longest side that PDF readers accept, in points. */
const MAX_SIDE = 14_400;

/**
 * Inter is set letter by letter, as layouts measure it. Its own rules would turn a user's 3x4 into
 * 3×4, and reading them takes a third of the time of a whole figure.
 */
const PLAIN_LETTERS = {
  calt: false,
  ccmp: false,
  kern: false,
  locl: false,
  mark: false,
  mkmk: false,
};

type FontName = 'regular' | 'bold' | 'spare';

function paintPath(pdf: PDFDocument, paint: Paint, trace: () => void): void {
  const { fill, stroke, strokeWidth = 1, dash = [], roundEnds, opacity = 1 } = paint;
  if (!fill && !stroke) return;
  pdf.save();
  if (opacity < 1) pdf.opacity(opacity);
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke).lineWidth(strokeWidth);
  if (dash.length > 0) pdf.dash([...dash]);
  if (roundEnds) pdf.lineCap('round');
  trace();
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
  pdf.restore();
}

function traceRect(pdf: PDFDocument, rect: Rect, radius: number): void {
  if (radius > 0) pdf.roundedRect(leftOf(rect), topOf(rect), rect.width, rect.height, radius);
  else pdf.rect(leftOf(rect), topOf(rect), rect.width, rect.height);
}

function tracePath(pdf: PDFDocument, { steps, closed }: Path): void {
  for (const step of steps) {
    const { x, y } = step.to;
    if (step.kind === 'curve') {
      const [first, second] = step.controls;
      pdf.bezierCurveTo(first.x, first.y, second.x, second.y, x, y);
    } else if (step.kind === 'line') {
      pdf.lineTo(x, y);
    } else {
      pdf.moveTo(x, y);
    }
  }
  if (closed) pdf.closePath();
}

/** A label's text, cut wherever it needs another font. */
function runsOf({ content, bold }: Label): { text: string; font: FontName }[] {
  const usual = bold ? 'bold' : 'regular';
  const runs: { text: string; font: FontName }[] = [];
  for (const character of content.normalize('NFC')) {
    const font = isInInter(character) ? usual : 'spare';
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ text: character, font });
  }
  return runs;
}

function drawLabel(pdf: PDFDocument, shape: Label): void {
  const { size, colour, align = 'middle' } = shape;
  const runs = runsOf(shape);
  const widths = runs.map(({ text, font }) =>
    font === 'spare'
      ? pdf.font(font, size).widthOfString(text)
      : textWidth(text, size, font === 'bold'),
  );
  const width = widths.reduce((sum, each) => sum + each, 0);
  let x = shape.x - width * { start: 0, middle: 0.5, end: 1 }[align];
  pdf.fillColor(colour);
  for (const [index, { text, font }] of runs.entries()) {
    const features = font === 'spare' ? undefined : PLAIN_LETTERS;
    pdf
      .font(font, size)
      .text(text, x, baselineOf(shape), { lineBreak: false, baseline: 'alphabetic', features });
    x += widths[index];
  }
}

function drawGroup(
  pdf: PDFDocument,
  { x, y, scale, degrees, mirrored, clip, shapes }: ShapeGroup,
): void {
  pdf.save().translate(x, y);
  if (scale !== undefined) pdf.scale(scale);
  if (degrees) pdf.rotate(degrees);
  if (mirrored) pdf.scale(-1, 1);
  if (clip) {
    traceRect(pdf, clip, 0);
    pdf.clip();
  }
  for (const shape of shapes) drawShape(pdf, shape);
  pdf.restore();
}

function drawShape(pdf: PDFDocument, shape: Shape): void {
  switch (shape.kind) {
    case 'rectangle':
      paintPath(pdf, shape, () => traceRect(pdf, shape, shape.radius));
      break;
    case 'path':
      paintPath(pdf, shape, () => tracePath(pdf, shape));
      break;
    case 'label':
      drawLabel(pdf, shape);
      break;
    case 'bitmap':
      pdf.image(shape.url, leftOf(shape), topOf(shape), {
        width: shape.width,
        height: shape.height,
      });
      break;
    case 'group':
      drawGroup(pdf, shape);
  }
}

/** Vector pages, whose text is real text in fonts that the file holds. `turnPage` is awaited before each. */
export async function pagesPdf(
  pages: readonly Page[],
  title: string,
  fonts: Fonts,
  turnPage: (index: number) => Promise<void>,
): Promise<Uint8Array> {
  if (
    pages.some(
      ({ width, height, pointsPerUnit }) => Math.max(width, height) * pointsPerUnit > MAX_SIDE,
    )
  )
    throw tooLarge(
      'This figure is too large for one page of a PDF. Lay it out for pages, or save it as SVG.',
    );

  const info = { Title: title, Creator: 'Plyscope' };
  const pdf = new PDFDocument({ autoFirstPage: false, font: null, lang: 'en', info });
  const bytes = toBytes(pdf);
  pdf.registerFont('regular', fonts.regular).registerFont('bold', fonts.bold);
  if (fonts.spare) pdf.registerFont('spare', fonts.spare);
  for (const [index, { width, height, pointsPerUnit, shapes }] of pages.entries()) {
    await turnPage(index);
    pdf.addPage({ size: [width * pointsPerUnit, height * pointsPerUnit], margin: 0 });
    pdf.scale(pointsPerUnit).lineJoin('round');
    for (const shape of shapes) drawShape(pdf, shape);
  }
  pdf.end();
  return bytes;
}
