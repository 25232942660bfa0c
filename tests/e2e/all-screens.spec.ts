import fs from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '../support/app';
import { tour } from '../support/tour';

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. */
async function seriousFindings(options) {
  await new Promise((resolve) => requestAnimationFrame(resolve));
  const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
}

/** Runs in the page. Gives the text that is under 13 px on the screen, outside the graph. */
function smallText() {
  // These are drawings that shrink to their room: the graph, a page's preview, and a position's picture.
  const drawings =
    '.pane, title, [aria-label=Preview] svg, .paper, .thumbnail, span[aria-hidden] > svg, :not(figure *) > svg[role=group], [aria-label=Neighbourhood] svg';
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility() || element.closest(drawings)) continue;
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    if (size < 12.95) found.push(`${size.toFixed(1)} px: ${data.trim().slice(0, 40)}`);
  }
  return found;
}

/** Runs in the page. Gives the controls that no scrolling can bring into the window, or no key can reach. */
function strandedControls() {
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [
    ...scope.querySelectorAll('button, input, select, textarea, summary, [role=button]'),
  ];
  const scrolls = (element, way) =>
    element !== null &&
    (/auto|scroll/.test(getComputedStyle(element)[way]) || scrolls(element.parentElement, way));
  return controls
    .filter((control) => control.checkVisibility() && !control.disabled)
    .filter((control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const roving = control
        .closest('[role=tablist], [role=grid], table, svg')
        ?.querySelector('[tabindex="0"]');
      return (
        (control.tabIndex < 0 && !roving && !control.closest('svg[tabindex="0"]')) ||
        ((left < -1 || right > innerWidth + 1) && !scrolls(control, 'overflowX')) ||
        ((top < -1 || bottom > innerHeight + 1) && !scrolls(control, 'overflowY'))
      );
    })
    .map((control) => `out of reach: ${control.outerHTML.slice(0, 160)}`);
}

test('a tour of every screen finds it accessible, and makes no network request', async ({
  app,
}) => {
  test.setTimeout(480_000);
  const { electron } = app.runtime;
  const log = app.file('network.json');
  if (electron) {
    await app.restart(false, `--log-net-log=${log}`);
    await app.runtime.electron.evaluate(() => {
      globalThis.sockets = 0;
      process.mainModule
        .require('node:diagnostics_channel')
        .subscribe('net.client.socket', () => globalThis.sockets++);
    });
  }
  const { page } = app;
  const requested = new Set();
  page.on('request', (request) => requested.add(new URL(request.url()).host));
  await page.evaluate(AXE);

  const findings = [];
  let isDark = false;
  await tour(app, async (name) => {
    const found = [...(await page.evaluate(smallText)), ...(await page.evaluate(seriousFindings))];
    // Colours are checked in the other theme too. It stays, since each change draws the graph again.
    isDark = !isDark;
    await page.emulateMedia({ colorScheme: isDark ? 'dark' : 'light' });
    await expect(page.locator('html')).toHaveCSS('color-scheme', isDark ? 'dark' : 'light');
    found.push(
      ...(await page.evaluate(seriousFindings, {
        runOnly: ['color-contrast', 'link-in-text-block'],
      })),
    );
    findings.push(...found.map((each) => `${name}: ${each}`));
  });
  expect(findings).toEqual([]);
  expect([...requested].filter((host) => host !== '' && host !== new URL(page.url()).host)).toEqual(
    [],
  );
  if (!electron) return;
  expect(await app.runtime.electron.evaluate(() => globalThis.sockets)).toBe(0);
  // The log is complete only once the app has ended.
  await app.runtime.stop();
  // Chromium's own log has what the page cannot see, such as a dictionary being fetched.
  const { constants, events } = JSON.parse(fs.readFileSync(log, 'utf8'));
  const outward = Object.keys(constants.logEventTypes).filter((name) =>
    /^(URL_REQUEST_START_JOB|TCP_CONNECT|DNS_TRANSACTION|HOST_RESOLVER_MANAGER_REQUEST)$/.test(
      name,
    ),
  );
  expect(outward).toHaveLength(4);
  expect(
    events.filter(({ type }) => outward.some((name) => constants.logEventTypes[name] === type)),
  ).toEqual([]);
});

test('at 200% in a window of 1280×720, every control can be reached', async ({ app }) => {
  test.setTimeout(480_000);
  await app.runtime.resize(1280, 720);
  await app.runtime.zoom(2);
  const findings = [];
  await tour(app, async (name) => {
    findings.push(...(await app.page.evaluate(strandedControls)).map((each) => `${name}: ${each}`));
  });
  expect(findings).toEqual([]);
});
