import fs from 'node:fs';
import { expect, test } from '../support/app';

const texts = async (app) => (await app.drawn()).boxes.map(({ text }) => text);

test('poker is drawn, solved, counted, picked from and played', async ({ app }) => {
  await app.button('Payoffs').click();
  await expect(app.verdict).toHaveText('With best play the game is worth −1/18 to A.');
  await app.expectNodes(55);
  await app.expectArrows({ link: 12 });
  await expect.poll(() => texts(app)).toContain('bet (1/3)');
  await app.field('Answers').uncheck();
  await expect.poll(() => texts(app)).not.toContain('bet (1/3)');
  await app.type('Unfold to', '2');
  await app.expectNodes(7);
  await app.click('…2');
  await app.expectNodes(9);
  await app.button('Unfold all').click();

  await app.tab('Count');
  await expect(app.rows('Strategy counts')).toHaveText([/A\s*6\s*64\s*27/, /B\s*6\s*64\s*64/]);
  await app.button('Replay the count').click();
  await app.button('Next level').click();
  await expect(app.field('This step')).toContainText('J after pass–bet: 1 (pass) + 1 (bet) = 2');
  await app.button('Export').click();
  await app.field('What').selectOption('Counting A’s strategies, step by step');
  await expect(app.field('Preview')).toContainText('Step 1 of 3. J after pass–bet');
  await app.field('What').selectOption('A report of the game');
  await expect(app.field('Preview')).toContainText('The tree has 55 nodes and 30 ends');
  await app.page.keyboard.press('Escape');
  await app.tab('Strategies');
  await app.button('Next page').click();
  await app.button(/^27\. J: bet/).click();
  await app.field('List for').selectOption('B');
  // By its number, since the second page of A's strategies stays until B's have come.
  await app
    .items('Strategies')
    .filter({ hasText: /^\s*1\./ })
    .click();
  await expect(app.field('The picks')).toContainText('Expected payoffs: A 1 and B −1.');
  await app.tab('Chance');
  await expect(app.rows('Outcomes')).toHaveText([/1, −1\s*6\s*1/]);
  await app.tab('Normal form');
  await expect(app.rows('Normal form')).toHaveCount(27);
  expect(await app.copy('Copy the normal form as LaTeX')).toContain('b--b--b--');

  await app.tab('Play');
  await app.field('You play').selectOption('B');
  await app.button('Start a game').click();
  await expect(app.field('The game')).toContainText(
    /\?.*Your move\. You see: [JQK] after (pass|bet)/s,
  );
  await app.button('bet').click();
  await expect(app.field('Your score')).toContainText('After 1 game');
});

test('a tree is built from nothing, exported, and opened again as a Gambit file', async ({
  app,
}) => {
  await app.button('Payoffs').click();
  await app.button('Start a tree of your own').click();
  const follow = async (move, place) => {
    await app.button(`Follow move ${move}`).click();
    await expect(app.field('Chosen node')).toContainText(`After ${place}`);
  };
  await app.type('Move 1', '<b>heads');
  await follow(1, '<b>heads');
  await app.button('Add moves here').click();
  await app.expectNodes(5);
  await follow(1, '<b>heads, a');
  await app.type('Payoff to A', 'lots');
  await expect(app.alert).toContainText('“lots” is not a number');
  await app.type('Payoff to A', '3/2');
  await expect(app.verdict).toContainText('A gets 3/2');
  await app.click('n4');
  await expect(app.field('Chosen node')).not.toContainText('heads');
  await app.button('Add moves here').click();
  await app.field('Join a set').selectOption('B, after <b>heads');
  await expect(app.verdict).toContainText('Infinitely many equilibria');
  await app.expectArrows({ link: 1 });
  await app.button('Undo').click();
  await expect(app.verdict).toContainText('A gets 3/2');

  await app.button('Export').click();
  await app.field('SVG').check();
  await app.field('Hide the answers').check();
  const sheet = fs.readFileSync(
    await app.save('sheet.svg', () => app.button('Save…').click()),
    'utf8',
  );
  expect([sheet.includes('&lt;b&gt;heads'), sheet.includes('best play')]).toEqual([true, false]);
  await app.button('Export').click();
  await app.field('Gambit').check();
  const file = await app.save('mine.efg', () => app.button('Save…').click());
  await app.game('Dice');
  await app.expectNodes(13);
  await app.runtime.opening(file, () => app.button('Open a tree or a matrix…').click());
  await app.expectNodes(7);

  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').slice(0, 70));
  await app.runtime.opening(file, () => app.button('Open…').click());
  await expect(app.alert).toContainText(/mine.efg cannot be read. At line 5.*cut short/);
  await expect
    .poll(
      () =>
        JSON.parse(fs.readFileSync(app.file('home/state.json'), 'utf8')).state.study.trees.source,
    )
    .toEqual({ own: 1 });
  await app.restart();
  await app.expectNodes(7);
});
