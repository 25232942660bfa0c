// ESLint rules that keep imports running one way. The usual plugins pass over imports of types,
// and a circle of those tangles the code as much as any other.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { BARRED, LAYERS, STRAYS } from './layers.js';
import { ROOT } from './stale.js';

/**
 * The source file that an import names, from the project's folder. Undefined for a library.
 * @param {string} importer
 * @param {string} specifier
 */
function resolveImport(importer, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const stem = path.posix.join(path.posix.dirname(importer), specifier);
  const candidates = [`${stem}.ts`, `${stem}/index.ts`, stem];
  return candidates.find(
    (file) => /\.(ts|svelte)$/.test(file) && fs.existsSync(path.join(ROOT, file)),
  );
}

/** @type {Map<string, string[]>} */
const knownImports = new Map();

/** @param {string} file */
function importsOf(file) {
  let imports = knownImports.get(file);
  if (!imports) {
    const { importedFiles } = ts.preProcessFile(fs.readFileSync(path.join(ROOT, file), 'utf8'));
    imports = importedFiles.flatMap(({ fileName }) => resolveImport(file, fileName) ?? []);
    knownImports.set(file, imports);
  }
  return imports;
}

/**
 * The shortest chain of imports from one file to another, if there is one.
 * @param {string} from
 * @param {string} to
 */
function chainOfImports(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(file)) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

/** @param {string} file */
function layerOf(file) {
  const stray = STRAYS.find(({ files }) => files.test(file));
  if (stray) return stray.layer;
  const holding = LAYERS.filter((folder) => file.startsWith(`${folder}/`));
  return holding.sort((a, b) => b.length - a.length).at(0);
}

/** @typedef {(importer: string, imported: string, typesOnly: boolean) => string | undefined} Check */

/** @type {Check} */
function checkLayers(importer, imported, typesOnly) {
  const own = layerOf(importer);
  const other = layerOf(imported);
  if (!own || !other) return 'One of these two files is in no layer. See build/layers.js.';
  if (LAYERS.indexOf(other) > LAYERS.indexOf(own))
    return `${own} may not import from ${other}, which comes after it in build/layers.js.`;
  const bar = BARRED.find(({ from, to }) => from.test(importer) && to.test(imported));
  return bar?.typesAllowed && typesOnly ? undefined : bar?.because;
}

/** @type {Check} */
function checkCircles(importer, imported) {
  const wayBack = chainOfImports(imported, importer);
  return wayBack && `This import closes a circle: ${[importer, ...wayBack].join(' → ')}.`;
}

/**
 * @param {Check} check Gives what is wrong with one import, if anything is.
 * @returns {import('eslint').Rule.RuleModule}
 */
function importRule(check) {
  return {
    create(context) {
      const importer = path.relative(ROOT, context.filename).replaceAll(path.sep, '/');
      /** @param {import('eslint').Rule.Node & { source?: import('estree').Node | null }} node */
      function visit(node) {
        if (node.source?.type !== 'Literal') return;
        const imported = resolveImport(importer, String(node.source.value));
        const typesOnly = 'importKind' in node && node.importKind === 'type';
        const message = imported && check(importer, imported, typesOnly);
        if (message) context.report({ node, message });
      }
      return {
        ImportDeclaration: visit,
        ImportExpression: visit,
        ExportAllDeclaration: visit,
        ExportNamedDeclaration: visit,
      };
    },
  };
}

export default {
  rules: { layers: importRule(checkLayers), 'no-circle': importRule(checkCircles) },
};
