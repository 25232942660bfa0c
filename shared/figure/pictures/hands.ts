import { formatList, pluralise } from '../../core/text';
import { element } from '../markup';
import type { Palette } from '../palette';
import { pictureText, type Drawing, type Part, type PictureScale } from './drawing';
import { cellPart, type HandsPicture } from './picture';

const HAND_WIDTH = 60;
const HAND_HEIGHT = 80;
const PLAYER_GAP = 26;
const MAX_HANDS_ACROSS = 6;
const MAX_STICKS = 12;

/** From the forefinger outward: where each stands, how far it reaches, and how it leans. */
const FINGERS = [
  { x: 14.5, top: 8, lean: -7 },
  { x: 24.5, top: 3, lean: -1 },
  { x: 34.5, top: 7, lean: 5 },
  { x: 44.5, top: 17, lean: 12 },
];

function capsule(x: number, top: number, bottom: number, width: number, lean: number): string {
  const transform = `rotate(${lean} ${x} ${bottom})`;
  return element('rect', {
    x: x - width / 2,
    y: top,
    width,
    height: bottom - top,
    rx: width / 2,
    transform,
  });
}

const PALM = element('path', {
  d: 'M9.5 44q0-4 4-4h32q4 0 4 4v14q0 10-7 14v6h-25v-6q-8-4-8-14z',
});

/** Drawn twice, outlined and then filled alone, so that overlapping shapes read as one. */
function mergeShapes(shapes: string): string {
  return element('g', { 'stroke-width': 3.4 }, shapes) + element('g', { stroke: 'none' }, shapes);
}

function fingersShape(count: number): string {
  const raised = FINGERS.slice(0, count).map(({ x, top, lean }) => capsule(x, top, 50, 8.6, lean));
  const thumb = count === 5 ? capsule(16, 34, 66, 9.5, -27) : capsule(13.5, 43, 66, 9.5, -10);
  const folded = FINGERS.slice(count).map(({ x }) => capsule(x, 33, 48, 10, 0));
  return mergeShapes(raised.join('') + PALM + thumb) + folded.join('');
}

/** A cup of sticks, for counts that no hand could show. */
function sticksShape(count: number): string {
  const shown = Math.min(count, MAX_STICKS);
  const spread = Math.min(11, 58 / Math.max(1, shown - 1));
  const sticks = Array.from({ length: shown }, (_, stick) =>
    capsule(29.5, 4, 54, 3.4, (stick - (shown - 1) / 2) * spread),
  );
  const cup = element('path', { d: 'M11 42h37l-4 31q-.5 4-4.5 4h-20q-4 0-4.5-4z' });
  return element('g', { 'stroke-width': 1.1 }, sticks.join('')) + cup;
}

function drawHand(
  count: number,
  sticks: boolean,
  flipped: boolean,
  fill: string,
  palette: Palette,
): string {
  const style = { fill, stroke: palette.handLine, 'stroke-width': 1.7, 'stroke-linejoin': 'round' };
  const transform = flipped ? `matrix(-1 0 0 1 ${HAND_WIDTH - 1} 0)` : undefined;
  return element('g', { ...style, transform }, sticks ? sticksShape(count) : fingersShape(count));
}

export function drawHands(picture: HandsPicture, scale: PictureScale, palette: Palette): Drawing {
  const large = scale !== 'small';
  const { players } = picture;
  const sticks = picture.fingers > 6;
  const handCount = players[0].hands.length;
  const handsAcross = large ? Math.min(handCount, MAX_HANDS_ACROSS) : handCount;
  const largeAcross = 2 * handsAcross <= MAX_HANDS_ACROSS ? 2 : 1;
  const playersAcross = large ? largeAcross : players.length;
  const playerWidth = handsAcross * HAND_WIDTH;
  const handsHeight = Math.ceil(handCount / handsAcross) * HAND_HEIGHT;
  const width = playersAcross * (playerWidth + PLAYER_GAP) - PLAYER_GAP;
  const rows = Math.ceil(players.length / playersAcross);
  // A crowded picture is shown smaller, and its names must not shrink with it.
  const nameSize = 13 * Math.max(1, width / 276, (rows * handsHeight) / 120);
  const playerHeight = handsHeight + (large ? nameSize * 1.8 : 0);
  const parts: Part[] = [];
  let markup = '';

  const first = scale === 'board' ? 0 : picture.mover;
  players.forEach(({ name, hands }, player) => {
    const toMove = player === picture.mover && !picture.over;
    const place = (player - first + players.length) % players.length;
    const left = (place % playersAcross) * (playerWidth + PLAYER_GAP);
    const top = Math.floor(place / playersAcross) * playerHeight;
    hands.forEach((count, hand) => {
      const x = left + (hand % handsAcross) * HAND_WIDTH;
      const y = top + Math.floor(hand / handsAcross) * HAND_HEIGHT;
      const shape = drawHand(
        count,
        sticks,
        hand % 2 === 0,
        toMove ? palette.moverHand : palette.hand,
        palette,
      );
      const numeral = large
        ? pictureText(29.5, 66, count > 99 ? 14 : 17, palette.handLine, String(count))
        : '';
      const placed = { transform: `translate(${x} ${y})`, opacity: count === 0 ? 0.4 : undefined };
      markup += element('g', placed, shape + numeral);
      const state = count === 0 ? 'out' : pluralise(count, 'finger');
      parts.push({
        id: cellPart(player, hand),
        name: `${name}’s hand ${hand + 1}, ${state}`,
        x: x + HAND_WIDTH / 2,
        y: y + HAND_HEIGHT / 2,
        width: HAND_WIDTH,
        height: HAND_HEIGHT,
      });
    });
    if (!large) return;
    const words = toMove ? `${name}’s turn` : name;
    const colour = toMove ? palette.ink : palette.muted;
    markup += pictureText(
      left + playerWidth / 2,
      top + handsHeight + nameSize * 1.2,
      nameSize,
      colour,
      words,
    );
  });

  return {
    width,
    height: rows * playerHeight,
    markup,
    parts,
    description: players
      .map(({ name, hands }) => `${name} holds ${formatList(hands.map(String))}`)
      .join('; '),
  };
}
