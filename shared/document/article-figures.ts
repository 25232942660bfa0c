import { Cache } from '../core/memoize';
import { unlessRefused } from '../core/errors';
import { labelsIn } from '../figure/shapes';
import type { Figure } from './figure';
import { MIN_POINTS, PLACES, POINTS_PER_UNIT, type Place } from './places';
import { typesetFigure, type Page, type Typeset } from './typeset';

// Lays out the figures of an article for the width of its text.

/** In points, above and below the text. */
export const MARGIN = 50;

/** The text's width, and a height that leaves room for a heading and a caption on the shortest paper. */
export const FIGURE_PLACE: Place = {
  ...PLACES.text,
  height: PLACES.letter.height - 2 * MARGIN - 52,
};

/** In points. Less would be too little for a drawing and its legend. */
const LEAST_HEIGHT = 220;

/** By the height that they were made for. An article is set again whenever its opening words change. */
const typesets = new WeakMap<Figure, Cache<number, Typeset>>();

function typesetFor(figure: Figure, height: number): Typeset {
  const known = typesets.get(figure) ?? new Cache<number, Typeset>();
  typesets.set(figure, known);
  const place = { ...FIGURE_PLACE, height };
  return known.get(height, () => typesetFigure([figure], { place, pageWord: 'sheet' }));
}

/** A figure as every format of an article shows it. */
export function figurePages(figure: Figure): Page[] {
  return typesetFor(figure, FIGURE_PLACE.height).pages;
}

function wordsIn({ pages }: Typeset): string {
  const texts = pages.flatMap(({ shapes }) => [...labelsIn(shapes)].map(({ content }) => content));
  return texts.sort().join('\n');
}

/** The figure in one piece of at most this height, in units, if it then keeps its form, its words and its legibility. */
export function figureWithin(figure: Figure, height: number): Page | undefined {
  const points = Math.floor(height * POINTS_PER_UNIT);
  if (points < LEAST_HEIGHT) return undefined;
  const usual = typesetFor(figure, FIGURE_PLACE.height);
  const result = unlessRefused(() => typesetFor(figure, points));
  if (result?.pages.length !== 1 || (result.losesForm && !usual.losesForm)) return undefined;
  const isLegible = (result.labelPoints ?? Infinity) > MIN_POINTS - 0.01;
  return isLegible && wordsIn(result) === wordsIn(usual) ? result.pages[0] : undefined;
}
