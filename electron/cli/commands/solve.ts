import type { Command } from 'commander';
import { solveJson } from '../json';
import { takingJson } from '../json-flag';
import { solveReport } from '../reports';
import { takingGame, withGame, type GameFlags } from '../rules';

export function define(command: Command): void {
  takingJson(takingGame(command)).action((game: string, flags: GameFlags) =>
    withGame(game, flags, flags.json ? solveJson : solveReport, { verdictOnly: true }),
  );
}
