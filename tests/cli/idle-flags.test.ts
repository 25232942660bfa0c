import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BIN, temporaryFolder } from '../support/files';
import { RELEASE_2 } from '../support/released';

const folder = temporaryFolder();
beforeAll(() => {
  for (const name of ['shares-without-transfers.plyscope', 'thousands.plyscope'])
    fs.copyFileSync(path.join(RELEASE_2, 'readings', name), path.join(folder, name));
  fs.writeFileSync(
    path.join(folder, 'steps.js'),
    `export const options = { steps: [1, 2] };
     export const start = 1200;
     export const moves = (n, { steps }) => steps.filter((k) => k <= n).map((k) => n - k);`,
  );
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Runs a command whose words have no spaces. */
function run(command) {
  const args = [BIN, ...command.split(' ')];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: folder }, (error, stdout, stderr) => {
      resolve({ status: error ? error.code : 0, stdout, stderr });
    });
  });
}

const FIGURE = '--format svg --output refused.svg';

test.concurrent.each([
  ['solve chopsticks --shares equal', '--shares equal has no effect without --transfers'],
  ['solve chopsticks --set shares=equal --json', 'without --transfers'],
  ['traps chopsticks --revive', 'without --transfers'],
  ['tree chopsticks --fingers 2 --wrap', 'without --transfers'],
  ['solve shares-without-transfers.plyscope --empty', 'without --transfers'],
  ['solve chopsticks --seat B', 'without --players 3 or more'],
  ['solve chopsticks --hands 1 --swaps', 'with --hands 1'],
  ['solve chopsticks --preset cutoff --hands 1 --ban-undo', 'with --hands 1'],
  ['solve chopsticks --preset divisions-only --wrap', 'with --revive-only'],
  ['solve sum --first right', 'both players have the same moves'],
  ['tree hackenbush --picture GG --first right', 'both players have the same moves'],
  ['solve toads --first right --from Left:TT..FF', 'the start has Left to move'],
  ['solve sum --own steps.js', 'no part own(…)'],
  ['value nim(3) --own steps.js', 'no part own(…)'],
  ['solve nim --heaps 3 --heaps 4', 'Give it once'],
  ['solve nim --heaps 3 --set heaps=4', 'Give it once'],
  ['solve nim --set heaps=3 --set heaps=4', 'Give it once'],
  ['solve steps.js --set source=1', 'no option “source”'],
  ['query nim --where win --where loss', 'Give it once'],
  ['tree poker --threads 1', '--threads goes with'],
  ['family steps.js --up-to 9 --from 4', '--from has no effect'],
  ['export nim --heaps 2 --format nfg --where win --output refused.nfg', '--where goes with'],
  ['export nim --format dot --where win --output refused.dot', '--where goes with'],
  [`export nim --heaps 2 --view matrix --where win ${FIGURE}`, '--where goes with'],
  [`export nim --one-page ${FIGURE}`, '--one-page goes with --page'],
  [`export nim --view table --notation full ${FIGURE}`, '--notation goes with'],
  [`export chopsticks --preset expanded --view proof --notation full ${FIGURE}`, 'no notation'],
  [`export nim --view position --certain-only ${FIGURE}`, '--certain-only goes with'],
  [`export nim --view tree --no-answers --certain-only ${FIGURE}`, 'needs the answers'],
  [`export steps.js --view table --up-to 9 --steps ${FIGURE}`, '--up-to'],
  [`export nim --view position --positions text ${FIGURE}`, '--positions goes with'],
  [`export nim --view table --values ${FIGURE}`, '--values goes with'],
  [`export nim --view tree --values --no-answers ${FIGURE}`, 'needs the answers'],
  [`export nim --view tree --highlights trap ${FIGURE}`, 'Choose from regions, traps'],
  ['report nim --page letter --output refused.html', '--page goes with'],
  ['report nim --sections rules,notes --output refused.html', 'needs a study'],
])('plyscope %s is refused', async (command, reason) => {
  const { status, stdout, stderr } = await run(command);
  expect(stderr).toContain(reason);
  expect([status, stdout]).toEqual([2, '']);
  expect(fs.readdirSync(folder).filter((name) => name.startsWith('refused'))).toEqual([]);
});

test.concurrent.each([
  ['chopsticks --preset expanded --no-transfers --overflow cutoff', { positions: 92 }],
  ['chopsticks --no-wrap', { positions: 92 }],
  ['shares-without-transfers.plyscope --misere', { rules: { shares: 'equal' } }],
  ['shares-without-transfers.plyscope --transfers --empty', { cyclic: true }],
  ['toads --first right', { rules: { first: 'right' } }],
  ['thousands.plyscope --misere', { start: '1,0' }],
  ['nim --heaps 1,000 --read thousands', { start: '1000', grundy: 1000 }],
  ['nim --heaps 2,100 --read separate', { start: '100,2', grundy: 102 }],
  ['nim --from 1,200 --read thousands', { start: '1200' }],
  ['wythoff --heaps 1,100', { start: '1,100' }],
  ['bricks --from 1,000', { start: '1000', grundy: 1 }],
  ['steps.js --steps 1,100 --read thousands', { positions: 2 }],
])('plyscope solve %s is solved', async (command, expected) => {
  const { stdout, stderr } = await run(`solve ${command} --json`);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject(expected);
});

test.concurrent.each([
  'solve nim --heaps 1,000',
  'solve nim --set heaps=2,500 --json',
  'solve bricks --take 1,100',
  'tree nim --from 1,000',
  'solve octal --from 1,000',
  'solve thousands.plyscope --heaps 1,000',
  'solve steps.js --steps 1,100',
  `export nim --heaps 2,3 --view trap --trap 2,000 ${FIGURE}`,
])('plyscope %s asks', async (command) => {
  const { status, stdout, stderr } = await run(command);
  expect(stderr).toMatch(/--read thousands.*--read separate/s);
  expect([status, stdout]).toEqual([2, '']);
});

test.concurrent('an answer about a trap is taken, and one about nothing is refused', async () => {
  const trap = 'export nim --heaps 2,3 --view trap --format svg --output trap.svg --read separate';
  expect((await run(`${trap} --trap 2,000`)).status).toBe(0);
  expect((await run(`${trap} --trap 2,0`)).stderr).toContain('No question');
});
