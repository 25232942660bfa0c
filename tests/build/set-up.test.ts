import fs from 'node:fs';
import path from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { expect, test } from 'vitest';
import { whyNotNode } from '../../build/setup.js';
import { ROOT } from '../support/files';

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s will do', (version) => {
  expect(whyNotNode(version)).toBeNull();
});

test.each(['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused, in the README’s words',
  (version) => {
    const [, needs] = /needs (.*), and this is/.exec(whyNotNode(version));
    expect(fs.readFileSync(path.join(ROOT, 'README.md'), 'utf8')).toContain(needs);
  },
);

test('the installer for Windows leaves Gambit’s files to Gambit', async () => {
  const config = await getConfig(ROOT, 'build/electron-builder.yml', null);
  await validateConfiguration(config, { isEnabled: false });
  const endingsOn = (system) =>
    [...config.fileAssociations, ...(config[system].fileAssociations ?? [])].map(({ ext }) => ext);
  expect(endingsOn('win')).toEqual(['plyscope']);
  expect(endingsOn('mac')).toEqual(['plyscope', 'efg', 'nfg']);
  expect(endingsOn('linux')).toEqual(['plyscope', 'efg', 'nfg']);
});
