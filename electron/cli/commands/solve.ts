import type { Command } from 'commander';
import { takingJson } from '../json-flag';
import { takingGame, withGame, type GameFlags } from '../rules';
import { solveJson, solveReport } from '../solve-reports';

export function define(command: Command): void {
  takingJson(takingGame(command)).action((game: string, flags: GameFlags) =>
    withGame(game, flags, flags.json ? solveJson : solveReport, { verdictOnly: true }),
  );
}
