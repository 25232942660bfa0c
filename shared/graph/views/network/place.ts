import type { Size } from '../../../figure/geometry';
import { boundsOf, captionRect, captionScale, fitScale } from '../../../figure/metrics';
import { LOOSE, TIGHT, type Ease, type Candidate } from './layout/candidate';
import { layerPlans } from './layout/layers';
import { regionsOf } from './layout/regions';
import { acrossPlans } from './layout/regions-across';
import { downPlans } from './layout/regions-down';
import { nodeSize, pictureIn, PICTURE_SCALES } from '../../drawing/content';
import type { Tone } from '../../../figure/styles';
import type { Drawing } from '../../drawing/drawing';

/** Without panels round them, the outermost nodes need room for arrows to pass. */
const MARGINS: Record<Grouping['kind'], number> = { regions: 3, layers: 14 };
/** A usual pane shows this area legibly, so a smaller network may spread out to it. */
const WINDOW_AREA = 470_000;
/** How much a plan with no ease at all is still worth, beside one with an ease of 1. */
const BASE_WORTH = 0.5;
/** Among plans that fit, merit counts for more than ease: wrapping a layer tangles its edges. */
const MERIT_WEIGHT = 3;
/** Where a plan must be shrunk or run to more pages, its size counts for more than its merit. */
const SLIGHT_WEIGHT = 0.15;
/** The ease of a network that is too tall for its room in any case. */
const OVERFLOW_EASE = 0.15;

/** How many stacks distances are told apart in. Fewer read worse, but may fit on a page. */
const MOST_STACKS = [18, 9, 4];

/** With its least size. */
type SizedCandidate = Candidate & { tight: Size };
/** How a network's nodes belong together, which is all that laying it out needs beyond them. */
export type Grouping =
  | { kind: 'regions'; names: Record<Tone, string> }
  | { kind: 'layers'; title: string; layers: { note: string; ids: string[] }[] };

export interface NetworkView extends Drawing {
  kind: 'network';
  grouping: Grouping;
  /** Whether it is large enough for a slice to help, and small enough to be drawn whole. */
  optional: boolean;
}

function best<T>(items: T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((max, each) => Math.max(max, each)))];
}

/** A copy whose nodes may be moved, each as large as the longest text and any picture need. */
function measured(view: NetworkView, scale = 1): NetworkView {
  const size = nodeSize(view.nodes, scale);
  return { ...view, nodes: view.nodes.map((node) => ({ ...node, ...size })) };
}

function plansFor(
  network: NetworkView,
  text: number,
  titleRoom = Infinity,
  mostStacks = MOST_STACKS[0],
): SizedCandidate[] {
  return plansOf(network, text, titleRoom, mostStacks).map((plan) => ({
    ...plan,
    tight: plan.size(TIGHT),
  }));
}
function plansOf(
  { grouping, nodes, edges, colouring }: NetworkView,
  text: number,
  titleRoom: number,
  mostStacks: number,
): Candidate[] {
  const measures = { nodeWidth: nodes[0].width, nodeHeight: nodes[0].height, text, titleRoom };
  if (grouping.kind === 'regions') {
    const regions = regionsOf(nodes, grouping.names, colouring, measures, mostStacks);
    return [...acrossPlans(regions), ...downPlans(regions)];
  }
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const layers = grouping.layers.map(({ note, ids }) => ({
    note,
    nodes: ids.flatMap((id) => byId.get(id) ?? []),
  }));
  return layerPlans(layers, grouping.title, edges.length / nodes.length, measures);
}

/** As loose as a plan can be in this room. */
function easeIn(plan: SizedCandidate, room: Size): Ease {
  const { tight } = plan;
  const loose = plan.size(LOOSE);
  const along = (side: keyof Size): number => {
    if (loose[side] <= room[side]) return 1;
    return room[side] <= tight[side] ? 0 : (room[side] - tight[side]) / (loose[side] - tight[side]);
  };
  return { x: along('width'), y: along('height') };
}

/** The first room that is given to a channel helps the most. */
function worthOf(ease: number): number {
  return BASE_WORTH + Math.sqrt(ease);
}

/** The plan that reads best in the room, or else the shortest that can be cut into pages. */
function choose(plans: SizedCandidate[], room: Size): { plan: Candidate; ease: Ease } {
  const narrow = plans.filter((plan) => plan.tight.width <= room.width);
  const fitting = narrow.filter((plan) => plan.tight.height <= room.height);
  if (fitting.length > 0) {
    const eased = fitting.map((plan) => ({ plan, ease: easeIn(plan, room) }));
    return best(eased, ({ plan, ease }) => {
      const worth = plan.merit ** MERIT_WEIGHT * worthOf(ease.x) * worthOf(ease.y);
      // Of plans that read about as well, the lower is the better.
      return worth / plan.size(ease).height ** 0.1;
    });
  }
  const pageable = narrow.filter(({ downward }) => downward);
  const plan =
    pageable.length > 0
      ? best(pageable, (each) => each.merit ** SLIGHT_WEIGHT / each.tight.height)
      : best(plans, (each) => Number(each.downward) / each.tight.width);
  return { plan, ease: { x: easeIn(plan, room).x, y: OVERFLOW_EASE } };
}

/** `room` is what lies inside the margins. */
function placed(network: NetworkView, plans: SizedCandidate[], room: Size): NetworkView {
  const { plan, ease } = choose(plans, room);
  const { panels, captions } = plan.place(ease);
  const rects = [...network.nodes, ...panels, ...captions.map(captionRect)];
  return { ...network, panels, captions, bounds: boundsOf(rects, MARGINS[network.grouping.kind]) };
}

/**
 * A copy of a network, measured and laid out afresh for a page, with its captions at scale 1. If it
 * cannot fit in `room`, it keeps within the width and grows downward in rows. Any other view is
 * given back as it is.
 */
export function placeNetwork(view: NetworkView, room: Size): NetworkView {
  // A hair more than the margins, so that rounding never takes the result past the room.
  const margins = 2 * MARGINS[view.grouping.kind] + 0.01;
  const inner = { width: room.width - margins, height: room.height - margins };
  const fits = ({ tight }: SizedCandidate): boolean =>
    tight.width <= inner.width && tight.height <= inner.height;
  for (const scale of pictureIn(view.nodes[0]) ? PICTURE_SCALES : [1]) {
    const network = measured(view, scale);
    const details = MOST_STACKS.map((most) => plansFor(network, 1, inner.width, most));
    const fitting = details.find((plans) => plans.some(fits));
    if (fitting) return placed(network, fitting, inner);
  }
  const network = measured(view);
  return placed(network, plansFor(network, 1, inner.width), inner);
}

/** The height of the least room of this shape that holds a good plan. */
function heightNeeded(plans: SizedCandidate[], aspect: number): number {
  const heightOf = (plan: SizedCandidate): number => {
    const { width, height } = plan.tight;
    return Math.max(Math.sqrt(WINDOW_AREA / aspect), 1 / fitScale(width, height, aspect));
  };
  return heightOf(best(plans, (plan) => plan.merit ** SLIGHT_WEIGHT / heightOf(plan))) + 0.01;
}

/** The same for a window, which has only a shape: the network is zoomed to fill it. */
export function placeInWindow(view: NetworkView, aspect: number): NetworkView {
  const network = measured(view);
  const plain = plansFor(network, 1);
  const text = captionScale(1 / heightNeeded(plain, aspect));
  const plans = text > 1 ? plansFor(network, text) : plain;
  const height = heightNeeded(plans, aspect);
  return placed(network, plans, { width: height * aspect, height });
}
