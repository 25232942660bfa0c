import { badInput } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { numberedName, type Output, type WriteOptions } from '../../shared/document/writers';
import { isSameFile } from '../storage/files';
import { isFile } from './files';
import { readFont } from './fonts';
import { writeUnlessStopped } from './write';

export function writeOptions(title: string, dpi: number, progress: Progress): WriteOptions {
  return {
    title,
    dpi,
    readFont,
    async renderPng(graphic, zoom) {
      const { renderWithResvg } = await import('./png');
      return renderWithResvg(graphic, zoom);
    },
    turnPage(index, count) {
      progress('Writing pages', index, count);
      return Promise.resolve();
    },
  };
}

export function checkNotInput(game: string, output: string): void {
  if (isFile(game) && isSameFile(game, output))
    throw badInput(`${output} is the file that the game is read from. Give --output another name.`);
}

/** Saves one file under its name, or several under numbered names. All replace the old ones, or none does. */
export async function saveOutput(files: Output, game: string, output: string): Promise<void> {
  const names = files.map((_, index) => numberedName(output, index, files.length));
  for (const name of names) checkNotInput(game, name);
  await writeUnlessStopped(files.map((content, index) => ({ file: names[index], content })));
  if (names.length > 1)
    console.log(`Wrote ${names.length} files, ${names[0]} to ${names[names.length - 1]}.`);
}
