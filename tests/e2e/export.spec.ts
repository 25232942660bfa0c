import fs from 'node:fs';
import { expect, test } from '../support/app';
import { readGraphml } from '../support/files';

async function exportAs(app, name, ...choices) {
  await app.button('Export').click();
  for (const choice of choices) await app.page.getByRole('radio', { name: choice }).check();
  return app.save(name, () => app.button('Save…').click());
}

/** A PNG's size, its corner's colour, and how many of its pixels are the shortest pathway's green. */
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
      const green = pixels.filter((pixel) => pixel === 0xff5a8006).length;
      return { width: image.width, height: image.height, corner: pixels[0], green };
    },
    fs.readFileSync(file, 'base64'),
  );
}

test('PNG: the whole view or the visible part, at a scale, on white even in the dark', async ({
  app,
}) => {
  await app.button('Dark theme').click();
  await app.drawn();
  const whole = await examine(app, await exportAs(app, 'whole.png'));
  expect(whole.corner).toBe(0xffffffff);
  expect(whole.green).toBeGreaterThan(2000);

  await app.button('Export').click();
  const preview = decodeURIComponent(
    await app.page.getByAltText('Preview of the figure').getAttribute('src'),
  );
  expect(preview).toMatch(/out at exactly 5.*Win regions.*forced win, 25 moves/s);
  await app.page.getByRole('combobox', { name: 'Scale' }).selectOption('1×');
  await app.button('Close').click();
  expect((await examine(app, await exportAs(app, 'small.png'))).width).toBe(whole.width / 2);

  for (let i = 0; i < 3; i++) await app.button('Zoom In').click();
  expect(
    (await examine(app, await exportAs(app, 'part.png', 'The visible part'))).height,
  ).toBeLessThan(whole.height / 2.5);
});

test('a picture past the limit is reduced, and says so', async ({ app }) => {
  await app.preset('Base');
  await app.tab('Tree');
  await app.button('Unfold all').click();
  await app.expectNodes(749);
  await app.button('Export').click();
  await expect(app.page.getByRole('dialog')).toContainText('limited to 32 megapixels');
  const { width, height, green } = await examine(
    app,
    await app.save('tree.png', () => app.button('Save…').click()),
  );
  expect(width * height).toBeLessThanOrEqual(32e6);
  expect(green).toBeGreaterThan(1000);
});

test('GraphML: the view, or the whole graph @browser', async ({ app }) => {
  await app.tab('Tree');
  await app.expectNodes(8);
  const view = readGraphml(await exportAs(app, 'view.graphml', 'GraphML', 'This view'));
  expect([view.nodes.length, view.edges.length]).toEqual([8, 7]);
  expect(view.nodes[0]).toMatchObject({ label: 'A(1,1) B(1,1)', x: 0, r: 0xe6 });
  const whole = readGraphml(await exportAs(app, 'whole.graphml', 'The whole graph'));
  expect([whole.nodes.length, whole.edges.length]).toEqual([208, 673]);
});

test('SVG matches the screen, and the image can be copied @browser', async ({ app }) => {
  const { nodes, zoom } = await app.drawn();
  const svg = fs.readFileSync(await exportAs(app, 'view.svg', 'SVG'), 'utf8');
  const placeOf = (text) =>
    new RegExp(`<text x="([-\\d.]+)" y="([-\\d.]+)"[^>]*>${text.replace('|', '\\|')}<`, 'g');
  const places = nodes.map(({ text }) => [...svg.matchAll(placeOf(text))][0].slice(1).map(Number));
  nodes.forEach(({ x, y }, index) => {
    expect((places[index][0] - places[0][0]) * zoom).toBeCloseTo(x - nodes[0].x, 1);
    expect((places[index][1] - places[0][1]) * zoom).toBeCloseTo(y - nodes[0].y, 1);
  });
  await app.button('Export').click();
  expect(await app.copy('Copy image')).toMatch(/^image of \d{5,}/);
});

test('DOT and CSV of what lies under one position', async ({ app }) => {
  await app.preset('Base');
  await app.type('Find a position', '10|31');
  await expect(app.chosen).toContainText('(1,0)');
  const read = async (...args) => fs.readFileSync(await exportAs(app, ...args), 'utf8');
  const moves = await read('moves.csv', 'CSV', 'What lies under 10|31', 'Moves');
  expect(moves).toMatch(/^\ufefffrom,to,move\n"\(1,0\) \(3,1\)",/);
  expect(moves).not.toContain('"(2,1) (1,1)"');
  const dot = await read('under.dot', 'DOT');
  expect(dot.match(/ -> /g)).toHaveLength(moves.trimEnd().split('\n').length - 1);
});

test('a comparison is exported as its own figure', async ({ app }) => {
  await app.field('More views').selectOption('Compare');
  await app.page.getByText('The outcome changes at 47').waitFor();
  const svg = fs.readFileSync(await exportAs(app, 'compare.svg', 'SVG'), 'utf8');
  expect(svg).toMatch(/changes at 47 of 663.*Compared with Chopsticks, expanded, strict/s);
  expect(svg.match(/stroke-width="2.2"/g).length).toBeGreaterThan(47);
});
