// The source is type-checked against the Electron that ships. The tests are not, and may be run in an older one.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files';

const declarations = fs.readFileSync(
  path.join(ROOT, 'node_modules/electron/electron.d.ts'),
  'utf8',
);

/** How the tests name each of Electron's objects, and its type there. */
const TYPES = {
  clipboard: 'Clipboard',
  dialog: 'Dialog',
  webContents: 'WebContents',
  BrowserWindow: 'BrowserWindow',
  'getAllWindows()[0]': 'BrowserWindow',
  Menu: 'Menu',
};

function hasMember(type, member) {
  const [body] = new RegExp(`^  (interface|class) ${type} [^]*?^  \\}`, 'm').exec(declarations);
  return new RegExp(`^    (static |readonly )?${member}[(:<]`, 'm').test(body);
}

test('the tests use only what the Electron that ships has', () => {
  const folder = path.join(ROOT, 'tests');
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => /^(e2e|bench|support|screenshots).*\.ts$/.test(name));
  const source = files.map((name) => fs.readFileSync(path.join(folder, name), 'utf8')).join('\n');
  const uses = Object.entries(TYPES).flatMap(([name, type]) => {
    const pattern = new RegExp(
      `(?<!navigator\\.|\\w)${name.replace(/[()[\]]/g, '\\$&')}\\.(\\w+)`,
      'g',
    );
    return [...source.matchAll(pattern)].map(([, member]) => [type, member]);
  });
  expect(uses).toContainEqual(['Clipboard', 'writeText']);
  expect(hasMember('Clipboard', 'readImage')).toBe(false);
  expect(uses.filter(([type, member]) => !hasMember(type, member))).toEqual([]);
});
