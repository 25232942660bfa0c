import { LIGHT } from '../../shared/figure/palette';
import { expect, test } from '../support/app';

async function playOnPicture(app, ...parts) {
  for (const part of parts) await app.page.getByRole('button', { name: part }).first().click();
}

test('a perfect opponent replies, wins, and the graph follows; undo and redo', async ({ app }) => {
  await app.preset('Base');
  await app.tab('Play');
  await app.button('Start a game').click();
  await playOnPicture(app, 'A’s hand 1', 'B’s hand 2');
  await expect(app.line).toHaveText(['11|11', '21|11', '21|21']);
  await expect(app.page.getByText('B played: hit 1 with 1')).toBeVisible();
  await app.tab('Network');
  await app.expectArrows({ walked: 2 });
  await app.button('Undo').click();
  await expect(app.chosen).toContainText('A(1,1) B(1,1)');
  await app.button('Redo').click();
  await expect(app.chosen).toContainText('A(2,1) B(2,1)');
  for (const length of [5, 7, 9]) {
    await expect(app.page.getByText('Your move, as A.')).toBeVisible();
    await app.items('Moves').first().click();
    await expect(app.line).toHaveCount(length);
  }
  await expect(app.page.getByRole('tabpanel')).toContainText(
    /Game over: B wins.*Nobody has made a mistake/s,
  );
});

test('two people play with no hints; a repetition is pointed out, and mistakes are named', async ({
  app,
}) => {
  await app.tab('Play');
  await app.field('Another person').check();
  await app.field('Hints').uncheck();
  await app.button('Start a game').click();
  await expect(app.chosen).not.toContainText('Drawn');
  await app.tab('Network');
  await expect
    .poll(async () => (await app.drawn()).boxes.map(({ text }) => text))
    .toContain('By generation');
  expect(new Set((await app.drawn()).nodes.map(({ fill }) => fill))).toEqual(
    new Set([LIGHT.raised]),
  );
  await app.tab('Table');
  await expect(app.page.getByText('you are playing with hints off')).toBeVisible();
  await app.tab('Network');
  await app.page.keyboard.press('ControlOrMeta+Shift+X');
  await expect(app.page.getByRole('status').filter({ hasText: 'hints off' })).toBeVisible();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  for (const [move, player] of [...'ABAB'].entries()) {
    await expect(app.page.getByText(`${player} to move.`)).toBeVisible();
    const [from, to] = move < 2 ? [1, 2] : [2, 1];
    await playOnPicture(app, `${player}’s hand ${from}`, `${player}’s hand ${to}`);
  }
  await expect(app.page.getByText('A repetition: this position arose at the start')).toBeVisible();
  await app.field('Hints').check();
  await expect(app.items('Mistakes').first()).toHaveText(
    /Move 1\. A fell into a trap with “transfer to \(2,0\)”.*Better was “hit 1 with 1”/,
  );
  expect(await app.copy('Copy the chart as CSV')).toContain('1,"B(1,1) A(2,0)",B,25');
});

test('a transfer with several results asks which', async ({ app }) => {
  await app.type('Find a position', 'A(4,0) B(1,1)');
  await expect(app.chosen).toContainText('A(4,0) B(1,1)');
  await playOnPicture(app, /^A’s hand \d, 4/, /^A’s hand \d, out/);
  await app.field('Which move?').getByRole('button', { name: 'Transfer to (2,2)' }).click();
  await expect(app.chosen).toContainText('B(1,1) A(2,2)');
});

test('the trap-setter and a far-sighted player both open with the one safe move', async ({
  app,
}) => {
  await app.tab('Play');
  await app.field('You play').selectOption('B');
  for (const [opponent, sight] of [
    ['A trap-setter', '4'],
    ['One who sees a few moves ahead', '30'],
  ]) {
    await app.field(opponent).check();
    await app.type('Moves seen ahead', sight);
    await app.button('Start a game').click();
    await expect(app.page.getByText('Your move, as B.')).toBeVisible();
    await expect(app.chosen).toContainText('B(2,1) A(1,1)');
    await app.button('Stop').click();
  }
});

test('three players are solved for a seat, drawn and played', async ({ app }) => {
  await app.allRules();
  await app.preset('Base');
  await app.type('Players', '3');
  await expect(app.verdict).toHaveText('B and C win against A in 9 moves with best play.');
  await app.tab('Play');
  await app.button('Start a game').click();
  await playOnPicture(app, 'A’s hand 1', 'C’s hand 1');
  await expect(app.line).toHaveCount(4);
  for (const [step, name] of [/^A/, /^B.*C\(2,1\)/, /^C/, /^A/].entries())
    await expect(app.line.nth(step).getByRole('button')).toHaveAccessibleName(name);
  await app.tab('Network');
  await expect.poll(async () => (await app.drawn()).boxes.map(({ id }) => id)).toContain('chosen');
  await app.page.getByRole('combobox', { name: 'Seat' }).selectOption('C');
  await expect(app.page.locator('main header')).toContainText('C against the rest');
});

test('a game goes on after a restart, and after a look at a trap', async ({ app }) => {
  await app.tab('Play');
  await app.field('Hints').uncheck();
  await app.button('Start a game').click();
  await playOnPicture(app, 'A’s hand 1', 'B’s hand 1');
  await expect(app.line).toHaveCount(3);
  await app.restart();
  await expect(app.verdict).toHaveText('A game in progress, with hints off.');
  await expect(app.page.getByText('Your move, as A.')).toBeVisible();

  await app.tab('Trap list');
  await app.button('Turn hints on').click();
  await app.rows('Traps').first().click();
  await expect(app.line).toHaveCount(27);
  await app.button('Back to your game').click();
  await app.tab('Play');
  await expect(app.line).toHaveCount(3);
  await expect(app.page.getByText('Your move, as A.')).toBeVisible();
});
