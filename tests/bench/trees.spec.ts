import fs from 'node:fs';
import path from 'node:path';
import { test } from '../support/app';
import { answered, report, timed } from './measure';

/** Two players take turns among ten moves, five deep: 111,111 nodes. */
function largeFile() {
  let count = 0;
  const actions = Array.from({ length: 10 }, (_, i) => `"move ${i}"`).join(' ');
  const grow = (depth) =>
    depth === 5
      ? `t "" ${++count} "" { ${count % 97}/7, -${count % 97}/7 }\n`
      : `p "" ${(depth % 2) + 1} ${++count} "" { ${actions} } 0\n${Array.from({ length: 10 }, () => grow(depth + 1)).join('')}`;
  return `EFG 2 R "Large" { "A" "B" }\n${grow(0)}`;
}

test('trees', async ({ app }) => {
  test.skip(!app.runtime.electron, 'It calls the desktop’s bridge.');
  const read = (efg) => ['openTree', { source: { efg, name: 'bench.efg' } }];
  const folder = process.env.PLYSCOPE_EFG;
  const names = folder ? fs.readdirSync(folder).filter((name) => name.endsWith('.efg')) : [];
  const times = [];
  for (const name of names) {
    const calls = [
      read(fs.readFileSync(path.join(folder, name), 'utf8')),
      ['treeSolution', { revision: 0 }],
    ];
    times.push([await answered(app, calls), name, calls]);
  }
  const [, slowest, calls] = times.sort(([a], [b]) => b - a).at(0) ?? [];
  if (calls)
    await report(`Read and solve the slowest of ${names.length}, ${slowest}`, 1000, () =>
      answered(app, calls),
    );

  const efg = largeFile();
  await report('Read and count 111,111 nodes', 2000, () => answered(app, [read(efg)]));
  fs.writeFileSync(app.file('large.efg'), efg);
  await app.runtime.opening(app.file('large.efg'), () => app.button('Open…').click());
  await app.page.getByText('111,111 nodes').waitFor();
  await app.drawn();
  await report('Draw a level more or fewer of them', 500, (run) =>
    timed(app, () => app.field('Unfold to').press(run % 2 ? 'ArrowUp' : 'ArrowDown')),
  );
});
