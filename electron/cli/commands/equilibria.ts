import type { Command } from 'commander';
import { printEquilibria } from '../equilibria';
import { takingJson } from '../json-flag';
import { takingGame } from '../rules';

export function define(command: Command): void {
  takingJson(takingGame(command)).action(printEquilibria);
}
