import type { Command } from 'commander';
import { takingJson } from '../json-flag';
import { takingGame, type GameFlags } from '../rules';
import { treeJson } from '../tree-json';
import { treeReport, withTree } from '../trees';

export function define(command: Command): void {
  takingJson(takingGame(command)).action((game: string, flags: GameFlags) =>
    withTree(game, flags, flags.json ? treeJson : treeReport),
  );
}
