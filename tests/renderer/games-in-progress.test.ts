import { describe, expect, test } from 'vitest';
import { twoWayTree, useWindow } from '../support/window';

const window = useWindow();

describe.each(['reopen', 'restart'])('after a %s', (comeBack) => {
  test('a game of Hackenbush has its cuts, its terms and the cut that was taken back', async () => {
    const before = window.study.sums.drawing;
    before.write('LRLRL');
    before.first = 1;
    before.tool = 'play';
    for (const edge of [3, 2, 1]) before.use(edge);
    before.undo();
    await window[comeBack]();

    const { drawing } = window.study.sums;
    expect(drawing).not.toBe(before);
    expect(drawing).toMatchObject({ tool: 'play', standing: [0, 1], mover: 1 });
    drawing.redo();
    expect(drawing.standing).toEqual([0]);
  });

  async function backToTree() {
    await window.settle();
    await window[comeBack]();
    await window.study.trees.start();
    await window.settle();
    return window.study.trees.match;
  }

  test('a hand of poker has the same cards and seat', async () => {
    const { trees } = window.study;
    await trees.start();
    trees.match.reset(1);
    trees.match.start();
    await window.settle();
    const { turn } = trees.match;
    expect(turn.cards).not.toEqual([]);
    expect(await backToTree()).toMatchObject({ turn, player: 1 });
  });

  test('a finished game on a tree is scored once, and the score goes on', async () => {
    const { trees } = window.study;
    await trees.openFile('thirds.efg', twoWayTree('Thirds', '1/3'));
    async function play(match) {
      match.start();
      await window.settle();
      match.move(match.turn.moves[0].child);
      await window.settle();
    }
    await play(trees.match);
    const match = await backToTree();
    expect([match.turn.end.payoff, match.score.games]).toEqual(['1/3', 1]);
    await play(match);
    expect([match.score.games, match.score.total.toFraction()]).toEqual([2, '2/3']);
  });
});

test('cuts that the drawing does not allow are left out', async () => {
  const sums = { drawing: 'LRL', hackenbush: { game: { cuts: [2, 2, 9], cursor: 3 } } };
  const study = { format: 'plyscope-study', version: 3, game: 'nim', rules: {}, sums };
  await window.machine.open(window.app, 'edited.plyscope', JSON.stringify(study));
  expect(window.study.sums.drawing).toMatchObject({ standing: [0, 1], mover: 1 });
});

test('another tree ends the game and its score', async () => {
  const { trees } = window.study;
  await trees.start();
  trees.match.start();
  await window.settle();
  await trees.openFile('other.efg', twoWayTree('Other'));
  expect([trees.match.turn, window.study.data.trees.match.node]).toEqual([undefined, null]);
});
