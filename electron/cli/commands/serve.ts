import type { Command } from 'commander';
import { checkedStudy } from '../game-file';
import { serveUntilStopped } from '../launch';
import { wholeNumber } from '../whole-number';

export function define(command: Command): void {
  command
    .argument('[file]', 'a study, rules, a graph or a tree to open')
    .option('--port <N>', 'the port; any free one by default', wholeNumber(0, 65535, 8080))
    .action(async (file: string | undefined, { port = 0 }: { port?: number }) => {
      await serveUntilStopped(port, file && checkedStudy(file));
    });
}
