import type { TreeViewDefinition } from '../definition';
import { envelopeFigure } from './chart';

export const envelope: TreeViewDefinition = {
  flags: [],
  figures: ({ overview, ask, reduced }) => [
    {
      id: 'envelope',
      label: 'The upper envelope',
      suffix: 'envelope',
      draw: async () => [envelopeFigure(await ask('treeReplies', { reduced }), overview)],
    },
  ],
};
