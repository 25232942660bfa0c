import { textWidth } from '../../../figure/font';
import { bottomOf, rightOf, type Point, type Rect, type Size } from '../../../figure/geometry';
import { boundsOf, NODE_FONT, NOTE_FONT } from '../../../figure/metrics';
import { sizeAround } from '../../../figure/node-picture';
import type { SliceNode } from './slice';

// What is written in and round one node, and where. The layout leaves room for it, and the painter draws it.

export const NODE_SIZE = 19;
export const NAME_LINE = 14;

const END_SIZE = 7;
export const TAIL_LINE = 14.5;
export const NOTE_HEIGHT = 14;
const TRIANGLE: Size = { width: 32, height: 28 };
const LEAF_SIZE = 22;
/** How far the small triangle at a position's corner, and the ring round it, reach past it. */
const BADGE_REACH = 5;

/** Each is measured from the centre of the node. */
export interface NodeParts {
  body: Size;
  tail: Rect | null;
  note: Rect | null;
  remarks: Rect | null;
  /** All of them together. */
  extent: Rect;
}

export interface PlacedNode extends SliceNode, Rect {
  /** Where its branch stops slanting and runs straight. */
  bend: Point;
  parts: NodeParts;
}

/** The name of the move that leads to a node, with its chance after it or, if `stacked`, under it. */
export function nameLines({ action, chance }: SliceNode, stacked: boolean): string[] {
  if (chance === '') return [action];
  return stacked ? [action, `(${chance})`] : [`${action} (${chance})`];
}

export function nameSize(node: SliceNode, stacked: boolean): Size {
  const lines = nameLines(node, stacked);
  // In a search, any move may come to be chosen.
  const isBold = node.weight === 'strong' || node.room !== undefined;
  const widths = lines.map((line) => textWidth(line, NOTE_FONT, isBold));
  return { width: Math.max(...widths), height: lines.length * NAME_LINE };
}

export function isTriangle({ role, position }: SliceNode): boolean {
  return (role === 'max' || role === 'min') && position === undefined;
}

/** Whether it is an end that is drawn as a box with its value in it. */
export function isValueBox({ role, position }: SliceNode): boolean {
  return role === 'end' && position === undefined;
}

/** What is written in a node. */
export function nodeText(node: SliceNode): string {
  const { position, player, text, numbered, setNumber } = node;
  if (node.picture && node.pictureIsAlone) return '';
  if (position !== undefined) return position;
  if (player === null) return isValueBox(node) ? text : '';
  return numbered ? `${text} #${setNumber ?? ''}` : text;
}

/** What is written past an end, or past a node whose moves are not drawn. */
function tailText(node: SliceNode): string {
  const { player, text, hidden, moves, continuation } = node;
  if (player === null) return isValueBox(node) ? '' : text;
  return continuation ?? (hidden === moves ? `…${hidden}` : '');
}

/** Where room across is short, the payoffs are `stacked`, one to a line. */
export function tailLines(node: SliceNode, stacked: boolean): string[] {
  const text = tailText(node);
  if (text === '') return [];
  return stacked && node.player === null ? text.split(', ') : [text];
}

export function bodyOf(node: SliceNode, compact = false): Size {
  if (isTriangle(node)) return node.text.length > 1 ? { width: 42, height: 32 } : TRIANGLE;
  if (isValueBox(node)) {
    const text = textWidth(node.text, NODE_FONT, true);
    const width = compact ? Math.max(NODE_SIZE, text + 4.5) : Math.max(LEAF_SIZE, text + 8);
    return { width, height: LEAF_SIZE };
  }
  if (node.player === null && node.position === undefined)
    return { width: END_SIZE, height: END_SIZE };
  const text = nodeText(node);
  // A hexagon's points take some of its width.
  const padding = text.length > 2 ? 14 : 9;
  const width = Math.max(NODE_SIZE, textWidth(text, NOTE_FONT, text.length > 2) + padding);
  if (!node.picture) return { width, height: NODE_SIZE };
  return sizeAround(node.picture, text === '' ? 0 : width + 4);
}

/** A rectangle that follows another, in the direction in which the tree grows. */
function placedAfter(before: Rect, { width, height }: Size, downward: boolean): Rect {
  if (downward) return { x: 0, y: bottomOf(before) + 4 + height / 2, width, height };
  return { x: rightOf(before) + 4 + width / 2, y: 0, width, height };
}

/** The note of a node whose moves are drawn keeps off its branches, and off its set's line if it is `linked`. */
function placedBeside(
  body: Size,
  { width, height }: Size,
  downward: boolean,
  linked: boolean,
): Rect {
  const above = -(body.height + height) / 2 - 3;
  if (linked) return { x: (downward ? 1 : -1) * (width / 2 + 4), y: above, width, height };
  if (downward) return { x: (body.width + width) / 2 + 7, y: -3, width, height };
  return { x: Math.min(0, (body.width - width) / 2 - 7), y: above - 2, width, height };
}

/** Remarks stand on the other side of the node from its note. */
function placedOpposite(body: Size, { width, height }: Size, downward: boolean): Rect {
  if (downward) return { x: -(body.width + width) / 2 - 6, y: -height / 2 + 9, width, height };
  const x = Math.min(0, (body.width - width) / 2 - 7);
  return { x, y: (body.height + height) / 2 + 3, width, height };
}

/** Over a node, to the left (−1) or the right (1) of the branch that comes down to it. */
function placedOver(body: Size, { width, height }: Size, side: -1 | 1): Rect {
  return { x: side * (width / 2 + 4), y: -(body.height + height) / 2 - 4, width, height };
}

/** How a node is set. */
export interface NodeSetting {
  downward: boolean;
  /** Whether its payoffs stand one to a line. */
  stacked: boolean;
  /** Whether its information set's line runs through it. */
  linked: boolean;
  /** Whether a value's box is as narrow as it can be. */
  compact: boolean;
  /** Whether its writing stands over it, for want of room at its sides. */
  crowded: boolean;
}

export function partsOf(node: SliceNode, setting: NodeSetting): NodeParts {
  const { downward, stacked, linked, compact, crowded } = setting;
  const body = { x: 0, y: 0, ...bodyOf(node, compact) };
  const hasBadge = node.room !== undefined && node.position !== undefined;
  // What the writing keeps clear of.
  const outline = boundsOf([body], hasBadge ? BADGE_REACH : 0);
  const lines = tailLines(node, stacked);
  const font = node.player === null ? NODE_FONT : NOTE_FONT;
  const width = Math.max(0, ...lines.map((line) => textWidth(line, font))) + 8;
  const tail =
    lines.length > 0
      ? placedAfter(body, { width, height: lines.length * TAIL_LINE }, downward)
      : null;

  const widest = node.room ?? { note: node.note, remarks: [] };
  const isLast = tail !== null || node.player === null;
  let note: Rect | null = null;
  if (widest.note !== '') {
    const size = { width: textWidth(widest.note, NOTE_FONT, true), height: NOTE_HEIGHT };
    if (isLast) note = placedAfter(tail ?? body, size, downward);
    else if (crowded) note = placedOver(outline, size, 1);
    else note = placedBeside(outline, size, downward, linked);
  }
  let remarks: Rect | null = null;
  if (widest.remarks.length > 0) {
    const widths = widest.remarks.map((line) => textWidth(line, NOTE_FONT));
    const size = { width: Math.max(...widths), height: widths.length * NOTE_HEIGHT };
    if (isLast) remarks = placedAfter(note ?? tail ?? body, size, downward);
    else if (crowded) remarks = placedOver(outline, size, -1);
    else remarks = placedOpposite(outline, size, downward);
  }
  const extent = boundsOf([outline, tail ?? body, note ?? body, remarks ?? body], 0);
  // One node's value must not read on into the next one's β.
  if (crowded && !isLast) extent.width += 3;
  return { body, tail, note, remarks, extent };
}
