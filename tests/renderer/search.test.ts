import { beforeEach, expect, test } from 'vitest';
import { useWindow } from '../support/window';

const window = useWindow();
let trees;

beforeEach(async () => {
  ({ trees } = window.study);
  window.study.workspace = 'trees';
  await trees.showSearch('alpha-beta');
  await window.settle();
});

async function change(work) {
  work(trees.state);
  await window.settle();
  return trees.search.sentence;
}

test('folding away the place of a search leaves it at the node above', async () => {
  expect(await change(() => trees.search.goTo(5))).toContain('Read the leaf 6');
  expect(await change(() => trees.fold(1, false))).toMatch(/^B is worth 6\. That took/);
});

test('a step that is set together with the search is kept', async () => {
  await change(() => trees.search.goTo(5));
  await change((state) =>
    Object.assign(state, { searchStep: 3, search: { ...state.search, order: 'worst' } }),
  );
  expect(trees.search.step).toBe(3);
});

test('Monte Carlo starts afresh, and so does another tree', async () => {
  await change(() => trees.search.goTo(5));
  await change((state) => (state.search.algorithm = 'mcts'));
  expect(trees.search.step).toBe(0);
  await change(() => trees.search.playRounds(100));
  await trees.showSearchExample('minimax');
  await window.settle();
  expect(trees.search.step).toBe(0);
});

test('nothing else asks about a search until it has been made', async () => {
  trees.state.search.order = 'best';
  expect(trees.search.isPending).toBe(true);
  await window.settle();
  trees.search.goTo(2);
  expect(trees.search.isPending).toBe(false);
});

test('a search that is refused leaves the bare tree', async () => {
  await trees.showSearch('expectimax');
  await change((state) => (state.search.algorithm = 'alpha-beta'));
  expect(trees.search.refusal).toContain('does not apply');
  expect(trees.overlay).toEqual({ kind: 'none' });
});

async function type(text) {
  await trees.typed.useText(text);
  await window.settle();
}

test('an order made by hand outlasts Undo, and comes back with its tree', async () => {
  const order = () => trees.saved.search.handOrder;
  await type('[[1,2],[3,4]]');
  await trees.edits.reshape(() => trees.edits.applyEdit(1, { kind: 'nameNode', name: 'Z' }));
  trees.state.search.handOrder = { 0: [1, 0] };
  await trees.edits.undo();
  expect(order()).toEqual({ 0: [1, 0] });

  await type('[5,6,7]');
  expect(order()).toEqual({});
  trees.state.search.handOrder = { 0: [2, 0, 1] };
  await trees.edits.undo();
  expect(order()).toEqual({ 0: [1, 0] });
  await trees.edits.redo();
  expect(order()).toEqual({ 0: [2, 0, 1] });
});

test('a typed tree replaces the last though another is open, unless that was renamed', async () => {
  const { own } = window.study;
  const names = () => own.ofKind('tree').map(({ name }) => name);
  await type('[[1,2],[3,4]]');
  await trees.showSearchExample('minimax');
  await type('[5,6,7]');
  expect([names(), trees.overview.nodes]).toEqual([['My search tree'], 4]);
  await trees.edits.undo();
  expect(trees.overview.nodes).toBe(7);

  own.rename(trees.ownTree.id, 'My search tree, week 3');
  await type('[8,9]');
  expect(names()).toEqual(['My search tree, week 3', 'My search tree']);
});

test('a depth and an evaluation stay with their game, and go with no other game or tree', async () => {
  const limit = () => [trees.state.search.depth, trees.state.search.evaluation];
  const limitGame = async () => {
    await trees.openGame({ game: 'nim', rules: {}, searchFrom: '' });
    await change(({ search }) => Object.assign(search, { depth: 1, evaluation: 'moves' }));
  };
  await limitGame();
  await trees.openGame({ game: 'nim', rules: { misere: true }, searchFrom: '' });
  expect(limit()).toEqual([1, 'moves']);
  await trees.openGame({ game: 'chomp', rules: {}, searchFrom: '' });
  expect(limit()).toEqual([null, '']);
  await limitGame();
  await type('[[4,5],[6,7]]');
  expect(await change(() => trees.search.goTo(99))).toContain('A is worth 6');
});

test('a typed tree with chance is searched by expectimax, and keeps its decimals', async () => {
  await type('[[0.9: 2, 0.1: 3], 1]');
  await trees.edits.reshape(() => trees.edits.applyEdit(1, { kind: 'nameNode', name: 'Z' }));
  await window.settle();
  expect(await change(() => trees.search.goTo(4))).toContain('0.9 × 2 + 0.1 × 3 = 2.1');
});
