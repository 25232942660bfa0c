import fs from 'node:fs';
import { LIGHT } from '../../shared/figure/palette';
import { expect, test } from '../support/app';

const boardOf = (app) => app.page.getByRole('region', { name: 'Board', exact: true });
const partOf = (app, name) => boardOf(app).getByRole('button', { name });
const chipsOf = (app) => boardOf(app).locator('.chip text');
const saidOn = (app) => boardOf(app).locator('[aria-live]');

async function open(app, game) {
  if (game) await app.game(game);
  await app.tab('Board');
  await expect(boardOf(app)).toHaveAttribute('aria-busy', 'false');
}

/** Gives a function that says which motions have begun on the board since. */
async function watchMotions(app) {
  await boardOf(app).evaluate((board) => {
    window.motions = [];
    board.addEventListener('animationstart', ({ target }) => motions.push(target.classList[0]));
  });
  return () => app.page.evaluate(() => window.motions);
}

test('moves are marked, pointed at, dragged, and taken back in the neighbourhood', async ({
  app,
}) => {
  await open(app);
  await expect(app.chosen.getByRole('group')).toHaveCount(0);
  await expect(chipsOf(app)).toHaveText(['draws', 'loses in 25']);
  await app.items('Moves').last().hover();
  await expect(boardOf(app).locator('.chip.faint text')).toHaveText(['draws']);

  const motions = await watchMotions(app);
  await partOf(app, /^A’s hand 2/).hover();
  await app.page.mouse.down();
  await app.page.mouse.move(600, 300, { steps: 3 });
  await partOf(app, /^B’s hand 1/).hover();
  await app.page.mouse.up();
  await expect(saidOn(app)).toHaveText('A played: hit 1 with 1. B to move.');
  await expect.poll(motions).toContain('strike');

  const near = app.field('Neighbourhood').locator('rect:has(title)');
  await expect(app.field('Neighbourhood')).toHaveAttribute('aria-busy', 'false');
  await near.first().click();
  await expect(saidOn(app)).toHaveText('A to move.');
  await expect(near).toHaveCount(2);
  await near.last().click();
  await expect(saidOn(app)).toContainText('transfer to (2,0)');

  // Transfers between the same two hands each have a chip.
  await app.type('Find a position', 'A(4,0) B(1,1)');
  await chipsOf(app).getByText('to (2,2)').click();
  await expect(saidOn(app)).toContainText('transfer to (2,2)');
  await app.openExport({}, 'SVG');
  expect(fs.readFileSync(await app.saveExport('board.svg'), 'utf8')).toContain(
    'What each move does for B',
  );
});

test('a toad takes one click, and both players’ moves slide unless motion is reduced', async ({
  app,
}) => {
  await app.game('Toads and Frogs');
  await app.tab('Play');
  await app.button('Start a game').click();
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  const motions = await watchMotions(app);
  await partOf(app, /^Square 2/).click();
  await expect(saidOn(app)).toHaveText('Right played: slide from 5 to 4. Left to move.');
  // Each counter slides with its letter.
  await expect
    .poll(async () => (await motions()).filter((each) => each === 'slide').length)
    .toBe(4);

  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await partOf(app, /^Square 1/).click();
  await expect(app.line).toHaveCount(5);
  await expect(saidOn(app)).toContainText('Right played');
  await expect(boardOf(app).locator('.slide, .appear, .vanish')).toHaveCount(0);

  await app.field('Place in the chart').locator('rect', { hasText: 'After move 1' }).click();
  await expect(app.chosen).toContainText('T.T.FF');
  await app.page.keyboard.press('ArrowLeft');
  await expect(app.chosen).toContainText('TT..FF');
});

test('the keys play a game, and with hints off nothing tells an outcome', async ({ app }) => {
  await open(app, 'Domineering');
  const picture = boardOf(app).getByRole('group');
  const keyed = () =>
    picture.evaluate(
      (svg) => document.getElementById(svg.getAttribute('aria-activedescendant')).ariaLabel,
    );
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await expect(boardOf(app).locator('[tabindex]')).toHaveCount(1);
  await picture.focus();
  await press('ArrowRight', 'ArrowDown');
  expect(await keyed()).toMatch(/^Row 2, column 2: .*wins in 2 \(best\)/);
  await press('Enter');
  await expect(boardOf(app).getByRole('button', { pressed: true })).toHaveCount(1);
  await press('Escape');
  await expect(boardOf(app).getByRole('button', { pressed: true })).toHaveCount(0);
  await press('Enter', 'ArrowDown', 'Enter');
  await expect(saidOn(app)).toHaveText(
    'Left played: place down from row 2, column 2. Right to move.',
  );
  await expect(picture).toBeFocused();

  await app.tab('Play');
  await app.field('Hints').uncheck();
  await app.button('Start a game').click();
  await expect(saidOn(app)).toHaveText('Left to move.');
  await expect(app.field('Neighbourhood')).toHaveAttribute('aria-busy', 'false');
  await expect(chipsOf(app)).toHaveCount(0);
  expect(await boardOf(app).innerHTML()).not.toMatch(/wins|loses|best/);
  const fills = await app
    .field('Neighbourhood')
    .locator('g > :is(rect, path):not([fill=none])')
    .evaluateAll((shapes) => shapes.map((shape) => shape.getAttribute('fill')));
  expect(fills).toContain(LIGHT.raised);
  for (const fill of [LIGHT.firstSoft, LIGHT.secondSoft, LIGHT.secondStrong])
    expect(fills).not.toContain(fill);
});

test('a game whose picture is only text has buttons for its moves', async ({ app }) => {
  await open(app, 'Your own rules');
  await expect(partOf(app, 'Move to 20')).toContainText('wins in 10');
  await partOf(app, 'Move to 20').click();
  await expect(saidOn(app)).toHaveText('A played: move to 20. B to move.');
});
