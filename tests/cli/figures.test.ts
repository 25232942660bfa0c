import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { GRAPH_FIGURES } from '../../shared/graph/service/figures';
import { TREE_FIGURE_VIEWS } from '../../shared/strategic/views';
import { temporaryFolder } from '../support/files';
import {
  compileLatex,
  fontsIn,
  imagesIn,
  readPdf,
  withoutLatex,
  withoutPoppler,
} from '../support/printing';
import { plyscope } from '../support/process';
import { RELEASE } from '../support/released';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Runs a command whose words have no spaces, and then any that do. Gives the file that it wrote. */
function write(name, command, ...more) {
  const file = path.join(folder, name);
  const { status, stderr } = plyscope(...command.split(' '), ...more, '--output', file);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return file;
}

const A4 = { width: expect.closeTo(595.28, 1), height: expect.closeTo(841.89, 1) };
/** Poppler gives a word the height of its line, which in Inter is this many times its size. */
const LINE_HEIGHT = 1.21;

function expectLegible(pages) {
  for (const { width, height, words } of pages) {
    expect(Math.min(...words.map(({ top, bottom }) => bottom - top)) / LINE_HEIGHT).toBeGreaterThan(
      7.98,
    );
    expect(
      words.filter(
        (word) => word.left < -0.5 || word.right > width + 0.5 || word.bottom > height + 0.5,
      ),
    ).toEqual([]);
  }
}

describe.skipIf(withoutPoppler)('as poppler reads it', () => {
  test('the base tree has all 749 nodes at 8 pt, on at most 12 pages of A4', () => {
    const file = write(
      'tree.pdf',
      'export chopsticks --preset base --view tree --format pdf --caption',
      '',
    );
    const pages = readPdf(file);
    expect(pages.length).toBeLessThanOrEqual(12);
    for (const page of pages) expect(page).toMatchObject(A4);
    expectLegible(pages);
    expect(imagesIn(file)).toEqual([]);
    for (const font of fontsIn(file)) expect(font).toMatch(/\+Inter.* yes +yes +yes /);

    // Each cut names the page of its part, which begins by repeating the node.
    const text = pages.map((page) => page.text).join(' ');
    const cuts = [...text.matchAll(/continues on page (\d+), part (\d+)/g)];
    expect(cuts.length).toBeGreaterThan(0);
    for (const [, page, part] of cuts)
      expect(pages[page - 1].text).toContain(`Part ${part}, from page`);
    expect(text.match(/\d\d\|\d\d/g)).toHaveLength(749 + cuts.length);
  });

  test('the expanded network has all 208 positions at 8 pt, on one', () => {
    const pages = readPdf(write('network.pdf', 'export chopsticks --preset expanded --format pdf'));
    expect(pages).toMatchObject([A4]);
    expectLegible(pages);
    expect(new Set(pages[0].text.match(/\d\d\|\d\d/g)).size).toBe(208);
  });

  test('a trap is a slide for each step, with the user’s own title', () => {
    const command =
      'export chopsticks --preset expanded --view trap --steps --page slide --format pdf --trap 11|32 --title';
    const pages = readPdf(write('steps.pdf', command, 'Is x ∈ S ≥ α?'));
    expect(pages).toHaveLength(15);
    for (const page of pages)
      expect(page).toMatchObject({
        width: 720,
        height: 405,
        text: expect.stringContaining('Is x ∈ S ≥ α?'),
      });
    expect(pages[6].text).toContain(
      'Step 7 of 15. B: transfer to (3,2). This is the trap, with A to move.',
    );
  });

  test('a report has its sections, with the known numbers', () => {
    const pages = readPdf(write('report.pdf', 'report chopsticks --preset expanded'));
    expectLegible(pages);
    const text = pages.map((page) => page.text).join(' ');
    expect(text).toMatch(
      /The rules.*A draw.*Positions 208.*Moves 673.*The Map.*Shortest: 4 moves.*139 traps.*The strategy.*whole network, of 208/,
    );
  });
});

describe.skipIf(withoutLatex)('pdflatex', () => {
  test('sets TikZ at its true size, with no package but tikz', () => {
    write(
      'map.tex',
      'export chopsticks --preset expanded --view map --format tikz --page wide --title',
      '50% of {it} & ≥ ‹é›',
    );
    write('trap.tex', 'export chopsticks --preset base --view trap --format tikz');
    expect(
      fs.readFileSync(path.join(folder, 'map.tex'), 'utf8').match(/\\begin\{tikzpicture\}/g),
    ).toHaveLength(1);
    const preamble = String.raw`\documentclass{article}\usepackage{tikz}\setlength{\textwidth}{16cm}\setlength{\textheight}{23cm}`;
    const { pages, faults } = compileLatex(
      folder,
      'essay',
      String.raw`${preamble}\begin{document}\input{map}\par\input{trap}\end{document}`,
    );
    expect(faults).toEqual([]);
    expect(pages.map((page) => page.text).join(' ')).toMatch(
      /50% of \{it\} & ≥.*The drawn core.*The punishment/,
    );
  });

  test('sets two figures of half the width side by side', () => {
    const half = '--page half --format tikz';
    write('left.tex', `export nim --view strip --last-move 1 ${half} --title Sinister`);
    write(
      'right.tex',
      `export nim --view tree --generations 2 ${half} --title Dexter --note 3,4,5=Start`,
    );
    const source = String.raw`\documentclass{article}\usepackage{tikz}\begin{document}\noindent\input{left}\hfill\input{right}\end{document}`;
    const { pages, faults } = compileLatex(folder, 'pair', source);
    expect(faults).toEqual([]);
    const [left, right] = ['Sinister', 'Dexter'].map((title) =>
      pages[0].words.find(({ text }) => text === title),
    );
    expect(right.left - left.left).toBeGreaterThan(165);
    expect(pages[0].text).toContain('Start');
  });

  test('fits every kind of figure in a plain article', () => {
    const commands = [
      ...Object.keys(GRAPH_FIGURES).map((view) => `nim --heaps 1,2,2 --view ${view}`),
      ...Object.keys(TREE_FIGURE_VIEWS).map(
        (view) => `${view === 'search' ? 'alpha-beta' : 'matching-pennies'} --view ${view}`,
      ),
      'chopsticks --preset expanded --view map',
      'poker --page text',
    ];
    const inputs = commands.map((command, index) => {
      write(`figure${index}.tex`, `export ${command} --format tikz`);
      return `\\input{figure${index}}\\par`;
    });
    const source = String.raw`\documentclass{article}\usepackage{tikz}\begin{document}${inputs.join('')}\end{document}`;
    const { pages, faults } = compileLatex(folder, 'plain', source);
    expect(faults).toEqual([]);
    expect(pages.length).toBeGreaterThan(4);
  }, 120_000);

  test('sets a report with the notes of a study', () => {
    const study = JSON.parse(fs.readFileSync(path.join(RELEASE, 'notes.plyscope'), 'utf8'));
    const { game, rules } = study;
    study.notes.push({
      game,
      rules,
      position: '(2,1) (1,1)',
      bookmarked: false,
      text:
        'x ≠ y_1 costs 5$ \\end{document} and more https://example.invalid/' + 'a_b/'.repeat(40),
    });
    const file = path.join(folder, 'noted.plyscope');
    fs.writeFileSync(file, JSON.stringify(study));
    write('noted.tex', 'report --sections verdict,counts,pathways,strategy,notes', file);
    const { pages, faults } = compileLatex(folder, 'noted');
    expect(faults).toEqual([]);
    expect(pages.map((page) => page.text).join(' ')).toMatch(
      /The verdict.*The strategy.*Notes.*document.* and more/,
    );
  });
});

test('a report as HTML needs no other file, and has only the chosen sections', () => {
  const html = fs.readFileSync(
    write('report.html', 'report nim --heaps 1,2,3 --sections verdict,appendix'),
    'utf8',
  );
  expect(html.match(/<h2>.*?<\/h2>/g)).toEqual([
    '<h2>The verdict</h2>',
    expect.stringContaining('the whole tree'),
  ]);
  expect(html).toContain('<svg');
  expect(html).not.toMatch(/\bsrc=|\bhref="[^#]|url\(/);
});

test('a PNG says its true size, and the frames of a replay are numbered images of one size', () => {
  write('frame.png', 'export nim --heaps 1,2 --steps --page text --dpi 100 --format png');
  const names = fs.readdirSync(folder).filter((name) => name.startsWith('frame'));
  expect(names).toEqual([1, 2, 3, 4, 5, 6].map((step) => `frame-${step}.png`));
  const images = names.map((name) => fs.readFileSync(path.join(folder, name)));
  for (const png of images) {
    // 16 cm at 100 dots to the inch, which is 3,937 to the metre.
    expect(png.readUInt32BE(16)).toBe(630);
    expect(png.readUInt32BE(20)).toBe(images[0].readUInt32BE(20));
    expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(3937);
  }
  expect(new Set(images.map((png) => png.toString('base64'))).size).toBe(6);
});

test.each([
  [
    'export chomp --rows 4 --columns 7 --view tree --format pdf',
    /first (\d) generations would fit\. Add --generations \1\./,
  ],
  ['export nim --view map --no-answers --format pdf', /made of answers/],
  ['export poker --view map --format svg', /has no map/],
  ['export nim --view tree --format csv', /--view goes with --format pdf, png, svg or tikz/],
  ['export poker --view matrix --generations 2 --format svg', /goes with --view tree or search\./],
  ['export poker --view replies --equilibrium 1 --format svg', /--view tree or matrix\./],
  ['export nim --equilibrium 1 --format svg', /goes with a tree or a matrix/],
  ['export poker --trap 1 --format svg', /goes with a view of a game of positions/],
  ['export nim --trap 1,1 --format pdf', /--trap goes with/],
  [
    'export chopsticks --view tree --page half --format pdf',
    /Add --generations \d, or use --page text/,
  ],
  [
    'export bricks --view strip --move 4 --format svg',
    /Move 1, “4”, is no move.*“take 1” and “take 2”/,
  ],
  ['export bricks --view strip --line walked --format svg', /needs a study/],
  ['export bricks --outcomes --format svg', /--outcomes goes with --view strip/],
  ['export bricks --view tree --generations 2 --note 1=Deep --format svg', /does not have “1”/],
  ['report nim', /ends in \.pdf, \.docx, \.tex or \.html/],
])('%s is refused, and leaves nothing', (command, message) => {
  const empty = fs.mkdtempSync(path.join(folder, 'refused-'));
  const { status, stderr } = plyscope(...command.split(' '), '--output', path.join(empty, 'out'));
  expect(stderr).toMatch(message);
  expect([status, fs.readdirSync(empty)]).toEqual([2, []]);
});

test('if one of several images cannot be written, none is left', () => {
  const blocked = fs.mkdtempSync(path.join(folder, 'blocked-'));
  fs.mkdirSync(path.join(blocked, 'step-3.svg'));
  const { status } = plyscope(
    ...'export nim --heaps 1,2 --steps --format svg --output'.split(' '),
    path.join(blocked, 'step.svg'),
  );
  expect([status, fs.readdirSync(blocked)]).toEqual([2, ['step-3.svg']]);
});
