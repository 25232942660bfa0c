/** JSON with the keys of every object in order, so that equal values have equal texts. */
export function canonical(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  let text = '';
  for (const key of Object.keys(value).sort()) {
    const each = (value as Record<string, unknown>)[key];
    if (each !== undefined) text += `,${JSON.stringify(key)}:${canonical(each)}`;
  }
  return `{${text.slice(1)}}`;
}

/** Whether `JSON.stringify`, which is quicker, writes some parsed JSON as `canonical` does. */
export function hasKeysInOrder(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every(hasKeysInOrder);
  const fields = value as Record<string, unknown>;
  return Object.keys(fields).every(
    (key, index, keys) => (index === 0 || keys[index - 1] < key) && hasKeysInOrder(fields[key]),
  );
}

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** A short name for a value, the same for equal values: the 64-bit FNV-1a hash of its characters. */
export function fingerprint(value: unknown): string {
  let hash = FNV_OFFSET;
  for (const character of canonical(value))
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * FNV_PRIME);
  return hash.toString(16);
}
