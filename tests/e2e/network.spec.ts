import { DARK, LIGHT } from '../../shared/figure/palette';
import { expect, test } from '../support/app';

const countFilled = (nodes, ...fills) => nodes.filter(({ fill }) => fills.includes(fill)).length;

test('opens on the whole expanded network, legible and explained', async ({ app }) => {
  await expect(app.verdict).toHaveText('A draw: with best play the game never ends.');
  for (const [width, height, leastFont] of [
    [1440, 900, 11.5],
    [1280, 720, 9.5],
  ]) {
    await app.runtime.resize(width, height);
    await expect(async () => {
      const drawn = await app.drawn();
      expect(drawn.width).toBeLessThan(width - 400);
      const inside = drawn.nodes.filter(
        ({ x, y }) => x > 15 && y > 5 && x < drawn.width - 15 && y < drawn.height - 5,
      );
      expect(inside).toHaveLength(208);
      expect(drawn.nodes[0].font).toBeGreaterThan(leastFont);
    }).toPass();
  }
  const { nodes, arrows, trapMarks } = await app.drawn();
  expect(countFilled(nodes, LIGHT.winSoft, LIGHT.winStrong)).toBe(73);
  expect(countFilled(nodes, LIGHT.lossSoft, LIGHT.lossStrong)).toBe(35);
  expect([trapMarks, arrows]).toMatchObject([5, { faint: 673, shortest: 4, longest: 25, loop: 4 }]);
  expect(await app.key()).toMatch(/to move wins.*5 deepest.*4 moves.*for ever.*25 moves/s);
});

test('highlights switch and combine, and never move a node', async ({ app }) => {
  const places = async () => (await app.drawn()).nodes.map(({ x, y }) => [x, y]);
  const before = await places();
  await app.field('Best play').check();
  await app.field('Longest').uncheck();
  await expect
    .poll(async () => Object.keys((await app.drawn()).arrows).sort())
    .toEqual(['bestPlay', 'faint', 'shortest', 'trap']);
  await app.field('Traps').uncheck();
  await app.field('Shortest').uncheck();
  await app.field('Win regions').uncheck();
  const { nodes, arrows, trapMarks } = await app.drawn();
  expect([trapMarks, arrows.shortest, countFilled(nodes, LIGHT.raised)]).toEqual([
    0,
    undefined,
    208,
  ]);
  expect(await places()).toEqual(before);
});

test('tells A from B, with both kinds of win region', async ({ app }) => {
  await app.preset('Base');
  await app.expectNodes(92);
  await app.field('Show whose turn it is').check();
  await app.expectNodes(165);
  const { nodes } = await app.drawn();
  const fills = [LIGHT.firstStrong, LIGHT.secondStrong, LIGHT.firstSoft, LIGHT.secondSoft];
  expect(fills.map((fill) => countFilled(nodes, fill))).toEqual([59, 62, 20, 24]);
  await app.tab('Summary');
  await expect(app.page.getByRole('tabpanel')).toContainText(/A wins whatever is played\s*59/);
});

test('choosing, walking, back and forward, and the keyboard', async ({ app }) => {
  await app.click('11|32');
  await expect(app.line).toHaveCount(7);
  await expect(app.chosen).toContainText(/\(1,1\) .\(3,2\).*Drawn.*one wrong move loses in 7/s);
  await expect(app.chosen.getByRole('group')).toHaveAccessibleName(/holds (3 and 2|2 and 3)/);
  await expect(app.items('Moves')).toHaveText([
    /Hit 2 with 1\s*draws/,
    /Hit 3 with 1\s*loses in 7.*trap move/s,
    /Transfer to \(2,0\)\s*loses in 1/,
  ]);
  await app.items('Moves').nth(1).click();
  await expect(app.chosen).toContainText('wins in 7 moves');
  await app.button('Back').click();
  await expect(app.chosen).toContainText('one wrong move loses in 7');
  await app.button('Forward').click();
  await expect(app.chosen).toContainText('wins in 7 moves');

  await app.graph.press('ArrowRight');
  await expect(app.chosen).toContainText('wins in 6 moves');
  await app.graph.press('ArrowLeft');
  await expect(app.chosen).toContainText('wins in 7 moves');
  await app.graph.press('ArrowDown');
  await expect(app.chosen).toContainText('wins in 1 move');
  await app.line.first().getByRole('button').click();
  await expect(app.chosen).toContainText('A(1,1) B(1,1)');
});

test('choosing or pointing at a node brings out its own moves', async ({ app }) => {
  const quiet = () => app.graph.evaluate((container) => container._cyreg.cy.edges('.dim').length);
  await app.expectArrows({ shortest: 4 });
  expect(await quiet()).toBe(0);
  expect(await app.key()).toContain('11|11 is (1,1) (1,1). The player to move comes first.');

  const { x, y } = (await app.drawn()).nodes.find(({ text }) => text === '11|32');
  await app.graph.hover({ position: { x, y } });
  await app.expectArrows({ moveOut: 3 });
  expect(await quiet()).toBeGreaterThan(30);
  await app.verdict.hover();
  await expect.poll(quiet).toBe(0);

  await app.click('11|32');
  await app.verdict.hover();
  await expect(app.page.getByText('moves in', { exact: true })).toBeVisible();
  await expect.poll(async () => (await app.drawn()).arrows.moveIn).toBeGreaterThan(0);
});

test('a dense network can show only its winning moves', async ({ app }) => {
  await app.game('Chomp');
  await app.expectArrows({ sparse: 176 });
  await app.field('Winning moves only').check();
  await expect(app.page.getByText('Of 176 moves, only those that win')).toBeVisible();
  const { arrows } = await app.drawn();
  expect(arrows.sparse).toBeUndefined();
  expect(arrows.winning).toBeGreaterThan(20);
});

test('finds a typed position, and explains one that is wrong or never reached', async ({ app }) => {
  await app.type('Find a position', 'B(3,3) A(2,0)');
  await expect(app.chosen).toContainText('B(3,3) A(2,0)');
  await app.preset('Base');
  await app.type('Find a position', '(7,1) (1,1)');
  await expect(app.alert).toContainText(/0 to 4 fingers, not 7.*like \(2,1\) \(1,1\)/);
  await app.expectNodes(92);
  await app.type('Find a position', '4444');
  await expect(app.alert).toContainText('no play from the start reaches it');
  await app.button('Solve from there').click();
  await expect(app.verdict).toHaveText('The first player, A, wins in 3 moves with best play.');
  await app.expectNodes(4);
  await app.button('Return to the usual start').click();
  await app.expectNodes(92);
});

test('the lists highlight the trap or pathway that is picked', async ({ app }) => {
  await app.tab('Trap list');
  await app.page.getByText('Filter and mark').click();
  await app.field('Picking a trap opens its figure').uncheck();
  await app.type('Mark the deepest', '12');
  // Five traps are 25 moves deep, and the next fourteen tie at 23.
  await expect.poll(async () => (await app.drawn()).trapMarks).toBe(19);
  await app.rows('Traps').first().click();
  await expect(app.line).toHaveCount(27);
  await app.expectArrows({ walked: 26 });
  await app.tab('Pathways');
  await expect(app.items('Pathways').nth(1)).toContainText(
    'Can go on for ever, round a loop of 4 moves',
  );
  await app.items('Pathways').first().click();
  await app.expectArrows({ walked: 4 });
  await app.button('Last position of the line').click();
  await expect(app.chosen).toContainText('Game over: B wins');
});

test('zooms, fits, folds its panels, and turns dark', async ({ app }) => {
  const { zoom, width } = await app.drawn();
  await app.button('Zoom In').click();
  expect((await app.drawn()).zoom).toBeGreaterThan(zoom);
  // Its corner is full of nodes, so it waits to be asked for.
  await app.button('Zoom In').click();
  await expect(app.field('Overview map')).toHaveCount(0);
  await app.button('Overview Map').click();
  await expect(app.field('Overview map')).toBeVisible();
  await app.button('Fit the Graph').click();
  expect((await app.drawn()).zoom).toBeCloseTo(zoom);
  await app.button('Left Panel').click();
  await app.page.keyboard.press('ControlOrMeta+i');
  await expect.poll(async () => (await app.drawn()).width).toBeGreaterThan(width + 500);
  await app.button('Left Panel').click();
  await app.button('Dark theme').click();
  expect(countFilled((await app.drawn()).nodes, DARK.drawSoft)).toBe(100);
  await expect(app.page.locator('body')).toHaveCSS('background-color', 'rgb(20, 23, 30)');
});
