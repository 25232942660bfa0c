import path from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'vite';

const root = path.resolve(import.meta.dirname, '..');

/** The notices of the libraries that are bundled go with the bundle. */
const LICENCES = { fileName: 'licences.md' };

/** For Node, a library that PDFKit uses reads a file that lies beside it, which a bundle does not have. */
const SELF_CONTAINED = {
  '#binary-trie': path.join(root, 'node_modules/unicode-properties/binaryTrie.browser.js'),
};

/**
 * A file of the bundle calls another's functions through that one's `exports`. V8 keeps an object with many
 * properties as a hash table, and then inlines none of those calls, which slows a solver's loops by up
 * to a half. Listing the keys of an heir makes V8 give the object a fixed shape again.
 */
const FIX_EXPORTS_SHAPE = 'for (const _ in Object.create(exports)) break;';

// The targets are those of Electron 25, the oldest runtime that the tests are run in.
function forNode(
  input: Record<string, string>,
  license: typeof LICENCES | false = false,
): UserConfig {
  return {
    root,
    publicDir: false,
    resolve: { alias: SELF_CONTAINED },
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: true,
      // Every command and every solver thread begins by reading the bundle.
      minify: true,
      target: 'node18',
      outDir: 'dist/node',
      emptyOutDir: false,
      license,
      rolldownOptions: {
        input,
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'part-[hash].cjs',
          // build/bundle.js gives the bundle a `require`, but no `import`.
          dynamicImportInCjs: false,
          postFooter: ({ isEntry }) => (isEntry ? '' : `;${FIX_EXPORTS_SHAPE}`),
        },
      },
    },
  };
}

/** One script and one style sheet, to be put inside a page that any recent browser may open. */
function forPlayer(name: string): UserConfig {
  return {
    root: path.join(root, 'renderer'),
    publicDir: false,
    plugins: [svelte()],
    build: {
      target: ['chrome111', 'firefox121', 'safari16.4'],
      outDir: `../dist/renderer/players/${name}`,
      emptyOutDir: true,
      license: LICENCES,
      cssCodeSplit: false,
      rolldownOptions: {
        input: path.join(root, 'renderer/players', name, 'main.ts'),
        output: { format: 'iife', entryFileNames: 'player.js', assetFileNames: 'player[extname]' },
        checks: { bundlerTimings: false },
      },
    },
  };
}

const PARTS: Partial<Record<string, UserConfig>> = {
  node: forNode(
    {
      main: 'electron/desktop/main.ts',
      worker: 'electron/worker/worker.ts',
      helper: 'electron/worker/helper.ts',
      'rules-helper': 'electron/sandbox/rules-helper.ts',
      cli: 'electron/cli/main.ts',
    },
    LICENCES,
  ),
  // A sandboxed preload script cannot load other files, so it shares no chunk.
  preload: forNode({ preload: 'electron/desktop/preload.ts' }),
  renderer: {
    root: path.join(root, 'renderer'),
    base: './',
    plugins: [svelte()],
    build: {
      target: 'chrome114',
      outDir: '../dist/renderer',
      emptyOutDir: true,
      license: LICENCES,
      // The largest files are the first screen's own code and the library that writes Word's files.
      chunkSizeWarningLimit: 1400,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        // Each file costs the launch a round trip, so the first screen has only two, which a browser
        // can compile side by side. In one file, the modules also run in the order of their imports.
        output: {
          codeSplitting: {
            groups: [
              { name: 'cytoscape', test: /node_modules[\\/]cytoscape/ },
              { name: 'first-screen', tags: ['$initial'] },
            ],
          },
        },
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  ...(PARTS[mode] ?? forPlayer(mode)),
}));
