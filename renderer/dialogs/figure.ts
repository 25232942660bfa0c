import { composeFigure, type Figure } from '../../shared/view/figure';
import { legendOf } from '../../shared/view/highlights';
import { svgUrl } from '../../shared/view/markup';
import { overlap } from '../../shared/view/metrics';
import { leftOutOf } from '../../shared/view/painter';
import { LIGHT } from '../../shared/view/palette';
import type { Rect } from '../../shared/view/types';
import { FONT_RULE } from '../font';
import type { Explorer } from '../state/explorer.svelte';

/** Canvases fail silently not far past these. */
export const MOST_PIXELS = 32_000_000;
const LONGEST_SIDE = 16_384;

/** The view on screen, on white, with its rules and legend. */
export function figureOf(
  explorer: Explorer,
  visible: Rect | null,
  withWalk: boolean,
): Figure | null {
  const { painter, overview, features } = explorer;
  if (!painter) return null;
  const { view } = painter;
  const marks = withWalk ? explorer.marks : { ...explorer.marks, walked: [], chosen: undefined };
  const legend = features ? legendOf(features, view.colouring) : [];
  const from = overview.from === null ? '' : ` Solved from ${overview.from}.`;
  return composeFigure({
    view,
    scene: painter.paint(marks, LIGHT),
    title: `${overview.title}. ${overview.verdict}`,
    notes: [overview.words + from, leftOutOf(view)].filter(Boolean),
    legend: legend.filter(({ highlight }) => marks.highlights[highlight]),
    crop: (visible && overlap(visible, view.bounds)) ?? view.bounds,
  });
}

/** The wanted scale, or the largest that a canvas can hold. */
export function possibleScale({ width, height }: Figure, wanted: number): number {
  return Math.min(
    wanted,
    Math.sqrt(MOST_PIXELS / width / height),
    LONGEST_SIDE / Math.max(width, height),
  );
}

export function pixelSize({ width, height }: Figure, scale: number): [number, number] {
  return [Math.floor(width * scale), Math.floor(height * scale)];
}

export function imageUrl({ svg }: Figure): string {
  return svgUrl(svg.replace('>', `><style>${FONT_RULE}</style>`));
}

export async function rasterise(figure: Figure, scale: number): Promise<Blob> {
  const image = new Image();
  image.src = imageUrl(figure);
  await image.decode();
  const canvas = new OffscreenCanvas(...pixelSize(figure, scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
