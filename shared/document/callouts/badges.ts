// A note's number, which stands both on its node and beside its text.
import { encloses, type Point, type Rect } from '../../figure/geometry';
import { NOTE_FONT, noteWidth } from '../../figure/metrics';
import { LIGHT } from '../../figure/palette';
import { label, rectangle, type Shape } from '../../figure/shapes';
import type { Obstacles } from './obstacles';

const HEIGHT = 14;
/** The corners of a node and then the middles of its sides, the best first. */
const SIDES: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
/** How far a badge's centre is outside its node's rim. It always overlaps the rim. */
const OFFSETS = [2, 5, -2, -6];
/** Covering a line is so much less bad than covering a node or a label. */
const LINE_WEIGHT = 0.5;

export function badgeAt({ x, y }: Point, number: number): Rect {
  return { x, y, width: Math.max(HEIGHT, noteWidth(String(number)) + 6), height: HEIGHT };
}

export function badgeShapes(at: Rect, number: number): Shape[] {
  return [
    rectangle(at, { fill: LIGHT.ink, stroke: LIGHT.paper, strokeWidth: 0.8 }, HEIGHT / 2),
    label(at.x, at.y, String(number), { size: NOTE_FONT, colour: LIGHT.paper, bold: true }),
  ];
}

/** The place on a node's rim where its badge covers least. That place becomes an obstacle. */
export function placeBadge(
  node: Rect,
  number: number,
  { solids, lines }: Obstacles,
  limits: Rect,
): Rect {
  let best = badgeAt(node, number);
  let least = Infinity;
  for (const offset of OFFSETS) {
    for (const side of SIDES) {
      const x = node.x + side.x * (node.width / 2 + offset);
      const y = node.y + side.y * (node.height / 2 + offset);
      const at = badgeAt({ x, y }, number);
      if (!encloses(limits, at)) continue;
      const covered = solids.areaUnder(at, (solid) => !encloses(solid, node));
      const cost = covered + LINE_WEIGHT * lines.areaUnder(at);
      if (cost >= least) continue;
      least = cost;
      best = at;
    }
  }
  solids.add(best);
  return best;
}
