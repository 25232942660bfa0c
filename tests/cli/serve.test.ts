import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FIXTURE, temporaryFolder } from '../support/files';
import { plyscope, serving } from '../support/process';

describe('the server', () => {
  let server;
  beforeAll(async () => (server = await serving()));
  afterAll(() => server.stop());

  const statusOf = (headers) =>
    new Promise((resolve, reject) => {
      const authorization = `Bearer ${new URL(server.url).searchParams.get('token')}`;
      const options = { method: 'POST', agent: false, headers: { authorization, ...headers } };
      const request = http.request(new URL('/call', server.url), options, (response) =>
        resolve(response.resume().statusCode),
      );
      request.on('error', reject).end('{"method":"games","params":{}}');
    });

  test('answers on loopback, with its token', async () => {
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
    expect(await statusOf({})).toBe(200);
  });

  test.each([
    [{ authorization: 'Bearer wrong' }, 403],
    [{ host: 'elsewhere.test' }, 403],
    [{ origin: 'http://elsewhere.test' }, 403],
    [{ 'content-length': 2 ** 30 }, 413],
  ])('refuses %j', async (headers, status) => {
    expect(await statusOf(headers)).toBe(status);
  });

  test('says when its port is taken', () => {
    const { status, stderr } = plyscope('serve', '--port', new URL(server.url).port);
    expect([status, stderr]).toEqual([2, expect.stringContaining('is in use')]);
  });
});

describe.runIf(process.platform === 'linux')(
  'where Electron cannot start, the app is served',
  () => {
    const folder = temporaryFolder();
    afterAll(() => fs.rmSync(folder, { recursive: true }));
    const refusing = '#!/bin/sh\necho "The SUID sandbox helper is not configured" >&2\nexit 133\n';
    fs.writeFileSync(path.join(folder, 'electron'), refusing, { mode: 0o755 });

    test.each([
      ['there is no display', { DISPLAY: '', WAYLAND_DISPLAY: '' }],
      [
        'its binary is not installed',
        { DISPLAY: ':77', ELECTRON_OVERRIDE_DIST_PATH: path.join(folder, 'none') },
      ],
      [
        `sudo chmod 4755 '${folder}/chrome-sandbox'`,
        { DISPLAY: ':77', ELECTRON_OVERRIDE_DIST_PATH: folder },
      ],
      ['the system refused its sandbox', { DISPLAY: ':77', ELECTRON_OVERRIDE_DIST_PATH: folder }],
    ])('%s', async (reason, env) => {
      const server = await serving([], env);
      const page = await (await fetch(server.url)).text();
      expect((await server.stop()).trim().split('\n')).toEqual([expect.stringContaining(reason)]);
      expect(page).toContain('<title>Plyscope</title>');
    });
  },
);

test('a file may be named by its file:// address', () => {
  expect(plyscope('solve', pathToFileURL(FIXTURE).href).stdout).toContain('A draw');
});
