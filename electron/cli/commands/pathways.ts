import type { Command } from 'commander';
import { pathwaysJson } from '../json';
import { takingJson } from '../json-flag';
import { pathwaysReport } from '../reports';
import { takingGame, withGame, type GameFlags } from '../rules';

export function define(command: Command): void {
  takingJson(takingGame(command)).action((game: string, flags: GameFlags) =>
    withGame(game, flags, flags.json ? pathwaysJson : pathwaysReport),
  );
}
