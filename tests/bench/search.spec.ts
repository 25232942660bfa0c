import { expect, test } from '../support/app';
import { plyscope } from '../support/process';
import { report } from './measure';

const SEARCHES = [
  ['Minimax on all of tic-tac-toe', '--algorithm minimax', 255_168, 500],
  ['100,000 rounds of Monte Carlo', '--algorithm mcts --rounds 100000', 100_000, 1000],
];

test.beforeEach(() => test.skip(test.info().project.name !== 'electron', 'Once is enough.'));

for (const [name, flags, leaves, target] of SEARCHES) {
  test(`${name}, as a whole process`, () =>
    report(name, target, () => {
      const began = performance.now();
      const { stdout } = plyscope('search', 'in-a-row', '--json', ...flags.split(' '));
      const time = performance.now() - began;
      expect(JSON.parse(stdout).leaves).toBe(leaves);
      return time;
    }));
}
