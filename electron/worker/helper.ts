import { parentPort, workerData } from 'node:worker_threads';
import { noProgress } from '../../shared/core/progress';
import { findGame } from '../../shared/games';
import type { HelperData } from './crew';
import { doNextChunk, join, type SharedPass } from './shared-pass';

// The script of a thread that helps with a large solve. It builds the same game, and takes chunks of each pass.

const { choice, thread } = workerData as HelperData;
const game = findGame(choice.game)
  .ruleSet(choice.rules, choice.preset)
  .build(choice.from, noProgress);

parentPort?.on('message', (shared: SharedPass) => {
  const hands = join(shared, game, thread);
  while (doNextChunk(shared, hands));
});
parentPort?.postMessage('ready');
