import { expect, test } from '../support/app';

const choose = (app, label) => app.field('Readings').getByText(label, { exact: true }).click();

test('an expression with two meanings has no value until one click settles it', async ({ app }) => {
  await app.button('Sums').click();
  const expression = app.field('Expression');
  await expect(app.field('The total')).toBeVisible();
  await expression.fill('3+-1');
  await expect(app.field('Readings')).toContainText(/3±1 = \{4\|2\}.*3 \+ -1 = 2/s);
  await expect(app.field('The total')).toBeHidden();
  await choose(app, 'Plus or minus');
  await expect(expression).toHaveValue('3±1');
  await expect(app.field('The total')).toContainText('{4|2}');
  await app.button(/^Undo/).click();
  await expect(app.field('Readings')).toBeVisible();

  await app.tab('Temperature');
  await choose(app, 'Add a negative');
  await expect(expression).toHaveValue('3 + -1');

  await app.tab('Calculator');
  await expression.fill('3^4');
  await choose(app, 'A power');
  await expect(app.field('The result')).toContainText('= 81');

  await app.tab('Equivalence');
  await app.field('First game').fill('1/2');
  await app.field('Second game').fill('2^-1');
  await expect(app.field('Readings')).toBeVisible();
  await expect(app.field('The answer')).toBeHidden();
  await choose(app, 'A power');
  await expect(app.field('The answer')).toContainText('They are equivalent.');

  await app.tab('Hackenbush');

  await app.type('A number', '1/4^2');
  await choose(app, 'A power');
  await expect(app.field('A number')).toHaveValue('1/16');
  await expect(app.page.locator('main')).toContainText('1/16');
});

test('so it is with the parts of the game sum, and of one that it is compared with', async ({
  app,
}) => {
  await app.game('A sum of games');
  await app.type('Parts', '2*-1');
  await choose(app, 'A product');
  await expect(app.field('Parts')).toHaveValue('(-2)');
  await expect(app.verdict).toContainText('Right');

  await app.tab('Compare');
  await app.page.getByText('Change these rules').click();
  const compared = app.page.locator('main').getByLabel('Parts', { exact: true });
  await compared.fill('1+-1');
  await compared.press('Enter');
  await choose(app, 'Plus or minus');
  await expect(compared).toHaveValue('1±1');
});

test('so it is when that game is unfolded as a tree', async ({ app }) => {
  const trees = { source: { game: 'sum', rules: { parts: '*2' } } };
  const study = { game: 'nim', rules: {}, workspace: 'trees', trees };
  await app.drop(
    'sum.plyscope',
    JSON.stringify({ format: 'plyscope-study', version: 3, ...study }),
  );
  await app.type('Parts', '1+-1');
  await choose(app, 'Plus or minus');
  await expect(app.field('Parts')).toHaveValue('1±1');
  await expect(app.field('Readings')).toBeHidden();
});

test('an older study keeps its meanings and says so, until they are read afresh', async ({
  app,
}) => {
  const study = { game: 'sum', rules: { parts: '1+-2' }, sums: { line: ['2^3'] } };
  await app.drop(
    'old.plyscope',
    JSON.stringify({ format: 'plyscope-study', version: 2, ...study }),
  );
  await expect(app.field('Warnings')).toContainText('saved as “1+-2”');
  await expect(app.verdict).toContainText('Right');
  await app.button('Read it afresh').click();
  await choose(app, 'Add a negative');
  await expect(app.field('Readings')).toBeHidden();
  await expect(app.field('Warnings')).toBeHidden();

  await app.button('Sums').click();
  await expect(app.field('The total')).toContainText('2↑↑↑');
  await app.button('Read it afresh').click();
  await choose(app, 'A power');
  await expect(app.field('The total')).toContainText('= 8');
});

test('a claim that fails only at draws says that they have no distance', async ({ app }) => {
  await app.preset('Expanded');
  await app.tab('Ask');
  await app.field('Condition').fill('0.1 + 0.2 = 0.3 implies distance < 99');
  await expect(app.field('Answer')).toContainText(/Fails at 100 of 208.*draws have none/s);
});
