import path from 'node:path';
import { compileModule } from 'svelte/compiler';
import { defineConfig } from 'vitest/config';

const svelteSource = (file) =>
  path.resolve(import.meta.dirname, '../node_modules/svelte/src', file);

/** In Node, Svelte would compile the window's state for a server, where nothing reacts. This compiles it as for the page. */
const runes = {
  name: 'runes',
  enforce: 'post',
  transform(code, filename) {
    if (filename.endsWith('.svelte.ts'))
      return compileModule(code, { filename, generate: 'client' }).js;
  },
};

export default defineConfig({
  plugins: [runes],
  resolve: {
    alias: [
      { find: /^svelte$/, replacement: svelteSource('index-client.js') },
      { find: 'svelte/reactivity', replacement: svelteSource('reactivity/index-client.js') },
    ],
  },
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    setupFiles: ['support/seed.ts'],
    // These only end a test that is stuck, so they leave room for a slow and busy machine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    isolate: false,
    maxWorkers: '100%',
  },
  cacheDir: '../node_modules/.vite',
});
