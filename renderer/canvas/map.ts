import type { Point, Rect } from '../../shared/figure/geometry';
import { LAYER, type Scene } from '../../shared/figure/scene';
import { LINE_STYLES } from '../../shared/figure/styles';

/** A whole view stretched to a size, so that even a very tall tree uses the width. */
export class ViewMap {
  constructor(
    private readonly bounds: Rect,
    readonly width: number,
    readonly height: number,
  ) {}

  toMap({ x, y }: Point): Point {
    const { bounds, width, height } = this;
    return {
      x: ((x - bounds.x) / bounds.width + 0.5) * width,
      y: ((y - bounds.y) / bounds.height + 0.5) * height,
    };
  }

  toView({ x, y }: Point): Point {
    const { bounds, width, height } = this;
    return {
      x: bounds.x + (x / width - 0.5) * bounds.width,
      y: bounds.y + (y / height - 0.5) * bounds.height,
    };
  }

  place(rect: Rect, least = 1): [left: number, top: number, width: number, height: number] {
    const { x, y } = this.toMap(rect);
    const width = Math.max(least, (rect.width / this.bounds.width) * this.width);
    const height = Math.max(least, (rect.height / this.bounds.height) * this.height);
    return [x - width / 2, y - height / 2, width, height];
  }

  /** The nodes and, if `detailed`, the edges and highlights between them. */
  draw(canvas: HTMLCanvasElement, { boxes, arrows, palette }: Scene, detailed: boolean): void {
    const detail = Math.max(2, devicePixelRatio);
    canvas.width = this.width * detail;
    canvas.height = this.height * detail;
    const context = canvas.getContext('2d');
    if (!context) return;
    context.scale(detail, detail);
    const byId = new Map(boxes.map((box) => [box.id, box]));
    const drawLines = (highlighted: boolean): void => {
      for (const { from, to, kind, route } of detailed ? arrows : []) {
        const a = byId.get(from);
        const b = byId.get(to);
        if (!a || !b || (kind !== 'branch') !== highlighted) continue;
        const start = this.toMap(a);
        const end = this.toMap(b);
        const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
        const bend =
          route === 'down' ? `V${middle.y}H${end.x}V${end.y}` : `H${middle.x}V${end.y}H${end.x}`;
        const { colour, width, dash, opacity } = LINE_STYLES[kind];
        context.strokeStyle = palette[colour];
        context.lineWidth = highlighted ? width : 0.5;
        context.globalAlpha = opacity;
        context.setLineDash([...dash]);
        context.stroke(new Path2D(`M${start.x},${start.y}${bend}`));
      }
      context.globalAlpha = 1;
    };
    drawLines(false);
    for (const box of boxes) {
      if (box.shape === 'none' || box.layer === LAYER.badge) continue;
      context.fillStyle = box.stroke;
      context.fillRect(...this.place(box, box.layer === LAYER.halo ? 6 : detailed ? 1.8 : 1));
    }
    drawLines(true);
  }
}
