import { test } from '../support/app';
import { report, timed } from './measure';

test('impartial games', async ({ app }) => {
  await report('Solve and draw Chomp 10×10', 2000, async () => {
    await app.field('Game').selectOption('Nim');
    await app.field('Game').selectOption('Chomp');
    await app.field('Rows').fill('10');
    await timed(app, () => app.field('Rows').press('Enter'));
    await app.field('Columns').fill('10');
    return timed(app, () => app.field('Columns').press('Enter'));
  });
  await app.field('Game').selectOption('Wythoff’s game');
  await app.tab('Table');
  await app.field('Show').selectOption('Grundy value');
  await report('The 500×500 heat map of Wythoff’s game', 2000, () =>
    timed(app, () => app.field('Heat map').check()).finally(() => app.field('Heat map').uncheck()),
  );
});

const EXPRESSIONS = [
  ['Kayles at heap 10,000', 'kayles(10000)', 1000],
  ['An octal game with no known period at heap 10,000', 'octal(0.007, 10000)', 1000],
  ['nim(1000000, 999999)', 'nim(1000000, 999999)', 200],
  [
    'A sum of ten parts',
    'nim(3,4,5)+bricks(7)+chomp(3,4)+wythoff(10,15)+chocolate(4,9)+kayles(10)+dawson(14)+nim(9)+chomp(2,5)+*3',
    200,
  ],
];

test('values in the workbench', async ({ app }) => {
  await app.button('Sums').click();
  for (const [name, expression, target] of EXPRESSIONS) {
    await report(name, target, async () => {
      // Leaving the workbench ends its thread, so that nothing has been worked out before.
      await app.field('Expression').fill('0');
      await app.tab('Equivalence');
      await timed(app, () => app.tab('Workbench'));
      await app.field('Expression').selectText();
      return timed(app, async () => {
        await app.page.keyboard.press('Shift');
        await app.page.keyboard.insertText(expression);
      });
    });
  }
});
