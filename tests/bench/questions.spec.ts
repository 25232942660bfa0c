import { expect, test } from '../support/app';
import { plyscope } from '../support/process';
import { answered, report, timed } from './measure';

const SHEETS = [
  ['base', 'B', 2, 1000],
  ['expanded', 'A', 2, 15_000],
  ['expanded', 'A', 1, 15_000],
  ['expanded', 'A', 4, 15_000],
  ['expanded', 'B', 2, 15_000],
  ['cutoff', 'A', 2, 15_000],
  ['cutoff', 'B', 2, 15_000],
  ['rollover', 'A', 2, 15_000],
  ['rollover', 'B', 2, 15_000],
  ['suicide', 'B', 2, 15_000],
];
const LARGE = {
  game: 'chopsticks',
  preset: 'rollover',
  rules: { empty: true, hands: 3, fingers: 26 },
};

function timedCommand(command, check) {
  const began = performance.now();
  check(plyscope(...command.split(' ')));
  return performance.now() - began;
}

test.beforeEach(() => test.skip(test.info().project.name !== 'electron', 'Once is enough.'));

test('cheat sheets, proved least, as whole processes', async () => {
  for (const [preset, side, sight, target] of SHEETS) {
    const command = `strategy chopsticks --preset ${preset} --side ${side} --sight ${sight} --json`;
    await report(`The sheet of ${preset}, for ${side} seeing ${sight}`, target, () =>
      timedCommand(command, ({ stdout }) => expect(JSON.parse(stdout).least).toBe(true)),
    );
  }
  await report('Refusing a sheet for 97 million positions', 2000, () =>
    timedCommand(
      'strategy chopsticks --preset rollover --empty --hands 3 --fingers 38',
      ({ status }) => expect(status).toBe(2),
    ),
  );
});

test('conditions over 10.7 million positions, each on a fresh solve', async ({ app }) => {
  for (const text of [
    'draw and safe = 1',
    'sum(mine) = sum(theirs) and mine[2] > 0',
    'loss iff every(win)',
    'some(mine[0] > theirs[0])',
  ]) {
    const question = ['matches', { condition: { text, claim: null }, limit: 500 }];
    await report(text, 3000, () => answered(app, [question], [['open', { choice: LARGE }]]));
  }
});

test('a condition as it is typed', async ({ app }) => {
  await app.preset('Expanded, strict');
  await app.tab('Ask');
  await app.field('Condition').fill('draw and safe = 1');
  await app.drawn();
  await report('A key, until the count is shown', 100, async (run) => {
    await app.page.keyboard.press('Shift+ArrowLeft');
    return timed(app, () => app.page.keyboard.press(String(2 + (run % 2))), '[aria-label=Answer]');
  });
  await report('A key, until the network is ringed', 200, async (run) => {
    await app.page.keyboard.press('Shift+ArrowLeft');
    return timed(app, () => app.page.keyboard.press(String(1 + (run % 2))));
  });
});
