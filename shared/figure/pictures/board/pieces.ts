import type { Side } from '../../../core/players';
import type { Point } from '../../geometry';
import type { Palette } from '../../palette';
import { circle, polyline, type Shape } from '../../shapes';
import { cross } from '../drawing';
import { square } from '../lattice';
import type { BoardLayout } from './layout';

/** The colour of a side's pieces, or of shared ones. */
export function inkOf(owner: Side | null, palette: Palette): string {
  if (owner === null) return palette.accent;
  return owner === 0 ? palette.firstStrong : palette.secondStrong;
}

/** A shared mark is a cross. `room` is the width of its cell. */
export function drawMark(at: Point, room: number, owner: Side | null, colour: string): Shape[] {
  const pen = { stroke: colour, strokeWidth: room / 6.5, roundEnds: true };
  const radius = 0.24 * room;
  return owner === 1 ? [circle(at, radius, pen)] : cross(at, radius, pen);
}

/** The first side's counters are round, the second's square and shared ones rings, so that they differ without colour too. */
export function drawCounter(at: Point, room: number, owner: Side | null, colour: string): Shape[] {
  if (owner === null) return [circle(at, 0.29 * room, { stroke: colour, strokeWidth: room / 5 })];
  if (owner === 0) return [circle(at, 0.39 * room, { fill: colour })];
  return [square(at, 0.7 * room, { fill: colour }, 0.14 * room)];
}

export const PIECE_DRAWERS = {
  marks: drawMark,
  counters: drawCounter,
} satisfies Record<BoardLayout['pieces'], unknown>;

/** The second side's lines are hollow, so that they differ without colour too. */
export function drawLine(
  ends: readonly Point[],
  width: number,
  owner: Side | null,
  palette: Palette,
): Shape[] {
  const pen = { stroke: inkOf(owner, palette), strokeWidth: width, roundEnds: true };
  if (owner !== 1) return [polyline(ends, pen)];
  const core = { stroke: palette.secondSoft, strokeWidth: 0.35 * width };
  return [polyline(ends, { ...pen, strokeWidth: 1.15 * width }), polyline(ends, core)];
}
