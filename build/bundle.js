// Loads the command line's bundle. Compiling it would take longer than solving a small game, so the
// build leaves V8's compiled code beside each file. Node 20 has no such cache of its own.
import { createRequire } from 'node:module';

// Importing a built-in module reads every one of its exports, some of which load further modules.
const require = createRequire(import.meta.url);
const fs = /** @type {typeof import('node:fs')} */ (require('node:fs'));
const path = /** @type {typeof import('node:path')} */ (require('node:path'));
const vm = /** @type {typeof import('node:vm')} */ (require('node:vm'));

const FOLDER = path.join(import.meta.dirname, '../dist/node');

/** @typedef {{ exports: unknown }} Module */
/** @typedef {(exports: unknown, require: unknown, module: Module, file: string, folder: string) => void} Body */

/**
 * The files that have been loaded, by their paths.
 * @type {Map<string, { module: Module, script: import('node:vm').Script }>}
 */
const loaded = new Map();

/**
 * V8 checks that the code was compiled by the same version with the same flags, and otherwise compiles afresh.
 * @param {string} file
 */
function compile(file) {
  const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(file, 'utf8')}\n})`;
  const cache = `${file}.cache`;
  const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  return new vm.Script(source, { filename: file, cachedData });
}

/**
 * Stands for `require` in the bundle, whose files are all in one folder.
 * @param {string} name
 * @returns {unknown}
 */
export function requireBundled(name) {
  if (!name.startsWith('./')) return require(name);
  const file = path.join(FOLDER, name);
  const known = loaded.get(file);
  if (known) return known.module.exports;
  const module = { exports: {} };
  const script = compile(file);
  loaded.set(file, { module, script });
  const body = /** @type {Body} */ (script.runInThisContext());
  body.call(module.exports, module.exports, requireBundled, module, file, FOLDER);
  return module.exports;
}

/** Keeps the code of every function that has run so far, with what was kept before. */
export function keepCompiledCode() {
  for (const [file, { script }] of loaded)
    fs.writeFileSync(`${file}.cache`, script.createCachedData());
}
