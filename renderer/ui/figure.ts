import type { Figure } from '../../shared/figure/figure';
import { svgUrl } from '../../shared/figure/markup';
import { NODE_FONT } from '../../shared/figure/metrics';
import type { Environment } from '../core/environment';
import { saveBlob } from '../core/transport';
import { copyImage } from './clipboard';

/** Canvases fail silently not far past these. */
export const MAX_PIXELS = 32_000_000;
const LONGEST_SIDE = 16_384;
/** A4 in points, less margins of 15 mm. */
const PAGE_SHORT = 510;
const PAGE_LONG = 757;

/** The wanted scale, or the largest that a canvas can hold. */
export function possibleScale({ width, height }: Figure, wanted: number): number {
  return Math.min(
    wanted,
    Math.sqrt(MAX_PIXELS / width / height),
    LONGEST_SIDE / Math.max(width, height),
  );
}

export function pixelSize({ width, height }: Figure, scale: number): [number, number] {
  return [Math.floor(width * scale), Math.floor(height * scale)];
}

/** How large the labels are when the figure fills a page, turned whichever way suits it. */
export function pointsOnA4({ width, height }: Figure): number {
  return (
    NODE_FONT * Math.min(PAGE_LONG / Math.max(width, height), PAGE_SHORT / Math.min(width, height))
  );
}

export function imageUrl({ svg }: Figure): string {
  return svgUrl(svg);
}

async function rasterise(figure: Figure, scale: number): Promise<Blob> {
  const image = new Image();
  image.src = imageUrl(figure);
  await image.decode();
  const canvas = new OffscreenCanvas(...pixelSize(figure, possibleScale(figure, scale)));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** As SVG or PNG, by the name's ending. */
export async function saveFigure(
  { host, notices }: Environment,
  figure: Figure,
  name: string,
  scale = 2,
): Promise<void> {
  const blob = name.endsWith('.svg')
    ? new Blob([figure.svg], { type: 'image/svg+xml' })
    : await rasterise(figure, scale);
  notices.saved(await saveBlob(host, blob, name));
}

export function copyFigure(environment: Environment, figure: Figure, scale = 2): Promise<void> {
  return copyImage(environment, rasterise(figure, scale));
}
