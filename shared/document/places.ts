import type { Size } from '../figure/geometry';
import { NOTE_FONT } from '../figure/metrics';

const POINTS_PER_CM = 72 / 2.54;

/** No label that a layout places is printed smaller than this, in points. */
export const MIN_POINTS = 8;

/** How long one of a layout's units is on paper. Its smallest text then has `MIN_POINTS`. */
export const POINTS_PER_UNIT = MIN_POINTS / NOTE_FONT;

/** A pixel of a screen, as CSS defines it. */
export const POINTS_PER_PIXEL = 0.75;

/** Where a figure will stand. Its lengths are in points. */
export interface Place extends Size {
  margin: number;
  /** Whether it is a space in someone's document, so that a figure takes only as much of it as it needs. */
  trimmed: boolean;
  /** Whether it may be turned on its side. */
  turns: boolean;
  /** How much a small drawing may be enlarged, and how much the words round it are. */
  maxZoom: number;
  wordZoom: number;
  /** How many times smaller than usual its labels may be made, to save a cut. */
  maxReduction: number;
  /** Where it is projected: how much the title and the step of a narrated figure are enlarged. */
  narrationZoom?: number;
  /** Whether each step of a narrated replay is a Beamer frame, which sets the title itself. */
  makesFrames?: boolean;
  /** Where a figure stands beside another, and so cannot go on to a second page: the place to offer instead. */
  wider?: { name: 'text'; place: Place };
}

function paper(width: number, height: number): Place {
  return {
    width,
    height,
    margin: 1.5 * POINTS_PER_CM,
    trimmed: false,
    turns: true,
    maxZoom: 1.4,
    wordZoom: 1,
    maxReduction: 1,
  };
}

function textBlock(width: number, height: number): Place {
  return {
    width,
    height,
    margin: 0,
    trimmed: true,
    turns: false,
    maxZoom: 1.2,
    wordZoom: 1,
    maxReduction: 1,
  };
}

/** The text of a word processor's page, or of LaTeX's with margins of 2.5 cm. */
const WIDE_TEXT = textBlock(16 * POINTS_PER_CM, 23 * POINTS_PER_CM);
/** A plain `article` has 345 by 550 of TeX's points, which are a little smaller than ours. */
const ARTICLE_TEXT = textBlock(343.5, 19 * POINTS_PER_CM);

/** Two of these stand side by side in a text, with a gap between them. */
function halfOf(text: Place): Place {
  return {
    ...text,
    width: 0.48 * text.width,
    height: 0.8 * text.height,
    wider: { name: 'text', place: text },
  };
}

const HALF_ARTICLE_TEXT = halfOf(ARTICLE_TEXT);

export const PLACES = {
  text: WIDE_TEXT,
  half: halfOf(WIDE_TEXT),
  wide: WIDE_TEXT,
  a4: paper(21 * POINTS_PER_CM, 29.7 * POINTS_PER_CM),
  letter: paper(612, 792),
  slide: {
    ...paper(720, 405),
    margin: 16,
    turns: false,
    maxZoom: 2.2,
    wordZoom: 1.2,
    narrationZoom: 1.95,
  },
  // What is left under the title of a Beamer frame with aspectratio=169. Its paper is 1.6 times smaller than
  // a slide, and is projected as large, so 5 pt there is seen as 8 pt is on a slide.
  beamer: {
    ...textBlock(396, 204),
    maxZoom: 1.4,
    wordZoom: 0.72,
    maxReduction: 1.6,
    narrationZoom: 1.1,
  },
  natural: null,
} satisfies Record<string, Place | null>;

export type PlaceName = keyof typeof PLACES;

export const PLACE_NAMES = Object.keys(PLACES) as PlaceName[];

export const PLACE_LABELS: Record<PlaceName, string> = {
  text: 'Text width (16 cm)',
  half: 'Half width (7.7 cm)',
  wide: 'Wide text (16 cm)',
  a4: 'An A4 page',
  letter: 'A Letter page',
  slide: 'A slide (16:9)',
  beamer: 'A Beamer frame (16:9)',
  natural: 'Its natural size',
};

/** A place as a format has it: the text that TikZ goes into is LaTeX's, which is narrow. */
export function placeFor(name: PlaceName, format: string): Place | null {
  if (format !== 'tikz') return PLACES[name];
  if (name === 'beamer') return { ...PLACES.beamer, makesFrames: true };
  if (name === 'half') return HALF_ARTICLE_TEXT;
  return name === 'text' ? ARTICLE_TEXT : PLACES[name];
}

/** Where a set of slides stands unless the user says otherwise. */
export function slidePlace(format: string): PlaceName {
  return format === 'tikz' ? 'beamer' : 'slide';
}

export function placeLabel(name: PlaceName, format: string): string {
  const place = placeFor(name, format);
  if (place === HALF_ARTICLE_TEXT) return 'Half width (5.8 cm)';
  return place === ARTICLE_TEXT ? 'Text width (12.1 cm)' : PLACE_LABELS[name];
}

/** Which words a figure has. */
export interface WordChoice {
  title: boolean;
  caption: boolean;
  legend: boolean;
}

/** In a talk the speaker is the caption, and a Beamer frame has a title of its own, unless we make the slides. */
export function usualWords(place: PlaceName, areSlides = false): WordChoice {
  return {
    title: place !== 'beamer' || areSlides,
    caption: place !== 'beamer' && place !== 'slide',
    legend: true,
  };
}

/** The places that a report can be printed on. */
export const PAPERS = ['a4', 'letter'] as const;
export type PaperSize = (typeof PAPERS)[number];

/** `best` is upright, unless the figure takes fewer pages on its side. */
export const ORIENTATIONS = ['best', 'upright', 'sideways'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

export function formatCentimetres(points: number): string {
  return (points / POINTS_PER_CM).toFixed(1);
}

/** How fine a PNG is, in dots to the inch. */
export const DEFAULT_DPI = 300;
