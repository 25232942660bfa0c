import type { Point, Rect, Size } from '../geometry';
import type { PathStep } from '../shapes';
import { isStrip } from './board/layout';
import type { DrawnPicture, PicturePart } from './drawing';
import type { Picture } from './picture';

const MAX_ZOOM = 5.5;
const MAX_TEXT_ZOOM = 1.6;

/** A picture, enlarged to stand in the middle of some room. */
export interface FittedPicture {
  picture: Picture;
  drawing: DrawnPicture;
  room: Size;
  zoom: number;
  corner: Point;
}

/** The margins for marks depend only on the kind of picture, so that it stays put from move to move. */
export function fitPicture(picture: Picture, drawing: DrawnPicture, room: Size): FittedPicture {
  const isOneRow = picture.kind === 'board' && isStrip(picture);
  const hasGrooves =
    picture.kind === 'cake' || (picture.kind === 'bar' && picture.played === 'breaks');
  const [above, below] = picture.kind === 'hands' ? [100, 40] : isOneRow ? [70, 30] : [24, 24];
  const beside = hasGrooves ? 48 : 16;
  const fit = Math.min(
    picture.kind === 'text' ? MAX_TEXT_ZOOM : MAX_ZOOM,
    (room.width - 2 * beside) / drawing.width,
    (room.height - above - below) / drawing.height,
  );
  const zoom = Math.max(0.2, fit);
  const corner = {
    x: (room.width - zoom * drawing.width) / 2,
    y: (room.height + above - below - zoom * drawing.height) / 2,
  };
  return { picture, drawing, room, zoom, corner };
}

export function placed({ zoom, corner }: FittedPicture, { x, y, width, height }: Rect): Rect {
  return {
    x: corner.x + x * zoom,
    y: corner.y + y * zoom,
    width: width * zoom,
    height: height * zoom,
  };
}

/** The picture's parts, where they stand in the room. */
export function placedParts(fitted: FittedPicture): PicturePart[] {
  const at = (point: Point): Point => placed(fitted, { ...point, width: 0, height: 0 });
  const placeStep = (step: PathStep): PathStep =>
    step.kind === 'curve'
      ? { ...step, to: at(step.to), controls: [at(step.controls[0]), at(step.controls[1])] }
      : { ...step, to: at(step.to) };
  return fitted.drawing.parts.map((part) => ({
    ...part,
    ...placed(fitted, part),
    radius: part.radius && part.radius * fitted.zoom,
    steps: part.steps?.map(placeStep),
    takes: part.takes?.map((rect) => placed(fitted, rect)),
  }));
}
