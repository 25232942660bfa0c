import { expect, test } from '../support/app';

const drawnTexts = async (app) => (await app.drawn()).boxes.map(({ text }) => text);

test('traps sort and filter under the model, and one is shown as a figure to step through', async ({
  app,
}) => {
  await app.tab('Trap list');
  await app.button('Lure').click();
  const classic = app.rows('Traps').filter({ hasText: '11|32' });
  await expect(classic).toHaveText(/7\s*50%\s*17.5%/);
  await app.page.getByText('Filter and mark').click();
  await app.type('Least lure, in %', '17');
  await expect(app.rows('Traps').last()).toContainText('11|32');
  expect(await app.copy('Copy the traps as CSV')).toMatch(/"\(1,1\) \(3,2\)",drawn,7,0.5,0.175\n$/);

  await classic.click();
  await app.expectNodes(17);
  expect(await drawnTexts(app)).toEqual(
    expect.arrayContaining([
      'The set-up: 6 moves, with no mistake',
      'escape: draws',
      'trap move: loses in 7',
      'The punishment: 7 moves of best play',
    ]),
  );
  // The refutation and the last move are both a 4 hitting a 1.
  expect((await drawnTexts(app)).filter((text) => text === '⁴1')).toHaveLength(2);
  await app.button('Step through it').click();
  // Each move shows for less than a second, so this looks at every frame.
  await app.page.waitForFunction(() => document.body.innerText.includes('Move 2 of 14'));
  await app.button('Pause').click();

  await app.page.getByText('A sees 4 moves ahead').click();
  await app.type('Moves seen ahead', '8');
  await expect(classic).toHaveCount(0);
});

test('pathways have ties, routes, a longest without repeats, and a written form', async ({
  app,
}) => {
  const panel = app.page.getByRole('tabpanel');
  await app.tab('Pathways');
  await app.button(/^Longest with no repeat/).click();
  await expect(panel).toContainText(/At least 1[5-9]\d moves/);
  await app.field('Route from').fill('20|20');
  await app.type('Route to', '11|11');
  await expect(app.line).toHaveCount(3);
  await app.type('Route to', '99');
  await expect(panel).toContainText('is not a position');

  await app.preset('Base');
  await app.button(/^Longest ·/).click();
  await expect(panel).toContainText('1 of 2 that tie');
  const first = await app.line.allTextContents();
  await app.button('Next tied line').click();
  await expect(app.line).not.toHaveText(first);
  await app.button(/^Shortest win for B/).click();
  await expect(panel).toContainText('6 moves, 7 generations');
  await app.button('Write it out').click();
  await expect(app.rows('Notation')).toHaveCount(7);
  expect(await app.copy('Copy the line as LaTeX')).toContain(
    '1 & A & (1,1) & \\textsuperscript{1}1 \\\\',
  );
  expect(await app.copy('Copy the line as CSV')).toContain('1,A,"\'(1,1)",¹1');
  await app.field('Whole positions').check();
  expect(await app.copy('Copy the line as Markdown')).toContain('| 1 | A | (1,1) (1,1) | ¹1 |');
});

test('the Table and Strategy views, the tree’s arrangements, and the summary', async ({ app }) => {
  await app.preset('Base');
  await app.tab('Table');
  await expect.poll(() => drawnTexts(app)).toContain('L 8');
  expect(await app.copy('Copy the table as LaTeX')).toMatch(/mover \/ & \(1,0\).*L 8/s);
  await app.click('W 7');
  await expect(app.chosen).toContainText('wins in 7 moves');

  await app.tab('Strategy');
  await expect(app.page.getByText('How B wins')).toBeVisible();
  await expect.poll(() => drawnTexts(app)).toContain('21|21');
  await app.field('As a table').check();
  await expect(app.rows('Strategy').first()).toHaveText(/B\(2,1\) A\(1,1\)\s*hit 1 with 1/);

  await app.tab('Tree');
  await app.field('Arrangement').selectOption('Top down');
  await expect(app.field('Row headings')).toContainText('Generation 2');
  const [root, child] = (await app.drawn()).nodes;
  expect([child.x - root.x, child.y > root.y]).toEqual([0, true]);
  await app.field('Arrangement').selectOption('Spreadsheet');
  await expect(app.field('Column headings')).toContainText(/A\s*gen\. 1/);
  expect(await app.copy('Copy the table as CSV')).toMatch(
    /^"A\(1,1\) B\(1,1\)","B\(2,1\) A\(1,1\)",.*\n,,,"/,
  );

  await app.tab('Summary');
  await expect(app.page.getByRole('tabpanel')).toContainText(
    /Nodes of the tree\s*749\s*Different plays\s*243/,
  );
  expect(await app.copy('Copy the chart as CSV')).toMatch(/^Generation,Won,Lost,Drawn\n1,0,1,0\n/);
  expect(await app.copy('Copy image of the chart')).toMatch(/^image/);
});

test('a rule of thumb is tried against every reply', async ({ app }) => {
  await app.allRules();
  await app.preset('Base');
  await app.tab('Plan');
  await expect(app.field('Played by')).toHaveValue('1');
  await app.button(/^Do most damage/).click();
  await app.button(/^Knock out a hand/).click();
  await app.button('Move up').last().click();
  await expect(app.field('Preferences in use')).toHaveText(/1\s*Knock out.*2\s*Do most/s);
  await expect(app.field('The plan’s result')).toContainText(
    /The plan can lose for B.*5 moves.*goes wrong at move 2/s,
  );
  await app.button('Show it on the graph').click();
  await app.expectArrows({ walked: 5 });

  await app.tab('Plan');
  await app.button('Find the best order').click();
  await expect(app.field('The plan')).toContainText('This one needs the fewest: 1 exception.');
  await expect(app.items('Exceptions')).toHaveText([/\(4,2\) \(3,2\)\s*Hit 2 with 4/]);

  await app.type('Fingers', '2');
  await expect(app.verdict).toContainText('A, wins in 3 moves');
  await app.tab('Plan');
  await expect(app.field('The plan’s result')).toContainText('The plan always wins for A.');
});

test('rules are compared side by side, and swept', async ({ app }) => {
  await app.tab('Compare');
  await expect(app.page.getByText('The outcome changes at 47 of 663')).toBeVisible();
  await expect(app.field('Outcomes in Chopsticks, expanded, strict').locator('.ring')).toHaveCount(
    47,
  );
  await app.tab('List of changes');
  await expect(app.rows('Changed positions')).toHaveCount(47);
  await app.field('Compared with').selectOption('Expanded');
  await expect(app.page.getByText('The outcome changes at 0 of 208')).toBeVisible();

  await app.preset('Base');
  await app.tab('Sweep');
  await expect(app.page.getByText('Solved 33 of 33')).toBeVisible();
  const rows = (await app.copy('Copy the sweep as CSV')).split('\n').map((row) => row.split(','));
  const twoHands = rows.filter(([, hands]) => hands === '2').slice(0, 9);
  expect(twoHands.map(([, , winner, distance]) => winner + distance).join(' ')).toBe(
    'A3 A5 A7 B8 A9 A9 A11 A11 B12',
  );
  await app.field('Across option').selectOption('Wrap round');
  await expect(app.page.getByRole('note')).toHaveText(
    '“Wrap round” has no effect with “Transfers” off.',
  );
  await app.field('Claim').fill('win iff fingers mod 5 != 0');
  await expect(app.field('A claim about these games')).toContainText(
    'Fails in 2 of 22 games, marked ✗. The first is Fingers: 12',
  );
  await expect(app.field('Plots').getByRole('img')).toHaveCount(2);
  await app.rows('Sweep').nth(2).getByRole('button').nth(1).click();
  await expect(app.verdict).toHaveText('The first player, A, wins in 7 moves with best play.');
});

test('the trap list arrives where its lures take several stints to weigh', async ({ app }) => {
  await app.preset('Expanded, strict');
  await app.page.getByText('Change the rules').click();
  if (!(await app.field('Fingers').isVisible()))
    await app.page.getByText('How does it start?').click();
  await app.type('Fingers', '7');
  await expect(app.page.getByText(/Showing .* positions/)).toBeVisible();
  await app.tab('Trap list');
  await app.tab('Map');
  await expect(app.rows('Traps').first()).toBeVisible({ timeout: 30_000 });
  await expect(app.field('Traps weighed')).toBeHidden();
});

test.describe('with a reply held back', () => {
  test.skip(({ chromium }) => !chromium, 'Only a call to the server can be held.');

  test('a view that waits for a search says so', async ({ app }) => {
    await app.game('Chomp');
    await app.type('Rows', '8');
    await app.type('Columns', '8');
    const note = app.page.getByText(/of 12,869 positions/);
    await expect(note).toBeVisible();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const progress = { phase: 'Searching', done: 1, total: 2 };
    await app.page.route('**/call', async (route) => {
      const { method } = route.request().postDataJSON();
      if (method === 'progress') return route.fulfill({ json: { value: progress } });
      if (method === 'view') await released;
      return route.continue();
    });
    await app.tab('Map');
    const awaited = app.page.locator('.awaited');
    await expect(awaited).toContainText('when the search under way has ended');
    await expect(note).toHaveCSS('opacity', '0');
    release();
    await expect(awaited).toHaveCount(0);
    await app.page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
