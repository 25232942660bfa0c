import fs from 'node:fs';
import path from 'node:path';
import { seededRandom } from '../../shared/core/random';
import { test } from '../support/app';
import { answered, report } from './measure';

const solving = (efg, query = 'treeEquilibria') => [
  ['openTree', { source: { efg, name: 'bench' } }],
  [query, { revision: 0 }],
];

/** `opposed` is how much of the first payoff the second player loses. */
function randomMatrix(size, seed, opposed = 0, noise = 1000) {
  const random = seededRandom(1000 * seed + 17);
  const cells = Array.from({ length: size * size }, () => {
    const first = Math.floor(1000 * random());
    return `${first} ${Math.floor(noise * random()) - opposed * first}`;
  });
  return `NFG 1 R "" { "A" "B" } { ${size} ${size} } ${cells.join(' ')}`;
}

test.beforeEach(({ app }) => test.skip(!app.runtime.electron, 'It calls the desktop’s bridge.'));

test('random matrices, another for each run', async ({ app }) => {
  for (const [name, ...kind] of [
    ['Every equilibrium of 12 by 12', 12],
    ['One of 100 by 100', 100],
    ['One of 100 by 100, zero-sum', 100, 1, 0],
    ['One of 100 by 100, nearly zero-sum', 100, 1, 500],
  ]) {
    const [size, ...payoffs] = kind;
    await report(name, 10_000, (run) =>
      answered(app, solving(randomMatrix(size, run + 1, ...payoffs))),
    );
  }
});

test('Gambit’s matrices, and Leduc poker', async ({ app }) => {
  const folder = process.env.PLYSCOPE_NFG;
  test.skip(!folder, 'PLYSCOPE_NFG names no folder.');
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  const times = [];
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith('.nfg')))
    times.push([await answered(app, solving(read(name))), name]);
  const [[, slowest]] = times.sort(([a], [b]) => b - a);
  await report(`The slowest of ${times.length}, ${slowest}`, 1000, () =>
    answered(app, solving(read(slowest))),
  );
  await report('Leduc poker', 15_000, () =>
    answered(app, solving(read('leduc_poker.efg'), 'treeSolution')),
  );
});
