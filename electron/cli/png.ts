// The command line has no canvas, so resvg draws its PNGs. It is large, so import this file only on demand.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import wasmUrl from '@resvg/resvg-wasm/index_bg.wasm?url&inline';
import { bytesOfUrl, fontsFor } from '../../shared/document/writers/fonts';
import type { Graphic } from '../../shared/figure/shapes';
import { graphicSvg } from '../../shared/figure/svg';

const ready = initWasm(bytesOfUrl(wasmUrl));

export async function renderWithResvg(graphic: Graphic, zoom: number): Promise<Uint8Array> {
  await ready;
  const { regular, bold, spare } = await fontsFor([graphic]);
  const fontBuffers = spare ? [regular, bold, spare] : [regular, bold];
  const renderer = new Resvg(graphicSvg(graphic, zoom), { font: { fontBuffers } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
