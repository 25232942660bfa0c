import { refOf, type Arrangement, type PositionRef } from '../drawing/drawing';

// Views of all of a game, which the window and the command line both ask for.

export const WHOLE_NETWORK = { kind: 'network', seated: false, aspect: 1.4 } as const;

export const WHOLE_MAP = { kind: 'map', aspect: 1.4 } as const;

interface WholeTree {
  kind: 'tree';
  root: PositionRef;
  layout: Arrangement;
  whole: true;
  generations: null;
  opened: [];
  closed: [];
  reveal: [];
  cutRepeats: null;
}

/** In a game with cycles, repeats are cut off. */
export function wholeTree(root: PositionRef): WholeTree {
  return {
    kind: 'tree',
    root: refOf(root),
    layout: 'right',
    whole: true,
    generations: null,
    opened: [],
    closed: [],
    reveal: [],
    cutRepeats: null,
  };
}

/** Past these, the canvas stops being fluid, and a slice is shown. */
export const MAX_NETWORK_POSITIONS = 3000;
export const MAX_NETWORK_MOVES = 30_000;
