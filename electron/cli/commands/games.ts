import type { Command } from 'commander';
import { GAMES, TREES } from '../../../shared/games';
import { print } from '../progress';
import { gamesReport, optionsReport } from '../reports';
import type { GameFlags } from '../rules';

export function define(command: Command): void {
  command
    .argument('[file]', 'your own rules, to list their options instead')
    .option('--json', 'print JSON')
    .action(async (file: string | undefined, flags: GameFlags) => {
      if (file !== undefined) {
        const { optionsInFile } = await import('../game-file');
        const options = await optionsInFile(file);
        print(flags.json ? { options } : optionsReport(options));
        return;
      }
      const games = [...GAMES, ...TREES].map(({ listing }) => listing);
      print(flags.json ? { games } : gamesReport());
    });
}
