// An SVG for a program that has none of our fonts. Each letter is drawn once, and placed where it is used.
import type { Glyph } from 'fontkit';
import type { FontName } from '../../figure/font';
import { element } from '../../figure/markup';
import { baselineOf, type Label } from '../../figure/shapes';
import { graphicSvg, labelSvg, pathData } from '../../figure/svg';
import { POINTS_PER_PIXEL } from '../places';
import type { Page } from '../typeset';
import type { FontRun, Lettering } from './lettering';
import { glyphSteps } from './outlines';
import { onWhite } from './page-svg';

export function outlinedSvg(page: Page, lettering: Lettering): string {
  const definitions = new Map<string, string>();

  function linkTo(glyph: Glyph, font: FontName): string {
    const id = `${font}-${glyph.id}`;
    if (!definitions.has(id)) {
      const steps = glyphSteps(glyph, (x, y) => ({ x, y: -y }));
      definitions.set(id, element('path', { id, d: pathData(steps) }));
    }
    return `#${id}`;
  }

  function runSvg(run: FontRun, shape: Label): string {
    const { glyphs, unitsPerEm } = lettering.glyphsOf(run);
    let letters = '';
    let pen = 0;
    for (const [index, { xAdvance, xOffset, yOffset }] of glyphs.positions.entries()) {
      const glyph = glyphs.glyphs[index];
      const place = { x: pen + xOffset, y: -yOffset || undefined };
      if (glyph.path.commands.length > 0)
        letters += element('use', { 'xlink:href': linkTo(glyph, run.font), ...place });
      pen += xAdvance;
    }
    const scale = shape.size / unitsPerEm;
    const origin = `${run.x.toFixed(2)},${baselineOf(shape).toFixed(2)}`;
    const transform = `translate(${origin}) scale(${scale.toPrecision(5)})`;
    const thickening = { stroke: shape.colour, 'stroke-width': run.outline / scale };
    const paint = { fill: shape.colour, ...(run.outline > 0 && thickening) };
    return element('g', { transform, ...paint }, letters);
  }

  function writeLabel(shape: Label): string {
    // Only the reader's own fonts can draw it.
    if (lettering.missingIn(shape.content) !== undefined) return labelSvg(shape);
    return lettering
      .runsOf(shape)
      .map((run) => runSvg(run, shape))
      .join('');
  }

  const svg = graphicSvg(onWhite(page), page.pointsPerUnit / POINTS_PER_PIXEL, '', writeLabel);
  const defs = element('defs', {}, [...definitions.values()].join('\n'));
  // The letters are known only once all is written. They go at the start, after the opening tag.
  return svg.replace('>', ` xmlns:xlink="http://www.w3.org/1999/xlink">${defs}`);
}
