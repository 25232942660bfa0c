import { expect, test } from 'vitest';
import { figureWordsOf } from '../../renderer/shell/figure-words';
import { Wording } from '../../renderer/ui/export/wording.svelte';
import { USUAL_LOOK } from '../../shared/document/look';
import { takeAway, useWindow } from '../support/window';

const window = useWindow();

/** The words of the dialog, opened now on a figure whose own words are these. */
function dialog(title = 'Usual', look = USUAL_LOOK) {
  const figure = { title, caption: title };
  const chosen = { id: 'view', stem: 'network' };
  return new Wording(figureWordsOf(window.app), { figure, chosen, look, place: 'text' });
}

test('words follow own rules through an edit and a restart, and are offered to another game', async () => {
  await window.machine.open(window.app, 'a.js', takeAway(7));
  dialog().type('title', 'Mine');
  const { editor } = window.study.games;
  editor.type(takeAway(9, 'Renamed'));
  await window.study.settled();
  await window.settle();
  expect(window.explorer.overview.title).toBe('Renamed');
  await window.restart();
  expect(dialog('Renamed').text('title')).toBe('Mine');

  await window.study.games.load({ game: 'nim', rules: {} });
  expect(dialog().text('title')).toBe('Usual');
  expect(dialog().setAside('title')).toEqual({ text: 'Mine', reason: 'game' });
});

test('words follow a built-in tree that is retitled, and its Undo', async () => {
  const { trees } = window.study;
  window.study.workspace = 'trees';
  await trees.openGame({ game: 'poker', rules: {} });
  dialog().type('caption', 'Mine');
  await trees.inTurn(() => trees.edits.applyEdit(0, { kind: 'nameTree', name: 'Cards' }));
  expect(dialog('Cards').text('caption')).toBe('Mine');
  await trees.edits.undo();
  expect(dialog().text('caption')).toBe('Mine');
});

test('a figure keeps one caption with its answers and another without', () => {
  const hidden = () => dialog('Usual', { ...USUAL_LOOK, answers: false });
  dialog().type('caption', 'B wins.');
  expect(hidden().text('caption')).toBe('Usual');
  hidden().type('caption', 'Who wins?');
  dialog().type('caption', 'B wins in 6.');
  expect([dialog(), hidden()].map((each) => each.text('caption'))).toEqual([
    'B wins in 6.',
    'Who wins?',
  ]);
});
