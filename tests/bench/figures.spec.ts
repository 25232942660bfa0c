import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';
import { report } from './measure';

const NOTES = ['11|11', '21|11', '33|21', '42|21', '40|40']
  .map((position) => `--note ${position}=Remarkable`)
  .join(' ');

const COMMANDS = [
  ['The expanded network as PDF', 1000, 'export chopsticks --preset expanded --format pdf'],
  ['The expanded network as TikZ', 1000, 'export chopsticks --preset expanded --format tikz'],
  ['The expanded network as PNG', 3000, 'export chopsticks --preset expanded --format png'],
  [
    'A network of 1,978 positions as PNG',
    8000,
    'export chopsticks --preset expanded --fingers 9 --format png',
  ],
  ['The expanded Map as PDF', 1000, 'export chopsticks --preset expanded --view map --format pdf'],
  [
    'The expanded Map as PNG',
    1000,
    'export chopsticks --preset expanded --view map --page text --format png',
  ],
  [
    'The base tree’s pages as PDF',
    3000,
    'export chopsticks --preset base --view tree --format pdf',
  ],
  [
    'A strip of the longest forced win as PDF',
    5000,
    'export chopsticks --preset expanded --view strip --line longest-forced-win --format pdf',
  ],
  [
    'The expanded network with five callouts as PDF',
    5000,
    `export chopsticks --preset expanded --format pdf ${NOTES}`,
  ],
  [
    'The base tree’s top at half width as PDF',
    5000,
    'export chopsticks --view tree --generations 4 --page half --format pdf',
  ],
  ['The base game’s report', 5000, 'report chopsticks --preset base'],
  ['The expanded game’s report', 5000, 'report chopsticks --preset expanded'],
];

// eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern
test('figures from the command line, as whole processes', async ({}, { project }) => {
  test.skip(project.name !== 'electron', 'Once is enough.');
  const folder = temporaryFolder();
  for (const [name, target, command] of COMMANDS) {
    await report(name, target, () => {
      const began = performance.now();
      expect(plyscope(...command.split(' '), '--output', path.join(folder, 'out.pdf')).status).toBe(
        0,
      );
      return performance.now() - began;
    });
  }
  fs.rmSync(folder, { recursive: true });
});

test('Leduc poker as PDF, with its solve', async () => {
  const games = process.env.PLYSCOPE_NFG;
  test.skip(!games, 'PLYSCOPE_NFG names no folder.');
  const folder = temporaryFolder();
  const tree = path.join(games, 'leduc_poker.efg');
  await report('Leduc poker as PDF', 5000, () => {
    const began = performance.now();
    const { status } = plyscope(
      'export',
      tree,
      '--format',
      'pdf',
      '--output',
      path.join(folder, 'out.pdf'),
    );
    expect(status).toBe(0);
    return performance.now() - began;
  });
  fs.rmSync(folder, { recursive: true });
});

test('figures from the window, from choosing them to the saved file', async ({ app }) => {
  async function exporting(What) {
    const began = performance.now();
    await app.openExport({ What }, 'PDF');
    await app.saveExport('out.pdf');
    return performance.now() - began;
  }
  await app.drawn();
  await report('The expanded network as PDF', 1000, () => exporting('This view'));
  await app.preset('Base');
  await report('The base tree’s pages as PDF', 3000, () => exporting('The whole tree'));
  await report('A strip of best play as PDF', 5000, () => exporting('A line, as a strip'));
  await app.tab('Tree');
  await app.field('Arrangement').selectOption('Spreadsheet');
  await app.button('Unfold all').click();
  await app.drawn();
  await report('The base tree as a spreadsheet, as PDF', 5000, () => exporting('This view'));
  await report('The base game’s report', 5000, () => exporting('A report of the game'));
});
