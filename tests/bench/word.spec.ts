import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/app';
import { temporaryFolder } from '../support/files';
import { compileLatex, withoutLatex } from '../support/printing';
import { plyscope } from '../support/process';
import { report } from './measure';

async function timeOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

// eslint-disable-next-line no-empty-pattern -- Playwright needs the pattern
test('reports for Word and LaTeX from the command line', async ({}, { project }) => {
  test.skip(project.name !== 'electron', 'Once is enough.');
  const folder = temporaryFolder();
  function write(preset, name) {
    const output = path.join(folder, name);
    expect(plyscope('report', 'chopsticks', '--preset', preset, '--output', output).status).toBe(0);
  }
  for (const preset of ['base', 'expanded']) {
    const name = `The ${preset} game’s report`;
    await report(`${name} for Word`, 5000, () => timeOf(() => write(preset, 'out.docx')));
    await report(`${name} for LaTeX`, 5000, () => timeOf(() => write(preset, 'out.tex')));
    if (withoutLatex) continue;
    await report('A pass of pdflatex over it, and reading the PDF', 4000, () =>
      timeOf(() => compileLatex(folder, 'out')),
    );
  }
  fs.rmSync(folder, { recursive: true });
});

test('reports for Word from the window, from choosing them to the saved file', async ({ app }) => {
  async function exporting() {
    await app.openExport({ What: 'A report of the game' }, 'Word');
    await app.saveExport('out.docx');
  }
  await app.drawn();
  await report('The expanded game’s report for Word', 5000, () => timeOf(exporting));
  await app.preset('Base');
  await report('The base game’s report for Word', 5000, () => timeOf(exporting));
});
