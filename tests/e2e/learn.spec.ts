import fs from 'node:fs';
import { LESSONS } from '../../shared/lessons';
import { expect, test } from '../support/app';

const stepOf = (app) => app.page.getByRole('article', { name: 'Step' });
const markOf = (app) => app.page.getByRole('region', { name: 'Exercise' }).getByRole('status');

async function openLesson(app, lesson, step) {
  await app
    .items('Lessons')
    .nth(lesson - 1)
    .click();
  await app.button(new RegExp(`^Step \\d+: ${step}`)).click();
  await expect(stepOf(app).getByRole('heading').first()).toHaveText(step);
  await expect(stepOf(app)).toHaveAttribute('aria-busy', 'false');
}

test('every step of every lesson shows its text beside a live view', async ({ app }) => {
  test.setTimeout(300_000);
  await app.button('Learn').click();
  await app.items('Lessons').first().click();
  for (const { title, text, scene, exercise } of LESSONS.flatMap(({ steps }) => steps)) {
    await expect(stepOf(app)).toContainText(title + ' ' + text[0].split('{{')[0]);
    await expect(stepOf(app)).not.toContainText(/\{\{|undefined|NaN/);
    const view = scene.sum
      ? app.page.locator('main .desk')
      : app.page.locator(
          'main :is(canvas, [role=application], .view-page > *, [aria-label=Board] svg, table, figure)',
        );
    await expect(view.first()).toBeVisible();
    if (scene.state?.search?.depth) await expect(app.field('Moves ahead')).toBeVisible();
    if (exercise) {
      await expect(app.page.getByText(/wins in \d|best first/)).toHaveCount(0);
      await app.button('Show the answer').click();
      await expect(markOf(app)).toContainText(/^The answer.{20,}/);
    }
    await expect(app.alert).toHaveCount(0);
    await app.button(/^(Next|Next lesson|Finish)$/).click();
  }
  await expect(app.items('Lessons').first()).toContainText('10 of 12');
});

test('exercises are marked with reasons, progress is kept, and the study comes back', async ({
  app,
}) => {
  await app.preset('Cutoff');
  await app.playFirstMove();
  await app.button('Learn').click();
  await openLesson(app, 2, 'Escape the classic trap');
  await app.button('Left Panel').click();
  await expect(app.verdict).toContainText('who wins is hidden');
  await app.items('Moves').getByText('Hit 3 with 1').click();
  await app.button('Left Panel').click();
  await expect(markOf(app)).toContainText('Not quite. “Hit 3 with 1” loses in 7.');
  await app.items('Moves').getByText('Hit 2 with 1').click();
  await expect(markOf(app)).toContainText('Right.');
  await expect(app.verdict).toContainText('A draw');
  await stepOf(app).getByRole('link', { name: 'trap', exact: true }).click();
  await expect(app.page.getByRole('dialog').locator(':focus')).toContainText(
    'A drawn or won position with a trap move',
  );
  await app.page.keyboard.press('Escape');

  await app.button('All lessons').click();
  await openLesson(app, 6, 'Value a stalk');
  await app.openExport({}, 'SVG');
  await expect(app.field('What')).not.toContainText('report');
  await app.field('What').selectOption('The whole graph');
  await expect(app.field('CSV')).toHaveCount(0);
  await app.field('What').selectOption('This view');
  const slide = fs.readFileSync(await app.saveExport('slide.svg'), 'utf8');
  expect(slide).toContain('Left LRR');
  expect(slide).not.toContain('wins in');
  for (const [answer, mark] of [
    ['1/', 'cannot be read as a value'],
    ['1/2', 'too high'],
  ]) {
    await app.type('Your answer', answer);
    await expect(markOf(app)).toContainText(mark);
  }
  await app.type('Your answer', '2^-2');
  await expect(app.field('Readings')).toBeVisible();
  await expect(markOf(app)).toBeEmpty();
  await app.field('Readings').getByText('A power').click();
  await expect(markOf(app)).toContainText('Right.');
  await app.button('Games').click();
  await expect(app.page.locator('main > header')).toContainText('Chopsticks, cutoff');
  await expect(app.line).toHaveCount(2);

  await app.button('Learn').click();
  await openLesson(app, 8, 'Fewer for A');
  await app.type('Your answer', '27');
  await expect(markOf(app)).toContainText('Right.');
  await app.restart();
  await expect(app.page.locator('main > header')).toContainText('Chopsticks, cutoff');
  await app.button('Learn').click();
  await app.items('Lessons').nth(7).click();
  await expect(app.button('Step 7: Fewer for A, done')).toHaveAttribute('aria-current', 'step');
});

test('practice asks about whichever game is open', async ({ app }) => {
  await app.game('Pick-Up-Bricks');
  await expect(app.verdict).toContainText('The first player');
  await app.button('Learn').click();
  await app.button(/^Practice/).click();
  const heap = async () => Number(/\d+/.exec(await app.chosen.getByRole('heading').innerText())[0]);
  await expect(app.page.getByRole('heading', { name: /Find a winning move/ })).toBeVisible();
  await app
    .items('Moves')
    .getByText(`Take ${(await heap()) % 3}`)
    .click();
  await expect(markOf(app)).toContainText('Right.');
  await app.button('Another').click();
  await app.button(/^[AB] wins$/).waitFor();
  await app.button((await heap()) % 3 ? /^[AB] loses$/ : /^[AB] wins$/).click();
  await expect(markOf(app)).toContainText('Not quite.');
  await expect(app.page.getByText('1 of 2 right at the first try')).toBeVisible();

  await app.button('Practise another game…').click();
  await app.items('Games').getByText('Simplified poker').click();
  await expect(app.page.getByRole('heading', { name: /How many \w+ strategies/ })).toBeVisible();
});
