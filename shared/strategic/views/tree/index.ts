import type { Figure } from '../../../document/figure';
import { USUAL_LOOK, type Look } from '../../../document/look';
import type { TreeDrawingRequest } from '../../results';
import type { TreeFigureSubject, TreeViewDefinition } from '../definition';
import { checkCountSteps, countFrames, levelFrames, sliceFigure, type SliceSource } from './figure';

/** The whole tree, unless `part` has folds. */
async function sourceOf(
  { overview: { title, words }, ask, direction, marked }: TreeFigureSubject,
  { answers, generations, positions }: Look,
  part: Pick<TreeDrawingRequest, 'folds' | 'overlay' | 'payoffs'> = {},
): Promise<SliceSource> {
  const overlay = marked ? ({ kind: 'equilibrium', index: marked.index } as const) : part.overlay;
  const drawing = await ask('treeDrawing', { ...part, answers, generations, overlay, positions });
  // The verdict may be about another equilibrium than the one that is marked.
  const solution = answers && !marked ? await ask('treeSolution', {}) : undefined;
  return { ...drawing, direction, title, words, solution };
}

async function asFolded(subject: TreeFigureSubject, look: Look): Promise<Figure[]> {
  const { screen } = subject;
  const part = { folds: screen?.folds, overlay: look.answers ? screen?.overlay : undefined };
  return [sliceFigure(await sourceOf(subject, look, part))];
}

/** Every step of the count of a player's strategies, on the tree as it is folded. */
async function counting(
  subject: TreeFigureSubject,
  player: number,
  { positions }: Look,
): Promise<Figure[]> {
  const { ask, screen } = subject;
  const { steps, rule } = await ask('treeCount', { player, step: 0 });
  checkCountSteps(steps);
  const overlay = { kind: 'count', player, step: Number.MAX_SAFE_INTEGER } as const;
  const part = { folds: screen?.folds, overlay, payoffs: false };
  const source = await sourceOf(subject, { ...USUAL_LOOK, answers: false, positions }, part);
  const reports = await Promise.all(
    Array.from({ length: steps }, (_, index) => ask('treeCount', { player, step: index + 1 })),
  );
  return countFrames({ ...source, words: rule }, reports);
}

export const tree: TreeViewDefinition = {
  flags: ['positions', 'answers', 'generations', 'equilibrium'],
  figures(subject) {
    const { perfectRecall, players } = subject.overview;
    return [
      { id: 'view', label: 'The tree, as it is folded', draw: (look) => asFolded(subject, look) },
      {
        id: 'tree',
        label: 'The whole tree',
        draw: async (look) => [sliceFigure(await sourceOf(subject, look))],
      },
      {
        id: 'levels',
        label: 'The levels, one by one',
        suffix: 'levels',
        steps: true,
        draw: async (look) => levelFrames(await sourceOf(subject, look)),
      },
      ...(perfectRecall ? players : []).map((name, player) => ({
        id: `count ${player}`,
        label: `Counting ${name}’s strategies, step by step`,
        suffix: 'count',
        steps: true,
        fixed: true,
        draw: (look: Look) => counting(subject, player, look),
      })),
    ];
  },
};
