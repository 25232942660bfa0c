import { expect, test } from 'vitest';
import { plyscope } from '../support/process';

const switches = (count) => Array.from({ length: count }, (_, i) => `±${2 ** i}`).join('+');
const TALL_STALK = `${'G'.repeat(700)}L`;

function json(...args) {
  const { status, stdout, stderr } = plyscope(...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.each([
  [/harder to add up.*Try it with \d+ or fewer/, 'value', switches(30)],
  [/Its value needs no graph/, 'solve', 'sum', '--parts', switches(30)],
  [/born by day 400\. Make the picture less tall/, 'value', `hackenbush(${TALL_STALK})`],
  [/one by one.*height 57/, 'solve', 'cutcake', '--width', '1', '--height', '60'],
  [/at each position.*heaps 0,60000/, 'solve', 'wythoff', '--heaps', '0,100000'],
  [/Use --limit \d+ or less/, 'traps', 'bricks', '--heap', '3000000', '--json'],
])('a runaway is refused with its cause and a way out: %s', (message, ...args) => {
  const { status, stderr } = plyscope(...args);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test('the values that those refusals point to are given', () => {
  expect(json('value', 'cutcake(1,60)').value).toBe('59');
  expect(json('value', 'wythoff(0,100000)').value).toBe('*100000');
  expect(plyscope('value', 'wythoff(100000,0) + *5').stdout).toContain('take 99995 from the first');
});

test('parts that cancel are not taken for a sum that keeps doubling', () => {
  const cancelling = switches(13).split('+').reverse().join('+');
  expect(json('value', `${switches(13)}+${cancelling}`).value).toBe('0');
});

test('a tall blue stem is valued when the green above it cancels out', () => {
  const stem = Array.from({ length: 500 }, (_, i) => `${i}-${i + 1}:L`);
  const crown = '500-501:L, 501-502:G, 500-503:G';
  expect(json('value', `hackenbush(${stem.join(',')}, ${crown})`).value).toBe('501');
});

test.each([
  ['LRG'.repeat(30), /characters to write/],
  [TALL_STALK, /born by day 400/],
])('solve gives the outcome where it cannot give the value', (picture, reason) => {
  const solved = json('solve', 'hackenbush', '--picture', picture);
  expect(solved.outcome).toBe('win');
  expect(solved).not.toHaveProperty('value');
  expect(solved.valueRefusal).toMatch(reason);
});

test('a number and a nimber are printed with no gap, and read back as printed', () => {
  const { stdout, stderr } = plyscope('value', '3*5');
  expect(stdout).toMatch(/^3\*5\n/);
  expect(stderr).toBe('');
  expect(plyscope('value', '1/2*2+^').stdout).not.toContain('1/2 *2');
  expect(plyscope('value', '{(3*5+1)|0}').stdout).toContain('move to (3*5 + 1)');
});
