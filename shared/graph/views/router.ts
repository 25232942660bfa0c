import type { Point, Rect } from '../../figure/geometry';
import { captionRect, contains } from '../../figure/metrics';
import { controlPoint, exitPoint } from '../../figure/routing';
import type { View, ViewNode } from './view';

const CELL = 40;
const STEP = 7;
const BENDS = [0, 18, -18, 32, -32, 48, -48, 68, -68, 92, -92, 124, -124];
/** An arrow needs this much room between its nodes to be seen. */
const MIN_VISIBLE = 19;

/** The nodes and captions of a view. */
export type Obstacle = ViewNode | (Rect & { caption: number });

/** Chooses how far each highlighted edge bends, so that it covers as few labels as it can. */
export class Router {
  private readonly cells = new Map<string, Obstacle[]>();
  private readonly costs = new Map<string, number[]>();

  constructor(private readonly view: View) {
    const captions = view.captions.map((each, caption) => ({ ...captionRect(each), caption }));
    for (const rect of [...view.nodes, ...captions]) {
      const left = rect.x - rect.width / 2;
      const top = rect.y - rect.height / 2;
      for (let x = Math.floor(left / CELL); x * CELL <= left + rect.width; x++) {
        for (let y = Math.floor(top / CELL); y * CELL <= top + rect.height; y++) {
          this.cells.set(`${x} ${y}`, [...(this.cells.get(`${x} ${y}`) ?? []), rect]);
        }
      }
    }
  }

  /** Points along the curve, and what lies under each. */
  private follow(from: ViewNode, to: ViewNode, bend: number): { point: Point; under?: Obstacle }[] {
    const control = controlPoint(from, to, bend);
    const start = exitPoint(from, control);
    const end = exitPoint(to, control);
    const count = Math.ceil(
      (Math.hypot(end.x - start.x, end.y - start.y) + Math.abs(bend) / 2) / STEP,
    );
    return Array.from({ length: count }, (_, sample) => {
      const t = (sample + 0.5) / count;
      const a = (1 - t) ** 2;
      const b = 2 * t * (1 - t);
      const c = t ** 2;
      const point = {
        x: a * start.x + b * control.x + c * end.x,
        y: a * start.y + b * control.y + c * end.y,
      };
      const near = this.cells.get(`${Math.floor(point.x / CELL)} ${Math.floor(point.y / CELL)}`);
      return {
        point,
        under: near?.find((rect) => rect !== from && rect !== to && contains(rect, point)),
      };
    });
  }

  private cost(from: ViewNode, to: ViewNode, bend: number): number {
    const control = controlPoint(from, to, bend);
    if (contains(from, control) || contains(to, control)) return Infinity;
    const start = exitPoint(from, control);
    const end = exitPoint(to, control);
    let cost =
      Math.abs(bend) * 0.3 + (Math.hypot(end.x - start.x, end.y - start.y) < MIN_VISIBLE ? 200 : 0);
    for (const { point, under } of this.follow(from, to, bend)) {
      if (!contains(this.view.bounds, point)) cost += 10 * STEP;
      else if (under) cost += 'caption' in under ? 2 * STEP : STEP;
    }
    return cost;
  }

  /** The best bend that is not one of `taken`, the bends of other arrows between the same nodes. */
  bend(from: ViewNode, to: ViewNode, taken: readonly number[]): number {
    const key = `${from.id} ${to.id}`;
    const costs = this.costs.get(key) ?? BENDS.map((bend) => this.cost(from, to, bend));
    this.costs.set(key, costs);
    const free = costs.map((cost, index) => (taken.includes(BENDS[index]) ? cost + 1e6 : cost));
    return BENDS[free.indexOf(Math.min(...free))];
  }

  crossed(from: ViewNode, to: ViewNode, bend: number): Obstacle[] {
    return this.follow(from, to, bend).flatMap(({ under }) => under ?? []);
  }
}
