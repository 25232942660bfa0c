import type { Command } from 'commander';
import { takingJson } from '../json-flag';
import { takingGame } from '../rules';
import { printSearch, takingSearch } from '../search';

export function define(command: Command): void {
  takingSearch(takingJson(takingGame(command))).action(printSearch);
}
