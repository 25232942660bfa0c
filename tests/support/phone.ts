import { pathToFileURL } from 'node:url';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Opens an exported page with the network off. `faults` gathers its errors, and any request but for itself. */
export async function openOffline(browser, file, { device = PHONE, hash = '' } = {}) {
  const context = await browser.newContext({ ...device, offline: true, reducedMotion: 'reduce' });
  const address = pathToFileURL(file).href;
  const faults = [];
  context.on('request', (request) => {
    if (request.url().split('#')[0] !== address) faults.push(request.url());
  });
  context.on('weberror', (failure) => faults.push(failure.error().message));
  // What the page's own policy blocks is reported here.
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const page = await context.newPage();
  await page.goto(address + hash);
  return { context, page, faults };
}
