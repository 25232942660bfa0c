import { isNeutral } from '../../../document/look';
import { refOf, type PositionRef } from '../../drawing/drawing';
import { LABELLING } from '../../drawing/replay';
import type { ViewDefinition } from '../definition';
import { treeRequest, treeView, type TreeRequest, type TreeView } from './build';
import { LEVELS } from './levels';
import { placeTree } from './place';

const OPENING_GENERATIONS = 5;
const MAX_OPENING_NODES = 40;

/** In a game with cycles, repeats are cut off. */
export function wholeTree(root: PositionRef): TreeRequest {
  const unfolding = { generations: null, opened: [], closed: [], reveal: [], cutRepeats: null };
  return { kind: 'tree', root: refOf(root), layout: null, whole: true, ...unfolding };
}

export const tree = {
  label: 'Tree',
  key: '2',
  activity: 'see',
  about: 'Every line of play, unfolded',
  neutral: true,
  drawing: {
    request: treeRequest,
    build: treeView,
    place: placeTree,
    called: ({ nodes: [{ shows, generation, named }] }) =>
      `the tree from ${shows === 'pictures' && generation === 1 ? 'the start' : named}`,
    replays: [LEVELS, LABELLING],
  },
  figure: {
    flags: ['positions', 'values', 'notation', 'answers', 'certainOnly', 'generations'],
    request: ({ overview, look }) => ({
      ...wholeTree(overview.start),
      generations: look.generations,
      neutral: isNeutral(look),
    }),
  },
  /** As many generations as stay small. */
  opening(solution, { overview }) {
    const unfoldTo = (generations: number): TreeView =>
      treeView(solution, { ...wholeTree(overview.start), whole: false, generations });
    let generations = OPENING_GENERATIONS;
    while (generations > 2 && unfoldTo(generations).nodes.length > MAX_OPENING_NODES) generations--;
    return { heading: 'The first generations', view: unfoldTo(generations) };
  },
} satisfies ViewDefinition;
