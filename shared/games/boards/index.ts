import { hareAndHounds, muTorere, pongHauKi } from './blocking';
import { dotsAndBoxes, sim } from './lines';
import { dodgem, hex, hexapawn } from './races';
import { morris, notakto } from './rows';

export const BOARD_GAMES = [
  notakto,
  morris,
  pongHauKi,
  muTorere,
  hexapawn,
  dodgem,
  hareAndHounds,
  hex,
  sim,
  dotsAndBoxes,
];
