import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { plyscope } from '../support/process';

const jsonOf = (...args) => JSON.parse(plyscope(...args, '--json').stdout);

test.each([[['value', '5+-2']], [['solve', 'sum', '--parts', '5+-2']]])(
  '%j is asked about, and --read answers',
  (args) => {
    const { status, stdout, stderr } = plyscope(...args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/--read plus-minus.*5±2 = \{7\|3\}.*--read negative.*5 \+ -2 = 3/s);
    expect(jsonOf(...args, '--read', 'plus-minus').value).toBe('{7|3}');
    expect(jsonOf(...args, '--read', 'negative').value).toBe('3');
  },
);

test('what Plyscope prints is not asked about, so an answer to it is refused', () => {
  expect(plyscope('value', '3*5 + 2↑ + 1/2^10')).toMatchObject({ status: 0, stderr: '' });
  expect(plyscope('value', '3*5', '--read', 'product')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--read product'),
  });
});

test('an older study of a sum is solved as it was, and says so', () => {
  const folder = temporaryFolder();
  const file = path.join(folder, 'old.plyscope');
  const study = { format: 'plyscope-study', version: 2, game: 'sum', rules: { parts: '5+-2' } };
  fs.writeFileSync(file, JSON.stringify(study));
  const { stdout, stderr } = plyscope('solve', file, '--json');
  fs.rmSync(folder, { recursive: true });
  expect(JSON.parse(stdout).value).toBe('3');
  expect(stderr).toContain('saved as “5+-2”');
});

test('a claim that fails only at draws says that they have no distance', () => {
  const args = ['check', 'chopsticks', '--preset', 'expanded', '--claim', 'distance < 99'];
  expect(plyscope(...args).stdout).toContain('draws have none');
  expect(jsonOf(...args).absence).toContain('draws have none');
});
