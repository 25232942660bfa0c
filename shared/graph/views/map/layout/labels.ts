import type { Caption, Point, Rect } from '../../../../figure/geometry';
import { boundsOf, captionRect, overlap, noteWidth } from '../../../../figure/metrics';
import { moveVerdict } from '../../../words/verdict';
import type { ViewNode } from '../../../drawing/drawing';
import type { MapEdge } from '../plan';

/** From an arrow to the words beside it. */
export const LABEL_GAP = 8;
const LINE = 15;
/** Kept clear on each side of a line. */
const LINE_CLEARANCE = 2;

/** An arrow, as it lies on the page. */
export interface Track {
  edge: MapEdge;
  from: ViewNode;
  to: ViewNode;
  points: Point[];
}

/** Words for a node. By choice they stand in line with it, or toward its left if `lean` is −1. */
export interface NodeName extends Omit<Caption, keyof Point> {
  lean: 0 | -1;
}

/** The words that an arrow cannot do without. */
export function essentialWords({ trap, moves, label }: MapEdge, to: ViewNode): string | null {
  if (trap) return moveVerdict('loss', to);
  return moves === undefined ? null : label;
}

/** Writes words on a map wherever they touch nothing else. */
export class Labeller {
  readonly captions: Caption[] = [];
  private readonly taken: Rect[];

  constructor(nodes: ViewNode[], tracks: Track[]) {
    const legs = tracks.flatMap(({ points }) =>
      points.slice(1).map((point, index) => {
        const ends = [points[index], point].map((end) => ({ ...end, width: 0, height: 0 }));
        return boundsOf(ends, LINE_CLEARANCE);
      }),
    );
    this.taken = [...nodes.map((node) => boundsOf([node], 1)), ...legs];
  }

  /** Whether these would touch nothing, with so much to spare, and keep inside `area`. */
  fits(captions: Caption[], area: Rect, margin = 0): boolean {
    const rect = boundsOf(captions.map(captionRect), margin);
    const inside =
      Math.abs(rect.x - area.x) <= (area.width - rect.width) / 2 &&
      Math.abs(rect.y - area.y) <= (area.height - rect.height) / 2;
    return inside && !this.taken.some((other) => overlap(rect, other));
  }

  add(captions: Caption[]): void {
    this.captions.push(...captions);
    for (const rect of captions.map(captionRect))
      this.taken.push({ ...rect, width: rect.width + 6 });
  }

  /** Writes at the first of the places that is free, if any is. */
  private write(text: string, places: Point[], area: Rect): void {
    const choices = places.map((place): Caption[] => [{ kind: 'note', text, ...place }]);
    this.add(choices.find((choice) => this.fits(choice, area)) ?? []);
  }

  /** A trap move's name and its result. `at` is where it passes between two regions. */
  nameFall({ edge, to }: Track, at: Point, area: Rect): void {
    const result = essentialWords(edge, to) ?? '';
    this.write(result, beside({ x: at.x, y: at.y + LINE / 2 }, result), area);
    this.write(edge.action, beside({ x: at.x, y: at.y - LINE / 2 }, edge.action), area);
  }

  /** Beside an arrow that runs down or up a lane, in the gap after its first node. */
  nameStep({ edge, points: [start, next] }: Track, gap: number, area: Rect): void {
    const down = Math.sign(next.y - start.y);
    const positions = [gap / 2 - 1, LABEL_GAP].map((along) => ({
      x: start.x,
      y: start.y + down * along,
    }));
    const [right, left] = [0, 1].map((side) =>
      positions.map((solved) => beside(solved, edge.action)[side]),
    );
    this.write(edge.action, [...right, ...left], area);
  }

  /** At the middle of a curve: over or under one that runs level, and otherwise within its bow. */
  nameCurve({ edge, from, to, points }: Track, area: Rect): void {
    const middle = points[Math.floor(points.length / 2)];
    if (from.y === to.y) {
      const out = Math.sign(middle.y - from.y);
      const places = [out, -out].map((way) => ({ x: middle.x, y: middle.y + way * 10 }));
      this.write(edge.action, places, area);
      return;
    }
    const places = [LABEL_GAP, 2 * LABEL_GAP].flatMap((gap) => {
      const sides = beside(middle, edge.action, gap);
      return middle.x > (from.x + to.x) / 2 ? sides.reverse() : sides;
    });
    this.write(edge.action, places, area);
  }

  /** Next to a node, by choice above it (−1) or below it (1), in the first area that has room. */
  nameNode(node: ViewNode, { lean, ...words }: NodeName, down: number, areas: Rect[]): void {
    const { x, y, width, height } = node;
    const own = captionRect({ ...words, x, y }).width;
    const rise = height / 2 + (lean === 0 ? 10 : 12);
    const reach = (width + own) / 2 + LABEL_GAP;
    const aside = Math.max(own / 2 + LABEL_GAP, (width - own) / 2);
    const places = [down, -down].flatMap((way) => [
      ...[lean * aside, -aside, aside].map((shift) => ({ x: x + shift, y: y + way * rise })),
      ...[reach, -reach].map((shift) => ({ x: x + shift, y })),
    ]);
    const choices = places.map((place) => [{ ...words, ...place }]);
    const free = areas.flatMap((area) => choices.filter((choice) => this.fits(choice, area, 1)));
    this.add(free.at(0) ?? []);
  }
}

/** The middle of words to the right of a point, and to its left. */
function beside({ x, y }: Point, text: string, gap = LABEL_GAP): Point[] {
  const reach = gap + noteWidth(text) / 2;
  return [
    { x: x + reach, y },
    { x: x - reach, y },
  ];
}
