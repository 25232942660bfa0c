import { SIDES } from '../../../core/players';
import { formatList } from '../../../core/text';
import type { Point } from '../../geometry';
import type { Palette } from '../../palette';
import { circle, pointBetween, polygon, polyline, stepsThrough, type Shape } from '../../shapes';
import {
  frameOf,
  pictureText,
  type DrawnPicture,
  type Outline,
  type PicturePart,
  type PictureScale,
} from '../drawing';
import { inWords } from '../lattice';
import type { Marked } from '../picture';
import { drawGround } from './ground';
import { FREE, isGrid, OWNED, ownerOf, SHARED, type BoardPicture } from './layout';
import { drawLine, inkOf, PIECE_DRAWERS } from './pieces';
import { centreOf, cornersOf, endsOf, planOf, type BoardPlan } from './plan';
import { drawTallies } from './tallies';

/** A smaller cell has no room for its counter's letter. */
const MIN_LETTERED = 20;
/** The share of a hexagon's width that its piece is drawn for. */
const HEXAGON_ROOM = 0.84;

function describe({ layout, contents, tallies = [] }: BoardPicture): string {
  const {
    sites,
    sideNames = ['A', 'B'],
    letters = layout.pieces === 'marks' ? 'XO' : 'AB',
  } = layout;
  const counts = tallies.map(
    ({ of, counts: [first, second] }) =>
      `. ${of === 'hand' ? 'In hand' : 'Score'}: ${sideNames[0]} ${first}, ${sideNames[1]} ${second}`,
  );
  if (isGrid(sites)) {
    const cells = Array.from(contents, (content) => {
      const owner = ownerOf(content);
      return owner === null ? content : letters[owner];
    });
    const rows = Array.from({ length: sites.rows }, (_, row) =>
      cells.slice(row * sites.columns, (row + 1) * sites.columns).join(''),
    );
    const key = SIDES.map((side) => `${letters[side]} is ${sideNames[side]}’s`);
    return `A board with rows ${rows.join(', ')}, where ${formatList(key)}${counts.join('')}`;
  }
  const holders = [`${sideNames[0]} has`, `${sideNames[1]} has`, 'Shared:'];
  const held = [...OWNED, SHARED].flatMap((content, holder) => {
    const names = sites.filter((_, site) => contents[site] === content).map(({ name }) => name);
    return names.length > 0 ? `. ${holders[holder]} ${names.join('; ')}` : [];
  });
  return `${held.length > 0 ? 'A board' : 'An empty board'}${held.join('')}${counts.join('')}`;
}

/** A box that has been scored is filled, a little inside its sites. */
function drawBoxes({ scored = '' }: BoardPicture, plan: BoardPlan, palette: Palette): Shape[] {
  return (plan.layout.boxes ?? []).flatMap((box, index) => {
    const content = scored.at(index) ?? FREE;
    if (content === FREE) return [];
    const sites = box.map((site) => plan.sites[site]);
    const corners: Point[] = plan.layout.form === 'lines' ? endsOf(sites) : sites;
    const centre = centreOf(corners);
    const angleOf = ({ x, y }: Point): number => Math.atan2(y - centre.y, x - centre.x);
    const outline = corners
      .toSorted((a, b) => angleOf(a) - angleOf(b))
      .map((corner) => pointBetween(centre, corner, 0.8));
    const owner = ownerOf(content);
    if (owner === null) return [polygon(outline, { fill: palette.branch, opacity: 0.5 })];
    const fill = owner === 0 ? palette.firstSoft : palette.secondSoft;
    const counter = PIECE_DRAWERS.counters(centre, 0.4 * plan.unit, owner, inkOf(owner, palette));
    return [polygon(outline, { fill }), ...counter];
  });
}

/** The lines that have been drawn, and the dots that they join. */
function drawLines(picture: Marked<BoardPicture>, plan: BoardPlan, palette: Palette): Shape[] {
  const { contents, completed = [], lastMove } = picture;
  const { sites, unit, scale } = plan;
  const width = unit * (scale === 'small' ? 0.1 : 0.06);
  const glows: Shape[] = [];
  const lines: Shape[] = [];
  for (const [site, { id, ends }] of sites.entries()) {
    if (!ends || contents[site] === FREE) continue;
    const owner = ownerOf(contents[site]);
    const isCompleted = completed.includes(site);
    const glow = { strokeWidth: 2.3 * width, roundEnds: true, opacity: 0.55 };
    // The last move's mark goes under its line, which keeps its side's colour.
    if (id === lastMove?.at(-1)) glows.push(polyline(ends, { ...glow, stroke: palette.walked }));
    const isFaded = completed.length > 0 && !isCompleted;
    lines.push(...drawLine(ends, (isFaded ? 0.45 : 1) * width, owner, palette));
  }
  const dots = endsOf(sites).map((end) => circle(end, 1.1 * width, { fill: palette.ink }));
  return [...glows, ...lines, ...dots];
}

/** The pieces of a completed row are cut out of their side's colour. */
function drawPieces(picture: BoardPicture, plan: BoardPlan, palette: Palette): Shape[] {
  const { layout, contents, completed = [] } = picture;
  const { form, pieces, letters } = layout;
  return plan.sites.flatMap((place, site) => {
    if (contents[site] === FREE) return [];
    const owner = ownerOf(contents[site]);
    const ink = inkOf(owner, palette);
    const drawPiece = PIECE_DRAWERS[pieces];
    const { x, y, width } = place;
    const room = form === 'hexagons' ? HEXAGON_ROOM * width : width;
    if (completed.includes(site)) {
      const ground =
        form === 'points'
          ? circle(place, room / 2, { fill: ink })
          : polygon(cornersOf(plan, place, 0.95), { fill: ink });
      const share = pieces === 'marks' && form !== 'points' ? 1 : 0.6;
      return [ground, ...drawPiece({ x, y }, share * room, owner, palette.onStrong)];
    }
    const shapes = drawPiece({ x, y }, room, owner, ink);
    // A piece that is not solid hides the links under it.
    if (form === 'points' && (pieces === 'marks' || owner === null))
      shapes.unshift(circle(place, 0.42 * room, { fill: palette.raised }));
    if (letters && owner !== null && room >= MIN_LETTERED && plan.scale !== 'small') {
      const size = Math.max(12.5, 0.45 * room);
      shapes.push(pictureText(x, y, size, palette.onStrong, letters[owner].toUpperCase()));
    }
    return shapes;
  });
}

function partsOf({ layout, sites, exits, unit }: BoardPlan): PicturePart[] {
  const isRound = layout.form === 'points' || layout.form === 'hexagons';
  const onBoard = sites.map(({ id, name, x, y, width, ends }) => {
    const part: PicturePart = { id, name, x, y, width, height: width };
    if (ends)
      return { ...part, width: 0.16 * unit, height: 0.16 * unit, steps: stepsThrough(ends) };
    return isRound ? { ...part, radius: width / 2 } : part;
  });
  const beyond = exits.map(({ id, site, x, y, width, height }) => {
    const name = `Off the board from ${sites[site].name.replace(/^Row/, 'row')}`;
    return { id, name, x, y, width, height };
  });
  return [...onBoard, ...beyond];
}

/** Where the last move ended, and the sites that it emptied: where it began, and where it captured. */
function traces(
  { contents, lastMove = [], before }: Marked<BoardPicture>,
  parts: PicturePart[],
): { ghosts: Outline[]; changed: Outline[] } {
  const wasLeft = ({ id }: PicturePart, site: number): boolean => {
    if (lastMove.length === 0 || contents[site] !== FREE) return false;
    const wasTaken = before?.kind === 'board' && (before.contents.at(site) ?? FREE) !== FREE;
    return wasTaken || (lastMove.length > 1 && id === lastMove[0]);
  };
  const ghosts = parts.filter(wasLeft).map(({ x, y, width, steps }) => {
    return { x, y, width: 0.6 * width, height: 0.6 * width, radius: width, steps };
  });
  const chosen = parts.findIndex(({ id }) => id === lastMove.at(-1));
  // A piece that is dropped lands beyond the site that was chosen.
  const landed = Array.from(contents).findIndex(
    (content, site) =>
      before?.kind === 'board' && content !== FREE && before.contents[site] === FREE,
  );
  const ended = contents[chosen] === FREE && landed >= 0 ? landed : chosen;
  const changed = parts.filter(({ steps }, index) => index === ended && !steps);
  return { ghosts, changed };
}

/** The board and what stands on it, where a plan puts them. */
export function drawPlanned(
  picture: Marked<BoardPicture>,
  plan: BoardPlan,
  palette: Palette,
): Shape[] {
  const drawContents = picture.layout.form === 'lines' ? drawLines : drawPieces;
  return [
    ...drawGround(plan, picture.zoom ?? 1, palette),
    ...drawBoxes(picture, plan, palette),
    ...drawContents(picture, plan, palette),
  ];
}

export function drawBoard(
  picture: Marked<BoardPicture>,
  scale: PictureScale,
  palette: Palette,
): DrawnPicture {
  const { layout, tallies = [] } = picture;
  const description = describe(picture);
  const plan = planOf(picture, scale);
  if (!plan) return inWords(frameOf(scale), scale, description, palette);
  const shapes = [
    ...drawPlanned(picture, plan, palette),
    ...drawTallies(tallies, layout, plan.size, scale, palette),
  ];
  const parts = partsOf(plan);
  return { ...plan.size, shapes, parts, description, ...traces(picture, parts) };
}
