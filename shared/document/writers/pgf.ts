// A figure in the system layer of PGF, on which TikZ is built. TeX then has no paths or options to
// parse, and sets a report of thousands of shapes several times faster than from TikZ.
import { leftOf, topOf, type Point, type Rect } from '../../figure/geometry';
import {
  baselineOf,
  type Label,
  type Paint,
  type Path,
  type PathStep,
  type Rectangle,
  type Shape,
  type ShapeGroup,
} from '../../figure/shapes';
import type { Page } from '../typeset';
import { checkPictureSize, FONT, labelLatex, labelScale, number, tooManyCells } from './tikz';

/** What the pictures need in the preamble. Lengths are bare numbers, and y runs down the page. */
export const PGF_COMMANDS = String.raw`% The commands that the figures are drawn with.
\makeatletter
\def\plyBegin{\pgfsys@beginscope}
\def\plyEnd{\pgfsys@endscope}
\def\plyMatrix(#1,#2,#3,#4)(#5,#6){\pgfsys@transformcm{#1}{#2}{#3}{#4}{#5bp}{#6bp}}
\def\plyInk(#1,#2,#3){\pgfsys@color@rgb@fill{#1}{#2}{#3}}
\def\plyPen(#1,#2,#3)#4{\pgfsys@color@rgb@stroke{#1}{#2}{#3}\pgfsys@setlinewidth{#4bp}}
\def\plyMove(#1,#2){\pgfsys@moveto{#1bp}{#2bp}}
\def\plyLine(#1,#2){\pgfsys@lineto{#1bp}{#2bp}}
\def\plyCurve(#1,#2)(#3,#4)(#5,#6){\pgfsys@curveto{#1bp}{#2bp}{#3bp}{#4bp}{#5bp}{#6bp}}
\def\plyRect(#1,#2)(#3,#4){\pgfsys@rect{#1bp}{#2bp}{#3bp}{#4bp}}
% Across and then down: the near side, its corner's control and end, and the same for the far side.
\def\plyRound(#1,#2,#3,#4,#5,#6){\def\ply@down(##1,##2,##3,##4,##5,##6){%
  \plyMove(#3,##1)\plyLine(#4,##1)\plyCurve(#5,##1)(#6,##2)(#6,##3)%
  \plyLine(#6,##4)\plyCurve(#6,##5)(#5,##6)(#4,##6)%
  \plyLine(#3,##6)\plyCurve(#2,##6)(#1,##5)(#1,##4)%
  \plyLine(#1,##3)\plyCurve(#1,##2)(#2,##1)(#3,##1)\plyClose}\ply@down}
\def\plyClose{\pgfsys@closepath}
\def\plyFill{\pgfsys@fill}
\def\plyStroke{\pgfsys@stroke}
\def\plyBoth{\pgfsys@fillstroke}
\def\plyClip{\pgfsys@clipnext\pgfsys@discardpath}
\def\plyOpacity#1{\pgfsys@fill@opacity{#1}\pgfsys@stroke@opacity{#1}}
% A label's place, its scale, which part of it stands there, and its text.
\newbox\ply@label
\def\plyFont{${FONT}\edef\ply@font{\the\font}}
\def\plyText(#1,#2)#3#4#5{\setbox\ply@label\hbox{\let\selectfont\pgf@selectfontorig\ply@font\makebox[0pt][#4]{#5}}%
  \plyBegin\plyMatrix(#3,0,0,-#3)(#1,#2)\pgfqbox\ply@label\plyEnd}
\makeatother`;

/** A quarter of a circle is a curve whose controls lie this share of the radius from the corner. */
const CORNER_CONTROL = 0.4477;

function tuple(values: readonly number[], digits?: number): string {
  return `(${values.map((value) => number(value, digits)).join(',')})`;
}

function pair({ x, y }: Point): string {
  return tuple([x, y]);
}

function rgb(colour: string): string {
  const channels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16) / 255);
  return tuple(channels, 3);
}

function rectPgf(rect: Rect): string {
  return `\\plyRect${tuple([leftOf(rect), topOf(rect)])}${tuple([rect.width, rect.height])}`;
}

function rectanglePgf(shape: Rectangle): string {
  const { radius } = shape;
  if (radius <= 0) return rectPgf(shape);
  const control = radius * CORNER_CONTROL;
  const stops = (near: number, length: number): string => {
    const far = near + length;
    return tuple([near, near + control, near + radius, far - radius, far - control, far]);
  };
  return `\\plyRound${stops(leftOf(shape), shape.width)}${stops(topOf(shape), shape.height)}`;
}

function stepPgf(step: PathStep): string {
  if (step.kind === 'curve') return `\\plyCurve${[...step.controls, step.to].map(pair).join('')}`;
  return `${step.kind === 'line' ? '\\plyLine' : '\\plyMove'}${pair(step.to)}`;
}

function pathPgf({ steps, closed }: Path): string {
  // TeX reads only so much in one line.
  const gap = steps.length > 40 ? '\n' : '';
  return steps.map(stepPgf).join(gap) + (closed ? '\\plyClose' : '');
}

function paintedLines(paint: Paint, path: string): string[] {
  const { fill, stroke, strokeWidth = 1, dash = [], roundEnds, opacity = 1 } = paint;
  if ((!fill && !stroke) || path === '') return [];
  const ink = fill ? `\\plyInk${rgb(fill)}` : '';
  const pen = stroke ? `\\plyPen${rgb(stroke)}{${number(strokeWidth)}}` : '';
  const finish = fill && stroke ? '\\plyBoth' : fill ? '\\plyFill' : '\\plyStroke';
  const drawing = ink + pen + path + finish;

  // Every shape sets its own colours, so only these settings must be undone after it.
  let settings = '';
  if (dash.length > 0) {
    const pairs = dash.length % 2 === 0 ? dash : [...dash, ...dash];
    settings += `\\pgfsetdash{${pairs.map((length) => `{${number(length)}bp}`).join('')}}{0bp}`;
  }
  if (roundEnds) settings += '\\pgfsetroundcap';
  if (opacity < 1) settings += `\\plyOpacity{${number(opacity)}}`;
  return [settings === '' ? drawing : `\\plyBegin${settings}${drawing}\\plyEnd`];
}

function labelPgf(shape: Label): string {
  const { x, size, colour, align = 'middle' } = shape;
  const side = { start: 'l', middle: 'c', end: 'r' }[align];
  const place = pair({ x, y: baselineOf(shape) });
  return `\\plyInk${rgb(colour)}\\plyText${place}{${labelScale(size)}}${side}{${labelLatex(shape)}}`;
}

function groupLines(shape: ShapeGroup): string[] {
  const { scale = 1, degrees = 0, mirrored, clip, shapes } = shape;
  const cosine = scale * Math.cos((degrees * Math.PI) / 180);
  const sine = scale * Math.sin((degrees * Math.PI) / 180);
  const flip = mirrored ? -1 : 1;
  const matrix = tuple([flip * cosine, flip * sine, -sine, cosine], 4);
  const clipping = clip ? `${rectPgf(clip)}\\plyClip` : '';
  const open = `\\plyBegin\\plyMatrix${matrix}${pair(shape)}${clipping}`;
  return [open, ...shapes.flatMap(shapeLines), '\\plyEnd'];
}

function shapeLines(shape: Shape): string[] {
  switch (shape.kind) {
    case 'rectangle':
      return paintedLines(shape, rectanglePgf(shape));
    case 'path':
      return paintedLines(shape, pathPgf(shape));
    case 'label':
      return [labelPgf(shape)];
    case 'group':
      return groupLines(shape);
    case 'bitmap':
      throw tooManyCells();
  }
}

/** One picture of the page's true size. It needs the package pgf, and `PGF_COMMANDS`. */
export function pagePgf(page: Page): string {
  const { width, height, pointsPerUnit, shapes } = page;
  const lines = shapes.flatMap(shapeLines);
  checkPictureSize(page, lines.length);
  // A hair is left off the right, so that a figure of the text's width is not judged too wide for it.
  const right = number(width * pointsPerUnit - 0.1);
  const top = number(height * pointsPerUnit);
  const unit = number(pointsPerUnit, 4);
  return [
    '{\\plyFont\\begin{pgfpicture}',
    `\\pgfpathrectangle{\\pgfpointorigin}{\\pgfqpoint{${right}bp}{${top}bp}}\\pgfusepath{use as bounding box}`,
    `\\pgfsetroundjoin\\plyMatrix(${unit},0,0,-${unit})(0,${top})`,
    ...lines,
    // The sign keeps the line's end from being set as a space.
    '\\end{pgfpicture}}%\n',
  ].join('\n');
}
