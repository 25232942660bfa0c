import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import sirv from 'sirv';
import { badInput } from '../../shared/core/errors';
import { Host } from '../host';
import { PAGE_FOLDER, WORKER_SCRIPT } from '../locations';
import { systemCode } from '../storage/files';
import type { Destination } from '../storage/platform';
import { SolverThread } from '../worker/thread';

const LOOPBACK = '127.0.0.1';
const MAX_BODY_BYTES = 64 * 2 ** 20;

export interface Server {
  /** Holds the token, without which no call is answered. */
  url: string;
  close(): Promise<void>;
}

function secret(): string {
  return randomBytes(18).toString('base64url');
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' });
  response.end(reason);
}

/** Exports wait in a private folder, each under a ticket that is good for one download. */
class Downloads {
  private folder: string | undefined;
  private readonly waiting = new Map<string, { file: string; name: string }>();

  destination(name: string): Destination {
    this.folder ??= fs.mkdtempSync(path.join(os.tmpdir(), 'plyscope-'));
    const ticket = secret();
    const file = path.join(this.folder, ticket);
    const download = `/download/${ticket}`;
    this.waiting.set(download, { file, name });
    return { file, saved: { download } };
  }

  async send(address: string, response: ServerResponse): Promise<void> {
    const download = this.waiting.get(address);
    if (!download) {
      refuse(response, 404, 'There is no such download.');
      return;
    }
    this.waiting.delete(address);
    try {
      response.writeHead(200, {
        'content-type': 'application/octet-stream',
        'content-length': fs.statSync(download.file).size,
        'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(download.name).replace(/['()*]/g, '_')}`,
      });
      await pipeline(fs.createReadStream(download.file), response);
    } finally {
      fs.rmSync(download.file, { force: true });
    }
  }

  dispose(): void {
    if (this.folder !== undefined) fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

async function answerCall(
  host: Host,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // Node never delivers more of a body than its stated length.
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
    refuse(response, 413, 'The request is too large, or does not state its length.');
    return;
  }
  const { method, params } = (await json(request)) as Record<string, unknown>;
  const reply = await host.call(method, params);
  response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(reply));
}

/** Serves the window to a browser on this machine. Port 0 takes any free one. */
export async function serve(port: number, study?: string): Promise<Server> {
  const server = http.createServer();
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const reason = systemCode(error) === 'EADDRINUSE' ? 'is in use' : 'cannot be opened';
    throw badInput(`Port ${port} ${reason}. Choose another with --port, or leave it out.`);
  }
  const bound = (server.address() as AddressInfo).port;
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${bound}`).host);
  const token = secret();
  const downloads = new Downloads();
  const host = new Host(() => new SolverThread(WORKER_SCRIPT), {
    destination: (name) => Promise.resolve(downloads.destination(name)),
  });
  if (study !== undefined) host.studies.offer(study);
  const sendPage = sirv(PAGE_FOLDER, { etag: true });

  const hasToken = ({ headers }: IncomingMessage): boolean => {
    const given = Buffer.from(headers.authorization ?? '');
    const wanted = Buffer.from(`Bearer ${token}`);
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  };

  const route = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { host: hostName = '', origin = `http://${hostName}` } = request.headers;
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('x-frame-options', 'DENY');
    if (!hosts.includes(hostName)) refuse(response, 403, 'Wrong host.');
    else if (origin !== `http://${hostName}`) refuse(response, 403, 'Wrong origin.');
    else if (request.url?.startsWith('/download/')) await downloads.send(request.url, response);
    else if (request.url !== '/call') sendPage(request, response);
    else if (request.method !== 'POST') refuse(response, 405, 'Use POST.');
    else if (!hasToken(request)) refuse(response, 403, 'Wrong token.');
    else await answerCall(host, request, response);
  };
  server.on('request', (request, response) => {
    route(request, response).catch(() => {
      if (response.headersSent) response.destroy();
      else refuse(response, 400, 'The request could not be read.');
    });
  });

  return {
    url: `http://${hosts[0]}/?token=${token}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await host.dispose();
      downloads.dispose();
    },
  };
}
