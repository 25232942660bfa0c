import { badInput, tooLarge, withinLimits } from '../core/errors';
import { capitalise, pluralise } from '../core/text';
import type { Size } from '../figure/geometry';
import { centred, stacked, zoomed } from '../figure/graphics';
import { NODE_FONT, largest } from '../figure/metrics';
import { LIGHT } from '../figure/palette';
import { group, labelsIn, type Graphic, type TextStyle } from '../figure/shapes';
import {
  checkPageCount,
  joinSentences,
  MAX_PAGES,
  mostThatFit,
  TooManyPages,
  type Figure,
  type Room,
} from './figure';
import {
  formatCentimetres,
  MIN_POINTS,
  POINTS_PER_PIXEL,
  POINTS_PER_UNIT,
  type Orientation,
  type Place,
} from './places';
import { legendGraphic, proseLines } from './prose';

const TITLE: TextStyle = { size: 16, colour: LIGHT.ink, bold: true };
const STEP: TextStyle = { size: 14.5, colour: LIGHT.ink };
const CAPTION: TextStyle = { size: NODE_FONT, colour: LIGHT.muted };
const GAP = 8;
/** At its natural size a figure has this margin, and its words are set within these widths. */
const NATURAL = { margin: 16, minWidth: 620, maxWidth: 1200 };
/** The words may not leave the drawing less room than this. */
const MIN_ROOM = 110;

/** To stay on one page, a figure may be made up to this many times smaller. */
const MAX_REDUCTION = 2.5;
/** So many sizes are tried on the way there. */
const GROWTH_STEPS = 10;

/** A finished page, on white. */
export interface Page extends Graphic {
  pointsPerUnit: number;
  /** The empty border, in units. A writer for part of someone else's page leaves it off. */
  margin: number;
  /** If it is a Beamer frame: the title, which is then not among its shapes. */
  frameTitle?: string;
}

/** How the user wants a figure set. A title or a caption that is not given is the figure's own. */
export interface Setting {
  place: Place | null;
  orientation?: Orientation;
  title?: string;
  caption?: string;
  legend?: boolean;
  /** Whether a figure that would be cut is reduced instead, though its labels become small. */
  onePage?: boolean;
  pageWord?: string;
}

export interface Typeset {
  pages: Page[];
  /** The size of the smallest text in the drawing, in points. Null if it has none. */
  labelPoints: number | null;
  /** Whether it had to give up its customary form to fit. */
  losesForm?: boolean;
}

/** What stands above and below the drawing, on each page of one frame. */
interface Words {
  head(index: number, count: number): Graphic;
  foot: Graphic;
}

/** Every frame's step gets the room of the longest, so that the legend under it stays put. */
function wordsOf(
  frames: readonly Figure[],
  setting: Setting,
  width: number,
  zoom: number,
  narrationZoom = zoom,
): Words[] {
  const paragraph = (text: string, style: TextStyle): Graphic =>
    stacked(proseLines(text.trim(), width / zoom, style));
  const narration = (text: string, style: TextStyle): Graphic =>
    paragraph(text, { ...style, size: style.size * (narrationZoom / zoom) });
  const steps = frames.map(({ step = '' }) => narration(step, STEP));
  const stepHeight = largest(steps, ({ height }) => height);
  return frames.map((figure, frame): Words => {
    const {
      title = figure.title,
      caption = figure.caption,
      legend = true,
      pageWord = 'page',
    } = setting;
    const foot = [
      { ...steps[frame], height: stepHeight },
      legendGraphic(legend ? figure.legend : [], width / zoom),
      paragraph(caption, CAPTION),
    ];
    return {
      head(index, count) {
        const number = `${pageWord} ${index + 1} of ${count}`;
        const numbered = title.trim() === '' ? capitalise(number) : `${title} (${number})`;
        return zoomed(narration(count > 1 ? numbered : title, TITLE), zoom);
      },
      foot: zoomed(stacked(foot, GAP / 2), zoom),
    };
  });
}

function smallestLabel(graphics: readonly Graphic[], pointsPerUnit: number): number | null {
  let min = Infinity;
  for (const { shapes } of graphics) {
    for (const { size } of labelsIn(shapes)) min = Math.min(min, size);
  }
  return min === Infinity ? null : min * pointsPerUnit;
}

function pageOf(content: Graphic, size: Size, margin: number, pointsPerUnit: number): Page {
  const width = size.width + 2 * margin;
  const height = size.height + 2 * margin;
  return {
    width,
    height,
    margin,
    pointsPerUnit,
    shapes: [group(content.shapes, { x: margin, y: margin })],
  };
}

/** Each frame's parts. The last frame goes first, so that too many pages are refused before the rest is drawn. */
function layOutFrames(frames: readonly Figure[], room: Room | null): Graphic[][] {
  const last = frames[frames.length - 1].layOut(room);
  const remedy =
    frames.length > 1
      ? 'Reduce each step to one page, choose a larger place, or export one step.'
      : 'Export a part of it, or choose a larger place.';
  checkPageCount(last.length * frames.length, remedy);
  return [...frames.slice(0, -1).map((frame) => frame.layOut(room)), last];
}

function isCut(parts: readonly Graphic[][]): boolean {
  return parts.some(({ length }) => length > 1);
}

function enlarged(room: Room, growth: number): Room {
  return { ...room, width: room.width * growth, height: room.height * growth };
}

/**
 * The least room of this shape in which a figure needs no cut, if one is at most `maxGrowth` times as
 * large. A room in which it also keeps its form goes before a smaller one, up to `legibleGrowth`.
 */
function roomForWhole(
  figure: Figure,
  room: Room,
  maxGrowth: number,
  legibleGrowth: number,
): Room | undefined {
  let least: Room | undefined;
  for (let step = 0; step <= GROWTH_STEPS; step++) {
    const growth = maxGrowth ** (step / GROWTH_STEPS);
    if (least && growth > legibleGrowth) break;
    const larger = enlarged(room, growth);
    if (withinLimits(() => figure.layOut(larger)).result?.length !== 1) continue;
    if (figure.keepsForm?.(larger) ?? true) return larger;
    least ??= larger;
  }
  return least;
}

/** The room that the frames are laid out for. If that is larger than the page's, they are reduced afterwards. */
function layoutRoom(frames: readonly Figure[], room: Room, place: Place, onePage = false): Room {
  const maxGrowth = onePage ? MAX_REDUCTION : place.maxReduction;
  if (maxGrowth === 1) return room;
  const whole = roomForWhole(frames[frames.length - 1], room, maxGrowth, place.maxReduction);
  if (whole || !onePage) return whole ?? enlarged(room, maxGrowth);
  throw tooLarge(
    `On one page, the labels of this figure would be under ${MIN_POINTS / MAX_REDUCTION} pt. Let it take several.`,
  );
}

function typesetNaturally(frames: readonly Figure[], setting: Setting): Typeset {
  const drawings = layOutFrames(frames, null).map(([drawing]) => drawing);
  const drawn = largest(drawings, ({ width }) => width);
  const measure = Math.min(NATURAL.maxWidth, Math.max(NATURAL.minWidth, drawn));
  const words = wordsOf(frames, setting, measure, 1);
  const width = Math.max(
    drawn,
    largest(words, (each) => Math.max(each.head(0, 1).width, each.foot.width)),
  );
  const contents = words.map((each, frame) =>
    stacked([each.head(0, 1), centred(drawings[frame], width), each.foot], GAP),
  );
  const size = {
    width: Math.ceil(width),
    height: Math.ceil(largest(contents, ({ height }) => height)),
  };
  return {
    pages: contents.map((content) => pageOf(content, size, NATURAL.margin, POINTS_PER_PIXEL)),
    labelPoints: smallestLabel(drawings, POINTS_PER_PIXEL),
  };
}

function typesetIn(frames: readonly Figure[], setting: Setting, place: Place): Typeset {
  const margin = place.margin / POINTS_PER_UNIT;
  const width = place.width / POINTS_PER_UNIT - 2 * margin;
  const height = place.height / POINTS_PER_UNIT - 2 * margin;
  const [{ isNarrated, title }] = frames;
  const areBeamerFrames = place.makesFrames && isNarrated && frames.length > 1;
  const frameTitle = areBeamerFrames ? (setting.title ?? title) : undefined;
  const drawn = areBeamerFrames ? { ...setting, title: '' } : setting;
  const narrationZoom = isNarrated ? place.narrationZoom : undefined;
  const words = wordsOf(frames, drawn, width, place.wordZoom, narrationZoom);
  const withGap = (length: number): number => (length > 0 ? length + GAP : 0);
  const footHeight = withGap(largest(words, ({ foot }) => foot.height));

  function roomUnder(pageCount: number): Room {
    const headHeight = withGap(
      largest(words, (each) => each.head(pageCount - 1, pageCount).height),
    );
    const left = height - headHeight - footHeight;
    if (left < MIN_ROOM)
      throw badInput(
        'The title, the legend and the caption leave no room for the figure. Shorten them, or leave one out.',
      );
    return { width, height: left, pageWord: setting.pageWord ?? 'page' };
  }

  let room = roomUnder(1);
  let laidOutIn = layoutRoom(frames, room, place, setting.onePage);
  let parts = layOutFrames(frames, laidOutIn);
  // A page's number makes its title longer, which may take another line.
  if (isCut(parts) && roomUnder(MAX_PAGES).height < room.height) {
    room = roomUnder(MAX_PAGES);
    laidOutIn = layoutRoom(frames, room, place, setting.onePage);
    parts = layOutFrames(frames, laidOutIn);
  }

  // One zoom serves every page, so that nothing changes size from one to the next.
  const all = parts.flat();
  const zoom = Math.min(
    place.maxZoom,
    room.width / largest(all, (part) => part.width),
    room.height / largest(all, (part) => part.height),
  );
  const isSlide = !place.trimmed && !place.turns;
  const contents = parts.flatMap((ofFrame, frame) =>
    ofFrame.flatMap((part, index) => {
      // An early frame may have nothing yet on some of the last frame's pages.
      if (index > 0 && part.shapes.length === 0) return [];
      const drawing = zoomed(part, zoom);
      const head = words[frame].head(index, ofFrame.length);
      const { foot } = words[frame];
      const isBare = place.trimmed && head.height + foot.height === 0;
      const body = isBare
        ? drawing
        : centred(drawing, width, isSlide ? room.height : drawing.height);
      return stacked([head, body, foot], GAP);
    }),
  );

  const tallest = largest(contents, (content) => content.height);
  const sizeOf = (content: Graphic): Size => {
    if (!place.trimmed) return { width, height };
    return {
      width: Math.min(width, content.width),
      height: frames.length > 1 ? tallest : content.height,
    };
  };
  return {
    pages: contents.map((content) => ({
      ...pageOf(content, sizeOf(content), margin, POINTS_PER_UNIT),
      frameTitle,
    })),
    labelPoints: smallestLabel(all, zoom * POINTS_PER_UNIT),
    losesForm: frames[0].keepsForm?.(laidOutIn) === false,
  };
}

function isLegible({ labelPoints }: Typeset): boolean {
  return (labelPoints ?? Infinity) > MIN_POINTS - 0.01;
}

/** Whether each frame is one page, in its customary form, and can be read. */
function isAtItsBest(typeset: Typeset, frames: readonly Figure[]): boolean {
  return typeset.pages.length === frames.length && isLegible(typeset) && !typeset.losesForm;
}

/** A narration is set as large as it can be without harm to the drawing. */
function typesetNarrated(
  frames: readonly Figure[],
  setting: Setting,
  place: Place,
  largestZoom: number,
): Typeset {
  const { wordZoom } = place;
  let uncut: Typeset | undefined;
  for (const narrationZoom of [largestZoom, (largestZoom + wordZoom) / 2, wordZoom]) {
    const { result } = withinLimits(() => typesetIn(frames, setting, { ...place, narrationZoom }));
    if (result?.pages.length !== frames.length) continue;
    if (!result.losesForm) return result;
    uncut ??= result;
  }
  return uncut ?? typesetIn(frames, setting, { ...place, narrationZoom: wordZoom });
}

/** Undefined unless each frame is one page that can be read. */
function typesetWhole(
  frames: readonly Figure[],
  setting: Setting,
  place: Place,
): Typeset | undefined {
  const { result } = withinLimits(() => typesetIn(frames, setting, place));
  return result?.pages.length === frames.length && isLegible(result) ? result : undefined;
}

/** Refuses a figure that is too large for a narrow place, with what would fit instead. */
function refuseNarrow(frames: readonly Figure[], setting: Setting, place: Place): never {
  const { wider } = place;
  const tree = frames.length === 1 ? frames[0].generations : undefined;
  const most =
    tree &&
    mostThatFit(
      tree.count - 1,
      (count) => typesetWhole([tree.first(count)], setting, place) !== undefined,
    );
  const generations = most !== undefined && most > 1 ? most : undefined;
  const fits = (figure: Figure): boolean => typesetWhole([figure], setting, place) !== undefined;
  const reductions = frames.length === 1 ? (frames[0].reductions?.(fits) ?? []) : [];
  const inWider = wider && withinLimits(() => typesetIn(frames, setting, wider.place)).result;
  const pages = (inWider?.pages.length ?? 0) / frames.length;
  const message = joinSentences(
    `This figure does not fit in a width of ${formatCentimetres(place.width)} cm with labels of ${MIN_POINTS} pt.`,
    generations !== undefined && `Its first ${pluralise(generations, 'generation')} would fit.`,
    reductions.length > 0 && `It would fit ${reductions.map(({ what }) => what).join(', or ')}.`,
    inWider && `At the text’s full width it takes ${pluralise(Math.ceil(pages), 'page')}.`,
  );
  throw new TooManyPages(message, generations, inWider ? wider.name : undefined, reductions);
}

/** Lays out a figure, or the frames of a replay, for the place where it will stand. */
export function typesetFigure(frames: readonly Figure[], setting: Setting): Typeset {
  const { place, orientation = 'best' } = setting;
  if (!place) return typesetNaturally(frames, setting);
  if (place.wider && !setting.onePage)
    return typesetWhole(frames, setting, place) ?? refuseNarrow(frames, setting, place);
  if (frames[0].isNarrated && place.narrationZoom)
    return typesetNarrated(frames, setting, place, place.narrationZoom);
  const turned = { ...place, width: place.height, height: place.width };
  if (place.turns && orientation === 'sideways') return typesetIn(frames, setting, turned);

  const upright = typesetIn(frames, setting, place);
  if (!place.turns || orientation === 'upright' || isAtItsBest(upright, frames)) return upright;
  const sideways = withinLimits(() => typesetIn(frames, setting, turned)).result;
  if (!sideways) return upright;
  if (upright.losesForm && !sideways.losesForm && isLegible(sideways)) return sideways;
  if (isLegible(upright) && isLegible(sideways))
    return sideways.pages.length < upright.pages.length ? sideways : upright;
  return (sideways.labelPoints ?? 0) > (upright.labelPoints ?? 0) ? sideways : upright;
}
