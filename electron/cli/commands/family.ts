import type { Command } from 'commander';
import { FAMILY_SECONDS } from '../../../shared/graph/model/family';
import { printFamily } from '../family';
import { takingJson } from '../json-flag';
import { takingGame } from '../rules';
import { wholeNumber } from '../whole-number';

export function define(command: Command): void {
  takingJson(takingGame(command))
    .option('--up-to <N>', 'the largest number', wholeNumber(0, Infinity, 100))
    .option(
      '--seconds <N>',
      `when to stop with what has been found; ${FAMILY_SECONDS.usual} by default, or ${FAMILY_SECONDS.chosen} with --up-to`,
      wholeNumber(1, FAMILY_SECONDS.most, 120),
    )
    .action(printFamily);
}
