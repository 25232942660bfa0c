// A user's notes, as callouts on the nodes of any figure. What finds no place is listed under the drawing.
import { withinLimits } from '../../core/errors';
import { leftOf, topOf, type Rect } from '../../figure/geometry';
import { framed, stacked } from '../../figure/graphics';
import { boundsOf, largest, NOTE_FONT, overlap, rectBetween } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import {
  group,
  polyline,
  rectangle,
  type Graphic,
  type Shape,
  type TextStyle,
} from '../../figure/shapes';
import type { Figure, Room } from '../figure';
import { fillPages, type Piece } from '../pagination';
import { paragraphPieces } from '../pieces';
import { proseLines } from '../prose';
import { badgeAt, badgeShapes, placeBadge } from './badges';
import { Obstacles } from './obstacles';
import { placeCallout, type Placed } from './placing';

const STYLE: TextStyle = { size: NOTE_FONT, colour: LIGHT.ink };
const PAD = { x: 6, y: 3 };
/** The widths that a callout's text is wrapped to. */
const WIDTHS = [210, 140, 95];
/** It is dotted and has no head, so that a leader is not taken for a move. */
const DOTTED = { stroke: LIGHT.ink, strokeWidth: 1.3, dash: [1.3, 2] };
/** A longer note is listed. */
const MAX_CALLOUT_LENGTH = 280;
/** At its natural size, a drawing may grow by this much on each side. */
const NATURAL_GROWTH = 280;
/** The room that a drawing gives up for a column of callouts, and the most of its height for a row of them. */
const COLUMN = 150;
const MAX_BAND = 1 / 3;
const LIST_GAP = 8;

export interface NodeNote {
  /** The id that its node's outline has. */
  node: string;
  /** What a list calls that node. */
  name: string;
  text: string;
}

/** A note's number and its text, which is wrapped to `width`. */
function boxOf(text: string, width: number, number = 1): Graphic {
  const lines = stacked(proseLines(text, width, STYLE));
  const badge = badgeAt({ x: 0, y: PAD.y + 8 }, number);
  const indent = badge.width + 8;
  const size = { width: indent + lines.width + PAD.x, height: lines.height + 2 * PAD.y };
  const paint = { fill: LIGHT.surface, stroke: LIGHT.accent, strokeWidth: 0.8 };
  const shapes = [
    rectangle(rectBetween(0, 0, size.width, size.height), paint, 2),
    ...badgeShapes({ ...badge, x: indent / 2 }, number),
    group(lines.shapes, { x: indent, y: PAD.y }),
  ];
  return { ...size, shapes };
}

function calloutShapes({ box, at, leader }: Placed<Graphic>): Shape[] {
  return [polyline(leader, DOTTED), group(box.shapes, { x: leftOf(at), y: topOf(at) })];
}

/** Where callouts may stand, round a drawing. */
function limitsOf(drawn: Rect, room: Room | null): Rect {
  if (!room) return boundsOf([drawn], NATURAL_GROWTH);
  // The spare room may be taken on either side, but only once.
  return {
    ...drawn,
    width: Math.max(drawn.width, 2 * room.width - drawn.width - 2),
    height: Math.max(drawn.height, 2 * room.height - drawn.height - 2),
  };
}

/** The pages of a figure with its notes. */
interface Annotated {
  pages: Graphic[];
  /** How many notes are in the list only for want of room. */
  displaced: number;
}

function annotated(parts: Graphic[], notes: readonly NodeNote[], room: Room | null): Annotated {
  const waiting = new Set(notes);
  const listed: string[] = [];
  let displaced = 0;
  const pages = parts.map((part) => {
    const obstacles = new Obstacles(part.shapes);
    const shapes = [...part.shapes];
    let drawn = rectBetween(0, 0, part.width, part.height);
    // Every number is placed first, so that no callout takes its room.
    const numbered = [...waiting].flatMap((note) => {
      const node = obstacles.nodes.get(note.node);
      if (!node) return [];
      waiting.delete(note);
      const number = notes.length - waiting.size;
      const badge = placeBadge(node, number, obstacles, limitsOf(drawn, room));
      drawn = boundsOf([drawn, badge], 0);
      // A ring round a node at the drawing's edge stays inside it.
      const ring =
        overlap(boundsOf([node], 1.5), boundsOf([drawn], -DOTTED.strokeWidth / 2)) ?? node;
      shapes.push(rectangle(ring, DOTTED, 5), ...badgeShapes(badge, number));
      return { ...note, node, number };
    });
    for (const { node, number, name, text } of numbered) {
      const isShort = text.length <= MAX_CALLOUT_LENGTH;
      const boxes = isShort ? WIDTHS.map((width) => boxOf(text, width, number)) : [];
      const placed = placeCallout(node, boxes, obstacles, drawn, limitsOf(drawn, room));
      if (!placed) {
        listed.push(`Note ${number}, on ${name}: ${text}`);
        if (isShort) displaced++;
        continue;
      }
      shapes.push(...calloutShapes(placed));
      drawn = boundsOf([drawn, boundsOf([placed.at], 1)], 0);
    }
    return framed(shapes, drawn);
  });
  return { pages: withList(pages, listed, room), displaced };
}

/** The list follows the last page's drawing, and goes on to further pages if it must. */
function withList(pages: Graphic[], entries: string[], room: Room | null): Graphic[] {
  if (entries.length === 0) return pages;
  const last = pages[pages.length - 1];
  const width = room?.width ?? Math.min(1200, Math.max(620, last.width));
  const lines = entries.flatMap((entry) => paragraphPieces(entry, width, STYLE, 3));
  const pieces: Piece[] = [last, { ...lines[0], gap: LIST_GAP }, ...lines.slice(1)];
  return [...pages.slice(0, -1), ...fillPages(pieces, room?.height ?? Infinity)];
}

/** The smaller rooms that would leave space for the notes, under the drawing or beside it. */
function roomsLeavingSpace(room: Room, notes: readonly NodeNote[]): Room[] {
  const heights = notes.map(({ text }) => boxOf(text, room.width).height);
  const listed = heights.reduce((sum, height) => sum + height, LIST_GAP);
  const tallest = largest(
    notes,
    ({ text }) => boxOf(text.slice(0, MAX_CALLOUT_LENGTH), WIDTHS[0]).height,
  );
  const band = Math.min(MAX_BAND * room.height, Math.max(listed, tallest) + 30);
  const lower = { ...room, height: room.height - band };
  return room.width > 3 * COLUMN ? [lower, { ...room, width: room.width - COLUMN }] : [lower];
}

/** The same figure with notes on it. A note whose node is not drawn is left out. */
export function withCallouts(figure: Figure, given: readonly NodeNote[]): Figure {
  const notes = given
    .map((note) => ({ ...note, text: note.text.trim() }))
    .filter(({ text }) => text !== '');
  if (notes.length === 0) return figure;
  const layOut = (room: Room | null): Graphic[] => {
    const plain = figure.layOut(room);
    let best = annotated(plain, notes, room);
    for (const smaller of room ? roomsLeavingSpace(room, notes) : []) {
      if (best.displaced === 0 && best.pages.length === plain.length) break;
      const parts = withinLimits(() => figure.layOut(smaller)).result;
      if (!parts) continue;
      const other = annotated(parts, notes, room);
      const gain = best.pages.length - other.pages.length || best.displaced - other.displaced;
      if (gain > 0) best = other;
    }
    return best.pages;
  };
  return { ...figure, notes: notes.map(({ text }) => text), layOut };
}
