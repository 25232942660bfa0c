import type { ViewDefinition } from '../definition';

export const compare = {
  label: 'Compare',
  key: '8',
  activity: 'whatIf',
  about: 'What changes under other rules',
} satisfies ViewDefinition;
