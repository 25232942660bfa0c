import fs from 'node:fs';
import { expect, test } from '../support/app';
import { fontsIn, withoutPoppler } from '../support/printing';

const TITLE = 'שלום עולם (12) مرحبا بالعالم 筷子 Việt!';

test('a title in several scripts is kept in PDF, PNG and TikZ', async ({ app }) => {
  await app.preset('Base');
  await app.openExport({}, 'PDF');
  await app.field('Text of the title').fill(TITLE);
  const pdf = await app.saveExport('scripts.pdf');
  if (!withoutPoppler)
    for (const font of ['Hebrew', 'Arabic', 'SC'])
      expect(fontsIn(pdf).join()).toContain(`NotoSans${font}`);

  await app.openExport({}, 'PNG');
  const png = await app.saveExport('scripts.png');
  expect(fs.readFileSync(png).toString('latin1', 1, 4)).toBe('PNG');

  await app.openExport({}, 'TikZ');
  await expect(app.field('Place')).toContainText('Text width (12.1 cm)');
  await expect(app.field('Preview')).toContainText(/1[0-2]\.\d × /);
  const title = await app.field('Preview').getByText('שלום').boundingBox();
  const paper = await app.field('Preview').locator('svg rect').first().boundingBox();
  expect(title.x).toBeCloseTo(paper.x, -1);
  const tikz = fs.readFileSync(await app.saveExport('scripts.tex'), 'utf8');
  expect(tikz).toMatch(/^% !TeX program = lualatex\n.*筷子/s);
});

for (const format of ['PDF', 'PNG']) {
  test(`a character that no font has stops a ${format}, and is named`, async ({ app }) => {
    await app.preset('Base');
    await app.openExport({}, format);
    // Unicode has not assigned it.
    await app.field('Text of the title').fill('Base \u{50000}');
    await app.button('Save…').click();
    await expect(app.alert).toContainText(/U\+50000.*SVG/);
  });
}
