import type { TreeViewDefinition } from '../definition';
import { matrixFigure } from './figure';

export const matrix: TreeViewDefinition = {
  flags: ['answers', 'equilibrium'],
  figures: ({ overview, ask, reduced, marked }) => [
    {
      id: 'normalForm',
      label: overview.matrix ? 'The matrix' : 'The normal form',
      suffix: 'matrix',
      async draw({ answers }) {
        const form = await ask('treeNormalForm', { reduced });
        return [matrixFigure(form, overview, { answers, mix: answers ? marked?.mix : null })];
      },
    },
  ],
};
