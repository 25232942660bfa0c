import type { DesktopBridge, Failure, Method, Params, Reply, Result } from '../../shared/protocol';
import type { Saved } from '../../shared/study/methods';

/** Absent in a browser. */
export const desktop = (window as { plyscope?: DesktopBridge }).plyscope;

export class CallError extends Error {
  readonly code: Failure['code'];
  readonly expression?: string;
  readonly line?: number;

  constructor({ code, message, expression, line }: Failure) {
    super(message);
    [this.code, this.expression, this.line] = [code, expression, line];
  }

  /** Whether it is about what was asked, so that asking again would be of no use. */
  get refusal(): boolean {
    return this.code === 'bad-input' || this.code === 'too-large';
  }
}

async function post(method: Method, params: unknown): Promise<Reply> {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  const failed = (message: string): Reply => ({ error: { code: 'internal', message } });
  const body = new Blob([JSON.stringify({ method, params })]);
  try {
    const response = await fetch('/call', {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body,
      // These two are also sent as the page goes away, which browsers allow for small bodies.
      keepalive: method === 'close' || (method === 'keep' && body.size < 30_000),
    });
    if (response.ok) return (await response.json()) as Reply;
    if (response.status !== 403) return failed(await response.text());
    return failed('This address is incomplete or out of date. Open the one that Plyscope printed.');
  } catch {
    return failed('Plyscope’s server is not answering. Start it again, and open the new address.');
  }
}

export async function call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
  const reply = desktop
    ? (JSON.parse(await desktop.call(method, params)) as Reply)
    : await post(method, params);
  if ('error' in reply) throw new CallError(reply.error);
  return reply.value as Result<M>;
}

/** Finishes a save. Gives the path or name that the file has, or null if the user declined. */
export function deliver(saved: Saved, name: string): string | null {
  if (saved === null) return null;
  if ('path' in saved) return saved.path;
  Object.assign(document.createElement('a'), { href: saved.download, download: name }).click();
  return name;
}

/** Saves something that the page has made. */
export async function saveBlob(blob: Blob, name: string): Promise<string | null> {
  if (desktop) {
    return deliver(
      await call('save', { name, bytes: new Uint8Array(await blob.arrayBuffer()) }),
      name,
    );
  }
  const download = URL.createObjectURL(blob);
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, download);
  return deliver({ download }, name);
}
