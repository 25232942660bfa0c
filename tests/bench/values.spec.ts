import { test } from '../support/app';
import { answered, report, timed } from './measure';

test('impartial games', async ({ app }) => {
  await report('Solve and draw Chomp 10×10', 2000, async () => {
    await app.game('Nim');
    await app.game('Chomp');
    await app.field('Rows').fill('10');
    await timed(app, () => app.field('Rows').press('Enter'));
    await app.field('Columns').fill('10');
    return timed(app, () => app.field('Columns').press('Enter'));
  });
  await app.game('Wythoff’s game');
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

let seed = 20261225;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
const edgesOf = (count, colours, ends) =>
  Array.from(
    { length: count },
    (_, i) => `${ends(i).join('-')}:${colours[below(colours.length)]}`,
  ).join(',');
/** One ring through the ground, with chords across it. */
const ringed = (count, vertices, colours) =>
  edgesOf(count, colours, (i) =>
    i <= vertices ? [i, (i + 1) % (vertices + 1)] : [below(vertices + 1), 1 + below(vertices)],
  );

const PICTURES = [
  ['16 edges in two colours, with cycles', () => ringed(16, 6, 'LR'), 1000],
  ['12 edges in three colours, with cycles', () => ringed(12, 5, 'LRG'), 1000],
  [
    'A two-colour tree of 1,000 edges',
    () => edgesOf(1000, 'LR', (i) => [Math.max(0, i - below(5)), i + 1]),
    100,
  ],
  ['A green picture of 1,000 edges', () => ringed(1000, 600, 'G'), 100],
];

test('partizan values, from the request to the worker’s answer', async ({ app }) => {
  const asked = (...call) => answered(app, [call]);
  test.skip(!app.runtime.electron, 'It calls the desktop’s bridge.');
  for (const [name, picture, target] of PICTURES)
    await report(name, target, () => asked('drawing', { picture: picture() }));
  await report('Cut-Cake to 64×64', 1000, () =>
    asked('sizeTable', { game: 'cutcake', largest: 64 }),
  );
  await report('Domineering 4×4', 1000, () =>
    asked('calculate', { expression: 'domineering(4,4)' }),
  );
  for (const [expression, target] of [
    ['domineering(4,4)', 1000],
    ['toads(TTTT....FFFF)', 5000],
    ['clobber(3,4)', 5000],
  ])
    await report(`The thermograph of ${expression}`, target, () =>
      asked('temperature', { expression }),
    );
  await report('Domineering 5×5', 20_000, () =>
    asked('calculate', { expression: 'domineering(5,5)' }),
  );
});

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
