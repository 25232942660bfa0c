import { pathToFileURL } from 'node:url';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** An exported game as its reader meets it, with the network off. `faults` gathers errors and requests. */
export async function openGamePage(browser, file, device = PHONE) {
  const context = await browser.newContext({ ...device, offline: true, reducedMotion: 'reduce' });
  const page = await context.newPage();
  const address = pathToFileURL(file).href;
  const faults = [];
  page.on('request', (request) => request.url() === address || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  // What the page's own policy blocks is reported here.
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(address);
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
