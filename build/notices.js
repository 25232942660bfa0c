// The bundler gathers each library's licence file. This adds what it cannot: the notices of the
// packages that have no such file, and those of the fonts.
import fs from 'node:fs';
import path from 'node:path';

/**
 * For each package with no licence file: whose it is, and which text in build/licences applies.
 * They are from each one's README, sources or repository.
 * @type {Partial<Record<string, [holders: string, licence: string][]>>}
 */
const NOTICES = {
  '@polka/url': [['Copyright (c) Luke Edwards (https://lukeed.com)', 'MIT']],
  sirv: [['Copyright (c) Luke Edwards (https://lukeed.com)', 'MIT']],
  dfa: [['Copyright (c) Devon Govett', 'MIT']],
  brotli: [
    ['Copyright (c) Devon Govett', 'MIT'],
    ['The decoder: Copyright 2013 Google Inc. All Rights Reserved.', 'Apache-2.0'],
  ],
  saxes: [
    [
      'Copyright (c) Contributors\nFrom sax: Copyright (c) Isaac Z. Schlueter and Contributors',
      'ISC',
    ],
    ['String.fromCodePoint: Copyright Mathias Bynens <https://mathiasbynens.be/>', 'MIT'],
  ],
  '@resvg/resvg-wasm': [
    [
      'Copyright (c) 2021-present, yisibl(一丝)\nIt is bundled unchanged. Its source is at https://github.com/yisibl/resvg-js.',
      'MPL-2.0',
    ],
  ],
};

/**
 * @param {string} root
 * @param {string} name
 */
function missingNotice(root, name) {
  const parts = NOTICES[name];
  if (!parts) throw new Error(`${name} has no licence file. Add its notice to build/notices.js.`);
  const texts = parts.map(([holders, licence]) => {
    const text = fs.readFileSync(path.join(root, 'build/licences', `${licence}.txt`), 'utf8');
    return `${holders}\n\n${text}`;
  });
  return texts.join('\n');
}

/**
 * Fills each empty section of a list that the bundler has written.
 * @param {string} root
 * @param {string} list
 */
export function completeNotices(root, list) {
  const sections = fs.readFileSync(list, 'utf8').split(/^(?=## \S+ - \d)/m);
  const completed = sections.map((section) => {
    const name = /^## (\S+) .*\s*$/.exec(section)?.[1];
    return name === undefined ? section : `${section.trim()}\n\n${missingNotice(root, name)}\n`;
  });
  fs.writeFileSync(list, completed.join(''));
}

/**
 * The notices of some font files. A package that only wraps a font keeps the font's licence apart from its own.
 * @param {string[]} files Each lies two folders down in its package.
 */
export function fontNotices(files) {
  const packages = new Set(files.map((file) => path.dirname(path.dirname(file))));
  const sections = Array.from(packages, (folder) => {
    const name = fs.existsSync(path.join(folder, 'LICENSE_FONT')) ? 'LICENSE_FONT' : 'LICENSE';
    return `## ${path.basename(folder)}\n\n${fs.readFileSync(path.join(folder, name), 'utf8')}`;
  });
  return ['# The licences of the fonts\n', ...sections].join('\n');
}
