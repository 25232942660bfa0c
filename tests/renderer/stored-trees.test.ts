import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { subjectOn } from '../../renderer/learn/stage';
import { RELEASE_2 } from '../support/released';
import { useWindow } from '../support/window';

const window = useWindow();

async function shown() {
  const { trees } = window.study;
  await trees.start();
  await window.settle();
  const { value } = await trees.session.call('treeValue', { revision: trees.revision });
  return { value, warnings: trees.overview.warnings.length };
}

test('a stored tree keeps its meaning and says so, until it is read afresh', async () => {
  const text = fs.readFileSync(path.join(RELEASE_2, 'readings/reordered-actions.plyscope'));
  await window.machine.open(window.app, 'old.plyscope', text);
  const stored = { value: '3', warnings: 1 };
  expect(await shown()).toEqual(stored);
  expect(subjectOn(window.study).tree.read).toBe('as-stored');

  window.study.trees.readAgain('');
  const afresh = await shown();
  expect(afresh.warnings).toBe(0);
  expect(afresh.value).not.toBe(stored.value);
  await window.study.trees.edits.undo();
  expect(await shown()).toEqual(stored);
  await window.study.trees.edits.redo();
  await window.reopen();
  expect(await shown()).toEqual(afresh);
});
