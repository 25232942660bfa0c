import fs from 'node:fs';
import { unzipSync } from 'fflate';
import { LIGHT } from '../../shared/figure/palette';
import { expect, test } from '../support/app';
import { readGraphml } from '../support/files';
import { readPdf, withoutPoppler } from '../support/printing';

const previewOf = (app) => app.page.getByRole('region', { name: 'Preview' });

/** A PNG's size, its corner's colour, and how many of its pixels are the shortest pathway's teal. */
function examine(app, file) {
  return app.page.evaluate(
    async (base64) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const teal = pixels.filter((pixel) => pixel === 0xffa89200).length;
      return { width: image.width, height: image.height, corner: pixels[0], teal };
    },
    fs.readFileSync(file, 'base64'),
  );
}

test('PNG: the whole view or the visible part, at its true size, on white even in the dark', async ({
  app,
}) => {
  await app.button('Dark theme').click();
  await app.drawn();
  await app.openExport({ Resolution: '150 dots to the inch' });
  await expect(previewOf(app)).toContainText(
    /Win regions.*forced win, 25 moves.*out at exactly 5/s,
  );
  await expect(previewOf(app)).toContainText(/16\.0 × [\d.]+ cm\. 945 × .* labels are 8\.\d pt/);
  const whole = await examine(app, await app.saveExport('whole.png'));
  expect(whole).toMatchObject({ width: 945, corner: 0xffffffff });
  expect(whole.teal).toBeGreaterThan(500);

  for (let i = 0; i < 3; i++) await app.button('Zoom In').click();
  await app.openExport({ What: 'The visible part' });
  const part = await examine(app, await app.saveExport('part.png'));
  expect(part.height).toBeLessThan(whole.height / 1.5);
});

test('the base tree is pages of PDF with the user’s words, and a report has their notes', async ({
  app,
}) => {
  test.skip(withoutPoppler, 'It reads PDFs with poppler.');
  await app.preset('Base');
  await app.openExport({ What: 'The whole tree', Place: 'Its natural size' });
  await expect(previewOf(app)).toContainText('limited to 32 megapixels');
  await app.field('PDF').check();
  await app.field('Place').selectOption('An A4 page');
  await app.button('Next page').click();
  await expect(previewOf(app)).toContainText(/Page 2 of \d+/);
  await app.field('Legend').uncheck();
  // It is saved at once, before the preview has caught up with the typing.
  await app.field('Text of the title').fill('Figure 1 ≥ α');
  const pages = readPdf(await app.saveExport('tree.pdf'));
  expect(pages.length).toBeLessThanOrEqual(12);
  expect(pages[1].text).toContain(`Figure 1 ≥ α (page 2 of ${pages.length})`);
  expect(pages[1].text).not.toContain('Win regions');

  await app.tab('Notes');
  await app.field('Note').fill('Nobody has a choice here.');
  await app.button('Report').click();
  await app.field('The whole tree or network').uncheck();
  const report = readPdf(await app.saveExport('report.pdf'))
    .map(({ text }) => text)
    .join(' ');
  expect(report).toMatch(/B, wins in 8 moves.*Nodes of the tree 749.*Nobody has a choice here\./);
  expect(report).not.toContain('Appendix');
});

test('answers are hidden, steps are numbered images, and too large a tree gives way to a smaller', async ({
  app,
}) => {
  await app.openExport({ Positions: 'Like (1,1) (1,1)' }, 'SVG');
  await expect(previewOf(app)).toContainText(/Player to move wins.*\(2,1\) \(1,1\)/s);
  await app.field('Text of the caption').fill('It is a draw, as we shall see.');
  await expect(previewOf(app)).toContainText('as we shall see');
  await app.field('Hide the answers').check();
  await expect(previewOf(app)).not.toContainText(/Player to move wins|[Aa] draw/);
  await app.field('What').selectOption('The visible part');
  await expect(app.alert).toContainText('cannot hide them');
  await app.button('Close').click();
  await app.openExport();
  await expect(previewOf(app)).toContainText('as we shall see');
  await app.button('Reset').click();
  await expect(previewOf(app)).not.toContainText('as we shall see');
  await app.button('Close').click();

  await app.tab('One trap');
  await app.openExport({ What: 'Every step of the trap', Place: 'A slide (16:9)' });
  await expect(previewOf(app)).toContainText('Step 1 of 27.');
  const images = unzipSync(fs.readFileSync(await app.saveExport('steps.zip')));
  expect(Object.keys(images)).toHaveLength(27);
  expect(Object.keys(images)[2]).toBe('chopsticks-expanded-trap-steps-03.svg');

  await app.game('Nim');
  await app.openExport({ What: 'The whole tree' });
  await expect(app.button('Save…')).toBeDisabled();
  await app.button(/^Take the first \d generations/).click();
  await expect(previewOf(app)).toContainText(/Page 1 of \d+/);
  await expect(app.button('Save…')).toBeEnabled();
});

test('GraphML: the view, or the whole graph', async ({ app }) => {
  await app.tab('Tree');
  await app.expectNodes(8);
  await app.openExport({}, 'GraphML');
  const view = readGraphml(await app.saveExport('view.graphml'));
  expect([view.nodes.length, view.edges.length]).toEqual([8, 7]);
  expect(view.nodes[0]).toMatchObject({ label: 'A(1,1) B(1,1)', x: 0, r: 0xe6 });
  await app.openExport({ What: 'The whole graph' });
  const whole = readGraphml(await app.saveExport('whole.graphml'));
  expect([whole.nodes.length, whole.edges.length]).toEqual([208, 673]);
});

test('SVG at its natural size matches the screen, and images and tables can be copied', async ({
  app,
}) => {
  const { nodes, zoom } = await app.drawn();
  await app.openExport({ Place: 'Its natural size' }, 'SVG');
  const svg = fs.readFileSync(await app.saveExport('view.svg'), 'utf8');
  const placeOf = (text) =>
    new RegExp(`<text x="([-\\d.]+)" y="([-\\d.]+)"[^>]*>${text.replace('|', '\\|')}<`, 'g');
  const places = nodes.map(({ text }) => [...svg.matchAll(placeOf(text))][0].slice(1).map(Number));
  nodes.forEach(({ x, y }, index) => {
    expect((places[index][0] - places[0][0]) * zoom).toBeCloseTo(x - nodes[0].x, 1);
    expect((places[index][1] - places[0][1]) * zoom).toBeCloseTo(y - nodes[0].y, 1);
  });
  await app.openExport({ What: 'The picture of 11|11' });
  await expect(previewOf(app)).toContainText('A’s turn');
  expect(await app.copy('Copy image')).toMatch(/^image of \d{4,}/);

  await app.tab('Trap list');
  const html = await app.copy('Copy the traps as a table', 'text/html');
  expect(html.match(/<tr/g)).toHaveLength(1 + 139);
  await app.button('Save the traps').click();
  await app.field('LaTeX').check();
  expect(fs.readFileSync(await app.saveExport('traps.tex'), 'utf8')).toContain(
    '(1,1) (1,1) & drawn & 25',
  );
});

test('DOT and CSV of what lies under one position', async ({ app }) => {
  await app.preset('Base');
  await app.type('Find a position', '10|31');
  await expect(app.chosen).toContainText('(1,0)');
  const under = { What: 'What lies under 10|31' };
  await app.openExport(under, 'CSV', 'Moves');
  const moves = fs.readFileSync(await app.saveExport('moves.csv'), 'utf8');
  expect(moves).toMatch(/^\ufefffrom,to,move\n"\(1,0\) \(3,1\)",/);
  expect(moves).not.toContain('"(2,1) (1,1)"');
  await app.openExport(under, 'DOT');
  const dot = fs.readFileSync(await app.saveExport('under.dot'), 'utf8');
  expect(dot.match(/ -> /g)).toHaveLength(moves.trimEnd().split('\n').length - 1);
});

test('a comparison and a sum use the same dialog', async ({ app }) => {
  await app.tab('Compare');
  await app.page.getByText('The outcome changes at 47').waitFor();
  await app.openExport({ Place: 'Its natural size' }, 'SVG');
  const svg = fs.readFileSync(await app.saveExport('compare.svg'), 'utf8');
  expect(svg).toMatch(/changes at 47 of 663.*Compared with Chopsticks, expanded, strict/s);
  expect(svg.split(`stroke="${LIGHT.match}"`).length - 1).toBeGreaterThan(47);

  await app.button('Sums').click();
  await app.openExport();
  await expect(previewOf(app)).toContainText('It is worth');
  await app.field('Hide the answers').check();
  await expect(previewOf(app)).not.toContainText('It is worth');
  await app.button('Close').click();
  await app.tab('Equivalence');
  await app.openExport();
  await expect(previewOf(app)).toContainText(/G and H are (not )?equivalent/);
  await app.button('Close').click();
});
