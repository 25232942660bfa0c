import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';
import { report } from './measure';

const DODGEM = `const N = 4;
const WAYS = [[[0, 1], [1, 0], [-1, 0]], [[-1, 0], [0, 1], [0, -1]]];
export const start = { cars: [[0, 4, 8], [13, 14, 15]], turn: 0 };
export function moves({ cars, turn }) {
  const mine = cars[turn], theirs = cars[1 - turn], found = [];
  if (theirs.length === 0) return found;
  for (const at of mine) for (const [down, across] of WAYS[turn]) {
    const row = Math.floor(at / N) + down, column = (at % N) + across, to = row * N + column;
    const leaves = turn ? row < 0 : column >= N;
    const isOff = row < 0 || row >= N || column < 0 || column >= N;
    if (!leaves && (isOff || mine.includes(to) || theirs.includes(to))) continue;
    const rest = mine.filter((car) => car !== at);
    if (!leaves) rest.push(to);
    rest.sort((a, b) => a - b);
    found.push({ cars: turn ? [theirs, rest] : [rest, theirs], turn: 1 - turn });
  }
  return found;
}`;
const ENDLESS = 'export const start = 0;\nexport const moves = (n) => [n + 1];';
const ENDLESS_OBJECTS = `export const start = { a: 0, b: 0 };
export const moves = ({ a, b }) => [{ a: a + 1, b }, { a, b: b + 1 }];`;
const NIM = `export const start = [3, 4];
export function* moves([a, b]) {
  for (let i = 0; i < a; i++) yield [i, b];
  for (let i = 0; i < b; i++) yield [a, i];
}`;

/** A name, the rules, the command, what it must say, and the target in milliseconds. */
const WORK = [
  ['Dodgem as rules, 393,900 positions', DODGEM, 'solve', '393,900 positions', 7000],
  ['Play without end, refused', ENDLESS, 'solve', 'more than 1,200,000', 3000],
  ['The same with objects', ENDLESS_OBJECTS, 'solve', 'more than 1,200,000', 3000],
  ['Two-heap Nim as a family, to 150', NIM, 'family --up-to 150 --json', '"last": 150', 3000],
];

test.beforeEach(() => test.skip(test.info().project.name !== 'electron', 'Once is enough.'));

for (const [name, source, command, said, target] of WORK) {
  test(`${name}, as a whole process`, async () => {
    test.setTimeout(300_000);
    const folder = temporaryFolder();
    const file = path.join(folder, 'rules.js');
    fs.writeFileSync(file, source);
    await report(name, target, () => {
      const began = performance.now();
      const { stdout, stderr } = plyscope(...command.split(' '), file);
      const time = performance.now() - began;
      expect(stdout + stderr).toContain(said);
      return time;
    });
    fs.rmSync(folder, { recursive: true });
  });
}
