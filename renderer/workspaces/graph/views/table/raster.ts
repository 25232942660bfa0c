import type { SizeGrid } from '../../../../../shared/values/views/heat-map';

/** Some readers smooth an image as they enlarge it, so each cell is given several pixels. */
const MIN_SIDE = 1000;

/** A PNG's data address. The colours are written #rrggbb. */
export function rasterise({ size, cells }: SizeGrid, colours: string[]): string {
  const channels = colours.map((colour) =>
    [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)),
  );
  const image = new ImageData(size, size);
  image.data.fill(255);
  cells.forEach((value, index) => {
    const row = size - 1 - Math.floor(index / size);
    image.data.set(channels[value], 4 * (row * size + (index % size)));
  });
  const small = new OffscreenCanvas(size, size);
  small.getContext('2d')?.putImageData(image, 0, 0);
  const side = size * Math.ceil(MIN_SIDE / size);
  const canvas = document.createElement('canvas');
  canvas.width = side;
  canvas.height = side;
  const context = canvas.getContext('2d');
  if (context) {
    context.imageSmoothingEnabled = false;
    context.drawImage(small, 0, 0, side, side);
  }
  return canvas.toDataURL();
}
