import { expect, test } from '../support/app';

test('a Hackenbush picture is drawn, changed, played and saved', async ({ app }) => {
  await app.button('Sums').click();
  await app.tab('Hackenbush');
  const value = app.field('The drawing’s value');
  const { x, y, width, height } = await app.field('Drawing').boundingBox();
  /** Through some places, each across from the middle and up from the ground. */
  const drag = async (...places) => {
    for (const [index, [across, up]] of places.entries()) {
      await app.page.mouse.move(x + width / 2 + across, y + height - 30 - up, { steps: 3 });
      if (index === 0) await app.page.mouse.down();
    }
    await app.page.mouse.up();
  };
  await drag([0, 0], [0, 96]);
  await expect(value).toContainText('= 1');
  await app.button('Right').click();
  await drag([0, 96], [60, 150], [0, 96]);
  await expect(value).toContainText('= 1/2');
  await expect(app.rows('Right’s cuts')).toHaveText([/Orange edge 2\s*1/]);
  await drag([128, 128], [192, 128]);
  await expect(app.alert).toContainText('1 edge does not reach the ground');
  await app.button('Move').click();
  await drag([128, 128], [128, 0]);
  await expect(app.rows('Pieces')).toHaveText([/1\/2/, /−1/]);
  await app.button('Delete').click();
  await app.button('Blue edge 1').press('Enter');
  await expect(value).toContainText('= −1 ');
  await app.button('Undo').click();
  await expect(value).toContainText('= −1/2');

  await app.button('Play').click();
  await app.field('Opponent').selectOption('Computer is Right');
  await app.button('Blue edge 1').press('Enter');
  await expect(value).toContainText('Left cannot cut, so Right has won');
  await expect(app.field('Drawing').getByRole('button')).toHaveCount(0);

  const file = await app.save('bush.plyscope', () => app.button('Save').click());
  await app.button('New Study').click();
  await app.runtime.opening(file, () => app.button('Open…').click());
  await app.button('Left').click();
  await expect(app.field('Drawing').getByRole('button')).toHaveCount(3);

  await app.type('A number', '45/64');
  await expect(app.field('As text')).toHaveValue('LRLRLLR');
  await app.items('Gallery').getByText('Green garden').click();
  await app.button(/^Step through fusion/).click();
  await expect(app.field('Down to one Nim heap').first()).toContainText('Fusion: these 3 edges');
  await app.button('Last step').click();
  await expect(app.field('Down to one Nim heap').first()).toContainText('a Nim heap of 7');
});

test('partizan games open as graphs, are played on their pictures, and have tables', async ({
  app,
}) => {
  await app.game('Cut-Cake');
  await app.button('Show values').click();
  await expect(app.chosen).toContainText(/Left: horizontal.*Left 2x4.*Value 1/s);
  await expect
    .poll(async () => Object.keys((await app.drawn()).arrows))
    .toEqual(expect.arrayContaining(['left', 'right']));
  await app.button('Piece 1, below row 2').click();
  await app.tab('Explain');
  await expect(app.field('Piece by piece').first()).toContainText('0 + 0 = 0');
  await app.field('First').selectOption('right');
  await expect(app.verdict).toContainText('The second player, Left, wins');

  await app.game('Domineering');
  await app.button('Row 1, column 2').click();
  await expect(app.chosen).toContainText('Right oxo/oxo/ooo');
  await app.tab('Table');
  await expect(app.field('Domineering: values up to 4 by 4')).toContainText('{1|−1}');
  await app.game('Hackenbush');
  await app.tab('Strategy');
  await app.button('Blue edge 3').click();
  await expect(app.chosen).toContainText('Value 1/2');
});

test('a position whose value is past the limits says why it has none', async ({ app }) => {
  await app.game('Hackenbush');
  await app.type('Picture', `${'G'.repeat(402)}L`);
  await app.button('Show values').click();
  await expect(app.chosen).toContainText(/The value is left out\..*born by day 400/s);
});

test('the calculator explains a number, and the birthday tree is browsed', async ({ app }) => {
  await app.button('Sums').click();
  await app.tab('Calculator');
  await app.field('Expression').fill('{5/4 | 2}');
  await expect(app.field('The result')).toContainText(
    /= 3\/2.*Left wins.*day 3.*Left’s best move by value: move to 5\/4/s,
  );
  await expect(app.field('The simplicity rule')).toContainText('In binary, 3/2 is 1.1');
  await app.field('Expression').fill('1/3');
  await expect(app.alert).toContainText('not dyadic');
  await app.tab('Equivalence');
  await app.field('First game').fill('↑');
  await app.field('Second game').fill('*');
  await expect(app.field('The answer')).toContainText('G is confused with H');
  await app.tab('Birthdays');
  await app.button('3/4').click();
  for (let day = 0; day < 2; day++) await app.button('Next day').click();
  await app.button('11/16').click();
  await app.button('Open in the calculator').click();
  await expect(app.field('The result')).toContainText('= 11/16');
});
