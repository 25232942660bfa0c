import { formatList, pluralise } from '../../core/text';
import type { Point } from '../geometry';
import { rectBetween } from '../metrics';
import { blend, type Palette } from '../palette';
import {
  group,
  pathShape,
  polygon,
  rectangle,
  roundedSteps,
  type Paint,
  type Shape,
} from '../shapes';
import { PLAYER_TONES } from '../styles';
import { pictureText, type DrawnPicture, type PicturePart, type PictureScale } from './drawing';
import { cellOf, cellPart, type HandsPicture, type Marked } from './picture';

const HAND_WIDTH = 60;
const HAND_HEIGHT = 80;
const PLAYER_GAP = 26;
const TURN_HEIGHT = 9;
const MAX_HANDS_ACROSS = 6;
const MAX_STICKS = 12;

/** From the forefinger outward: where each stands, how far it reaches, and how it leans. */
const FINGERS = [
  { x: 14.5, top: 8, lean: -7 },
  { x: 24.5, top: 3, lean: -1 },
  { x: 34.5, top: 7, lean: 5 },
  { x: 44.5, top: 17, lean: 12 },
];

const OUT_STRENGTH = 0.4;

/** A shape that is still to be given its colours. */
type Unpainted = (paint: Paint) => Shape;

/** A bar with round ends, which leans clockwise about its foot by `degrees`. */
function capsule(
  x: number,
  top: number,
  bottom: number,
  width: number,
  degrees: number,
): Unpainted {
  const bar = rectBetween(-width / 2, top - bottom, width / 2, 0);
  return (paint) => group([rectangle(bar, paint, width / 2)], { x, y: bottom, degrees });
}

/** An outline that is the same on both sides of the hand's middle, given by its right half. */
function symmetric(half: Point[], radius: number): Unpainted {
  const middle = (HAND_WIDTH - 1) / 2;
  const right = half.map(({ x, y }) => ({ x: middle + x, y }));
  const left = half.map(({ x, y }) => ({ x: middle - x, y })).reverse();
  const top = { x: middle, y: half[0].y };
  return (paint) => pathShape(roundedSteps([top, ...right, ...left, top], radius), paint, true);
}

const PALM = symmetric(
  [
    { x: 20, y: 40 },
    { x: 20, y: 66 },
    { x: 12.5, y: 72.5 },
    { x: 12.5, y: 78 },
  ],
  6,
);
const CUP = symmetric(
  [
    { x: 18.5, y: 42 },
    { x: 14, y: 77 },
  ],
  3,
);

function fingerShapes(count: number, paint: Paint): Shape[] {
  const raised = FINGERS.slice(0, count).map(({ x, top, lean }) => capsule(x, top, 50, 8.6, lean));
  const thumb = count === 5 ? capsule(16, 34, 66, 9.5, -27) : capsule(13.5, 43, 66, 9.5, -10);
  const folded = FINGERS.slice(count).map(({ x }) => capsule(x, 33, 48, 10, 0));
  const hand = [...raised, PALM, thumb];
  // It is drawn twice, outlined and then filled alone, so that its overlapping pieces read as one.
  return [
    ...hand.map((piece) => piece({ ...paint, strokeWidth: 3.4 })),
    ...hand.map((piece) => piece({ fill: paint.fill })),
    ...folded.map((finger) => finger(paint)),
  ];
}

/** A cup of sticks, for counts that no hand could show. */
function stickShapes(count: number, paint: Paint): Shape[] {
  const shown = Math.min(count, MAX_STICKS);
  const spread = Math.min(11, 58 / Math.max(1, shown - 1));
  const sticks = Array.from({ length: shown }, (_, stick) =>
    capsule(29.5, 4, 54, 3.4, (stick - (shown - 1) / 2) * spread),
  );
  return [...sticks.map((stick) => stick({ ...paint, strokeWidth: 1.1 })), CUP(paint)];
}

/** The place of the hand that the last move changed. Where hands are sorted, it may have moved. */
function lastChanged({
  players,
  sorted,
  lastMove,
  before,
}: Marked<HandsPicture>): string | undefined {
  const target = lastMove?.at(-1);
  if (target === undefined || !sorted || before?.kind !== 'hands') return target;
  const [player, hand] = cellOf(target);
  const others = before.players[player].hands.filter((_, each) => each !== hand);
  const changed = players[player].hands.findIndex((count) => {
    const same = others.indexOf(count);
    if (same >= 0) others.splice(same, 1);
    return same < 0;
  });
  return cellPart(player, changed);
}

/** A line under the hands of the player to move, with a pointer to them. */
function turnShapes(left: number, top: number, width: number, fill: string): Shape[] {
  const middle = left + width / 2;
  const pointer = [
    { x: middle - 9, y: top + 4 },
    { x: middle, y: top - 7 },
    { x: middle + 9, y: top + 4 },
  ];
  return [
    rectangle(rectBetween(left + 10, top + 3, left + width - 10, top + 8), { fill }, 2.5),
    polygon(pointer, { fill }),
  ];
}

export function drawHands(
  picture: Marked<HandsPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const large = scale !== 'small';
  const { players, anonymous } = picture;
  const sticks = picture.fingers > 6;
  const handCount = players[0].hands.length;
  const handsAcross = large ? Math.min(handCount, MAX_HANDS_ACROSS) : handCount;
  const largeAcross = 2 * handsAcross <= MAX_HANDS_ACROSS ? 2 : 1;
  const playersAcross = large ? largeAcross : players.length;
  const playerWidth = handsAcross * HAND_WIDTH;
  const handsHeight = Math.ceil(handCount / handsAcross) * HAND_HEIGHT + TURN_HEIGHT;
  const width = playersAcross * (playerWidth + PLAYER_GAP) - PLAYER_GAP;
  const rows = Math.ceil(players.length / playersAcross);
  // A crowded picture is shown smaller, and its names must not shrink with it.
  const nameSize =
    (scale === 'board' ? 8 : 13) * Math.max(1, width / 276, (rows * handsHeight) / 120);
  const playerHeight = handsHeight + (large ? nameSize * 1.6 : 0);
  const parts: PicturePart[] = [];
  const shapes: Shape[] = [];
  const nameOf = (player: number): string => {
    if (!anonymous) return players[player].name;
    return player === picture.mover ? 'The player to move' : 'The other player';
  };

  const first = anonymous ? picture.mover : 0;
  players.forEach(({ hands, side }, player) => {
    const name = nameOf(player);
    const toMove = player === picture.mover && !picture.over;
    const place = (player - first + players.length) % players.length;
    const left = (place % playersAcross) * (playerWidth + PLAYER_GAP);
    const top = Math.floor(place / playersAcross) * playerHeight;
    const tone = PLAYER_TONES[side];
    const strong = anonymous ? palette.muted : palette[`${tone}Strong`];
    // A small hand is solid, so that it keeps its shape on a node of its own colour.
    const soft = anonymous ? palette.raised : palette[`${tone}Soft`];
    const [skin, line] = large ? [soft, strong] : [strong, palette.paper];
    hands.forEach((count, hand) => {
      const x = left + (hand % handsAcross) * HAND_WIDTH;
      const y = top + Math.floor(hand / handsAcross) * HAND_HEIGHT;
      const strength = count === 0 ? OUT_STRENGTH : 1;
      const fill = blend(skin, palette.paper, strength);
      const stroke = blend(line, palette.paper, strength);
      const paint = { fill, stroke, strokeWidth: 1.7 };
      const drawn = sticks ? stickShapes(count, paint) : fingerShapes(count, paint);
      const mirrored = hand % 2 === 0;
      shapes.push(group(drawn, { x: mirrored ? x + HAND_WIDTH - 1 : x, y, mirrored }));
      const ink = count === 0 ? stroke : palette.ink;
      if (large)
        shapes.push(pictureText(x + 29.5, y + 60, count > 99 ? 14 : 17, ink, String(count)));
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
    if (toMove)
      shapes.push(...turnShapes(left, top + handsHeight - TURN_HEIGHT, playerWidth, palette.muted));
    if (!large) return;
    // Under a board, a line of text says whose turn it is.
    const words = toMove && !anonymous && scale === 'large' ? `${name}’s turn` : name;
    const colour = toMove ? palette.ink : palette.muted;
    shapes.push(
      pictureText(
        left + playerWidth / 2,
        top + handsHeight + nameSize * 0.84,
        nameSize,
        colour,
        words,
      ),
    );
  });

  const changed = lastChanged(picture);
  return {
    width,
    height: rows * playerHeight,
    shapes,
    parts,
    changed: parts.filter(({ id }) => id === changed),
    description: players
      .map(({ hands }, player) => `${nameOf(player)} holds ${formatList(hands.map(String))}`)
      .join('; '),
  };
}
