// The programs that draw a PNG are given only Inter. A label that needs more reaches them as the
// outlines of its letters, set just as in a PDF.
import type { Glyph } from 'fontkit';
import { hasCharacter } from '../../figure/font';
import type { Point } from '../../figure/geometry';
import {
  baselineOf,
  labelsIn,
  pathShape,
  quadraticStep,
  type Graphic,
  type Label,
  type PathStep,
  type Shape,
} from '../../figure/shapes';
import type { FontReader, Lettering, FontRun } from './lettering';
import { checkLetters } from './missing-letter';

export interface FontSources {
  readFont: FontReader;
  /** In the window, whether the system's fonts can draw a character. They fill in for ours. */
  systemHas?: (character: string) => boolean;
}

function isInInter(text: string): boolean {
  return Array.from(text).every((character) => hasCharacter('regular', character));
}

/** `place` takes a point from the glyph's own units to the page. */
export function glyphSteps(glyph: Glyph, place: (x: number, y: number) => Point): PathStep[] {
  const steps: PathStep[] = [];
  let start = place(0, 0);
  for (const { command, args } of glyph.path.commands) {
    const point = (index: number): Point => place(args[2 * index], args[2 * index + 1]);
    if (command === 'moveTo') {
      start = point(0);
      steps.push({ kind: 'move', to: start });
    } else if (command === 'quadraticCurveTo') {
      steps.push(quadraticStep(steps[steps.length - 1].to, point(0), point(1)));
    } else if (command === 'bezierCurveTo') {
      steps.push({ kind: 'curve', controls: [point(0), point(1)], to: point(2) });
    } else {
      steps.push({ kind: 'line', to: command === 'lineTo' ? point(0) : start });
    }
  }
  return steps;
}

function runOutline(run: FontRun, shape: Label, lettering: Lettering): Shape {
  const { glyphs, unitsPerEm } = lettering.glyphsOf(run);
  const scale = shape.size / unitsPerEm;
  const steps: PathStep[] = [];
  let pen = 0;
  for (const [index, { xAdvance, xOffset, yOffset }] of glyphs.positions.entries()) {
    const place = (x: number, y: number): Point => ({
      x: run.x + (pen + xOffset + x) * scale,
      y: baselineOf(shape) - (yOffset + y) * scale,
    });
    steps.push(...glyphSteps(glyphs.glyphs[index], place));
    pen += xAdvance;
  }
  const thickening = run.outline > 0 ? { stroke: shape.colour, strokeWidth: run.outline } : {};
  return pathShape(steps, { fill: shape.colour, ...thickening });
}

function outlined(shapes: readonly Shape[], lettering: Lettering): Shape[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'group') return { ...shape, shapes: outlined(shape.shapes, lettering) };
    if (shape.kind !== 'label' || isInInter(shape.content)) return shape;
    // Only the system's fonts can draw it.
    if (lettering.missingIn(shape.content) !== undefined) return shape;
    return lettering.runsOf(shape).map((run) => runOutline(run, shape, lettering));
  });
}

/** The first character of a text that neither our fonts nor the system's can draw. */
export function undrawableIn(
  text: string,
  lettering: Lettering,
  systemHas: FontSources['systemHas'],
): string | undefined {
  const missing = lettering.missingIn(text);
  if (missing === undefined || !systemHas) return missing;
  return Array.from(text).find((character) => !isInInter(character) && !systemHas(character));
}

/** Gives what makes any of these pages ready to be drawn. Throws if one has a character that cannot be. */
export async function outlinerFor(
  pages: readonly Graphic[],
  { readFont, systemHas }: FontSources,
): Promise<(shapes: Shape[]) => Shape[]> {
  const needsMore = ({ shapes }: Graphic): boolean =>
    [...labelsIn(shapes)].some(({ content }) => !isInInter(content));
  if (!pages.some(needsMore)) return (shapes) => shapes;

  const { Lettering } = await import('./lettering');
  const lettering = await Lettering.of(pages, readFont);
  checkLetters(pages, 'PNG', (text) => undrawableIn(text, lettering, systemHas));
  return (shapes) => outlined(shapes, lettering);
}
