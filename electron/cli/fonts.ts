import fs from 'node:fs/promises';
import path from 'node:path';
import type { FontName } from '../../shared/figure/font';
import { PAGE_FOLDER } from '../locations';

export function readFont(name: FontName): Promise<Uint8Array> {
  return fs.readFile(path.join(PAGE_FOLDER, 'fonts', `${name}.ttf`));
}
