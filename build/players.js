// A player is the script of an exported page. Each folder of renderer/players that has a main.ts is one.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { completeNotices } from './notices.js';

/** @param {string} root */
export function playerNames(root) {
  const folder = path.join(root, 'renderer/players');
  return fs.readdirSync(folder).filter((name) => fs.existsSync(path.join(folder, name, 'main.ts')));
}

/**
 * Gathers what Vite has built into one file, a `Player`, which the window and the command line both read.
 * @param {string} root
 * @param {string} name
 */
export function packPlayer(root, name) {
  const folder = path.join(root, 'dist/renderer/players', name);
  /** @param {string} file */
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8');
  completeNotices(root, path.join(folder, 'licences.md'));
  const own = fs.readFileSync(path.join(root, 'LICENSE'), 'utf8');
  // Either of these would upset the HTML parser. They stand only in strings and patterns, where \x3C is the same letter.
  const script = read('player.js').replace(/<(?=!--|\/script)/gi, '\\x3C');
  const player = {
    script,
    digest: `sha256-${createHash('sha256').update(script).digest('base64')}`,
    style: read('player.css'),
    notices: `# Plyscope\n\n${own}\n${read('licences.md')}`,
  };
  fs.writeFileSync(`${folder}.json`, JSON.stringify(player));
  fs.rmSync(folder, { recursive: true });
}
