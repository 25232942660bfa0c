import { expect, test } from '../support/app';

const CHOICE = 'Show positions as';

/** What the first node holds, once every node holds the same. */
async function expectNodesToHold(app, pictured, text) {
  await expect(async () => {
    const { nodes } = await app.drawn();
    expect(new Set(nodes.map((node) => node.pictured))).toEqual(new Set([pictured]));
    expect(nodes[0].text).toMatch(text);
  }).toPass();
}

/** How many colours the canvas has in the middle of a node's upper half, where no text stands. */
function coloursIn(app, id) {
  return app.graph.evaluate(async (container, id) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const node = container._cyreg.cy.getElementById(id);
    const { x, y } = node.renderedPosition();
    const [width, height] = [node.renderedWidth() / 2, node.renderedHeight() / 10];
    const area = [x - width / 2, y - 4 * height, width, height].map((n) => n * devicePixelRatio);
    const canvas = container.querySelector('canvas[data-id=layer2-node]');
    return new Set(new Uint32Array(canvas.getContext('2d').getImageData(...area).data.buffer)).size;
  }, id);
}

test('one setting, kept with the study, fills the nodes of every view and of the dialog', async ({
  app,
}) => {
  await app.game('In a row');
  await app.tab('Tree');
  await app.expectNodes(10);
  await expectNodesToHold(app, true, /^$/);
  expect(await coloursIn(app, 't')).toBeGreaterThan(2);
  await app.field(CHOICE).selectOption('Text');
  await expectNodesToHold(app, false, '.../.../...');

  await app.button('Export').click();
  const inDialog = app.page.getByRole('dialog').getByLabel(CHOICE);
  await expect(inDialog).toHaveValue('text');
  await inDialog.selectOption('Both');
  await app.page.keyboard.press('Escape');
  await expect(inDialog).toHaveCount(0);
  await expect(app.field(CHOICE)).toHaveValue('both');
  for (const view of ['Network', 'Map', 'Strategy', 'One trap', 'Tree']) {
    await app.tab(view);
    await expectNodesToHold(app, true, /[-.X]{3}/);
  }

  await app.palette('Show positions as text');
  await expectNodesToHold(app, false, '.../.../...');
  await app.restart();
  await expect(app.field(CHOICE)).toHaveValue('text');
});

test('a network of texts gains its pictures up close, and no node moves', async ({ app }) => {
  const placesOf = () =>
    app.graph.evaluate(({ _cyreg: { cy } }) => cy.nodes('.target').map((node) => node.position()));
  const zoomTo = (zoom) =>
    app.graph.evaluate(({ _cyreg: { cy } }, zoom) => {
      cy.zoom(zoom).center(cy.getElementById(window.watched));
    }, zoom);
  const { nodes } = await app.drawn();
  const { id } = nodes.at(-1);
  await app.page.evaluate((id) => (window.watched = id), id);
  const places = await placesOf();
  await zoomTo(1.9);
  const plain = await coloursIn(app, id);
  await zoomTo(3);
  await expect.poll(() => coloursIn(app, id)).toBeGreaterThan(plain + 10);
  expect(await placesOf()).toEqual(places);
});

test('a tree opens with its regions alone, and values come when asked for', async ({ app }) => {
  await app.game('Nim');
  const tags = async () => (await app.drawn()).boxes.filter(({ id }) => id.startsWith('tag '));
  await app.expectNodes(48);
  expect(await tags()).toEqual([]);
  expect((await app.drawn()).trapMarks).toBeGreaterThan(0);
  await app.tab('Tree');
  await app.expectNodes(13);
  const { arrows, trapMarks } = await app.drawn();
  expect([Object.keys(arrows), trapMarks]).toEqual([['branch'], 0]);
  await app.field('Grundy values').check();
  await expect.poll(async () => (await tags()).at(0)?.text).toBe('2');
});

test('a node’s text is painted inside it', async ({ app }) => {
  const { nodes } = await app.drawn();
  const shades = await app.graph.evaluate((container, { x, y }) => {
    const area = [x - 8, y - 3, 16, 6].map((length) => length * devicePixelRatio);
    const canvas = container.querySelector('canvas[data-id=layer2-node]');
    return new Set(new Uint32Array(canvas.getContext('2d').getImageData(...area).data.buffer)).size;
  }, nodes[0]);
  // Without the text there would be only the node's fill.
  expect(shades).toBeGreaterThan(5);
});
