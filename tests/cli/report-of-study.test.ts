import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { formatStudy } from '../../shared/study/file';
import { newStudyData } from '../../shared/study/schema';
import { workOfSolved } from '../../shared/study/wording';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

test('a study’s report maps the traps that were picked, unless a flag makes it another game', () => {
  const study = path.join(folder, 'bricks.plyscope');
  const output = path.join(folder, 'report.html');
  const picked = { game: 'bricks', rules: { heap: 9 }, mapTraps: ['A 5'] };
  fs.writeFileSync(study, formatStudy(newStudyData(picked)));
  function report(...flags) {
    const run = plyscope('report', study, '--sections', 'opening', '--output', output, ...flags);
    expect(run.status, run.stderr).toBe(0);
    return fs.readFileSync(output, 'utf8');
  }
  expect(report()).toMatch(/The Map.*Only 1 of \d+ traps/s);
  expect(report('--heap', '3')).toContain('The first generations');
  expect(report('--from', '3')).toContain('The first generations');
});

test('a study’s map has the traps that were picked, unless --trap names others', () => {
  const study = path.join(folder, 'picked.plyscope');
  const output = path.join(folder, 'map.svg');
  const picked = { game: 'bricks', rules: { heap: 9 }, mapTraps: ['A 5'] };
  fs.writeFileSync(study, formatStudy(newStudyData(picked)));
  function map(...args) {
    const run = plyscope('export', ...args, '--view', 'map', '--format', 'svg', '--output', output);
    expect(run.status, run.stderr).toBe(0);
    return fs.readFileSync(output, 'utf8');
  }
  const bricks = ['bricks', '--heap', '9'];
  expect(map(study)).toBe(map(...bricks, '--trap', 'A 5'));
  expect(map(study)).not.toBe(map(...bricks));
  expect(map(study, '--trap', '7')).toBe(map(...bricks, '--trap', '7'));
});

test('a strip takes a study’s line, its game and its notes', () => {
  const study = path.join(folder, 'walked.plyscope');
  const output = path.join(folder, 'strip.svg');
  const game = { game: 'bricks', rules: { heap: 9 } };
  const saved = {
    ...game,
    line: { positions: ['9', '8', '6'], side: 0, cursor: 2 },
    match: { positions: ['9', '7'], side: 0, cursor: 1 },
    notes: [{ ...game, position: '8', text: 'Careless' }],
  };
  fs.writeFileSync(study, formatStudy(newStudyData(saved)));
  function strip(...flags) {
    const run = plyscope(
      'export',
      study,
      '--view',
      'strip',
      '--format',
      'svg',
      '--output',
      output,
      ...flags,
    );
    expect(run.status, run.stderr).toBe(0);
    return fs.readFileSync(output, 'utf8');
  }
  expect(strip('--line', 'walked', '--notes')).toMatch(/>take 1<.*>take 2<.*>Careless</s);
  expect(strip('--line', 'played').match(/>take \d</g)).toEqual(['>take 2<']);
});

test('a report has the study’s own words for that game, unless flags replace them', () => {
  const study = path.join(folder, 'essay.plyscope');
  const output = path.join(folder, 'essay.html');
  const { game, rules } = JSON.parse(plyscope('solve', 'bricks', '--json').stdout);
  const filed = { work: workOfSolved({ game, rules }, []), figure: 'report', revealing: false };
  const typed = [
    { ...filed, part: 'title', text: 'On bricks' },
    { ...filed, part: 'opening', text: 'Is 1 < 2?\n\n<b>Yes.</b>' },
  ];
  const wording = { author: 'Ada & Bo', typed };
  fs.writeFileSync(study, formatStudy(newStudyData({ game, rules, wording })));
  function head(...flags) {
    const run = plyscope('report', study, '--sections', 'rules', '--output', output, ...flags);
    expect(run.status, run.stderr).toBe(0);
    return /<h1>.*?(?=\n<h2)/s.exec(fs.readFileSync(output, 'utf8'))[0].split('\n');
  }
  const author = '<p class="author">Ada &amp; Bo</p>';
  const opening = ['<p>Is 1 &lt; 2?</p>', '<p>&lt;b&gt;Yes.&lt;/b&gt;</p>'];
  expect(head()).toEqual(['<h1>On bricks</h1>', author, ...opening]);
  expect(head('--heap', '4')).toEqual([expect.stringContaining('<h1>Pick-Up-Bricks'), author]);
  const replaced = head('--title', 'Two\nlines', '--author', '', '--opening-words', 'Mine.');
  expect(replaced).toEqual(['<h1>Two lines</h1>', '<p>Mine.</p>']);
});
