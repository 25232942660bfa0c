import { openOffline } from './phone';

/** An exported game as its reader meets it, with the network off. `faults` gathers errors and requests. */
export async function openGamePage(browser, file, device) {
  const { context, page, faults } = await openOffline(browser, file, { device });
  const board = page.getByRole('region', { name: 'Board' });
  await board.locator('svg').first().waitFor();
  const buttonsIn = (role, name) => page.getByRole(role, { name, exact: true }).getByRole('button');
  return {
    page,
    faults,
    board,
    moves: buttonsIn('list', 'Moves'),
    played: buttonsIn('region', 'The game so far'),
    notes: buttonsIn('region', 'Notes and bookmarks'),
    tree: page.getByRole('region', { name: 'The tree' }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    close: () => context.close(),
  };
}
