import { Cache } from '../../../shared/core/memoize';
import type { PngTools } from '../../../shared/document/writers/png';
import { FONT_FAMILY, type FontName } from '../../../shared/figure/font';
import type { Graphic } from '../../../shared/figure/shapes';
import { graphicSvg, svgUrl } from '../../../shared/figure/svg';

async function readFont(name: FontName): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(`fonts/${name}.ttf`);
  if (!response.ok) throw new Error(`The font file ${name}.ttf could not be read.`);
  return new Uint8Array(await response.arrayBuffer());
}

async function fontFace(name: FontName, weight: number): Promise<string> {
  const file = await readFont(name);
  const base64 = btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:Inter;font-weight:${weight};src:url(data:font/ttf;base64,${base64})}`;
}

/** Writing a font in base 64 takes longer than drawing most pages, so it is done once. */
let faces: string[] | undefined;

async function renderOnCanvas(graphic: Graphic, zoom: number): Promise<Uint8Array<ArrayBuffer>> {
  // An SVG that is drawn as an image cannot use the page's fonts.
  faces ??= await Promise.all([fontFace('regular', 400), fontFace('bold', 600)]);
  const svg = graphicSvg(graphic, zoom, `<style>${faces.join('')}</style>`);
  const image = new Image();
  image.src = svgUrl(svg);
  await image.decode();

  const canvas = new OffscreenCanvas(
    Math.round(graphic.width * zoom),
    Math.round(graphic.height * zoom),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}

/** Unicode will never give this a meaning, so it is drawn as the box that stands for a missing letter. */
const NO_CHARACTER = '\u{10ffff}';
const SAMPLE_SIZE = 24;

function pixelsOf(character: string): string {
  const side = 2 * SAMPLE_SIZE;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!context) return '';
  context.font = `${SAMPLE_SIZE}px ${FONT_FAMILY}`;
  context.fillText(character, SAMPLE_SIZE / 2, SAMPLE_SIZE * 1.5);
  return context.getImageData(0, 0, side, side).data.join();
}

const drawable = new Cache<string, boolean>();

function systemHas(character: string): boolean {
  return drawable.get(character, () => pixelsOf(character) !== pixelsOf(NO_CHARACTER));
}

/** The window draws a PNG on a canvas, where the system's fonts fill in for any letter that ours lack. */
export const WINDOW_TOOLS: PngTools = { renderPng: renderOnCanvas, readFont, systemHas };
