import type { Command } from 'commander';
import { queryJson } from '../json';
import { takingJson } from '../json-flag';
import { conditionOf, matchesFor, queryReport } from '../questions';
import { takingGame, withGame, type GameFlags } from '../rules';
import { wholeNumber } from '../whole-number';

export function define(command: Command): void {
  takingJson(takingGame(command))
    .requiredOption('--where <condition>', 'such as "draw and safe = 1"')
    .option('--limit <N>', 'how many to list; 0 is all', wholeNumber(0, Infinity, 20), 20)
    .action((game: string, flags: GameFlags & { where: string; limit: number }) => {
      const condition = conditionOf(flags.where, false);
      return withGame(game, flags, (open) => {
        const matches = matchesFor(open, condition, flags.limit || Infinity);
        return flags.json ? queryJson(matches) : queryReport(open, matches);
      });
    });
}
