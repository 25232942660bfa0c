import { z } from 'zod';
import { sideSchema } from '../../../core/schemas';
import { isNeutral } from '../../../document/look';
import { strategist } from '../../analysis/strategy';
import { positionOf } from '../../analysis/subgame';
import { refOf, type PositionRef } from '../../drawing/drawing';
import { LABELLING } from '../../drawing/replay';
import { arrangementSchema, positionRefSchema, unfoldingSchema } from '../../schemas';
import type { Solution } from '../../solver/solve';
import type { ViewDefinition } from '../definition';
import { treeView, type TreeView } from './build';
import { LEVELS } from './levels';
import { placeTree } from './place';

const OPENING_GENERATIONS = 5;
const MAX_OPENING_NODES = 40;

const request = z.object({
  kind: z.literal('tree'),
  root: positionRefSchema,
  layout: arrangementSchema,
  ...unfoldingSchema.shape,
  /** Makes the tree a strategy: the winner's, or in a draw this side's. */
  strategyInDraw: sideSchema.optional(),
  /** Writes each node's distance beside it. */
  counted: z.boolean().optional(),
  /** Unfolds it throughout, for a figure. */
  whole: z.boolean().optional(),
  neutral: z.boolean().optional(),
});
type TreeRequest = z.infer<typeof request>;

/** In a game with cycles, repeats are cut off. */
export function wholeTree(root: PositionRef): TreeRequest {
  const unfolding = { generations: null, opened: [], closed: [], reveal: [], cutRepeats: null };
  return { kind: 'tree', root: refOf(root), layout: 'right', whole: true, ...unfolding };
}

function build(solution: Solution, wanted: TreeRequest): TreeView {
  const { side } = wanted.root;
  const root = positionOf(solution, wanted.root.position);
  const { strategyInDraw } = wanted;
  return treeView(solution, {
    ...wanted,
    root,
    side,
    reveal: wanted.reveal.map((line) => line.map((text) => positionOf(solution, text))),
    strategist:
      strategyInDraw === undefined ? undefined : strategist(solution, root, side, strategyInDraw),
  });
}

export const tree = {
  label: 'Tree',
  key: '2',
  activity: 'see',
  about: 'Every line of play, unfolded',
  neutral: true,
  drawing: {
    request,
    build,
    place: placeTree,
    called: ({ nodes }) => `the tree from ${nodes[0].named}`,
    replays: [LEVELS, LABELLING],
  },
  figure: {
    flags: ['notation', 'answers', 'certainOnly', 'generations'],
    request: ({ overview, look }) => ({ ...wholeTree(overview.start), neutral: isNeutral(look) }),
  },
  /** As many generations as stay small. */
  opening(solution, { overview }) {
    const unfoldTo = (generations: number): TreeView =>
      build(solution, { ...wholeTree(overview.start), whole: false, generations });
    let generations = OPENING_GENERATIONS;
    while (generations > 2 && unfoldTo(generations).nodes.length > MAX_OPENING_NODES) generations--;
    return { heading: 'The first generations', view: unfoldTo(generations) };
  },
} satisfies ViewDefinition;
