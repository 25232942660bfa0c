import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support/files';
import { serving } from '../support/process';
import {
  expectAsRecorded,
  readRecording,
  RELEASE,
  withAnyLayout,
  withoutLaterEntries,
} from '../support/released';

describe('the server answers the first release’s page', () => {
  let home;
  let server;
  beforeAll(async () => {
    home = temporaryFolder();
    const offered = path.join(RELEASE, 'games.plyscope');
    server = await serving(['serve', offered], { PLYSCOPE_HOME: home });
  });
  afterAll(async () => {
    await server.stop();
    fs.rmSync(home, { recursive: true });
  });

  async function call(method, params) {
    const token = new URL(server.url).searchParams.get('token');
    const response = await fetch(new URL('/call', server.url), {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ method, params }),
    });
    expect(response.status).toBe(200);
    return response.json();
  }

  async function download(saved) {
    const response = await fetch(new URL(saved.download, server.url));
    expect(response.status).toBe(200);
    return response.text();
  }

  // A call relies on those before it, so they are all one test.
  test('every call is accepted, and its reply holds every recorded field', async () => {
    for (const [index, recorded] of readRecording('calls.json').entries()) {
      const { method, params, value } = recorded;
      const label = `call ${index}, ${method}`;
      const reply = await call(method, params);
      expect(reply.error, label).toBeUndefined();
      if (method === 'games' || method === 'trees')
        reply.value = withoutLaterEntries(reply.value, value);
      // A forecast of time follows the solver's speed.
      if (method === 'cost' && value) value.seconds = [expect.any(Number), expect.any(Number)];
      // A sum that holds an own game was refused a graph, and now has one.
      if (value?.noGraph?.includes('of your own')) value.noGraph = null;
      expect
        .soft(reply, label)
        .toMatchObject({ value: method === 'view' ? withAnyLayout(value) : value });

      if (method === 'export') expectAsRecorded(recorded.file, await download(reply.value), label);
      if (method === 'saveStudy') {
        // The file's format may move on, so it is checked by opening it again.
        const text = await download(reply.value.saved);
        const source = { name: params.name, base64: Buffer.from(text).toString('base64') };
        const reopened = await call('openStudy', { source });
        expect.soft(reopened, label).toMatchObject({ value: recorded.reopened });
      }
    }
  });
});
