import type { Command } from 'commander';
import { printFamily } from '../family';
import { takingJson } from '../json-flag';
import { takingGame } from '../rules';
import { wholeNumber } from '../whole-number';

export function define(command: Command): void {
  takingJson(takingGame(command))
    .option('--up-to <N>', 'the largest number', wholeNumber(0, Infinity, 100))
    .action(printFamily);
}
