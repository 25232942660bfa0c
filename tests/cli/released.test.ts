import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BIN, temporaryFolder } from '../support/files';
import { expectAsRecorded, RELEASE, withoutLaterEntries } from '../support/released';

const recordings = fs.readFileSync(path.join(RELEASE, 'commands.json'), 'utf8');
// The changelog has this break: Right's edges are orange.
const RECORDINGS = JSON.parse(recordings.replaceAll('cut red edge', 'cut orange edge'));

describe('commands give the first release’s statuses, JSON and files', () => {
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

  for (const recorded of RECORDINGS) {
    test.concurrent(`plyscope ${recorded.args.join(' ')}`, async () => {
      const { status, stdout, stderr } = await run(recorded.args);
      expect(status, stderr).toBe(recorded.status);

      if (recorded.json) {
        const printed = JSON.parse(stdout);
        if (printed.games) printed.games = withoutLaterEntries(printed.games, recorded.json.games);
        // A later release may add fields, but may not change or drop one.
        expect(printed).toMatchObject(recorded.json);
      }

      if (recorded.file) {
        const name = recorded.args[recorded.args.indexOf('--output') + 1];
        expectAsRecorded(recorded.file, fs.readFileSync(path.join(folder, name), 'utf8'));
      }
    });
  }
});
