import type { Command } from 'commander';

export function takingJson(command: Command): Command {
  return command.option('--json', 'print JSON');
}
