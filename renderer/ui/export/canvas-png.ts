import type { Graphic } from '../../../shared/figure/shapes';
import { graphicSvg, svgUrl } from '../../../shared/figure/svg';

/** The window draws a PNG on a canvas, where the system's fonts fill in for any letter that ours lack. */
export async function renderOnCanvas(
  graphic: Graphic,
  zoom: number,
): Promise<Uint8Array<ArrayBuffer>> {
  // An SVG that is drawn as an image cannot use the page's fonts.
  const { INTER_URLS } = await import('../../../shared/document/writers/fonts');
  const faces = Object.entries(INTER_URLS).map(
    ([weight, url]) => `@font-face{font-family:Inter;font-weight:${weight};src:url(${url})}`,
  );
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
