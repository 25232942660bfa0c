import type { Command } from 'commander';
import { checkJson } from '../json';
import { takingJson } from '../json-flag';
import { checkReport, conditionOf, matchesFor } from '../questions';
import { takingGame, withGame, type GameFlags } from '../rules';

export function define(command: Command): void {
  takingJson(takingGame(command))
    .requiredOption('--claim <condition>', 'such as "loss iff xor(p) = 0"')
    .action((game: string, flags: GameFlags & { claim: string }) => {
      const condition = conditionOf(flags.claim, true);
      return withGame(game, flags, (open) => {
        const matches = matchesFor(open, condition, 1);
        return flags.json ? checkJson(matches) : checkReport(open, matches);
      });
    });
}
