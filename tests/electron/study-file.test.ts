import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readContents } from '../../electron/storage/contents';
import { embeddedGraph } from '../../electron/storage/graph-cache';
import { Profile } from '../../electron/storage/profile';
import { formatStudy, parseStudy } from '../../shared/study/file';
import { nothingLearnt } from '../../shared/study/kept-state';
import { AS_STORED } from '../../shared/core/reading';
import { withRead } from '../../shared/graph/model/move-graph';
import { STUDY_VERSION } from '../../shared/study/schema';
import { FIXTURE, temporaryFolder } from '../support/files';
import { RELEASE } from '../support/released';

const source = fs.readFileSync(FIXTURE, 'utf8');
const study = parseStudy(source, 'version-1.plyscope');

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

describe('a study of version 1', () => {
  const files = [
    FIXTURE,
    ...fs
      .readdirSync(RELEASE)
      .filter((name) => name.endsWith('.plyscope'))
      .map((name) => path.join(RELEASE, name)),
  ];

  test.each(files.map((file) => [path.basename(file), file]))(
    '%s opens whole, and survives being saved',
    (_, file) => {
      const {
        version,
        editor,
        sums: { own: gameInSums, ...sums } = {},
        trees: { source, aside, ...trees } = {},
        ...unmoved
      } = JSON.parse(fs.readFileSync(file, 'utf8'));
      const opened = readStudy(file);
      expect([version, opened.version]).toEqual([1, STUDY_VERSION]);
      expect(opened).toMatchObject({ ...unmoved, sums, trees });
      expect(opened.sums.games.own).toEqual(gameInSums && withRead(gameInSums, AS_STORED));

      const ownWith = (id) => opened.own.find((work) => work.id === id);
      expect(ownWith(opened.editor.rules)?.source).toBe(editor?.text);
      expect(ownWith(opened.trees.source.own) ?? opened.trees.source).toMatchObject(source ?? {});
      const putAside = [...(editor?.earlier ?? []), ...(aside ? [aside.efg] : [])];
      expect(opened.own.map((work) => work.source ?? work.efg)).toEqual(
        expect.arrayContaining(putAside),
      );
      expect(read(formatStudy(opened))).toEqual(opened);
    },
  );

  test('names the place where it is damaged', () => {
    expect(() => read(JSON.stringify({ ...JSON.parse(source), editor: { text: 7 } }))).toThrow(
      'damaged at editor.text',
    );
  });
});

test('an embedded graph that is not the one named is refused, and not solved as another game', () => {
  const saved = readStudy(path.join(RELEASE, 'graph.plyscope'));
  const { digest } = saved.rules;
  const shortened = zlib.gzipSync(embeddedGraph(saved, 'my').subarray(0, 30)).toString('base64');
  expect(() => embeddedGraph({ ...saved, graphs: { [digest]: shortened } }, 'my')).toThrow(
    'a graph inside it is damaged',
  );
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
  [source.replace('"version": 1', `"version": ${STUDY_VERSION + 1}`), 'a newer Plyscope'],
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
    learnt: nothingLearnt(),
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

  test('of version 1 is read with its game in progress, and is not rewritten by being read', () => {
    fs.cpSync(path.join(RELEASE, 'profile'), folder, { recursive: true });
    const stored = fs.readFileSync(path.join(folder, 'state.json'), 'utf8');
    const { playing, study: old, ...rest } = JSON.parse(stored).state;
    const profile = new Profile();
    const { state, file } = profile.restore('one').kept;
    expect(state).toMatchObject({ name: rest.name, theme: rest.theme, learnt: rest.learnt });
    expect(state.study).toMatchObject({ play: playing, match: old.line, notes: old.notes });
    profile.keep('one', state, file);
    expect(fs.readFileSync(path.join(folder, 'state.json'), 'utf8')).toBe(stored);
  });

  test('keeps a state that it cannot read', () => {
    fs.writeFileSync(path.join(folder, 'state.json'), '{"cut');
    const { kept, warning } = new Profile().restore('one');
    const [aside] = fs.readdirSync(folder);
    expect([kept, warning]).toEqual([null, expect.stringContaining(aside)]);
    expect(fs.readFileSync(path.join(folder, aside), 'utf8')).toBe('{"cut');
  });
});
