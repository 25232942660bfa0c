import type { Preference } from '../../graph/model/definition';
import { nimSum, sum, type Numbers } from './numbers';

/** Each scores the position that a move leaves. */
const PREFERENCES = {
  takeMost: { label: 'Take as much as you can', merit: (to) => -sum(to) },
  takeLeast: { label: 'Take as little as you can', merit: sum },
  equal: {
    label: 'Leave the numbers as equal as you can',
    merit: (to) => Math.min(...to) - Math.max(...to),
  },
  even: { label: 'Leave an even total', merit: (to) => -(sum(to) % 2) },
  threes: { label: 'Leave a multiple of 3', merit: (to) => Number(sum(to) % 3 === 0) },
  fours: { label: 'Leave a multiple of 4', merit: (to) => Number(sum(to) % 4 === 0) },
  pairs: {
    label: 'Leave heaps that pair off',
    merit: (to) => Number(to.every((n) => n === 0 || to.filter((m) => m === n).length % 2 === 0)),
  },
  nimSum: { label: 'Leave a nim-sum of 0', merit: (to) => Number(nimSum(to) === 0) },
  mirror: {
    label: 'Leave a bar that is its own mirror image',
    merit: (to) =>
      Number(to.every((length, row) => length === to.filter((each) => each > row).length)),
  },
  arms: {
    label: 'Leave only the bottom row and left column',
    merit: (to) => Number((to.at(1) ?? 0) <= 1),
  },
} satisfies Record<string, { label: string; merit: (to: Numbers) => number }>;

type Name = keyof typeof PREFERENCES;

/** Those that suit any game, and then a game's own. */
export function preferences(...own: Name[]): Preference[] {
  const names: Name[] = ['takeMost', 'takeLeast', ...own];
  return names.map((name) => ({ name, label: PREFERENCES[name].label }));
}

/** The name must be one of the game's preferences. */
export function meritOf(name: string, to: Numbers): number {
  return PREFERENCES[name as Name].merit(to);
}
