import fs from 'node:fs';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { expect, test } from '../support/app';
import { setOf } from '../support/exercise-sets';
import { openOffline } from '../support/phone';
import { exportSets } from '../support/set-page';
import { report } from './measure';

test('a set of every kind of question, as a page', async ({ app, chromium }) => {
  const set = setOf(undefined, { opensFirst: false });
  let file;
  await report('17 questions as a page, on the command line', 5000, () => {
    const began = performance.now();
    const written = exportSets(app.file(''), [set]);
    const time = performance.now() - began;
    expect(written.stderr).toBe('');
    file = written.file;
    return time;
  });
  console.log(`The page has ${fs.statSync(file).size} bytes.`);

  await report('The same in the window, from opening the editor', 5000, async () => {
    await app.stopAndForget();
    await app.start();
    await app.drop('week.plyscope', formatStudy(newStudyData({ sets: [set] })));
    await expect(app.page).toHaveTitle(/week/);
    const began = performance.now();
    await app.button('Exercises').click();
    await app.button('Web page…').click();
    await app.field('Preview').getByText('17 questions').waitFor();
    return performance.now() - began;
  });

  if (!chromium) return;
  await report('Opening that page, to its first question', 500, async () => {
    const { context, page } = await openOffline(chromium, file);
    await page.locator('figure svg').waitFor();
    const time = await page.evaluate(() => performance.now());
    await context.close();
    return time;
  });
});
