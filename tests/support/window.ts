// A window without its page: the real state, the real host and real solvers, all in this process.
import fs from 'node:fs';
import path from 'node:path';
import { flushSync } from 'svelte';
import { afterEach, beforeEach, vi } from 'vitest';
import { Host } from '../../electron/host';
import { Connection } from '../../renderer/core/connection.svelte';
import { Environment } from '../../renderer/core/environment';
import { Application } from '../../renderer/shell/application.svelte';
import { temporaryFolder } from './files';
import { localThread } from './local-thread';

/** Lets other work run. The clock does not move: only `settle` moves it. */
export async function ticks(count = 1) {
  for (let tick = 0; tick < count; tick++) await new Promise((resolve) => setImmediate(resolve));
}

/** One profile, and the windows that are open on it. */
export class Machine {
  folder = temporaryFolder();
  threads = [];
  /** How many ticks a reply is held back. */
  delay = () => 0;
  /** The file that the next dialog is answered with. */
  chosenFile = '';
  private pendingCalls = 0;
  private windows = new Set();

  constructor() {
    vi.stubEnv('PLYSCOPE_HOME', this.file('home'));
    const startThread = () => {
      this.threads.push(localThread());
      return this.threads.at(-1);
    };
    this.host = new Host(startThread, {
      destination: async () => ({ file: this.chosenFile, saved: { path: this.chosenFile } }),
      local: { chooseStudy: async () => this.chosenFile, recentChanged() {} },
    });
  }

  file(name) {
    return path.join(this.folder, name);
  }

  private async send(method, params) {
    this.pendingCalls++;
    try {
      // The desktop's bridge copies what it carries, and refuses Svelte's proxies just as this does.
      const reply = await this.host.call(method, structuredClone(params));
      await ticks(this.delay(method));
      return JSON.parse(JSON.stringify(reply));
    } finally {
      this.pendingCalls--;
    }
  }

  /** Waits until no call is under way and no pause is still to end. */
  async settle() {
    for (let quiet = 0; quiet < 3;) {
      flushSync();
      await ticks();
      quiet = this.pendingCalls === 0 ? quiet + 1 : 0;
      if (quiet === 1) vi.advanceTimersByTime(450);
    }
  }

  async openWindow() {
    const environment = new Environment(new Connection(this.send.bind(this)), () => false);
    const { application, ready } = await Application.start(environment);
    this.windows.add(application);
    await ready;
    await this.settle();
    return application;
  }

  async closeWindow(application) {
    this.windows.delete(application);
    await application.close();
    await this.settle();
  }

  async restart(application) {
    await this.closeWindow(application);
    return this.openWindow();
  }

  async saveAs(application, name) {
    this.chosenFile = this.file(name);
    await application.file.save(false);
    return this.file(name);
  }

  /** Opens a file, which is written first if its text is given. Unsaved changes are discarded. */
  async open(application, name, text) {
    this.chosenFile = path.resolve(this.folder, name);
    if (text !== undefined) fs.writeFileSync(this.chosenFile, text);
    await this.discarding(application, application.open('dialog'));
  }

  async discarding(application, work) {
    let done = false;
    const finished = work.finally(() => (done = true));
    while (!done) {
      application.file.decide?.('discard');
      await ticks();
    }
    await finished;
    await this.settle();
  }

  async dispose() {
    for (const application of [...this.windows]) await this.closeWindow(application);
    await this.host.dispose();
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** Stops the clock for each test of a file. */
export function stopTheClock() {
  beforeEach(() =>
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }),
  );
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });
}

/** Gives each test of a file a new machine with one window, as `machine` and `app`, and that window's workspaces. */
export function useWindow() {
  const current = {
    get study() {
      return current.app.file.study;
    },
    get explorer() {
      return current.study.games.explorer;
    },
    settle: () => current.machine.settle(),
    async reopen() {
      await current.machine.saveAs(current.app, 'saved.plyscope');
      await current.machine.open(current.app, 'saved.plyscope');
    },
    async restart() {
      current.app = await current.machine.restart(current.app);
    },
  };
  stopTheClock();
  beforeEach(async () => {
    current.machine = new Machine();
    current.app = await current.machine.openWindow();
  });
  afterEach(() => current.machine.dispose());
  return current;
}

export const takeAway = (start, title = 'Take away') =>
  `export const title = "${title}";\nexport const start = ${start};\nexport const moves = (n) => [n - 1, n - 2].filter((m) => m >= 0);\n`;

export const twoWayTree = (title, payoff = 1) =>
  `EFG 2 R "${title}" { "A" "B" }\n""\n\np "" 1 1 "" { "l" "r" } 0\nt "" 1 "" { ${payoff}, 0 }\nt "" 0\n`;
