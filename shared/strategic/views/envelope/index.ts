import type { ViewDefinition } from '../definition';
import { envelopeFigure } from './chart';

export const envelope: ViewDefinition = {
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
