import { expect } from '@playwright/test';

/** Goes through every screen of the app, and calls `visit` with each one's name once it has settled. */
export async function tour(app, visit) {
  const { page } = app;
  async function stop(name, action) {
    await action();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await visit(name);
  }
  const tabs = async (prefix, ...names) => {
    for (const name of names) await stop(`${prefix}: ${name}`, () => app.tab(name));
  };
  async function dialog(name, keys) {
    await stop(name, async () => {
      await page.keyboard.press(keys);
      await page.getByRole('dialog').waitFor();
    });
    await dismiss();
  }
  async function dismiss() {
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }

  await stop('The first screen', () => app.drawn());
  for (const name of ['Menu', 'More views', 'More to publish', 'Key and highlights'])
    await app.within(name, () => visit(name));
  await app.allRules();
  await app.playFirstMove();
  const findings = ['Trap list', 'Pathways', 'Summary', 'Play', 'Notes'];
  for (const view of ['Tree', 'Table', 'Strategy', 'One trap', 'Explain']) {
    await app.tab(findings.shift());
    await tabs('Games', view);
  }
  await app.tab('Play');
  await tabs('Games', 'Board');
  await app.tab('Trap list');
  await tabs('Games', 'Map');
  await stop('A condition', async () => {
    await app.tab('Ask');
    await app.items('Examples').first().click();
    await app.field('Routes there').waitFor();
  });
  await app.tab('Strategy');
  await tabs('Games', 'Cheat sheet', 'Proof');
  await app.tab('Rules');
  for (const view of ['Plan', 'Compare', 'Sweep'])
    await stop(`Games: ${view}`, () => app.tab(view));
  await app.tab('Network');
  for (const [name, keys] of [
    ['Export', 'ControlOrMeta+E'],
    ['Report', 'ControlOrMeta+Shift+E'],
    ['Notation', 'ControlOrMeta+L'],
    ['Exercises', 'ControlOrMeta+Shift+X'],
    ['Library', 'ControlOrMeta+K'],
    ['Palette', 'ControlOrMeta+Shift+P'],
    ['Glossary', 'F1'],
    ['Shortcuts', 'ControlOrMeta+/'],
  ])
    await dialog(name, keys);
  await stop('Unsaved changes', async () => {
    await app.button('New Study').click();
    await page.getByRole('dialog').waitFor();
  });
  await dismiss();

  await app.game('Wythoff’s game');
  await app.tab('Table');
  await stop('A heat map', () => app.field('Heat map').check());
  await stop('The overview', () => app.field('Overview').check());
  await app.tab('Network');
  await stop('The rules editor', async () => {
    await app.game('Your own rules');
    await page.getByText('Solved: 22 positions').waitFor();
  });
  await stop('A family', async () => {
    await app.tab('Table');
    await app.field('Overview').uncheck();
    await app.field('The pattern').waitFor();
  });
  await app.tab('Network');
  await stop('The builder', async () => {
    await app.game('Hexapawn');
    await app.button('Change this game').click();
    await app.field('Result').getByText('135 positions').waitFor();
  });
  await stop('A board game of your own', async () => {
    await app.button('Explore it').click();
    await app.drawn();
  });

  await app.button('Sums').click();
  await tabs(
    'Sums',
    'Workbench',
    'Calculator',
    'Temperature',
    'Equivalence',
    'Hackenbush',
    'Birthdays',
  );
  await app.button('Payoffs').click();
  await app.drawn();
  await tabs('Trees', 'Solve', 'Chance', 'Count', 'Strategies', 'Play', 'Edit');
  await dialog('Trees: Export', 'ControlOrMeta+E');
  await tabs('Trees', 'Normal form');
  await app.tab('Solve');
  await stop('A search', async () => {
    await app.palette('Alpha-beta pruning');
    await app.rows('Counts').first().waitFor();
    await app.button('Last step').click();
    await app.drawn();
  });
  await tabs('A search', 'Depth limit', 'New tree', 'Algorithm');
  await stop('Monte Carlo', async () => {
    await app.button('Monte Carlo').click();
    await app.rows('First moves').first().waitFor();
  });
  await stop('A matrix', async () => {
    await app.game('Chicken');
    await app.items('Equilibria').nth(2).click();
  });
  await tabs('A matrix', 'Dominance', 'Best replies', 'Edit');

  await stop('An exercise set', async () => {
    await app.button('Exercises').click();
    await app.items('Kinds of question').first().click();
    await app.field('Versions').selectOption('2');
  });
  await dismiss();

  await stop('Learn', () => app.button('Learn').click());
  await app.items('Lessons').nth(3).click();
  await stop('A lesson', () => app.button(/^Step 2/).click());
  await stop('An exercise', () => app.button('Next').click());
  await app.button('All lessons').click();
  await app.items('Lessons').last().click();
  await stop('An exercise on a search', () => app.button(/^Step 2/).click());
  await app.button('All lessons').click();
  await stop('Practice', () => app.button(/^Practice/).click());
}
