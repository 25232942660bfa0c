import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/**
 * Detectors that go by the frequency of letters misread short files, so the choice is among three.
 * UTF-16 begins with its mark, which holds 0xff, or with a Latin letter, which holds 0.
 */
function encodingOf(bytes: Uint8Array): 'utf-16' | 'utf-8' | 'windows-1252' {
  if (bytes.subarray(0, 2).some((byte) => byte === 0xff || byte === 0)) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** A text file as editors save it. The library finds the byte order, and drops any mark. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return iconv.decode(buffer, encodingOf(bytes));
}
