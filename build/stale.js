// Every command in a checkout begins by asking whether the build is out of date, so this loads little.
import { createRequire } from 'node:module';

// Importing a built-in module reads every one of its exports, some of which load further modules.
const require = createRequire(import.meta.url);
const fs = /** @type {typeof import('node:fs')} */ (require('node:fs'));
const url = /** @type {typeof import('node:url')} */ (require('node:url'));

export const ROOT = url.fileURLToPath(new URL('..', import.meta.url));
export const BUILD_STAMP = 'dist/.built';

const SOURCE_FOLDERS = ['shared', 'electron', 'renderer', 'build'];
const SOURCE_FILES = ['package.json', 'package-lock.json'];

/**
 * When a file last changed; 0 if it is not there.
 * @param {string} relative
 */
export function changedAt(relative) {
  return fs.statSync(ROOT + relative, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * Whether any file in a folder, however deep, has changed since a time.
 * @param {string} folder
 * @param {number} time
 * @returns {boolean}
 */
function hasChanged(folder, time) {
  return fs.readdirSync(ROOT + folder, { withFileTypes: true }).some((entry) => {
    const relative = `${folder}/${entry.name}`;
    return entry.isDirectory() ? hasChanged(relative, time) : changedAt(relative) > time;
  });
}

/** Whether the sources are newer than the last build. An installed package has no sources. */
export function isStale() {
  if (!fs.existsSync(`${ROOT}shared`)) return false;
  const built = changedAt(BUILD_STAMP);
  return (
    SOURCE_FILES.some((file) => changedAt(file) > built) ||
    SOURCE_FOLDERS.some((folder) => hasChanged(folder, built))
  );
}
