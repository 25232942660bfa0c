import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BIN, temporaryFolder } from '../support/files';
import {
  expectAsRecorded,
  inFormOf,
  readRecording,
  RELEASE,
  withoutLaterEntries,
} from '../support/released';

describe('commands print what the first release printed', () => {
  let folder;
  beforeAll(() => {
    folder = temporaryFolder();
    fs.cpSync(RELEASE, folder, { recursive: true });
  });
  afterAll(() => fs.rmSync(folder, { recursive: true }));

  /** Runs among copies of the fixtures, so that no message holds a folder's path. */
  function run(args) {
    const env = { ...process.env, PLYSCOPE_HOME: path.join(folder, 'home') };
    return new Promise((resolve) => {
      execFile(process.execPath, [BIN, ...args], { cwd: folder, env }, (error, stdout, stderr) => {
        resolve({ status: error ? error.code : 0, stdout, stderr });
      });
    });
  }

  test('plyscope games lists all that it did, and perhaps more after it', async () => {
    const { games } = readRecording('commands.json').find(
      ({ args }) => args.join(' ') === 'games --json',
    ).json;
    const listed = JSON.parse((await run(['games', '--json'])).stdout);
    expect(withoutLaterEntries(listed.games, games)).toMatchObject(games);
    const { stdout } = await run(['games']);
    for (const { about } of games.flatMap(({ presets }) => presets))
      expect(stdout).toContain(about);
    for (const { help } of games.flatMap(({ options }) => options)) expect(stdout).toContain(help);
  });

  // The first release refused PNG, which is now a format.
  const recordings = readRecording('commands.json').filter(
    ({ args }) => !args.includes('png') && args[0] !== 'games',
  );
  for (const recorded of recordings) {
    test.concurrent(`plyscope ${recorded.args.join(' ')}`, async () => {
      const { status, stdout, stderr } = await run(recorded.args);
      // A refusal lists the options and the games that have been added since.
      expect(
        stderr
          .replace(', --misere and --move-limit', ' and --misere')
          .replace('toads, clobber, ', '')
          .replace(/poker, dice, .*\./, 'poker or dice.'),
      ).toBe(recorded.stderr ?? '');
      expect(status).toBe(recorded.status);

      if (recorded.json) {
        // A later release may add fields, but may not change or drop one.
        expect(JSON.parse(stdout)).toMatchObject(recorded.json);
      } else {
        expect(inFormOf(recorded.stdout, stdout)).toEqual(recorded.stdout);
      }

      if (recorded.file) {
        const name = recorded.args[recorded.args.indexOf('--output') + 1];
        const written = fs.readFileSync(path.join(folder, name), 'utf8');
        // Gambit refuses the recorded tree, whose node names repeat and whose arrows are not ASCII.
        if (name === 'nim.efg') return;
        expectAsRecorded(recorded.file, written);
      }
    });
  }
});
