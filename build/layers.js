// The order of the source's folders. docs/architecture.md explains it, and build/import-rules.js holds it.

/**
 * A file may import from its own layer and from those before it. It belongs to the layer that
 * names the longest beginning of its path.
 */
export const LAYERS = [
  'shared/core',
  'shared/conditions',
  'shared/search',
  'shared/exercise',
  'shared/values/algebra',
  'shared/figure',
  'shared/document',
  'shared/values/model',
  'shared/graph/model',
  'shared/graph/solver',
  'shared/graph/analysis',
  'shared/strategic/model',
  'shared/strategic/analysis',
  'shared/board',
  'shared/games',
  'shared/values',
  'shared/graph',
  'shared/strategic',
  'shared/values/service',
  'shared/graph/service',
  'shared/strategic/service',
  'shared/study',
  'shared/protocol',
  'shared/lessons',
  'electron/storage',
  'electron/sandbox',
  'electron/worker',
  'electron',
  'electron/server',
  'electron/desktop',
  'electron/cli',
  'renderer/core',
  'renderer/ui',
  'renderer/canvas',
  'renderer/workspaces/graph/state',
  'renderer/workspaces/values/state',
  'renderer/workspaces/strategic/state',
  'renderer/study',
  'renderer/workspaces',
  'renderer/learn',
  'renderer/players',
  'renderer/shell',
  'renderer',
];

/** Files that belong to another layer than their folder's. A view keeps its state beside its components. */
export const STRAYS = [
  {
    files: /^renderer\/workspaces\/graph\/views\/.*\.svelte\.ts$/,
    layer: 'renderer/workspaces/graph/state',
  },
];

/** Imports that the order would allow, but that are forbidden all the same. */
export const BARRED = [
  { from: /^renderer/, to: /^electron/, because: 'The page reaches the host only by calls.' },
  {
    from: /^(renderer|shared\/lessons)/,
    to: /^shared\/(games|\w+\/(solver|analysis|service))/,
    typesAllowed: true,
    because: 'The page knows no rules and solves nothing: it asks a service.',
  },
  {
    from: /^shared\/(graph|values|strategic)\/(?!service)/,
    to: /^shared\/games/,
    because: 'Only a service may name a game.',
  },
];
