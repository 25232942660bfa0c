import fs from 'node:fs';
import { expect, test } from '../support/app';

const tree = (title) =>
  `EFG 2 R "${title}" { "A" "B" }\n""\n\np "" 1 1 "" { "l" "r" } 0\nt "" 0\nt "" 0\n`;
const studyIn = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

test('the tree editor takes what is typed, says what it refuses, and displaces no tree', async ({
  app,
}) => {
  const { keyboard } = app.page;
  await app.button('Payoffs').click();
  await app.button('Start a tree of your own').click();
  await app.button('Add a move').click();
  await app.expectNodes(4);
  await app.button('Remove move 1').dblclick({ delay: 60 });
  await app.field('Who moves').selectOption('Chance');
  await app.expectNodes(3);

  for (const [name, text] of [
    ['Move 1', 'Weak'],
    ['Probability 1', '0.7'],
    ['Move 2', 'Tough'],
  ])
    await app.field(name).fill(text);
  await expect(app.alert).toContainText(
    'add up to 6/5, and must add up to 1. Meanwhile the tree has 1/2 and 1/2.',
  );
  await app.field('Probability 2').fill('0.3');
  const file = await app.save('typed.plyscope', () => keyboard.press('ControlOrMeta+S'));
  expect(studyIn(file).own[0].efg).toContain('{ "Weak" 0.7 "Tough" 0.3 }');
  await expect(app.field('Probability 1')).toHaveValue('0.7');

  await app.field('Name of the node').fill('Nature');
  await app.click('n2');
  await expect(app.field('Chosen node')).toContainText('After Tough');
  await app.field('Payoff to A').fill('lots');
  await app.type('Payoff to B', '2');
  await expect(app.field('Chosen node')).toContainText('paying 0, 2');
  await expect(app.alert).toContainText('“lots” is not a number');

  await app.drop('one.efg', tree('One'));
  await expect(app.field('Title')).toHaveValue('One');
  await app.drop('two.efg', tree('Two'));
  await expect(app.field('Title')).toHaveValue('Two');
  await keyboard.press('ControlOrMeta+K');
  await app.button('Remove one.efg').click();
  await app.button('Put one.efg back').click();
  await app.button('Rename My tree').click();
  await app.type('New name', 'Signals');
  await expect(app.field('Your own, in this study').locator('strong')).toHaveText([
    'Signals',
    'two.efg',
    'one.efg',
  ]);
  await app.button(/^Signals/).click();
  await expect(app.button(/Change$/)).toContainText('Signals');
  await expect(app.page.locator('main header')).toContainText('Signals');
  await expect(app.field('Name of the node')).toHaveValue('Nature');

  // A field of the rules takes its text only when it is left, or when the study is saved.
  await app.button('Games').click();
  await app.allRules();
  await app.field('Fingers').fill('4');
  expect(
    studyIn(await app.save('typed.plyscope', () => keyboard.press('ControlOrMeta+S'))).rules
      .fingers,
  ).toBe(4);
});

test('a position keeps its mover in the Trap view, in exports and in notes', async ({ app }) => {
  const exportSvg = async (scope) => {
    await app.openExport({ What: scope, Place: 'Its natural size' }, 'SVG');
    const svg = fs.readFileSync(await app.saveExport('figure.svg'), 'utf8');
    return svg.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
  };
  await app.type('Find a position', '(1,1) (3,2)');
  await expect(app.chosen).toContainText('A(1,1) B(3,2)');
  expect(await exportSvg('This view')).toContain('the position A(1,1) B(3,2)');
  await app.tab('One trap');
  await expect(app.page.getByText('The trap at A(1,1) B(3,2)')).toBeVisible();
  await app.expectNodes(17);

  await app.items('Moves').getByText('Transfer to (2,0)').click();
  await expect(app.chosen).toContainText('B wins in 1');
  const under = await exportSvg('What lies under 32|20');
  expect(under).toMatch(/Solved from B\(3,2\) A\(2,0\).*B, wins in 1 move/);
  expect(under).not.toContain('A draw');

  await app.tab('Notes');
  await app.button('First position of the line').click();
  await app.button('Animate the line').click();
  await app.field('Note').pressSequentially('one note', { delay: 150 });
  await expect(app.notes).toHaveText([/^[AB]\(.*one note/]);
  await app.button('Sums').click();
  await app.page.keyboard.press('ControlOrMeta+D');
  await app.button('Games').click();
  await expect(app.field('Bookmarked')).not.toBeChecked();

  await app.type('Find a position', '(3,1) (2,1)');
  await expect(app.chosen).toContainText(/\(3,1\) [AB]\(2,1\)/);
  await app.button('Solve from here').click();
  await expect(app.page.locator('main header')).toContainText('Solved from');
  await app.tab('Sweep');
  await expect(app.page.getByText('Each is solved from its usual start.')).toBeVisible();
  // The sweep may have ended already, and then there is no button.
  await app.button('Stop').evaluateAll(([stop]) => stop?.click());
  expect(await exportSvg('This view')).not.toContain('Solved from');
});

test('looking about during a game leaves the game as it was', async ({ app }) => {
  await app.tab('Play');
  await app.button('Start a game').click();
  await app.items('Moves').first().dblclick({ delay: 100 });
  await expect(app.page.getByText('Your move, as A.')).toBeVisible();
  await expect(app.line).toHaveCount(3);
  const played = await app.line.allTextContents();

  await app.type('Find a position', 'A(4,0) B(3,0)');
  await expect(app.page.getByRole('tabpanel')).toContainText(
    /You are looking at 40\|30.*Nobody has made a mistake/s,
  );
  await app.button('Back').click();
  await app.button('Back').click();
  await app.button('Back to your game').click();
  await expect(app.line).toHaveText(played);
});

test('of two windows, the idle one loses nothing and the other’s work is rescued', async ({ app }, {
  project,
}) => {
  test.skip(project.name !== 'browser', 'The desktop app has one window.');
  const other = await app.page.context().newPage();
  await other.goto(app.page.url());
  await other.getByRole('button', { name: 'Sums', exact: true }).click();
  await other.getByLabel('Expression', { exact: true }).fill('nim(4,9)');
  await expect(() =>
    expect(fs.readFileSync(app.file('home/state.json'), 'utf8')).toContain('nim(4,9)'),
  ).toPass();
  await Promise.all([other.waitForEvent('close'), other.close({ runBeforeUnload: true })]);

  await app.preset('Base');
  await app.button('Open it').click();
  await app.button('Discard them').click();
  await expect(app.field('Expression')).toHaveValue('nim(4,9)');
  await app.page.keyboard.press('ControlOrMeta+K');
  await app.button(/^Delete unsaved-/).click();
  await app.button('Delete it').click();
  await expect(app.field('Rescued from other windows')).toHaveCount(0);
});
