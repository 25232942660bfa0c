#!/usr/bin/env node
import { createRequire } from 'node:module';
import { ensureBuilt } from './setup.js';

ensureBuilt();
createRequire(import.meta.url)('../dist/node/cli.cjs');
