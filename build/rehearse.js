// Runs one command for the build, and keeps the code that V8 has compiled for it.
import { keepCompiledCode, requireBundled } from './bundle.js';

process.on('exit', keepCompiledCode);
requireBundled('./cli.cjs');
