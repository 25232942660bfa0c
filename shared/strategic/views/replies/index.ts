import { badInput } from '../../../core/errors';
import type { TreeViewDefinition } from '../definition';
import { curvesFigure } from './chart';

export const replies: TreeViewDefinition = {
  flags: [],
  figures: ({ overview, ask, reduced }) => [
    {
      id: 'curves',
      label: 'The best-reply curves',
      suffix: 'replies',
      async draw() {
        const report = await ask('treeReplies', { reduced });
        if (!report.curves)
          throw badInput('Best-reply curves need two columns. Use --view envelope.');
        return [curvesFigure(report, overview)];
      },
    },
  ],
};
