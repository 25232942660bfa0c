import { element, escapeXml } from '../../figure/markup';
import { rectBetween } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import { rectangle, type Graphic } from '../../figure/shapes';
import { graphicSvg } from '../../figure/svg';
import { POINTS_PER_PIXEL } from '../places';
import type { Page } from '../typeset';

export function onWhite({ width, height, shapes }: Graphic): Graphic {
  const paper = rectangle(rectBetween(0, 0, width, height), { fill: LIGHT.paper });
  return { width, height, shapes: [paper, ...shapes] };
}

/** An SVG document that has the page's true size. */
export function pageSvg(page: Page, title: string): string {
  const head = title === '' ? '' : element('title', {}, escapeXml(title));
  return graphicSvg(onWhite(page), page.pointsPerUnit / POINTS_PER_PIXEL, head);
}
