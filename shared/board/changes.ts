import type { Change, DataPath } from './fault';
import { boardGameSchema, type BoardGameData } from './schema';

function withValue(holder: unknown, path: DataPath, value: unknown): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const inner = withValue(Reflect.get(Object(holder), key), rest, value);
  const kept = inner === undefined ? [] : [inner];
  if (Array.isArray(holder)) return holder.toSpliced(Number(key), 1, ...kept);
  const entries = Object.entries({ ...Object(holder), [key]: inner } as Record<string, unknown>);
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** A copy of a game's data with some changes made, in order. They must keep the schema's form. */
export function withChanges(data: BoardGameData, changes: readonly Change[]): BoardGameData {
  let changed: unknown = data;
  for (const { path, value } of changes) changed = withValue(changed, path, value);
  return boardGameSchema.parse(changed);
}
