import type { Core } from 'cytoscape';
import { FONT_FAMILY } from '../../shared/figure/font';
import type { Palette } from '../../shared/figure/palette';
import type { Box } from '../../shared/figure/scene';
import { PicturePainter } from './picture-painter';
import type { Overlay } from './renderer-tuning';

/** From this zoom on, a node that was laid out for its text has room for its picture too. */
const CLOSE_ZOOM = 2;
/** In a close-up: the size of the text, which is then 13 px or more, and the rim round the picture. */
const CLOSE_FONT = 6.5;
const CLOSE_RIM = { x: 4.5, y: 1.5 };

/** Puts the pictures into the nodes that are in sight. */
export class NodePictures implements Overlay {
  private boxes = new Map<string, Box>();
  private painter: PicturePainter | undefined;

  constructor(private readonly cy: Core) {}

  show(boxes: Map<string, Box>, palette: Palette): void {
    this.boxes = boxes;
    if (this.painter?.palette !== palette) this.painter = new PicturePainter(palette);
    this.cy.forceRender();
  }

  beginFrame(): void {
    this.painter?.beginFrame();
  }

  hidesLabel(id: string): boolean {
    return this.cy.zoom() >= CLOSE_ZOOM && this.boxes.get(id)?.closeUp !== undefined;
  }

  paintOver(context: CanvasRenderingContext2D, id: string, ratio: number): void {
    const box = this.boxes.get(id);
    const density = this.cy.zoom() * ratio;
    if (box?.image) this.painter?.paint(context, box.image, box, density);
    else if (box && this.hidesLabel(id)) this.paintCloseUp(context, box, density);
  }

  endFrame(): void {
    if (this.painter?.isBehind) requestAnimationFrame(() => this.cy.forceRender());
  }

  /** The picture, with the text small beneath it. Both keep clear of a value beside them. */
  private paintCloseUp(context: CanvasRenderingContext2D, box: Box, density: number): void {
    const { closeUp: picture, text } = box;
    if (!picture || !text) return;
    const shift = text.shift ?? 0;
    const width = box.width + 2 * shift - 2 * CLOSE_RIM.x;
    const height = box.height - CLOSE_FONT - 2 * CLOSE_RIM.y;
    const image = { picture, width, height, drop: -CLOSE_FONT / 2 };
    this.painter?.paint(context, image, { x: box.x + shift, y: box.y }, density);
    context.save();
    context.font = `${CLOSE_FONT}px ${FONT_FAMILY}`;
    context.fillStyle = text.colour;
    context.textAlign = 'center';
    context.textBaseline = 'alphabetic';
    context.fillText(text.content, box.x + shift, box.y + box.height / 2 - 2);
    context.restore();
  }
}
