import { execFileSync } from 'node:child_process';
import { expect, test } from '../support/app';
import { readPdf, withoutPoppler } from '../support/printing';

test('a report has the user’s title, name and opening words, which stay with their game', async ({
  app,
}) => {
  test.skip(withoutPoppler, 'It reads PDFs with poppler.');
  const preview = app.page.getByRole('region', { name: 'Preview' });
  await app.button('Report').click();
  await app.field('Title').fill('Why nobody wins');
  await app.field('Author').fill('Zoë Ames');
  await expect(preview).toContainText(/Why nobody wins\s*Zoë Ames\s*Contents/);
  // It is saved at once, before the preview has caught up with the typing.
  await app.field('Opening words').fill('We played it at school.');
  const file = await app.saveExport('report.pdf');
  const pages = readPdf(file);
  expect(pages[0].text).toMatch(/^Why nobody wins Zoë Ames We played it at school\. Contents/);
  expect(pages.length).toBeLessThanOrEqual(9);
  const properties = execFileSync('pdfinfo', [file], { encoding: 'utf8' });
  expect(properties).toMatch(/Title: +Why nobody wins.*Author: +Zoë Ames/s);

  await app.preset('Base');
  await app.button('Report').click();
  await expect(preview).toContainText(/Chopsticks, base\s*Zoë Ames\s*Contents/);
  await app.button('Use your opening here').click();
  await expect(preview).toContainText('We played it at school.');
});

test('notes and words outlast Symmetry, and the dialog’s ticks outlast a restart', async ({
  app,
}) => {
  const preview = () => app.page.getByRole('region', { name: 'Preview' });
  await app.game('In a row');
  // With symmetry, another edge stands for this one.
  await app.items('Moves').filter({ hasText: 'row 2, column 1' }).click();
  await expect(app.line).toHaveCount(2);
  await app.tab('Notes');
  await app.field('Note').fill('My corner');
  await app.button('Report').click();
  await app.field('Title').fill('Three in a line');
  await app.field('The whole tree or network').uncheck();
  await app.page.keyboard.press('Escape');

  await app.tab('Rules');
  await app.field('Symmetry').check();
  await expect(app.page.locator('main header')).toContainText('with symmetry');
  await app.tab('Notes');
  await expect(app.field('Note')).toHaveValue('My corner');
  await app.openExport({ What: 'A line, as a strip' }, 'SVG');
  await app.field('Show my notes as callouts').check();
  await expect(preview()).toContainText('My corner');
  await app.page.keyboard.press('Escape');

  await app.restart();
  await app.openExport({ What: 'A line, as a strip' });
  await expect(preview()).toContainText('My corner');
  await app.page.keyboard.press('Escape');
  await app.button('Report').click();
  await expect(app.field('The whole tree or network')).not.toBeChecked();
  await expect(preview()).toContainText(/Three in a line\s*Contents.*Notes/s);
});
