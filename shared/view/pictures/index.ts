import type { Picture } from '../../model/picture';
import { LIGHT, type Palette } from '../palette';
import type { Drawing, PictureScale, Size } from './drawing';
import { drawHands } from './hands';

export function drawPicture(picture: Picture, scale: PictureScale, palette: Palette): Drawing {
  return drawHands(picture, scale, palette);
}

export function pictureSize(picture: Picture, scale: PictureScale): Size {
  return drawPicture(picture, scale, LIGHT);
}
