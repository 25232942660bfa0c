import { rowChoices } from '../../../../figure/metrics';
import { titleWithin, type Layer, type Measures, type Candidate } from './candidate';
import { chainPlans } from './chain';
import { columnPlan } from './columns';
import { rowPlan } from './rows';
import type { ViewEdge, ViewNode } from '../../../drawing/drawing';

const SWEEPS = 4;
/** All the edges run between one layer and the next, so a bare channel there is a last resort. */
const SPACINGS = [
  { least: 20, merit: 1 },
  { least: 10, merit: 0.55 },
];
/** Single file is drawn in slanting runs once it is longer than this. */
const MAX_STRAIGHT_CHAIN = 6;

/** Moves each node toward the mean place of its neighbours, which untangles the edges. */
export function untangle(layers: Layer[], edges: ViewEdge[]): void {
  const places = new Map<string, number>();
  const neighbours = new Map<string, string[]>();
  for (const { nodes } of layers) for (const node of nodes) neighbours.set(node.id, []);
  for (const { from, to } of edges) {
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { nodes } of sweep % 2 ? [...layers].reverse() : layers) {
      const pulls = new Map<ViewNode, number>();
      for (const node of nodes) {
        const known = (neighbours.get(node.id) ?? []).flatMap((id) => places.get(id) ?? []);
        pulls.set(node, known.reduce((sum, place) => sum + place, 0) / (known.length || 1));
      }
      nodes.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0));
      nodes.forEach((node, index) => places.set(node.id, index - (nodes.length - 1) / 2));
    }
  }
}

/** The ways to draw layers one after another. `density` is the number of edges for each node. */
export function layerPlans(
  layers: Layer[],
  title: string,
  density: number,
  measures: Measures,
): Candidate[] {
  const isPlainChain = layers.every(({ nodes }) => nodes.length === 1 && nodes[0].shows === 'text');
  if (layers.length > MAX_STRAIGHT_CHAIN && isPlainChain) {
    const chain = layers.flatMap(({ nodes }) => nodes);
    return chainPlans(chain, measures);
  }
  // Edges that skip a layer pass between its nodes, so the more there are the wider the way.
  const passage = Math.min(84, 14 * Math.max(density, 1.5));
  // A longer layer than this is wrapped.
  const lengths = rowChoices(Math.max(...layers.map(({ nodes }) => nodes.length)));
  return SPACINGS.flatMap((spacing) => {
    const layering = {
      ...measures,
      ...spacing,
      layers,
      title: titleWithin(title, measures),
      passage,
    };
    return [columnPlan, rowPlan].flatMap((plan) => lengths.map((most) => plan(layering, most)));
  });
}
