import { spawnSync } from 'node:child_process';
import { expect, test } from '../support/app';
import { report, timed } from './measure';

function millisecondsOf(args) {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return performance.now() - began;
}

test('starting Node alone', () => report('Node alone', 70, () => millisecondsOf(['-e', '0'])));

for (const [command, target] of Object.entries({
  'solve chopsticks': 150,
  'traps chopsticks': 200,
  'value nim(3,4,5)': 200,
  'tree poker': 200,
  'solve clobber --board 3x4': 600,
  'solve domineering --rows 4 --columns 5': 600,
  'solve chomp --rows 12 --columns 12': 3500,
})) {
  test(`the whole process of ${command}`, async () => {
    test.setTimeout(0);
    const args = ['build/plyscope.js', ...command.split(' ')];
    await report(`plyscope ${command}`, target, () => millisecondsOf(args));
  });
}

test('Chomp 12 by 12, to its first picture', async ({ app }) => {
  test.setTimeout(0);
  await timed(app, () => app.game('Chomp'));
  await timed(app, () => app.type('Rows', '12'));
  await report('Solve and draw Chomp 12 by 12', 3500, async () => {
    await timed(app, () => app.type('Columns', '2'));
    return timed(app, async () => {
      await app.type('Columns', '12');
      await app.page.getByText('of 2,704,155 positions').waitFor({ timeout: 120_000 });
    });
  });
});
