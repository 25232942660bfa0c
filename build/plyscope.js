#!/usr/bin/env node
import { requireBundled } from './bundle.js';
import { isStale } from './stale.js';

if (isStale()) {
  const { installAndBuild } = await import('./setup.js');
  installAndBuild();
}
requireBundled('./cli.cjs');
