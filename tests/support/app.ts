import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { temporaryFolder } from './files';
import { startBrowser, startElectron } from './runtimes';
import { GRAPH_VIEWS } from '../../shared/graph/views';

/** Playwright's own pauses between tries grow to a second, which is mostly spent idle. */
const OFTEN = { intervals: [50, 100, 250] };

/** By the name of a popover: the buttons and ticks that are in it. */
const POPOVERS = {
  Menu: [
    'New Study',
    'Open…',
    'Save',
    'Dark theme',
    'Light theme',
    'Left Panel',
    'Right Panel',
    'Overview Map',
    'Glossary',
  ],
  'More to publish': ['Report', 'Exercises'],
  'Key and highlights': [
    'Win regions',
    'Traps',
    'Shortest',
    'Longest',
    'Best play',
    'Winning moves only',
  ],
};

/** Tries until it succeeds, since an app's helper processes may write for a moment after it ends. */
function removeFolder(folder) {
  return expect(() => fs.rmSync(folder, { recursive: true, force: true })).toPass();
}

/** The window as a user meets it, in either runtime. */
export class App {
  errors = [];

  constructor(folder, launch) {
    Object.assign(this, { folder, launch });
  }

  async start(...args) {
    this.runtime = await this.launch(args);
    this.page = this.runtime.page;
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.text().includes('ERR_CONNECTION') &&
        this.errors.push(message.text()),
    );
    this.graph = this.page.getByRole('application', { name: 'Graph' });
    this.chosen = this.page.getByRole('region', { name: 'Chosen position' });
    this.verdict = this.page.locator('main h2').first();
    this.line = this.page
      .getByRole('navigation', { name: 'The line walked' })
      .getByRole('listitem');
    this.notes = this.page.getByRole('list', { name: 'Bookmarks and notes' }).locator('.item');
    this.alert = this.page.getByRole('alert');
    await this.runtime.resize(1440, 900);
    await this.verdict.waitFor();
  }

  button = (name) =>
    this.reach(name, this.page.getByRole('button', { name, exact: typeof name === 'string' }));
  field = (name) => this.reach(name, this.page.getByLabel(name, { exact: true }));
  items = (list) => this.page.getByRole('list', { name: list, exact: true }).getByRole('button');
  rows = (table) => this.page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
  file = (name) => path.join(this.folder, name);

  /** Gives the control. If it is in a popover, and not in sight, then using it opens that first. */
  reach(name, control) {
    const popover = Object.keys(POPOVERS).find((each) => POPOVERS[each].includes(name));
    if (!popover) return control;
    for (const action of ['click', 'check', 'uncheck', 'isChecked']) {
      const act = control[action].bind(control);
      control[action] = async () =>
        (await control.isVisible()) ? act() : this.within(popover, act);
    }
    return control;
  }

  /** Does something with a popover open, and closes it if that has not. */
  async within(popover, action) {
    await this.button(popover).click();
    const result = await action();
    if (await this.page.locator(':popover-open').count()) await this.page.keyboard.press('Escape');
    return result;
  }

  /** The words of the whole key. */
  key = () =>
    this.within('Key and highlights', () => this.page.locator(':popover-open').innerText());

  /** Chooses a tab. Some of a game's views are in a menu. */
  async tab(name) {
    const tab = this.page.getByRole('tab', { name, exact: true });
    const view = Object.values(GRAPH_VIEWS).find(({ label }) => label === name);
    if (view && view.activity !== 'see') {
      const menu = this.button('More views');
      await tab.or(menu).first().waitFor();
      if (await menu.isVisible()) {
        await menu.click();
        return this.page
          .locator(':popover-open')
          .getByRole('button', { name, exact: true })
          .click();
      }
    }
    await tab.click();
  }

  /** Finds something with the command palette, and takes the first that is found. */
  async palette(text) {
    await this.page.keyboard.press('ControlOrMeta+Shift+P');
    await expect(this.page.getByRole('combobox', { name: /^A view/ })).toBeFocused();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  variant = (label) => this.field('Variant').selectOption({ label });

  async preset(title) {
    await this.variant(title);
    await expect(this.page.locator('main header')).toContainText(
      `Chopsticks, ${title.toLowerCase()}.`,
    );
  }

  async game(title) {
    await this.button(/Change$/).click();
    await this.items('Games').getByText(title, { exact: true }).click();
    await expect(this.button(/Change$/)).toContainText(title);
  }

  /** Plays the first move of the list at the start of a game, and waits until it has been made. */
  async playFirstMove() {
    await this.items('Moves').first().click();
    await expect(this.line).toHaveCount(2);
  }

  /** Unfolds Chopsticks' form of rules. */
  async allRules() {
    const questions = this.page.getByRole('group', { name: 'Rules' }).locator('summary');
    await questions.first().waitFor();
    for (const question of await questions.all()) await question.click();
  }

  /** Drops a file that has no path, which both runtimes then read in the page. */
  drop = (name, text) =>
    this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, text],
    );

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press('Enter');
  }

  /** Presses a button that copies, and gives what is then on the clipboard. */
  async copy(name, type = undefined) {
    // The tests that run side by side share the display's clipboard, so they take turns.
    const lock = path.join(os.tmpdir(), `plyscope-clipboard-${process.ppid}`);
    await expect(() => fs.mkdirSync(lock)).toPass({ intervals: [50], timeout: 120_000 });
    try {
      await this.runtime.clipboard('nothing yet');
      await this.button(name).first().click();
      await expect.poll(() => this.runtime.clipboard(), OFTEN).not.toBe('nothing yet');
      return await this.runtime.clipboard(undefined, type);
    } finally {
      fs.rmdirSync(lock);
    }
  }

  /** Ends the app, by a crash if asked, and starts it again on the same profile. */
  async restart(crash = false, ...args) {
    await this.runtime.stop(crash);
    await this.start(...args);
  }

  /** Ends the app, and removes its profile. */
  async stopAndForget() {
    await this.runtime.stop();
    await removeFolder(this.file('home'));
  }

  async save(name, action) {
    await this.runtime.saving(this.file(name), action);
    return this.file(name);
  }

  /** Opens the export dialog, picks from its lists by their names, and ticks these formats or tables. */
  async openExport(picks = {}, ...ticks) {
    await this.button('Export').click();
    const { What, ...others } = picks;
    if (What) await this.field('What').selectOption({ label: What });
    for (const name of ticks) await this.page.getByRole('radio', { name, exact: true }).check();
    for (const [name, label] of Object.entries(others))
      await this.field(name).selectOption({ label });
  }

  saveExport = (name) => this.save(name, () => this.button('Save…').click());

  /** What the canvas has drawn, once it has settled. Places and sizes are in screen pixels. */
  async drawn() {
    await expect(this.graph).toHaveAttribute('aria-busy', 'false');
    const drawing = await this.graph.evaluate(async (container) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      // A change of the pane's size is seen only at a frame, and may ask for another view.
      if (!container.isConnected || container.ariaBusy === 'true') return null;
      const { cy } = container._cyreg;
      const boxes = cy.nodes().map((node) => ({
        ...node.renderedPosition(),
        id: node.id(),
        text: node.style('label'),
        fill: node.data('fill'),
        font: node.numericStyle('font-size') * cy.zoom(),
        pictured: node.hasClass('pictured'),
      }));
      const arrows = {};
      for (const edge of cy.edges()) {
        const kind = edge
          .classes()
          .find((name) => name.startsWith('kind-'))
          .slice(5);
        arrows[kind] = (arrows[kind] ?? 0) + 1;
      }
      const nodes = boxes.filter(({ id }) => /^[nt][\d.]*$/.test(id));
      const trapMarks = boxes.filter(({ id }) => id.startsWith('trap ')).length;
      return {
        boxes,
        nodes,
        arrows,
        trapMarks,
        width: cy.width(),
        height: cy.height(),
        zoom: cy.zoom(),
      };
    });
    return drawing ?? this.drawn();
  }

  expectNodes = (count) =>
    expect.poll(async () => (await this.drawn()).nodes.length, OFTEN).toBe(count);
  expectArrows = (arrows) =>
    expect.poll(async () => (await this.drawn()).arrows, OFTEN).toMatchObject(arrows);

  /** Clicks the box with this text or id, once it is drawn. */
  async click(wanted) {
    let box;
    await expect(async () => {
      const { boxes } = await this.drawn();
      box = boxes.find(({ text, id }) => text === wanted || id === wanted);
      expect(box, `the box ${wanted}`).toBeDefined();
    }).toPass();
    await this.graph.click({ position: { x: box.x, y: box.y } });
  }
}

export const test = base.extend({
  // Made only for the project that needs it, and shared by its tests.
  chromium: [
    async ({ playwright }, use, { project }) => {
      const browser =
        project.name === 'browser' && (await playwright.chromium.launch(project.use.launchOptions));
      await use(browser);
      if (browser) await browser.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ chromium }, use) => {
    const folder = temporaryFolder();
    const app = new App(folder, (args) =>
      chromium ? startBrowser(folder, chromium, args) : startElectron(folder, args),
    );
    await app.start();
    await use(app);
    await app.runtime.stop();
    await removeFolder(folder);
    expect(app.errors).toEqual([]);
  },
});

export { expect };
