import { PlyscopeError } from '../core/errors';
import { Cache } from '../core/memoize';
import { formatCount, pluralise } from '../core/text';
import type { Chart } from '../figure/chart';
import type { Size } from '../figure/geometry';
import { centred, zoomed } from '../figure/graphics';
import type { LegendSection } from '../figure/legend';
import { LIGHT } from '../figure/palette';
import { drawPicture } from '../figure/pictures';
import type { Picture } from '../figure/pictures/picture';
import type { Graphic } from '../figure/shapes';
import type { Look } from './look';
import type { PlaceName } from './places';

export const MAX_PAGES = 200;

/** The space that one page leaves for a drawing, in the units that layouts use. */
export interface Room extends Size {
  /** What a cut calls the page that it continues on. A report says "sheet", as it numbers its own pages. */
  pageWord: string;
}

/** A way to make a figure smaller. */
export interface Reduction {
  /** It follows "It would fit": "without the notes". */
  what: string;
  change: Partial<Look>;
}

/** A drawing with its words, before it is known where it will stand. */
export interface Figure {
  title: string;
  /** The rules in force, and whatever else a reader must know. */
  caption: string;
  legend: LegendSection[];
  /** The position that it is drawn from, where the same view may be drawn from another. */
  root?: string;
  /** In one frame of a replay: what happens at this step. */
  step?: string;
  /** Whether an audience follows it by its step's words, which a projected place then sets large. */
  isNarrated?: boolean;
  /** For a figure that has a customary form: whether this room lets it keep that. */
  keepsForm?(room: Room): boolean;
  /** The texts of the user's notes that stand on it. */
  notes?: readonly string[];
  /** For a tree: how many generations it has, and the same figure with fewer. */
  generations?: { count: number; first(count: number): Figure };
  /** The ways to leave something out that give a figure that `fits`. */
  reductions?(fits: (figure: Figure) => boolean): Reduction[];
  /** Lays the drawing out afresh, as one graphic for each page. With no room, it has its natural size. */
  layOut(room: Room | null): Graphic[];
}

/** The game that a figure is of. */
export interface Subject {
  game: string;
  title: string;
  verdict: string;
  words: string;
  reading: string;
  from: string | null;
}

/** A refusal that may come with a smaller figure to take. */
export class TooManyPages extends PlyscopeError {
  constructor(
    message: string,
    /** For a tree: how many of its generations would fit. */
    readonly generations?: number,
    /** A larger place that would take it. */
    readonly place?: PlaceName,
    readonly reductions: readonly Reduction[] = [],
  ) {
    super('too-large', message);
  }
}

/** The greatest count that fits, up to `most`. One is taken to. */
export function mostThatFit(most: number, fits: (count: number) => boolean): number {
  let fitting = 1;
  let failing = most + 1;
  while (failing - fitting > 1) {
    const middle = Math.floor((fitting + failing) / 2);
    if (fits(middle)) fitting = middle;
    else failing = middle;
  }
  return fitting;
}

/** Refuses a tree of so many generations, with the most of them that would fit. */
export function refuseTree(
  excess: string,
  generations: number,
  fits: (generations: number) => boolean,
): never {
  const fitting = mostThatFit(generations, fits);
  throw new TooManyPages(
    `${excess} Its first ${pluralise(fitting, 'generation')} would fit.`,
    fitting,
  );
}

export function describeExcess(pages: number): string {
  return `This figure would take ${formatCount(pages)} pages, and the limit is ${MAX_PAGES}.`;
}

export function checkPageCount(pages: number, remedy: string): void {
  if (pages > MAX_PAGES) throw new TooManyPages(`${describeExcess(pages)} ${remedy}`);
}

/** "page 3", for the page with index 2. */
export function pageName({ pageWord }: Room, index: number): string {
  return `${pageWord} ${index + 1}`;
}

/** The frames of a replay share one layout, which is then worked out only once for each room. */
export function oncePerRoom<T>(layOut: (room: Room | null) => T): (room: Room | null) => T {
  const layouts = new Cache<string, T>();
  return (room) => layouts.get(JSON.stringify(room), () => layOut(room));
}

export function joinSentences(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

export function rulesOf({ words, from }: Pick<Subject, 'words' | 'from'>): string {
  return from === null ? words : `${words} Solved from ${from}.`;
}

/** A chart's smallest text may be under the usual size, so it is drawn at least this large. */
const CHART_ZOOM = 1.1;
/** A narrow chart is enlarged to about this width. */
const CHART_WIDTH = 420;

/** The chart must have been drawn in the light palette. */
export function chartFigure(
  chart: Chart,
  subject: Pick<Subject, 'title' | 'words' | 'from'>,
  zoom = Math.max(CHART_ZOOM, CHART_WIDTH / chart.width),
): Figure {
  return {
    title: `${subject.title}. ${chart.title}`,
    caption: rulesOf(subject),
    legend: chart.key.length > 0 ? [{ title: 'Key', entries: chart.key }] : [],
    layOut: () => [zoomed(chart, zoom)],
  };
}

/** A position's picture, with no words round it. */
export function pictureFigure(picture: Picture): Figure {
  const drawn = drawPicture(picture, 'large', LIGHT);
  // Outlines reach a little past a picture's size.
  const rim = 4;
  const padded = centred(drawn, drawn.width + 2 * rim, drawn.height + 2 * rim);
  return { title: '', caption: '', legend: [], layOut: () => [padded] };
}

export function describeStep(step: number, last: number, words: string): string {
  return joinSentences(`Step ${step} of ${last}.`, words);
}
