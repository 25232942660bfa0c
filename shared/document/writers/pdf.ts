import { PDFDocument, type PDFOutline } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { tooLarge } from '../../core/errors';
import { leftOf, topOf, type Rect } from '../../figure/geometry';
import {
  baselineOf,
  type Label,
  type Paint,
  type Path,
  type Shape,
  type ShapeGroup,
} from '../../figure/shapes';
import type { LinkedPage } from '../article-pages';
import { Lettering, type FontReader } from './lettering';
import { checkLetters } from './missing-letter';

/** The longest side that PDF readers accept, in points. */
const MAX_SIDE = 14_400;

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

function drawLabel(pdf: PDFDocument, shape: Label, lettering: Lettering): void {
  pdf.fillColor(shape.colour);
  for (const { text, font, x, features, outline } of lettering.runsOf(shape)) {
    const stroke = outline > 0;
    if (stroke) pdf.save().strokeColor(shape.colour).lineWidth(outline);
    pdf.font(font, shape.size).text(text, x, baselineOf(shape), {
      lineBreak: false,
      baseline: 'alphabetic',
      features,
      fill: true,
      stroke,
    });
    if (stroke) pdf.restore();
  }
}

function drawGroup(
  pdf: PDFDocument,
  { x, y, scale, degrees, mirrored, clip, shapes }: ShapeGroup,
  lettering: Lettering,
): void {
  pdf.save().translate(x, y);
  if (scale !== undefined) pdf.scale(scale);
  if (degrees) pdf.rotate(degrees);
  if (mirrored) pdf.scale(-1, 1);
  if (clip) {
    traceRect(pdf, clip, 0);
    pdf.clip();
  }
  for (const shape of shapes) drawShape(pdf, shape, lettering);
  pdf.restore();
}

function drawShape(pdf: PDFDocument, shape: Shape, lettering: Lettering): void {
  switch (shape.kind) {
    case 'rectangle':
      paintPath(pdf, shape, () => traceRect(pdf, shape, shape.radius));
      break;
    case 'path':
      paintPath(pdf, shape, () => tracePath(pdf, shape));
      break;
    case 'label':
      drawLabel(pdf, shape, lettering);
      break;
    case 'bitmap':
      pdf.image(shape.url, leftOf(shape), topOf(shape), {
        width: shape.width,
        height: shape.height,
      });
      break;
    case 'group':
      drawGroup(pdf, shape, lettering);
  }
}

/** Gives each page in turn its links, their targets, and its part of the file's outline. */
function linkerFor(pdf: PDFDocument): (page: LinkedPage) => void {
  let section: PDFOutline | undefined;
  return ({ targets = [], links = [], width, pointsPerUnit }) => {
    for (const link of links)
      pdf.goTo(leftOf(link), topOf(link), link.width, link.height, link.anchor);
    for (const { anchor, y, heading } of targets) {
      const place = { top: y * pointsPerUnit, left: width * pointsPerUnit };
      pdf.addNamedDestination(anchor, 'XYZ', null, place.top, null);
      if (heading?.kind === 'section') section = pdf.outline.addItem(heading.text, place);
      else if (heading) (section ?? pdf.outline).addItem(heading.text, place);
    }
  };
}

/** Vector pages, whose text is real text in fonts that the file holds. `turnPage` is awaited before each. */
export async function pagesPdf(
  pages: readonly LinkedPage[],
  { title, author }: { title: string; author?: string },
  readFont: FontReader,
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

  const lettering = await Lettering.of(pages, readFont);
  checkLetters(pages, 'PDF', (text) => lettering.missingIn(text));

  const info = { Title: title, ...(author && { Author: author }), Creator: 'Plyscope' };
  const pdf = new PDFDocument({ autoFirstPage: false, font: null, lang: 'en', info });
  const bytes = toBytes(pdf);
  for (const name of lettering.files.keys()) pdf.registerFont(name, lettering.font(name));
  const addLinks = linkerFor(pdf);
  for (const [index, page] of pages.entries()) {
    const { width, height, pointsPerUnit, shapes } = page;
    await turnPage(index);
    pdf.addPage({ size: [width * pointsPerUnit, height * pointsPerUnit], margin: 0 });
    pdf.scale(pointsPerUnit).lineJoin('round');
    addLinks(page);
    for (const shape of shapes) drawShape(pdf, shape, lettering);
  }
  pdf.end();
  return bytes;
}
