import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import imports from './build/import-rules.js';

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
  {
    files: ['{shared,electron,renderer}/**/*.{ts,svelte}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
          message: 'Declare one thing in a statement.',
        },
        {
          selector: 'AssignmentExpression[left.type="ArrayPattern"][right.type="ArrayExpression"]',
          message: 'Assign one thing in a statement.',
        },
        {
          selector: 'ObjectExpression > SpreadElement > ObjectExpression',
          message: 'Write one literal: a spread hides a misspelt field from the checker.',
        },
      ],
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
  {
    files: ['{shared,electron,renderer}/**/*.{ts,svelte}'],
    plugins: { imports },
    rules: { 'imports/layers': 'error', 'imports/no-circle': 'error' },
  },
  {
    files: ['{shared,renderer}/**/*.{ts,svelte}'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['node:*', 'electron'] }] },
  },
);
