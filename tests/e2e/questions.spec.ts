import fs from 'node:fs';
import { expect, test } from '../support/app';

const ringed = async (app, kind) =>
  (await app.drawn()).boxes.filter(({ id }) => id.startsWith(`${kind} `)).length;

test('the cheat sheet is shown, saved, marked and drilled', async ({ app }) => {
  await app.preset('Base');
  await app.tab('Strategy');
  await app.tab('Cheat sheet');
  await expect(app.field('Cheat sheet')).toContainText(
    /How to win as B.*Win at once if you can, and never let them.*these 6 positions.*proved least/s,
  );
  const cards = await app.items('Positions to remember').allInnerTexts();
  const moves = cards.map((card) => card.trim().split('\n').at(-1));
  await app.openExport({}, 'SVG');
  expect(fs.readFileSync(await app.saveExport('card.svg'), 'utf8')).toContain('Hit 2 with 4');

  // The click that leaves a field counts, though the sheet is then still being found.
  await app.type('Moves seen ahead', '4');
  await expect(app.items('Positions to remember')).toHaveCount(5);
  await app.field('Moves seen ahead').fill('2');
  await app.button('Drill it').click();
  const drill = app.field('Drill');
  await expect(drill).toContainText('You are B, and you see (2,1) (1,1).');
  await expect(app.chosen).not.toContainText('wins');
  await app.items('Moves').getByText('Hit 1 with 2').click();
  await expect(drill).toContainText('That lets A force a win. The card says: hit 1 with 1.');
  // The missed position is asked again at the end.
  for (let turn = 0, last = ''; turn < 7; turn++) {
    await expect(drill.getByRole('heading')).toHaveText(/You are B/);
    if (last) await expect(drill.getByRole('heading')).not.toHaveText(last);
    await expect(drill.getByRole('heading')).toHaveText(/You are B/);
    last = await drill.getByRole('heading').innerText();
    const [position, mine, theirs] = /(\(.*?\)) (\(.*?\))/.exec(last);
    await expect(app.chosen).toContainText(`B${mine} A${theirs}`);
    if (turn === 3) {
      await app.tab('Network');
      await app.tab('Cheat sheet');
      await app.button('Go on with the drill').click();
      await expect(drill.getByRole('heading')).toHaveText(last);
    }
    await app
      .items('Moves')
      .getByText(moves[cards.findIndex((card) => card.includes(position))])
      .click();
  }
  await expect(drill).toContainText('You have every position on the card, after 1 miss.');

  await app.button('Back to the card').click();
  await app.button('Mark it on the graph').click();
  await app.expectArrows({ sheet: 6 });
  expect(await ringed(app, 'sheet')).toBe(6);
  expect(await app.field('Traps').isChecked()).toBe(true);

  // Leaving the view while the next game's sheet is still being set up must not close that game.
  await app.tab('Strategy');
  await app.game('In a row');
  await app.tab('Strategy');
  await app.tab('Cheat sheet');
  await expect(app.field('Cheat sheet')).toContainText('How to never lose');
});

test('a verdict, a position and a trap each have a proof', async ({ app }) => {
  await app.button('Why this verdict?').click();
  await expect(app.field('The argument')).toContainText(
    /So A never loses.*So B never loses.*That is a draw/s,
  );
  await expect(app.rows('How A avoids losing').first()).toContainText('B(2,1) A(1,1)');

  await app.tab('One trap');
  await app.button('Every defence').click();
  await expect(app.page.getByText(/^Why B wins from B\(1,1\) A\(2,0\)/)).toBeVisible();
  await expect
    .poll(async () => (await app.drawn()).boxes.find(({ id }) => id === 'tag t')?.text)
    .toBe('25');

  await app.type('Find a position', '(4,1) (4,1)');
  await expect(app.chosen).toContainText(/\(4,1\) .\(4,1\)/);
  await app.button('Why this outcome?').click();
  await expect(app.page.getByText(/^Why .*\(4,1\) .\(4,1\)/)).toBeVisible();
});

test('a condition is completed, counted, ringed, routed to and kept', async ({ app }) => {
  const box = app.field('Condition').and(app.page.getByRole('textbox'));
  await app.page.keyboard.press('ControlOrMeta+Shift+F');
  await expect(box).toBeFocused();
  await app.page.keyboard.type('draw and sa');
  await expect(app.page.getByRole('option', { name: /^safe/ })).toBeVisible();
  await expect(app.alert).toContainText('Column 10');
  await app.page.keyboard.press('Tab');
  await app.page.keyboard.type(' = 1');
  await expect(app.field('Answer')).toHaveText('30 of 208 positions.');
  await expect.poll(() => ringed(app, 'match')).toBe(30);
  await app.tab('Table');
  await expect.poll(() => ringed(app, 'match')).toBe(30);
  expect((await app.copy(/^Copy the positions .* as CSV/)).trim().split('\n')).toHaveLength(31);
  await app.field('Filter the traps').check();
  await expect(app.rows('Traps')).toHaveCount(30);
  await app.button('Keep').click();

  await box.fill('theirs[1] = 0 and theirs[0] > 0 and mine[1] + theirs[0] >= 5 implies win');
  await expect(app.field('Answer')).toContainText('Fails at 3 of 208 positions.');
  await expect(app.field('Routes there')).toContainText(
    /With both helping\s*5 moves.*Forced by A\s*not possible/s,
  );
  await app.button(/^With no mistake/).click();
  await expect(app.line).toHaveCount(8);
  await app.field('Answer').getByRole('button').click();
  await expect(app.chosen).toContainText(/\(3,3\) .\(4,0\)/);

  await app.restart();
  await app.tab('Ask');
  await expect(app.field('Answer')).toContainText('Fails at 3');
  await app.items('Kept conditions').first().click();
  await expect(app.field('Answer')).toHaveText('30 of 208 positions.');
});
