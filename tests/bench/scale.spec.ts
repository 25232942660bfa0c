import { expect, test } from '../support/app';
import { answered, report, timed } from './measure';

const RULES = { empty: true, hands: 3, fingers: 26 };

async function threeHands(app) {
  await app.allRules();
  await app.preset('Rollover');
  await timed(app, () => app.field('Empty a hand').check());
  await timed(app, () => app.type('Hands', '3'));
}

test('exploring ten million positions', async ({ app }) => {
  await threeHands(app);
  await timed(app, () => app.type('Fingers', '26'));
  await expect(app.page.getByText('of 10,728,897 positions')).toBeVisible();
  const panel = '[aria-label="Position and findings"]';
  await report('Find a position, until its verdict and moves show', 100, (run) =>
    timed(app, () => app.type('Find a position', `${20 + run},7,5 18,10,${run + 2}`), panel),
  );
  await report('Walk a move, until its verdict and moves show', 100, () =>
    timed(app, () => app.items('Moves').first().click(), panel),
  );
  await report('Find a position', 100, (run) =>
    timed(app, () => app.type('Find a position', `${20 + run},9,4 17,11,${run + 2}`)),
  );
  await report('Walk a move', 100, () => timed(app, () => app.items('Moves').first().click()));
  await timed(app, () => app.button('See the overview').click());
  await report('Find a position beside the overview', 100, (run) =>
    timed(app, () => app.type('Find a position', `${20 + run},8,3 16,12,${run + 2}`)),
  );
  await report('List a cell of the overview', 100, (run) =>
    timed(app, () =>
      app
        .button(/^Drawn, generation/)
        .nth(run + 3)
        .click(),
    ),
  );
  await report('Choose from it', 100, (run) =>
    timed(app, () => app.field('Positions in the cell').getByRole('button').nth(run).click()),
  );
});

test('traps, pathways and replies among ten million positions', async ({ app }, { project }) => {
  test.skip(project.name !== 'electron', 'It calls the desktop’s bridge.');
  const open = ['open', { choice: { game: 'chopsticks', preset: 'rollover', rules: RULES } }];
  await report('The top traps and the pathways', 3000, () =>
    answered(
      app,
      [
        ['traps', { limit: 20 }],
        ['pathways', {}],
      ],
      [open],
    ),
  );
  const at = { position: '20,9,4 17,11,2', side: 0 };
  await report('A position’s line, verdict and moves', 100, () =>
    answered(
      app,
      [
        ['find', { text: at.position }],
        ['inspect', { at }],
      ],
      [open, ['traps', { limit: 5 }], ['pathways', {}]],
    ),
  );
  for (const opponent of ['perfect', 'setter']) {
    await report(`A reply by the ${opponent} opponent`, 100, () =>
      answered(
        app,
        [['reply', { at, opponent, sight: 2, horizon: 10, luck: 0.5 }]],
        [open, ['traps', { limit: 5 }]],
      ),
    );
  }
});

test('cancelling, and then solving, a hundred million positions', async ({ app }) => {
  await threeHands(app);
  const begin = async () => {
    await app.type('Fingers', '38');
    await app.button('Solve it').click();
  };
  await report('Cancel a solve', 200, async () => {
    await begin();
    await expect(app.page.getByText(/Finding positions: [\d,]{9}/)).toBeVisible();
    return timed(app, () => app.button('Cancel').click());
  });
  await begin();
  const began = performance.now();
  await expect(app.page.getByText('of 97,604,517 positions')).toBeVisible({ timeout: 200_000 });
  console.log(`Solved and drawn in ${Math.round((performance.now() - began) / 1000)} s`);
});
