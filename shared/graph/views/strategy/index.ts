import type { ViewDefinition } from '../definition';
import { wholeTree } from '../tree';

export const strategy = {
  label: 'Strategy',
  key: '4',
  activity: 'why',
  notation: 'named',
  about: 'One move for each reply of the opponent',
  figure: {
    flags: ['positions', 'values', 'notation', 'generations'],
    request: ({ overview: { start } }) => ({
      ...wholeTree(start),
      cutRepeats: true,
      strategyInDraw: start.side,
    }),
  },
} satisfies ViewDefinition;
