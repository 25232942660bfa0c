import { readFile } from 'node:fs/promises';
import { readData } from '../../shared/board/data';
import { describeMove } from '../../shared/board/describe';
import { GAMES } from '../../shared/games';
import { expect, test } from '../support/app';
import { nineHoles } from '../support/board-data';

function questionsIn(app) {
  const all = app.page.getByRole('group', { name: 'Rules', exact: true });
  const button = (name) => all.getByRole('button', { name, exact: true });
  return {
    all,
    button,
    cards: all.getByRole('group', { name: /^(Move|End): / }),
    field: (name) => all.getByLabel(name, { exact: true }).and(all.locator('input, select')),
    answer: (question, name) =>
      all.getByRole('group', { name: question }).getByRole('radio', { name, exact: true }),
    async add(menu, kind) {
      await button(menu).click();
      await button(kind).click();
    },
  };
}

async function begin(app) {
  await app.runtime.resize(1280, 720);
  await app.palette('Build a Board Game');
  return questionsIn(app);
}

async function built(app, name = 'game.json') {
  const file = await app.save(name, () => app.button('Save as a board file').click());
  return readData(JSON.parse(await readFile(file, 'utf8')));
}

const site = (app, row, column) => app.button(new RegExp(`^Row ${row}, column ${column}`));

test('Nine Holes is built from the usual answers, and each edit is one step back', async ({
  app,
}) => {
  const { all, add, button, cards, field } = await begin(app);
  await add('Add a move', 'Go anywhere');
  await expect(all.getByRole('status')).toContainText('Say how many each side has in hand');
  await field('Pieces in A’s hand').fill('3');
  await field('Pieces in B’s hand').fill('3');
  // Leaving the field cures the note above this button, which must still take the click.
  await add('Add an end', 'Make a row');
  await expect(field('Pieces in B’s hand')).toHaveValue('3');
  await button('Rows and columns').click();
  expect(await built(app)).toMatchObject(readData(nineHoles));

  await field('Name of A’s piece').pressSequentially('peg');
  await cards.first().getByRole('button').first().click();
  await expect(field('Name of A’s piece')).toHaveValue('peg');
  await expect(all.getByRole('radio', { name: 'A (with the pegs)' })).toBeVisible();
  await app.button('Undo').click();
  await expect(field('Name of A’s piece')).toHaveValue('');
  await expect(cards.last()).toContainText('horizontally or vertically');
});

test('Fox and Hounds has a move for each side, and a slip is pointed out with its cure', async ({
  app,
}) => {
  const { all, add, answer, button, cards } = await begin(app);
  await app.field('Dark squares only').check();
  for (const name of ['Rows', 'Columns']) await app.field(name).fill('6');
  await app.field('Columns').press('Enter');
  await site(app, 6, 1).click({ force: true });
  await app.button('B’s piece').click();
  await app.button('All of row 1').click({ force: true });
  await add('Add a move', 'Step');
  await expect(cards).toHaveText([/Step diagonally to a free square/]);
  await expect(button('Up')).toHaveCount(0);
  await add('Add a move', 'Step');
  await answer('For whom?', 'B').check();
  await button('Diagonally forward').click();
  await expect(button('Down-left')).toHaveAttribute('aria-pressed', 'true');
  await expect(all.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await button('Keep that move for A').click();
  await add('Add an end', 'Reach a place');
  await answer('For whom?', 'A').check();
  expect(await built(app)).toMatchObject({
    moves: [
      { kind: 'step', side: 'A' },
      { kind: 'step', side: 'B', directions: ['forward-diagonal'] },
    ],
    ends: [{ kind: 'reach', side: 'A', result: 'win' }],
  });
});

test('groups are picked on the board, ends are reordered, and having no move is asked', async ({
  app,
}) => {
  const { all, add, answer, button, field } = await begin(app);
  await add('Add an end', 'Make a row');
  await expect(answer('A player who cannot move', 'draws')).toBeChecked();
  await field('How many in a row?').fill('5');
  await field('How many in a row?').press('Enter');
  await expect(all.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await button('Ask for 3').click();
  await add('Add an end', 'Complete a group');
  for (const row of [1, 2, 3, 2]) await site(app, row, 1).click({ force: true });
  await expect(site(app, 3, 1)).toHaveAttribute('aria-pressed', 'true');
  await button('Add another group').click();
  await site(app, 2, 2).click({ force: true });
  await app.page.keyboard.press('Escape');
  await expect(button('Done')).toHaveCount(0);
  await answer('Whoever does this', 'loses').check();
  await button('Move up').click();
  await expect(all.getByRole('button', { name: /^Holding/ })).toBeFocused();
  await answer('A player who cannot move', 'depends who').check();
  await answer('B, with no move', 'wins').check();
  expect((await built(app)).ends).toEqual([
    { kind: 'group', result: 'loss', groups: [['r1c1', 'r3c1'], ['r2c2']] },
    { kind: 'row', result: 'win', length: 3 },
    { kind: 'stuck', side: 'A', result: 'draw' },
    { kind: 'stuck', side: 'B', result: 'win' },
  ]);
});

test('the rarer conditions can all be given', async ({ app }) => {
  const { all, add, button, cards, field } = await begin(app);
  await add('Add a move', 'Slide');
  await button('Do without placing').click();
  await cards.getByRole('button').first().click();
  await button('Up').click();
  await all.locator('summary').click();
  await field('It may end on an enemy, and capture it').check();
  await field('It must go as far as it can').check();
  await field('From').selectOption('top');
  await field('Never beside').selectOption('friend');
  await all.getByRole('group', { name: 'To', exact: true }).getByRole('button').click();
  await site(app, 3, 2).click({ force: true });
  await add('Add a move', 'Jump');
  await expect(app.button('A’s piece')).toBeVisible();
  await all.locator('summary').click();
  await field('Over').selectOption('friend');
  await button('Do not capture').click();
  await field('Who moves first').selectOption('B');
  await field('Forward for B').selectOption('left');
  expect(await built(app)).toMatchObject({
    first: 'B',
    sides: { B: { forward: 'left' } },
    moves: [
      {
        kind: 'slide',
        directions: ['down', 'left', 'right'],
        captures: true,
        allTheWay: true,
        from: ['top'],
        to: ['r3c2'],
        notBeside: 'friend',
      },
      { kind: 'jump', over: 'friend' },
    ],
  });
});

const RESULTS = { win: 'wins', loss: 'loses', draw: 'draws', score: 'scores 1' };

/** For each key of a move or an end, checks that the open card shows its value. */
function checksOf({ all, answer, field }) {
  const holds = (name) => (value) => expect(field(name)).toHaveValue(String(value));
  const isTicked = (name) => (checked) => expect(field(name)).toBeChecked({ checked });
  return {
    kind: () => {},
    side: (side) =>
      expect(all.getByRole('radio', { name: new RegExp(`^${side}\\b`) })).toBeChecked(),
    directions: (words) =>
      expect(all.locator('.shortcuts [aria-pressed=true]')).toHaveCount(words.length),
    result: (result) => expect(answer('Whoever does this', RESULTS[result])).toBeChecked(),
    afterPlacing: isTicked('Only after all its pieces are placed'),
    captures: (checked) =>
      expect(all.getByRole('checkbox', { name: /capture/ })).toBeChecked({ checked }),
    again: isTicked('and moves again'),
    over: holds('Over'),
    beside: holds('Only beside'),
    from: holds('From'),
    to: holds('To'),
    length: holds('How many in a row?'),
    left: holds('Down to how many pieces?'),
    groups: holds('Groups'),
  };
}

test('every game of the library is shown whole, and reading it changes nothing', async ({
  app,
}) => {
  test.slow();
  const questions = questionsIn(app);
  const { all, answer, cards, field } = questions;
  const checks = checksOf(questions);
  for (const game of GAMES.filter((each) => 'dataOf' in each)) {
    const data = readData(game.dataOf({}));
    await app.game(game.listing.title);
    await app.button('Change this game').click();
    const rules = [...data.moves, ...data.ends.filter(({ kind }) => kind !== 'stuck')];
    await expect(cards).toHaveCount(rules.length);
    await expect(cards.first()).toContainText(describeMove(data.moves[0], data));
    for (const [index, rule] of rules.entries()) {
      await cards.nth(index).getByRole('button').first().click();
      if (index < data.moves.length) await all.locator('summary').click();
      for (const [key, value] of Object.entries(rule)) await checks[key](value);
    }
    for (const [letter, { piece = '', hand = '', forward }] of Object.entries(data.sides)) {
      await expect(field(`Name of ${letter}’s piece`)).toHaveValue(piece);
      await expect(field(`Pieces in ${letter}’s hand`)).toHaveValue(String(hand));
      if (forward) await expect(field(`Forward for ${letter}`)).toHaveValue(forward);
    }
    await expect(field('Whose the pieces are')).toHaveValue(data.shared ? 'shared' : 'own');
    for (const { result } of data.ends.filter(({ kind }) => kind === 'stuck'))
      await expect(answer('A player who cannot move', RESULTS[result])).toBeChecked();
    await expect(all.getByRole('alert')).toHaveCount(0);
    await expect(app.button('Undo')).toBeDisabled();
  }
});
