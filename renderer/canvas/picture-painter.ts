import { FONT_FAMILY } from '../../shared/figure/font';
import { leftOf, topOf, type Point } from '../../shared/figure/geometry';
import { drawImage, scaleToFit } from '../../shared/figure/node-picture';
import type { Palette } from '../../shared/figure/palette';
import type { BoxImage } from '../../shared/figure/scene';
import { baselineOf, type Paint, type Shape } from '../../shared/figure/shapes';
import { pathData } from '../../shared/figure/svg';

/** In pixels. A lower picture would only be noise. A board has more to make out than hands or heaps. */
const MIN_HEIGHT = 7;
const MIN_BOARD_HEIGHT = 14;
/** Bitmaps are made afresh each time that the zoom has grown by this factor. */
const DETAIL_STEP = 1.25;
/** In milliseconds: how much of one frame may go to making bitmaps. The rest wait for the next. */
const FRAME_ALLOWANCE = 24;
/** Where frames are slow in any case, the allowance grows to match them, up to this. */
const MAX_FRAME_ALLOWANCE = 150;
/** In pixels, of all the bitmaps that are kept. */
const MAX_KEPT_AREA = 24_000_000;

type Context = OffscreenCanvasRenderingContext2D;

function paintPath(context: Context, path: Path2D, paint: Paint): void {
  context.globalAlpha = paint.opacity ?? 1;
  if (paint.fill) {
    context.fillStyle = paint.fill;
    context.fill(path);
  }
  if (!paint.stroke) return;
  context.strokeStyle = paint.stroke;
  context.lineWidth = paint.strokeWidth ?? 1;
  context.lineCap = paint.roundEnds ? 'round' : 'butt';
  context.setLineDash([...(paint.dash ?? [])]);
  context.stroke(path);
}

/** No picture of a position has a bitmap or a clipped group. */
function paintShape(context: Context, shape: Shape): void {
  if (shape.kind === 'rectangle') {
    const path = new Path2D();
    path.roundRect(leftOf(shape), topOf(shape), shape.width, shape.height, shape.radius);
    paintPath(context, path, shape);
  } else if (shape.kind === 'path') {
    paintPath(context, new Path2D(pathData(shape.steps, shape.closed)), shape);
  } else if (shape.kind === 'label') {
    const { align = 'middle' } = shape;
    context.globalAlpha = 1;
    context.fillStyle = shape.colour;
    context.font = `${shape.bold ? 600 : 400} ${shape.size}px ${FONT_FAMILY}`;
    context.textAlign = align === 'middle' ? 'center' : align;
    context.fillText(shape.content, shape.x, baselineOf(shape));
  } else if (shape.kind === 'group') {
    const { x, y, scale = 1, degrees = 0, mirrored } = shape;
    context.save();
    context.translate(x, y);
    context.rotate((degrees * Math.PI) / 180);
    context.scale(mirrored ? -scale : scale, scale);
    for (const each of shape.shapes) paintShape(context, each);
    context.restore();
  }
}

interface Bitmap {
  pixels: OffscreenCanvas;
  /** Its pixels to one unit of the scene. */
  detail: number;
  ground: string | undefined;
}

function bitmapOf(image: BoxImage, palette: Palette, detail: number): Bitmap {
  const drawn = drawImage(image, palette);
  const zoom = scaleToFit(drawn, image) * detail;
  // A pixel is spare on each side, for lines that run along the picture's edge.
  const pixels = new OffscreenCanvas(
    Math.ceil(drawn.width * zoom) + 2,
    Math.ceil(drawn.height * zoom) + 2,
  );
  const context = pixels.getContext('2d');
  if (context) {
    context.lineJoin = 'round';
    const x = (pixels.width - drawn.width * zoom) / 2;
    const y = (pixels.height - drawn.height * zoom) / 2;
    paintShape(context, { kind: 'group', shapes: drawn.shapes, x, y, scale: zoom });
  }
  return { pixels, detail, ground: image.ground };
}

/** Paints the pictures in a canvas's nodes. Each becomes a bitmap when it first comes into sight. */
export class PicturePainter {
  private readonly bitmaps = new Map<BoxImage['picture'], Bitmap>();
  private keptArea = 0;
  private timeSpent = 0;
  private allowance = FRAME_ALLOWANCE;
  private frameBegan = 0;
  /** Whether the last frame left pictures unmade. */
  isBehind = false;

  constructor(readonly palette: Palette) {}

  beginFrame(): void {
    const now = performance.now();
    const otherWork = this.isBehind ? now - this.frameBegan - this.timeSpent : 0;
    this.allowance = Math.min(MAX_FRAME_ALLOWANCE, Math.max(FRAME_ALLOWANCE, otherWork));
    this.frameBegan = now;
    this.timeSpent = 0;
    this.isBehind = false;
    if (this.keptArea <= MAX_KEPT_AREA) return;
    this.bitmaps.clear();
    this.keptArea = 0;
  }

  /** `density` is the screen's pixels to one unit of the scene. */
  paint(context: CanvasRenderingContext2D, image: BoxImage, at: Point, density: number): void {
    const least = image.picture.kind === 'board' ? MIN_BOARD_HEIGHT : MIN_HEIGHT;
    if (image.height * density < least) return;
    const detail = DETAIL_STEP ** Math.ceil(Math.log(density) / Math.log(DETAIL_STEP));
    const bitmap = this.bitmapFor(image, detail);
    if (!bitmap) return;
    const width = bitmap.pixels.width / bitmap.detail;
    const height = bitmap.pixels.height / bitmap.detail;
    const top = at.y + image.drop - height / 2;
    context.drawImage(bitmap.pixels, at.x - width / 2, top, width, height);
  }

  /** While time is short, one that was made for another zoom stands in. */
  private bitmapFor(image: BoxImage, detail: number): Bitmap | undefined {
    const known = this.bitmaps.get(image.picture);
    const isTintedAlike = known?.ground === image.ground;
    if (isTintedAlike && known?.detail === detail) return known;
    if (this.timeSpent > this.allowance) {
      this.isBehind = true;
      return isTintedAlike ? known : undefined;
    }
    const start = performance.now();
    const made = bitmapOf(image, this.palette, detail);
    this.timeSpent += performance.now() - start;
    this.bitmaps.set(image.picture, made);
    this.keptArea += areaOf(made) - (known ? areaOf(known) : 0);
    return made;
  }
}

function areaOf({ pixels }: Bitmap): number {
  return pixels.width * pixels.height;
}
