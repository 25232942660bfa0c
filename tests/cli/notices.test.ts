import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { fontFiles } from '../../build/setup.js';
import { ROOT } from '../../build/stale.js';

function noticesIn(folder) {
  const list = fs.readFileSync(path.join(ROOT, 'dist', folder, 'licences.md'), 'utf8');
  const sections = list.split(/^## (?=\S+(?: - \d.*)?\n)/m).slice(1);
  return new Map(sections.map((section) => [section.split(/\s/)[0], section]));
}

const TERMS =
  /permission (is hereby granted|to use)|Redistribution and use|Apache License|Mozilla Public License/i;

test.each(['node', 'renderer'])('every library in dist/%s has its terms', (folder) => {
  const notices = noticesIn(folder);
  expect(notices.size).toBeGreaterThan(10);
  for (const [name, notice] of notices) expect(notice, name).toMatch(TERMS);
});

test('resvg’s notice has the whole MPL, and says where its source is', () => {
  expect(noticesIn('node').get('@resvg/resvg-wasm')).toMatch(/Its source is at [^]*Exhibit B/);
});

test('every font has its own licence, and not its wrapper’s', () => {
  const notices = noticesIn('renderer/fonts');
  for (const file of Object.values(fontFiles()))
    expect(notices.get(file.split(path.sep).at(-3)), file).toMatch(/Open Font License|Bitstream/i);
});
