import fs from 'node:fs';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { SIDE_TABS, STRATEGIC_VIEWS } from '../../shared/study/views';
import { expect, test } from '../support/app';
import { EVERY_KIND, setOf } from '../support/exercise-sets';
import { readPdf, withoutPoppler } from '../support/printing';
import { GRAPH_VIEWS } from '../../shared/graph/views';

const labelsOf = (views) => Object.values(views).map(({ label }) => label);
const settled = (app) => expect(app.page.locator('[aria-busy=true]')).toHaveCount(0);

async function ask(app, ...kinds) {
  await app.button('Exercises').click();
  for (const kind of kinds) await app.items('Kinds of question').filter({ hasText: kind }).click();
}

test('a lecturer sets work, prints it, and a student does it', async ({ app }) => {
  const { page } = app;
  await app.type('Find a position', '(1,1) (3,2)');
  await expect(app.chosen).toContainText('(3,2)');
  await ask(app, 'Escape the trap');
  await expect(app.items('Kinds of question').filter({ hasText: 'A winning move' })).toBeDisabled();
  await expect(app.field('Question 1')).toContainText('Hit 2 with 1, leaving (3,3) (1,1).');
  await app.field('Wording of question 1').fill('Stay alive, {{Ann}} & <b>co</b>.');
  await app.field('Title').fill('Week 1');
  await page.keyboard.press('Escape');
  await app.button('Sums').click();
  await app.field('Expression').fill('nim(3) + nim(5)');
  await ask(app, 'A winning move');
  await app.button('Move question 2 up').click();
  await expect(app.field('Question 1')).toContainText('In part 2, take 2 from heap 1.');
  await app.field('Versions').selectOption('2');
  await expect(app.field('Question 2').getByRole('tab')).toHaveText(['A', 'B']);

  await app.button('Problem sheet…').click();
  const sheet = await app.saveExport('sheet.pdf');
  await app.button('Key…').click();
  const key = await app.saveExport('key.pdf');
  if (!withoutPoppler) {
    const [first, second] = readPdf(sheet);
    expect(first.text).toMatch(/^Week 1, version A .*Stay alive, \{\{Ann\}\} & <b>co<\/b>\./);
    expect(first.text).not.toContain('Answer');
    expect(second.text).toMatch(/^Week 1, version B/);
    expect(readPdf(key)[0].text).toContain('Answer: In part 2, take 2 from heap 1.');
  }
  const file = await app.save('week.plyscope', () => app.button('Save for students…').click());
  const handout = fs.readFileSync(file, 'utf8');

  await app.stopAndForget();
  await app.start();
  await app.drop('week.plyscope', handout);
  const exercise = app.page.getByRole('region', { name: 'Exercise' });
  await expect(exercise).toContainText('Find a winning move for A.');
  await expect(app.button('Edit this set')).toHaveCount(0);
  await app.items('Moves').first().click();
  await expect(exercise).toContainText('Not quite.');
  await app.button('In part 2, take 2 from heap 1').click();
  await expect(exercise).toContainText('Right.');
  await expect(app.field('The total')).toContainText('The first player wins');
  await app.button('Next').click();
  await expect(exercise).toContainText('Stay alive, {{Ann}} & <b>co</b>.');
  await app.items('Moves').filter({ hasText: 'Hit 2 with 1' }).click();
  await expect(exercise).toContainText('Right.');
  await app.button('Finish').click();
  await expect(app.items('Exercise sets')).toContainText('Done');
});

/** What the window says of a solved game, a value or an equilibrium. */
const TELLING =
  /(wins|loses) in \d|draws|Drawn|[Ww]ins? regions?|trap move|one wrong move|[Gg]rundy value \d|Value |worth|Temperature \S+,|= |\d pure|Pays |strategies\b.*\d|best first|Heavy branches|reduced/;

async function expectHidden(app, place) {
  await settled(app);
  const shown = await app.page.locator('.window > :not(aside)').innerText();
  expect(shown, place).not.toMatch(TELLING);
  if (!(await app.graph.isVisible())) return;
  const { nodes, arrows, trapMarks, boxes } = await app.drawn();
  const telling = ['shortest', 'longest', 'loop', 'bestPlay', 'trap', 'winning', 'taken'];
  expect(
    Object.keys(arrows).filter((kind) => telling.includes(kind)),
    place,
  ).toEqual([]);
  expect(trapMarks, place).toBe(0);
  expect(boxes.map(({ text }) => text).join('\n'), place).not.toMatch(TELLING);
  return { fills: new Set(nodes.map(({ fill }) => fill)), texts: boxes.map(({ text }) => text) };
}

test('no view gives away the answer to any kind of exercise', async ({ app }) => {
  const { page } = app;
  await app.drop('all.plyscope', formatStudy(newStudyData({ sets: [setOf()] })));
  for (const [index, [subject, { kind }]] of EVERY_KIND.entries()) {
    await app.button(`Step ${index + 1}: Question ${index + 1}`).click();
    await page.getByRole('region', { name: 'Exercise' }).waitFor();
    const first = await expectHidden(app, kind);
    if ('game' in subject) {
      const sideTabs = labelsOf(SIDE_TABS);
      for (const view of labelsOf(GRAPH_VIEWS)) {
        await app.tab(view);
        if (sideTabs.length > 0) await app.tab(sideTabs.pop());
        const drawing = await expectHidden(app, `${kind}, ${view}`);
        if (drawing) expect(drawing.fills.size, view).toBe(1);
      }
    } else if ('tree' in subject) {
      for (const view of labelsOf(STRATEGIC_VIEWS)) {
        await app.palette(`${view} payoffs:`);
        // No tab writes anything more on the tree, as Count would.
        expect((await expectHidden(app, `${kind}, ${view}`))?.texts).toEqual(first?.texts);
      }
      for (const tab of await page.getByRole('tablist', { name: 'Views' }).getByRole('tab').all()) {
        await tab.click();
        await expectHidden(app, `${kind}, ${await tab.innerText()}`);
      }
    } else {
      await app.palette('Calculator');
      await expectHidden(app, `${kind}, Calculator`);
    }
  }

  await app.button(/^Step 3:/).click();
  await expect(app.chosen).toContainText('14');
  await app.type('Find a position', '0');
  await expect(app.chosen).toContainText(/[AB] 0/);
  // With no mistake, the way there would take A to 18, and be 13 moves long.
  await expect(app.line).toHaveCount(11);

  // The same words are found once an answer has been given.
  await app.button('Show the answer').click();
  await expect(page.locator('.window > :not(aside)')).toContainText(TELLING);
});

test('a replay names no region until it has found them all', async ({ app }) => {
  const titles = async () =>
    (await app.drawn()).boxes.filter(({ text }) => /^(Drawn|Player to move \w+) · /.test(text));
  await app.palette('Learn');
  await app.items('Lessons').nth(1).click();
  await app.button(/^Step 3/).click();
  await expect(app.verdict).toContainText('Labelling the positions');
  expect(await titles()).toEqual([]);
  await app.button(/^Step 2/).click();
  await expect.poll(titles).toHaveLength(3);
});
