import type { Side } from '../../../core/players';
import type { Drawing, ViewEdge } from '../../drawing/drawing';

/** `core` is a move of the sample of drawn play, and `best` is best play toward a win. */
export type MapRole = 'trap' | 'escape' | 'core' | 'best';

export interface MapEdge extends ViewEdge {
  /** What it is there to show. */
  role: MapRole;
  /** How many moves of best play it stands for, if more than one. */
  moves?: number;
}

/** The drawn core, which has no winner, or one side's win region. */
export interface MapRegion {
  winner: Side | null;
  title: string;
  /** Lines under the title. */
  details: string[];
}

/** What a map's layout needs besides its nodes and edges. Nodes are given by their ids. */
export interface MapPlan {
  start: string;
  traps: string[];
  /** A sample of play within the core: a loop, or the last move of a drawn game. */
  sample: string[];
  /** From the top down. */
  regions: MapRegion[];
  /** Who wins in the region at the bottom. */
  lower: Side;
}

export interface MapView extends Drawing {
  kind: 'map';
  edges: MapEdge[];
  map: MapPlan;
}
