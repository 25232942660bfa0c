import type { Figure } from '../../../document/figure';
import type { TreeViewDefinition } from '../definition';
import { dominanceFrames } from './frames';

export const dominance: TreeViewDefinition = {
  flags: [],
  figures({ overview, ask, reduced, screen }) {
    async function every(): Promise<Figure[]> {
      const form = await ask('treeNormalForm', { reduced });
      return dominanceFrames(form, overview, await ask('treeDominance', { reduced }));
    }
    async function shown(): Promise<Figure[]> {
      const frames = await every();
      return [frames[Math.min(screen?.removals ?? 0, frames.length - 1)]];
    }
    const suffix = 'dominance';
    return [
      { id: 'removals', label: 'Every removal, step by step', suffix, steps: true, draw: every },
      { id: 'removal', label: 'This step', suffix, draw: shown },
    ];
  },
};
