import type { ViewDefinition } from '../definition';
import { sheetFigure } from './card';

export const cheatSheet = {
  label: 'Cheat sheet',
  key: 'Shift+H',
  activity: 'why',
  hosts: ['drill'],
  about: 'The fewest positions to remember, and a drill',
  figure: { flags: ['habit'], card: (facts) => sheetFigure(facts.cheatSheet(), facts.overview) },
} satisfies ViewDefinition;
