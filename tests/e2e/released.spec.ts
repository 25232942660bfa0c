import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { RELEASE } from '../support/released';

const headerOf = (app) => app.page.locator('main > header');
const choiceIn = (app, name) => app.field(name).locator('option:checked');

/** Opens a copy, which a later release is free to rewrite. */
async function open(app, name, { discarding = false } = {}) {
  fs.copyFileSync(path.join(RELEASE, name), app.file(name));
  await app.runtime.opening(app.file(name), () => app.button('Open…').click());
  if (discarding) await app.button(/^Discard/).click();
  await expect(app.page).toHaveTitle(`${name} – Plyscope`);
}

async function expectTab(app, name) {
  const tab = app.page.getByRole('tab', { name, exact: true });
  await expect(tab).toHaveAttribute('aria-selected', 'true');
}

test('the first release’s studies keep their views, lines and settings', async ({ app }) => {
  await open(app, 'trap.plyscope');
  await expect(app.page.getByText(/The trap at .\(1,1\) .\(3,2\)/)).toBeVisible();
  await expect(app.page.getByText('Move 6 of 14')).toBeVisible();
  await app.expectNodes(17);
  await app.tab('Trap list');
  await expect(app.page.getByText('B sees 3 moves ahead, for 12 moves')).toBeVisible();
  await expect(app.field('Mark the deepest')).toHaveValue('8');

  await open(app, 'games.plyscope');
  await expect(headerOf(app)).toContainText(/Chopsticks, base.*Solved from B\(2,1\) A\(1,1\)/s);
  await expect(app.page.getByText('Move 2 of 3')).toBeVisible();
  await expect(app.chosen).toContainText('B(3,1) A(2,1)');
  await expectTab(app, 'Tree');
  await expect(app.field('Arrangement')).toHaveValue('down');
  expect(await app.field('Best play').isChecked()).toBe(true);
  expect(await app.field('Longest').isChecked()).toBe(false);
  await expect.poll(async () => (await app.drawn()).nodes[0]?.text).toBe('(2,1) (2,1)');
  const ids = (await app.drawn()).nodes.map(({ id }) => id);
  expect(ids).toContain('t.2.0');
  expect(ids).not.toContain('t.1.0');

  await app.tab('Network');
  await expect(app.field('Show whose turn it is')).toBeChecked();
  await app.tab('Plan');
  await expect(app.field('Preferences in use')).toHaveText(/1\s*Knock out.*2\s*Do most/s);
  await expect(choiceIn(app, 'Played by')).toHaveText('B');
  await expect(app.field('The opponent follows it too')).toBeChecked();
  await app.tab('Compare');
  await expect(choiceIn(app, 'Compared with')).toHaveText('Rollover');
  await app.tab('Sweep');
  await expect(app.page.getByText('Solved 6 of 6')).toBeVisible();
});

test('the first release’s studies keep their graphs, own rules and notes', async ({ app }) => {
  await open(app, 'graph.plyscope');
  await expect(headerOf(app)).toContainText('fork.csv');
  await expect(app.chosen.getByRole('heading')).toHaveText('B: left');
  await expect(app.button('Bookmark')).toHaveAttribute('aria-pressed', 'true');
  await app.expectNodes(5);

  await open(app, 'own-rules.plyscope');
  await expect(app.field('Rules in JavaScript')).toContainText('oops');
  await expect(app.field('Start from')).toContainText(/Your rules 2.*Your rules 3/s);
  await expect(app.chosen.getByRole('heading')).toHaveText('B: 5');
  await app.expectNodes(9);

  await open(app, 'notes.plyscope');
  await expect(app.chosen).toContainText('B(3,1) A(2,1)');
  await app.tab('Notes');
  const notes = app.notes;
  await expect(notes).toHaveCount(7);
  const written = [
    { text: 'On a graph.', game: 'fork.csv', position: 'A: fork' },
    { text: 'Under my own rules.', game: 'Your own rules', position: 'B: 5' },
    { text: 'Right is to move.', game: 'Cut-Cake', position: 'Right 2x2,2x2' },
    { text: 'Under custom rules: four fingers.', game: 'custom', position: 'A(1,1) B(1,1)' },
    { text: 'From another start.', game: 'Chopsticks, cutoff', position: 'A(4,4) B(4,4)' },
    {
      text: 'B is to move — “don’t” <b>rush</b>.\nA second line.',
      game: 'Chopsticks, base',
      position: 'B(3,1) A(2,1)',
    },
  ];
  for (const { text, game, position } of written) {
    await notes.filter({ hasText: text }).click();
    await expect(headerOf(app)).toContainText(game);
    await expect(app.chosen).toContainText(position);
    await expect(app.field('Note')).toHaveValue(text);
  }
  await notes.filter({ hasText: '5,4,3' }).click();
  await expect(headerOf(app)).toContainText('Nim');
  await expect(app.button('Bookmark')).toHaveAttribute('aria-pressed', 'true');
});

test('the first release’s studies keep their sums and trees', async ({ app }) => {
  await open(app, 'sums.plyscope');
  await expect(app.field('Expression')).toHaveValue('nim(1,1) + bricks(6) + own(8)');
  await expect(app.page.getByText(/own\(8\)\s*=\s*0/)).toBeVisible();
  await expect(choiceIn(app, 'Opponent')).toHaveText('Computer is B');
  await expect(app.field('Playing the sum')).toContainText('A to move, and loses');
  await expect(app.field('Kept sums')).toContainText('hackenbush(LR) + *2');
  await expect(app.field('Kept sums')).toContainText('nim(1,2) + bricks(7) + own(8)');
  await app.button('Redo').click();
  await expect(app.field('Expression')).toHaveValue('nim(1,1) + bricks(3) + own(8)');
  await app.tab('Equivalence');
  await expect(app.field('First game')).toHaveValue('bricks(4)');
  await expect(app.field('Second game')).toHaveValue('bricks(5)');
  await app.tab('Hackenbush');
  await expect(app.field('As text')).toHaveValue(/^4-1:L, 1-2:R, 1-3:G, 5-6:R, .*6@\[2,1\]$/);
  await expect(app.rows('Pieces')).toHaveCount(2);

  await open(app, 'own-tree.plyscope', { discarding: true });
  await expect(app.verdict).toContainText('A gets 3/2');
  await expectTab(app, 'Edit');
  await expect(app.field('Chosen node')).toContainText('After heads, a');
  await app.expectNodes(5);

  await open(app, 'tree-aside.plyscope');
  await expect(app.button(/Change$/)).toContainText('Simplified poker');
  await expect(app.field('Answers')).not.toBeChecked();
  await expectTab(app, 'Strategies');
  await expect(app.field('The picks')).toContainText('Expected payoffs');
  await app.expectNodes(9);
  await app.palette('Your own tree');
  await app.expectNodes(5);
});

test('the first release’s profile brings back unsaved work, a game and progress', async ({
  app,
}) => {
  await app.stopAndForget();
  fs.cpSync(path.join(RELEASE, 'profile'), app.file('home'), { recursive: true });
  await app.start();

  await expect(app.page).toHaveTitle('• essay.plyscope – Plyscope');
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(app.verdict).toHaveText('A game in progress, with hints off.');
  await expect(app.page.getByText('Your move, as B.')).toBeVisible();
  await expect(app.line).toHaveCount(4);
  await app.button('Stop').click();
  await expect(app.field('A trap-setter')).toBeChecked();

  await app.tab('Notes');
  const notes = app.notes;
  await expect(notes).toHaveText([/Saved, on a graph\./, /Not saved yet\./]);
  await notes.first().click();
  await expect(app.chosen.getByRole('heading')).toHaveText('A: fork');

  await app.button('Learn').click();
  await expect(app.items('Lessons').first()).toContainText('3 of 12');
  await app.items('Lessons').nth(7).click();
  await expect(app.button('Step 7: Fewer for A, done')).toHaveAttribute('aria-current', 'step');
  await app.button('All lessons').click();
  await app.button(/^Practice/).click();
  await expect(app.page.getByText('1 of 2 right at the first try')).toBeVisible();
});
