import { expect, test } from '../support/app';

test('a walked line is exported as a strip with its note, and at half width', async ({ app }) => {
  const preview = app.page.getByRole('img', { name: 'Preview of the figure' });
  await app.preset('Base');
  await app.click('31|21');
  await app.button('Bookmark').click();
  await app.tab('Notes');
  await app.field('Note').fill('<i>Choose</i>');
  await app.openExport({ What: 'A line, as a strip' }, 'SVG');
  await expect(preview).toContainText(/the line walked.*1\. A.*2\. B.*3\. A/s);
  await expect(preview).not.toContainText('Choose');
  await app.field('Show my notes as callouts').check();
  await app.field('Line').selectOption({ label: 'The way to B(3,1) A(2,1)' });
  await app.field('From move').fill('3');
  await expect(preview).toContainText(/move 3.*<i>Choose<\/i>/s);
  await expect(preview).not.toContainText('2. B');

  await app.field('Text of the title').fill('My third move');
  await app.field('To move').fill('99');
  await expect(app.page.getByText('There is no move 99')).toBeVisible();
  await expect(app.field('Text of the title')).toHaveValue('My third move');
  await app.field('To move').fill('');
  await app.field('From move').fill('');
  await app.field('Line').selectOption({ label: 'The longest game' });
  await expect(app.page.getByText('Your title was typed for other moves')).toBeVisible();

  await app.field('Say who wins at each step').check();
  await app.field('Place').selectOption('half');
  await app.page.getByRole('button', { name: /^Draw it as far as move/ }).click();
  await expect(app.page.getByText(/^7\.7 × /)).toBeVisible();
  await app.field('What').selectOption({ label: 'The whole tree' });
  await app.button('Use the text’s full width').click();
  await expect(app.field('Place')).toHaveValue('text');
  await expect(preview).toContainText('<i>Choose</i>');
});

test('the base tree as a spreadsheet fills its pages, and keeps its rows’ numbers', async ({
  app,
}) => {
  await app.preset('Base');
  await app.tab('Tree');
  await app.field('Arrangement').selectOption('Spreadsheet');
  await app.button('Unfold all').click();
  await expect(app.page.getByText('749 nodes')).toBeVisible();
  await app.openExport({ Place: 'Text width (16 cm)' }, 'PDF');
  const preview = app.page.getByRole('img', { name: 'Preview of the figure' });
  await expect(preview).toContainText(/page 1 of (9|10)\)/);
  const texts = await preview.locator('text').allTextContents();
  expect(texts.filter((text) => /^\d\d\|\d\d$/.test(text)).length).toBeGreaterThan(45);
  expect(texts).toEqual(expect.arrayContaining(['Col. A', '1', '236']));
});
