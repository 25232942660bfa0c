import fs from 'node:fs';
import { GRAPH_VIEWS } from '../../shared/graph/views';
import { expect, test } from '../support/app';
import { readPdf, withoutPoppler } from '../support/printing';
import { plyscope } from '../support/process';
import { solveNaively } from '../support/random-boards';

const NINE_HOLES = {
  board: { shape: 'square', rows: 3, columns: 3 },
  sides: { A: { hand: 3 }, B: { hand: 3 } },
  moves: [{ kind: 'place' }, { kind: 'fly', afterPlacing: true }],
  ends: [{ kind: 'row', length: 3, directions: ['straight'] }],
};

const FOX_AND_HOUNDS = {
  board: { shape: 'square', rows: 6, columns: 6, darkOnly: true },
  sides: { A: { start: ['r6c1'] }, B: { start: ['top'] } },
  moves: [
    { kind: 'step', side: 'A' },
    { kind: 'step', side: 'B', directions: ['forward-diagonal'] },
  ],
  ends: [{ kind: 'reach', side: 'A' }],
};

const settled = (app) => expect(app.page.locator('[aria-busy=true]')).toHaveCount(0);

/** The builder must show what a naive solver finds for the game as it is written above. */
async function expectResultOf(app, data) {
  const { naive, positions, value } = solveNaively(data, 20_000);
  const { outcome } = value(JSON.stringify(naive.start));
  await expect(app.field('Result')).toContainText(
    `${positions.size.toLocaleString('en')} positions`,
  );
  await expect(app.field('Result')).toContainText(
    { win: 'A, wins', loss: 'B, wins', draw: /draw/i }[outcome],
  );
}

async function add(app, what, kind) {
  await app.button(`Add ${what}`).click();
  await app.page.locator(':popover-open').getByRole('button', { name: kind, exact: true }).click();
}

async function clickOnBoard(app, name) {
  const target = app.field('Drawing of the board').getByRole('button', { name });
  const { x, y, width, height } = await target.boundingBox();
  await app.page.mouse.click(x + width / 2, y + height / 2);
}

const forSide = (app, letter) =>
  app.page
    .getByRole('group', { name: 'For whom?' })
    .getByRole('radio', { name: new RegExp(`\\b${letter}\\b`) })
    .check();

test('Nine Holes is built, played, kept, and given to the command line', async ({ app }) => {
  await app.runtime.resize(1280, 720);
  await app.button(/Change$/).click();
  await app.button(/^Build a board game/).click();
  await app.type('The game’s name', 'Nine Holes');
  await app.type('Pieces in A’s hand', '3');
  await app.type('Pieces in B’s hand', '3');
  await add(app, 'a move', 'Go anywhere');
  await add(app, 'an end', 'Make a row');
  await app.button('Rows and columns').click();
  await expectResultOf(app, NINE_HOLES);

  await app.page.keyboard.press('ControlOrMeta+Z');
  await expectResultOf(app, { ...NINE_HOLES, ends: [{ kind: 'row', length: 3 }] });
  await app.button('Redo').click();
  // The click does not wait for the solve.
  await app.button('Play it').click();
  await expect(app.page.getByText('Your move, as A.')).toBeVisible();
  await expect(app.page.locator('main header')).toContainText('Nine Holes.');
  await app.button('Back to the builder').click();
  await expect(app.button('Undo')).toBeEnabled();

  await app.restart();
  await expectResultOf(app, NINE_HOLES);
  const file = await app.save('holes.json', () => app.button('Save as a board file').click());
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toMatchObject(NINE_HOLES);
  expect(plyscope('solve', file).stdout).toMatch(/^Nine Holes\b/);
});

test('Fox and Hounds is built, and its unfinished drawing outlasts a restart', async ({ app }) => {
  await app.button('Menu').click();
  await app.button(/^Build a Board Game/).click();
  await app.field('Move: Place').getByRole('button', { name: 'Remove' }).click();
  await app.field('Dark squares only').check();
  await app.type('Rows', '6');
  await app.type('Columns', '6');
  await clickOnBoard(app, /^Row 6, column 1/);
  await app.button('B’s piece').click();
  await clickOnBoard(app, 'All of row 1');
  await expect(app.field('Result')).toContainText('Not a game yet.');
  await expect(app.button('Play it')).toBeDisabled();

  await app.restart();
  await add(app, 'a move', 'Step');
  await forSide(app, 'A');
  await add(app, 'a move', 'Step');
  await forSide(app, 'B');
  await app.button('Diagonally forward').click();
  await add(app, 'an end', 'Reach a place');
  await forSide(app, 'A');
  await expectResultOf(app, FOX_AND_HOUNDS);
});

test('a changed game of the library has every view, a report and an exercise', async ({ app }) => {
  test.skip(withoutPoppler, 'It reads PDFs with poppler.');
  await app.game('Hexapawn');
  await app.button('Change this game').click();
  await app.field('Who moves first').selectOption('B');
  await app.field('Symmetry').check();
  await expect(app.field('Result')).toContainText('71 positions, with symmetry');
  await app.button('Explore it').click();
  await app.field('Symmetry').uncheck();
  for (const { label } of Object.values(GRAPH_VIEWS)) {
    await app.tab(label);
    await settled(app);
    await expect(app.alert).toHaveCount(0);
  }
  await app.tab('Compare');
  await expect(app.field('Compared with').locator(':checked')).toHaveText(
    'The game that it came from',
  );
  await app.tab('Ask');
  await app.items('Examples').first().click();
  await settled(app);
  await expect(app.alert).toHaveCount(0);

  await app.button('Report').click();
  const report = readPdf(await app.saveExport('report.pdf')).map(({ text }) => text);
  expect(report.join(' ')).toMatch(/My Hexapawn.*Reaching the far edge wins/);
  await app.button('Exercises').click();
  await app.items('Kinds of question').filter({ hasText: 'Who wins' }).click();
  await expect(app.field('Question 1')).toBeVisible();
  await app.button('Problem sheet…').click();
  const sheet = readPdf(await app.saveExport('sheet.pdf')).map(({ text }) => text);
  expect(sheet.join(' ')).toMatch(/My Hexapawn.*Reaching the far edge wins/);
});

test('a long solve can be cancelled or overtaken, and too large a game is kept', async ({
  app,
}) => {
  await app.palette('Build a Board Game');
  await app.type('Rows', '4');
  await app.type('Columns', '4');
  await app.button('Cancel').click();
  await app.button('Try again').click();
  await app.type('Rows', '1');
  await expect(app.field('Result')).toContainText('B, wins in 4 moves');
  await app.type('Rows', '7');
  await expect(app.field('Result')).toContainText('Too large to solve.');
  await expect(app.button('Try it with symmetry')).toHaveCount(0);
  await app.restart();
  await expect(app.field('Result')).toContainText('Too large to solve.');
  await expect(app.field('Rows')).toHaveValue('7');
});

test('a dropped file opens with its fault, and is duplicated and compared', async ({ app }) => {
  await app.drop('odd.json', JSON.stringify({ ...NINE_HOLES, moves: [] }));
  await expect(app.field('Result')).toContainText('Not a game yet.');
  await app.drop('holes.json', JSON.stringify(NINE_HOLES));
  await expectResultOf(app, NINE_HOLES);
  await app.button(/Change$/).click();
  await app.button('Remove odd').click();
  await app.button('Duplicate holes').click();
  await app.button(/^Copy of holes/).click();
  await add(app, 'an end', 'Reach a place');
  await app.button('Explore it').click();
  await app.tab('Compare');
  await app.field('Compared with').selectOption({ label: 'holes' });
  await expect(app.page.getByText(/^The outcome changes at [1-9]/)).toBeVisible();
});

test('what is typed stays as typed, or the builder says why not', async ({ app }) => {
  await app.palette('Build a Board Game');
  for (const side of 'AB') {
    await app.field(`Pieces in ${side}’s hand`).click();
    await app.page.keyboard.type('3');
  }
  await app.page.keyboard.press('Tab');
  await expect(app.field('Pieces in B’s hand')).toHaveValue('3');
  await app.type('Pieces in B’s hand', '33');
  await expect(app.page.getByText('so 33 became 32')).toBeVisible();
  await app.type('Rows', '0');
  await expect(app.page.getByText('so 0 became 1')).toBeVisible();

  await app.field('The game’s name').clear();
  await app.field('The game’s name').pressSequentially('Half a name');
  await app.restart();
  await expect(app.field('The game’s name')).toHaveValue('Half a name');
});

test('the way that a side faces is shown once a rule uses it', async ({ app }) => {
  await app.palette('Build a Board Game');
  await expect(app.field('Result')).toContainText('positions');
  await expect(app.button(/faces/)).toHaveCount(0);
  await expect(app.field('Forward for A')).toHaveCount(0);
  await add(app, 'an end', 'Reach a place');
  await app.button('A faces up').click();
  await expect(app.field('Forward for A')).toHaveValue('right');
});

test('a built game is swept by its rows, and a cell opens as a game of its own', async ({
  app,
}) => {
  const sides = { ...FOX_AND_HOUNDS.sides, A: { start: ['r6c3'] } };
  await app.drop('Fox.json', JSON.stringify({ ...FOX_AND_HOUNDS, sides }));
  await app.button('Explore it').click();
  await app.tab('Sweep');
  const row = (rows) => app.page.getByRole('row', { name: new RegExp(`^Rows: ${rows}`) });
  await expect(row(4)).toContainText('B wins');
  await expect(row(5)).toContainText('B wins');
  await expect(row(6)).toContainText('A wins in 25');
  await row(4).getByRole('button').click();
  await expect(app.page.locator('main header')).toContainText('Fox, rows 4.');
});
