import type { Command } from 'commander';
import { trapsJson } from '../json';
import { takingJson } from '../json-flag';
import { conditionOf } from '../questions';
import { trapsReport } from '../reports';
import { takingGame, withGame, type GameFlags } from '../rules';
import { wholeNumber } from '../whole-number';

export function define(command: Command): void {
  takingJson(takingGame(command))
    .option('--limit <N>', 'how many; 0 is all', wholeNumber(0, Infinity, 20), 20)
    .option('--where <condition>', 'only the traps that meet a condition')
    .action((game: string, flags: GameFlags & { limit: number; where?: string }) => {
      const limit = flags.limit || Infinity;
      const where = flags.where === undefined ? undefined : conditionOf(flags.where, false);
      return withGame(game, flags, (open) =>
        flags.json ? trapsJson(open, limit, where) : trapsReport(open, limit, where),
      );
    });
}
