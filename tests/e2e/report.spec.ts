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
