import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the bundle’s exports have a fixed shape, so that calls between its files can be inlined', () => {
  const script = `
    const parts = require('node:fs').readdirSync('dist/node').filter((name) => /^part-.*cjs$/.test(name));
    const text = (name) => require('node:fs').readFileSync('dist/node/' + name, 'utf8');
    const count = (name) => text(name).split('Object.defineProperty(exports').length;
    const widest = parts.sort((a, b) => count(b) - count(a))[0];
    console.log(%HasFastProperties(require('./dist/node/' + widest)));`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--allow-natives-syntax', '-e', script], {
    encoding: 'utf8',
  });
  expect(stdout.trim(), stderr).toBe('true');
});
