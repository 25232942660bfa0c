import type { ViewDefinition } from '../definition';

export const explain = {
  label: 'Explain',
  key: '6',
  activity: 'why',
  about: 'The theory of this game',
} satisfies ViewDefinition;
