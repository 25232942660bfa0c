import type { Lesson } from './lesson';
import { baseChopsticks } from './set/base-chopsticks';
import { equilibria } from './set/equilibria';
import { expandedChopsticks } from './set/expanded-chopsticks';
import { nimAndSums } from './set/nim-and-sums';
import { numbers } from './set/numbers';
import { search } from './set/search';
import { temperature } from './set/temperature';
import { trees } from './set/trees';
import { winningAndLosing } from './set/winning-and-losing';
import { wythoff } from './set/wythoff';

export const LESSONS: Lesson[] = [
  baseChopsticks,
  expandedChopsticks,
  winningAndLosing,
  nimAndSums,
  wythoff,
  numbers,
  temperature,
  trees,
  equilibria,
  search,
];
