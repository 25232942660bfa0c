import { expect, test } from '../support/app';

test('typed words follow their figure, and those set aside are offered back', async ({ app }) => {
  const title = app.field('Text of the title');
  const caption = app.field('Text of the caption');
  await app.openExport();
  await title.fill('Figure 1');
  await caption.fill('B wins.');
  await app.button('Close').click();

  await app.field('Show whose turn it is').check();
  await app.openExport();
  await expect(title).toHaveValue('Figure 1');
  await expect(caption).toHaveValue('B wins.');

  await app.field('Hide the answers').check();
  await expect(app.page.getByText('may give the answers away')).toBeVisible();
  await expect(title).toHaveValue('Figure 1');
  await expect(caption).not.toHaveValue('B wins.');
  await app.button('Use your caption here').click();
  await expect(caption).toHaveValue('B wins.');
});
