import type { ViewDefinition } from '../definition';

export const sweep = {
  label: 'Sweep',
  key: '9',
  activity: 'whatIf',
  about: 'Who wins as the options vary',
} satisfies ViewDefinition;
