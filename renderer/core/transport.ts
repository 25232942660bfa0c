import type { DesktopBridge, Method, Reply } from '../../shared/protocol';
import type { Saved } from '../../shared/study/methods';
import type { Connection } from './connection.svelte';

/** Absent in a browser. */
export const desktop = (globalThis as { plyscope?: DesktopBridge }).plyscope;

async function post(method: Method, params: unknown): Promise<Reply> {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  const noServer = (message: string): Reply => ({ error: { code: 'no-server', message } });
  const body = new Blob([JSON.stringify({ method, params })]);
  try {
    const response = await fetch('/call', {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body,
      // These are also sent as the page goes away, which browsers allow for small bodies.
      keepalive:
        method === 'close' || method === 'leave' || (method === 'keep' && body.size < 30_000),
    });
    if (response.ok) return (await response.json()) as Reply;
    if (response.status !== 403)
      return { error: { code: 'internal', message: await response.text() } };
    return noServer(
      'This address is incomplete or out of date. Open the one that Plyscope printed.',
    );
  } catch {
    return noServer(
      'Plyscope’s server is not answering. Start it again, and open the new address.',
    );
  }
}

/** Carries a call to the host: over the desktop's bridge, or to the server. */
export async function send(method: Method, params: unknown): Promise<Reply> {
  return desktop ? (JSON.parse(await desktop.call(method, params)) as Reply) : post(method, params);
}

/** Finishes a save. Gives the path or name that the file has, or null if the user declined. */
export function deliver(saved: Saved, name: string): string | null {
  if (saved === null) return null;
  if ('path' in saved) return saved.path;
  const link = document.createElement('a');
  link.href = saved.download;
  link.download = name;
  link.click();
  return name;
}

/** Begins to save something that the page has made. `deliver` finishes that. */
export async function handOver(host: Connection, blob: Blob, name: string): Promise<Saved> {
  if (desktop) return host.call('save', { name, bytes: new Uint8Array(await blob.arrayBuffer()) });
  const download = URL.createObjectURL(blob);
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, download);
  return { download };
}

export async function saveBlob(host: Connection, blob: Blob, name: string): Promise<string | null> {
  return deliver(await handOver(host, blob, name), name);
}
