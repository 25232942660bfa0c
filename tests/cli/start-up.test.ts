import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BIN } from '../support/files';

/** Runs before the program, and tells at its end what it has compiled and which of Node's modules it has loaded. */
const WATCHER = `
  import vm from 'node:vm';
  const scripts = [];
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      scripts.push({ length: source.length, rejected: this.cachedDataRejected });
    }
  };
  process.on('exit', () => console.error(JSON.stringify({ scripts, modules: process.moduleLoadList })));`;

function watched(args, nodeFlags = []) {
  const watcher = `data:text/javascript,${encodeURIComponent(WATCHER)}`;
  const command = [...nodeFlags, '--import', watcher, BIN, ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const { scripts, modules } = JSON.parse(stderr.trim().split('\n').at(-1));
  const length = scripts.reduce((sum, script) => sum + script.length, 0);
  return { stdout, scripts, modules, length };
}

test('solve starts from compiled code, and leaves the server and the readers of files unloaded', () => {
  const solve = watched(['solve', 'nim']);
  expect(solve.stdout).toContain('The Grundy value is');
  expect(new Set(solve.scripts.map(({ rejected }) => rejected))).toEqual(new Set([false]));
  expect(solve.modules).not.toContain('NativeModule http');
  expect(solve.modules).not.toContain('NativeModule zlib');
  expect(solve.length).toBeLessThan(0.7 * watched(['--help']).length);
});

test('code that was compiled for another engine is put aside', () => {
  const other = watched(['solve', 'nim'], ['--no-opt']);
  expect(other.scripts[0].rejected).toBe(true);
  expect(other.stdout).toBe(watched(['solve', 'nim']).stdout);
});
