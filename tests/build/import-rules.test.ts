import path from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import imports from '../../build/import-rules.js';
import { ROOT } from '../support/files';

/** What the rules say of a file of the project, if it held this code. */
function lint(file, code) {
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: ts.parser },
    plugins: { imports },
    rules: { 'imports/layers': 'error', 'imports/no-circle': 'error' },
  };
  return new Linter({ cwd: ROOT })
    .verify(code, config, path.join(ROOT, file))
    .map(({ message }) => message);
}

test.each([
  [
    'shared/core/new.ts',
    "import { solve } from '../graph/solver/solve';",
    'shared/core may not import',
  ],
  [
    'shared/graph/views/new.ts',
    "import { GAMES } from '../../games';",
    'Only a service may name a game',
  ],
  [
    'renderer/ui/new.ts',
    "import { solve } from '../../shared/graph/solver/solve';",
    'The page knows no rules',
  ],
  [
    'renderer/ui/new.ts',
    "import type { Study } from '../study/study.svelte';",
    'renderer/ui may not import',
  ],
  [
    'shared/core/text.ts',
    "import type { ErrorCode } from './errors';",
    'closes a circle: shared/core/text.ts → shared/core/errors.ts → shared/core/text.ts',
  ],
  ['shared/unlisted/new.ts', "export * from '../core/text';", 'in no layer'],
])('%s may not say %s', (file, code, reason) => {
  expect(lint(file, code)).toEqual([expect.stringContaining(reason)]);
});

test('an import from an earlier layer is allowed', () => {
  expect(lint('shared/graph/views/new.ts', "import { solve } from '../solver/solve';")).toEqual([]);
});
