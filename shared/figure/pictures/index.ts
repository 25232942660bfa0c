import type { Size } from '../geometry';
import { LIGHT, type Palette } from '../palette';
import { drawBoard } from './board';
import { drawBar, drawQueen } from './boards';
import type { DrawnPicture, PictureScale } from './drawing';
import { drawHackenbush } from './hackenbush';
import { drawHands } from './hands';
import { drawHeaps } from './heaps';
import { moveMarks } from './move-marks';
import { drawCake, drawDominoes } from './partizan';
import type { Picture } from './picture';
import { drawPits } from './pits';
import { drawSum, drawText, markedParts } from './sums';

function drawPosition(picture: Picture, scale: PictureScale, palette: Palette): DrawnPicture {
  switch (picture.kind) {
    case 'hands':
      return drawHands(picture, scale, palette);
    case 'heaps':
      return drawHeaps(picture, scale, palette);
    case 'bar':
      return drawBar(picture, scale, palette);
    case 'queen':
      return drawQueen(picture, scale, palette);
    case 'bush':
      return drawHackenbush(picture, scale, palette);
    case 'cake':
      return drawCake(picture, scale, palette);
    case 'dominoes':
      return drawDominoes(picture, scale, palette);
    case 'board':
      return drawBoard(picture, scale, palette);
    case 'pits':
      return drawPits(picture, scale, palette);
    case 'text':
      return drawText(picture, scale, palette);
    case 'sum':
      return drawSum(
        markedParts(picture).map((part) => drawPicture(part, 'small', palette)),
        scale,
        palette,
      );
  }
}

export function drawPicture(picture: Picture, scale: PictureScale, palette: Palette): DrawnPicture {
  const drawn = drawPosition(picture, scale, palette);
  // The parts of a sum have marked their own moves.
  if (picture.kind === 'sum') return drawn;
  return { ...drawn, shapes: [...drawn.shapes, ...moveMarks(picture, drawn, scale, palette)] };
}

export function pictureSize(
  picture: Picture,
  scale: PictureScale,
): Size & Pick<DrawnPicture, 'isTooLarge'> {
  return drawPosition(picture, scale, LIGHT);
}
