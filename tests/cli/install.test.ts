import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { ROOT, temporaryFolder } from '../support/files';
import { serving } from '../support/process';

const folder = temporaryFolder();
afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

/** As a stranger would run it, without the settings that `npm test` passes down. */
function run(cwd, program, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/i.test(name),
    ),
  );
  const options = { cwd, env, encoding: 'utf8', stdio: 'pipe' };
  if (process.platform !== 'win32') return execFileSync(program, args, options);
  // There npm is a batch file, which needs a shell, and a folder's name often has a space.
  return execSync([program, ...args.map((arg) => `"${arg}"`)].join(' '), options);
}

function tarball() {
  const [{ filename }] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder),
  );
  return path.join(folder, filename);
}

/** A repository of the sources as they stand, committed or not. */
function gitAddress() {
  const copy = path.join(folder, 'repository');
  const ignored = /^(\.git|node_modules|dist|release|test-results)$/;
  fs.cpSync(ROOT, copy, {
    recursive: true,
    filter: (file) => !ignored.test(path.relative(ROOT, file)),
  });
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Sources',
  );
  return `git+${pathToFileURL(copy).href}`;
}

test.each([
  ['a tarball', tarball],
  ['a git address', gitAddress],
])(
  'it solves and serves when installed from %s',
  async (_, source) => {
    const project = path.join(folder, source.name);
    fs.mkdirSync(project);
    fs.writeFileSync(path.join(project, 'package.json'), '{}');
    run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source());
    expect(run(project, 'npx', '--no', 'plyscope', 'solve', 'chopsticks')).toContain(
      'The second player, B, wins in 8 moves',
    );

    const bin = path.join(project, 'node_modules/plyscope/build/plyscope.js');
    const server = await serving(['serve'], { PLYSCOPE_HOME: path.join(project, 'home') }, bin);
    try {
      const page = await (await fetch(server.url)).text();
      expect((await fetch(new URL(/src="(.*?\.js)"/.exec(page)[1], server.url))).status).toBe(200);
      const reply = await fetch(new URL('/call', server.url), {
        method: 'POST',
        headers: { authorization: `Bearer ${new URL(server.url).searchParams.get('token')}` },
        body: JSON.stringify({
          method: 'open',
          params: { session: 'a', choice: { game: 'script', rules: {} } },
        }),
      });
      expect((await reply.json()).value.positions).toBe(22);
    } finally {
      await server.stop();
    }
  },
  300_000,
);
