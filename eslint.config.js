import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports run one way: each part of the source lists what it may not use. */
function forbid(files, ...names) {
  const regex = `(^|/)(${names.join('|')})(/|$)`;
  const patterns = [{ regex, message: 'See the import order in docs/architecture.md.' }];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const OUTSIDE = ['electron', 'renderer', 'node:.*'];
const ABOVE_VIEW = ['lessons', 'handlers', 'protocol', 'results', ...OUTSIDE];

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,svelte}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['tests/**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // ESLint cannot see the types of a component's props or generics. svelte-check covers them.
    files: ['**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { parserOptions: { projectService: false } },
  },
  forbid(['shared/model/**'], 'games', 'analysis', 'view', 'formats', ...ABOVE_VIEW),
  forbid(['shared/games/**'], 'analysis', 'view', 'formats', ...ABOVE_VIEW),
  forbid(['shared/analysis/**'], 'games', 'view', 'formats', ...ABOVE_VIEW),
  forbid(['shared/view/**', 'shared/formats/**'], 'games', ...ABOVE_VIEW),
  forbid(['shared/handlers/**', 'shared/*.ts'], ...OUTSIDE),
  forbid(['shared/lessons/**'], 'games', 'analysis', 'handlers', ...OUTSIDE),
  forbid(['electron/**'], 'renderer'),
  forbid(['renderer/**'], 'games', 'analysis', 'handlers', 'electron', 'node:.*'),
);
