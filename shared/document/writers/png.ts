import CRC32 from 'crc-32';
import { withLinesJoined } from '../../figure/join-lines';
import type { Graphic } from '../../figure/shapes';
import type { Page } from '../typeset';
import { outlinerFor, type FontSources } from './outlines';
import { onWhite } from './page-svg';

/** Canvases fail silently not far past these. */
export const MAX_PIXELS = 32_000_000;
const LONGEST_SIDE = 16_384;

const POINTS_PER_INCH = 72;
const INCHES_PER_METRE = 39.3701;
/** A PNG begins with its signature and its header, which together have this many bytes. */
const HEADER_END = 33;

/** Makes a PNG of a graphic, with `zoom` pixels to each unit. The page and Node each have their own. */
export type PngRenderer = (graphic: Graphic, zoom: number) => Promise<Uint8Array>;

/** The wanted dots to the inch, or the most that an image of this page can have. */
export function possibleDpi({ width, height, pointsPerUnit }: Page, wanted: number): number {
  const zoom = Math.min(
    Math.sqrt(MAX_PIXELS / width / height),
    LONGEST_SIDE / Math.max(width, height),
  );
  return Math.min(wanted, Math.floor((zoom * POINTS_PER_INCH) / pointsPerUnit));
}

export function pixelsPerUnit({ pointsPerUnit }: Page, dpi: number): number {
  return (pointsPerUnit * dpi) / POINTS_PER_INCH;
}

/** Adds the chunk that tells a word processor how large the image is meant to be. */
function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  const perMetre = Math.round(dpi * INCHES_PER_METRE);
  fields.setUint32(0, 9);
  chunk.set(
    Array.from('pHYs', (letter) => letter.charCodeAt(0)),
    4,
  );
  fields.setUint32(8, perMetre);
  fields.setUint32(12, perMetre);
  // The unit is the metre.
  fields.setUint8(16, 1);
  fields.setInt32(17, CRC32.buf(chunk.subarray(4, 17)));

  const whole = new Uint8Array(png.length + chunk.length);
  whole.set(png.subarray(0, HEADER_END));
  whole.set(chunk, HEADER_END);
  whole.set(png.subarray(HEADER_END), HEADER_END + chunk.length);
  return whole;
}

export interface PngTools extends FontSources {
  renderPng: PngRenderer;
}

/** Loads the fonts that some pages need, and gives what draws any one of them. */
export async function pngWriterFor(
  pages: readonly Page[],
  wantedDpi: number,
  tools: PngTools,
): Promise<(page: Page) => Promise<Uint8Array>> {
  const outline = await outlinerFor(pages, tools);
  return async (page) => {
    const dpi = Math.max(1, possibleDpi(page, wantedDpi));
    const graphic = onWhite({ ...page, shapes: outline(withLinesJoined(page.shapes)) });
    return withResolution(await tools.renderPng(graphic, pixelsPerUnit(page, dpi)), dpi);
  };
}
