import fs from 'node:fs';
import { expect, test } from '../support/app';
import { gambitFaults } from '../support/gambit';

test('a tree is exported for Gambit and with its probabilities, but not over its own file', async ({
  app,
}) => {
  const source = app.file('toss.efg');
  const text = 'EFG 2 R "Toss" { "Zoë" } c "x" 1 "" { "a" 1/3 "b" 2/3 } 0 t "x" 0 t "" 0';
  fs.writeFileSync(source, text);
  await app.runtime.opening(source, () => app.button('Open…').click());
  await app.expectNodes(3);
  const save = async (name) =>
    fs.readFileSync(await app.save(name, () => app.button('Save…').click()), 'utf8');

  await app.button('Export').click();
  await app.field('Gambit').check();
  await expect(app.field('Warnings')).toContainText('“Zoë”');
  expect(gambitFaults(await save('plain.efg'))).toEqual([]);

  await app.button('Export').click();
  await app.field('CSV').check();
  expect(await save('moves.csv')).toMatch(/n0,n2,b,.?2\/3/);

  if (!app.runtime.electron) return;
  await app.runtime.answerSaveDialog(source);
  await app.button('Export').click();
  await app.button('Save…').click();
  await expect(app.alert).toContainText('an export may not replace it');
  expect(fs.readFileSync(source, 'utf8')).toBe(text);
});
