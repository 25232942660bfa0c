import type { ViewDefinition } from '../definition';

export const plan = {
  label: 'Plan',
  key: '7',
  activity: 'whatIf',
  about: 'Test a rule of thumb against every reply',
} satisfies ViewDefinition;
