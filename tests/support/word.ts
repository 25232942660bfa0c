import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { isMissing, readPdf, withoutPoppler } from './printing';

export const withoutWriter = withoutPoppler || isMissing('libreoffice', 'soffice', '--version');

/** A Word file's parts by their names, the XML of its text, and its pictures of one kind. */
export function readDocx(file) {
  const parts = unzipSync(fs.readFileSync(file));
  const text = (name) => strFromU8(parts[name]);
  const pictures = (ending) =>
    Object.keys(parts)
      .filter((name) => name.startsWith('word/media/') && name.endsWith(ending))
      .map((name) => Buffer.from(parts[name]));
  return { text, body: text('word/document.xml'), pictures };
}

/** Has LibreOffice open some Word files of one folder, and gives the pages of each. */
export function openInWriter(...files) {
  const folder = path.dirname(files[0]);
  // With a profile of its own, it does not hand the files to a LibreOffice that is running.
  const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, 'profile'))}`;
  const args = [profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, ...files];
  const { status, stderr } = spawnSync('soffice', args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return files.map((file) => readPdf(file.replace(/docx$/, 'pdf')));
}
