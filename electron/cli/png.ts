// The command line has no canvas, so resvg draws its PNGs. It is large, so import this file only on demand.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import wasmUrl from '@resvg/resvg-wasm/index_bg.wasm?url&inline';
import type { Graphic } from '../../shared/figure/shapes';
import { graphicSvg } from '../../shared/figure/svg';
import { readFont } from './fonts';

const ready = initWasm(Buffer.from(wasmUrl.slice(wasmUrl.indexOf(',') + 1), 'base64'));

export async function renderWithResvg(graphic: Graphic, zoom: number): Promise<Uint8Array> {
  await ready;
  const fontBuffers = await Promise.all([readFont('regular'), readFont('bold')]);
  const renderer = new Resvg(graphicSvg(graphic, zoom), { font: { fontBuffers } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
