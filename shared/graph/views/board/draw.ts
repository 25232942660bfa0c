// The shapes of the marks, and the figure of a position with its moves marked.
import { chartFigure, type Figure } from '../../../document/figure';
import type { Point } from '../../../figure/geometry';
import { framed } from '../../../figure/graphics';
import type { LegendEntry } from '../../../figure/legend';
import { boundsOf, rectBetween } from '../../../figure/metrics';
import { LIGHT, type Palette } from '../../../figure/palette';
import { drawPicture } from '../../../figure/pictures';
import { fitPicture, placed, type FittedPicture } from '../../../figure/pictures/fit';
import type { PlayableMove } from '../../../figure/pictures/gestures';
import { moveTitle } from '../../../figure/pictures/move';
import type { Picture } from '../../../figure/pictures/picture';
import { outlineShapes } from '../../../figure/scene-shapes';
import {
  group,
  label,
  pathShape,
  polygon,
  rectangle,
  segment,
  type Shape,
} from '../../../figure/shapes';
import { regionStyle } from '../../../figure/styles';
import type { MoveReport, Overview } from '../../results';
import { moveVerdictInFull, type Prospect } from '../../words/verdict';
import { placeMarks, type Judgement, type Mark, type Wording } from './marks';
import { pointAlong } from './sites';

const FIGURE_ROOM = { width: 480, height: 400 };
/** With its margin, this fits half of the narrowest text. */
const NARROW_ROOM = { width: 226, height: 320 };
const HEAD = 11;

/** How to read the chips, where they do not say it in full. */
export const WORDING_KEYS: Record<Wording, string> = {
  full: '',
  brief: 'W5 wins in 5, L4 loses in 4, and D draws.',
  points: '+2 wins by 2, −4 loses by 4, and 0 draws.',
  sign: '+ wins, − loses, and an empty mark draws.',
};

export function judgementOf({
  result,
  to,
  quality,
}: Pick<MoveReport, 'result' | 'quality'> & { to: Prospect }): Judgement {
  return { result, distance: to.distance, margin: to.margin, best: quality === 'best' };
}

export function judgementWords(judgement: Judgement): string {
  return `${moveVerdictInFull(judgement.result, judgement)}${judgement.best ? ' (best)' : ''}`;
}

/** A mark's arrow or ghost, and the line that leads to its chip. All of these lie under all the chips. */
export function courseShapes(mark: Mark<unknown>, palette: Palette): Shape[] {
  const { course, ghost, anchor, chip, judgement } = mark;
  const { result, best } = judgement;
  const stroke = palette[regionStyle(result, true).stroke];
  const shapes: Shape[] = [];
  if (mark.led) shapes.push(segment(anchor.x, anchor.y, chip.x, chip.y, { stroke }));
  if (ghost) {
    const radius = Math.min(ghost.width, ghost.height) / 5;
    const dash = best ? undefined : [5, 4];
    shapes.push(
      rectangle(ghost, { fill: stroke, opacity: best ? 0.4 : 0.16 }, radius),
      rectangle(ghost, { stroke, strokeWidth: best ? 2.5 : 1.2, dash }, radius),
    );
  }
  if (!course) return shapes;
  const pen = { stroke, strokeWidth: best ? 3.5 : 1.5, roundEnds: true };
  // A rim of paper keeps it clear where it passes over a piece.
  const rim = { ...pen, stroke: palette.paper, strokeWidth: pen.strokeWidth + 2.5 };
  shapes.push(pathShape(course, rim), pathShape(course, pen));
  const tip = pointAlong(course, 1);
  const near = pointAlong(course, 0.94);
  const angle = Math.atan2(tip.y - near.y, tip.x - near.x);
  const from = (turn: number, length: number): Point => ({
    x: tip.x + length * Math.cos(angle + turn),
    y: tip.y + length * Math.sin(angle + turn),
  });
  return [
    ...shapes,
    polygon([from(0, 4), from(2.5, HEAD), from(-2.5, HEAD)], {
      fill: stroke,
      stroke: palette.paper,
    }),
  ];
}

/** It has the colour and the shape of its result for the player who moves. The best is ringed in ink. */
export function chipShapes(
  { chip, text, font, judgement }: Mark<unknown>,
  palette: Palette,
): Shape[] {
  const { result, best } = judgement;
  const { shape, fill, stroke, ink } = regionStyle(result, false);
  const outline = outlineShapes({
    ...chip,
    shape,
    fill: palette[fill],
    stroke: palette[best ? 'bestPlay' : stroke],
    strokeWidth: Math.min(best ? 2.2 : 1, chip.height / 7),
  });
  const { x, y } = chip;
  if (text)
    return [...outline, label(x, y, text, { size: font, colour: palette[ink], bold: best })];
  const arm = chip.width / 4;
  const pen = { stroke: palette[ink], strokeWidth: arm / 2 };
  if (result !== 'draw') outline.push(segment(x - arm, y, x + arm, y, pen));
  if (result === 'win') outline.push(segment(x, y - arm, x, y + arm, pen));
  return outline;
}

export interface BoardPosition<M> {
  picture: Picture;
  named: string;
  player: string;
  moves: readonly M[];
}

/** Moves that have no mark on the picture are listed in its key. */
export function boardFigure<M extends PlayableMove>(
  { picture, named, player, moves }: BoardPosition<M>,
  judge: (move: M) => Judgement | undefined,
  overview: Overview,
  isNarrow: boolean,
): Figure {
  const fit = (shown: Picture): FittedPicture =>
    fitPicture(shown, drawPicture(shown, 'board', LIGHT), isNarrow ? NARROW_ROOM : FIGURE_ROOM);
  const plain = fit(picture);
  const fitted = picture.kind === 'board' ? fit({ ...picture, zoom: plain.zoom }) : plain;
  const { drawing, corner, zoom } = fitted;
  const { marks, wording } = placeMarks(fitted, moves, judge);
  const shapes = [
    group(drawing.shapes, { ...corner, scale: zoom }),
    ...marks.flatMap((mark) => courseShapes(mark, LIGHT)),
    ...marks.flatMap((mark) => chipShapes(mark, LIGHT)),
  ];
  const whole = placed(fitted, rectBetween(0, 0, drawing.width, drawing.height));
  const extent = boundsOf([whole, ...marks.map(({ chip }) => chip)], 10);

  const marked = new Set(marks.filter(({ ofPiece }) => !ofPiece).map(({ move }) => move));
  const key = moves.flatMap((move): LegendEntry[] => {
    const judgement = judge(move);
    if (!judgement || marked.has(move)) return [];
    const swatch = { node: regionStyle(judgement.result, false) };
    return [{ swatch, text: `${moveTitle(move)}: ${judgementWords(judgement)}` }];
  });
  if (marks.length > 0) {
    const subject = marks.some(({ ofPiece }) => ofPiece) ? 'each piece’s best move' : 'each move';
    const text = `What ${subject} does for ${player}. A dark ring marks the best. ${WORDING_KEYS[wording]}`;
    key.unshift({ swatch: null, text: text.trim() });
  }
  return chartFigure({ ...framed(shapes, extent), title: named, key }, overview, 1);
}
