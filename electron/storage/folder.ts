import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileError, writeAtomically } from './files';

/** Where Plyscope keeps what it remembers between runs. */
export function profileFolder(): string {
  const { PLYSCOPE_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (PLYSCOPE_HOME) return path.resolve(PLYSCOPE_HOME);
  const home = os.homedir();
  if (process.platform === 'darwin')
    return path.join(home, 'Library', 'Application Support', 'Plyscope');
  const configured = process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME;
  return path.join(configured || path.join(home, '.config'), 'Plyscope');
}

export function profilePath(name: string): string {
  return path.join(profileFolder(), name);
}

/** Gives the file's path. */
export function writeInProfile(name: string, content: string | Uint8Array): string {
  const file = profilePath(name);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
  } catch (error) {
    throw fileError(error, 'create', path.dirname(file));
  }
  writeAtomically(file, content);
  return file;
}
