import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Profile } from '../../electron/storage/profile';
import { readContents } from '../../electron/storage/contents';
import { formatStudy } from '../../shared/study/schema';
import { FIXTURE, temporaryFolder } from '../support/files';

const source = fs.readFileSync(FIXTURE, 'utf8');
const study = JSON.parse(source);

let folder;
beforeEach(() => vi.stubEnv('PLYSCOPE_HOME', (folder = temporaryFolder())));
afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(folder, { recursive: true });
});

const readStudy = (file) => readContents(file).study;

function read(content) {
  fs.writeFileSync(path.join(folder, 'my.plyscope'), content);
  return readStudy(path.join(folder, 'my.plyscope'));
}

test('a version 1 study opens whole, and survives being saved', () => {
  expect(readStudy(FIXTURE)).toEqual(study);
  expect(read(formatStudy(study))).toEqual(study);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${source.replaceAll('\n', '\r\n')}`],
  ['a comment and a trailing comma', `// mine\n${source.replace('"cursor": 6', '$&,')}`],
  ['UTF-16', Buffer.from(`\ufeff${source}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(source, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(source.replace('–', '\x96').replace('’', '\x92'), 'latin1')],
])('saved with %s, it reads the same', (_, content) => {
  expect(read(content)).toEqual(study);
});

test('only the game and its rules are required', () => {
  const brief = read('{"format":"plyscope-study","version":1,"game":"chopsticks","rules":{}}');
  expect(brief).toMatchObject({ view: { name: 'network' }, notes: [] });
});

test.each([
  ['', 'it is empty'],
  ['from,to\n', 'it is not a Plyscope study'],
  ['{"name":"something else"}', 'it is not a Plyscope study'],
  [source.slice(0, 300), 'it is cut short'],
  [source.replace('"hands": 2,', '"hands": 2'), 'at line 8, column 5'],
  [source.replace('"version": 1', '"version": 2'), 'a newer Plyscope'],
  [source.replace('"bookmarked": true', '"bookmarked": 7'), 'damaged at notes.0.bookmarked'],
  [source.replace('"cursor": 6', '"cursor": 60'), 'past the end of the line'],
  [`{"a":${'['.repeat(100_000)}`, 'nested too deeply'],
  [' '.repeat(25 * 2 ** 20), 'too large'],
])('bad file %# is refused with its cause', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

describe('the profile', () => {
  const withNote = (text) => ({
    study: { ...study, notes: [{ ...study.notes[0], text }] },
    saved: null,
    name: null,
    theme: 'dark',
  });

  test('gives the last state to the next page', () => {
    new Profile().keep('one', withNote('mine'), null);
    const next = new Profile();
    expect(next.restore('two').kept.state).toEqual(withNote('mine'));
    expect(next.keep('two', withNote('edited'), null)).toBeNull();
  });

  test('puts another window’s unsaved notes aside before replacing them', () => {
    const profile = new Profile();
    for (const page of ['one', 'two']) profile.restore(page);
    profile.keep('one', withNote('first'), null);
    expect(readStudy(profile.keep('two', withNote('second'), null)).notes[0].text).toBe('first');
  });

  test('keeps a state that it cannot read', () => {
    fs.writeFileSync(path.join(folder, 'state.json'), '{"cut');
    const { kept, warning } = new Profile().restore('one');
    const [aside] = fs.readdirSync(folder);
    expect([kept, warning]).toEqual([null, expect.stringContaining(aside)]);
    expect(fs.readFileSync(path.join(folder, aside), 'utf8')).toBe('{"cut');
  });
});
