import type { Command } from 'commander';
import { badInput } from '../../../shared/core/errors';
import { Answers } from '../../../shared/core/reading';
import { valuesService } from '../../../shared/values/service';
import { settledExpression } from '../../../shared/values/service/sums';
import { availableBytes } from '../../worker/memory';
import { gameOf, loadOwn } from '../files';
import { printWatched } from '../progress';
import { readOption, refuseUnusedAnswers } from '../readings';
import type { GameFlags } from '../rules';
import { refuseIdleOwn } from '../typed-game';
import { valueJson, valueReport } from '../value-reports';

export function define(command: Command): void {
  command
    .argument('<expression...>', 'the game; quote it, so that the shell leaves it alone')
    .option('--json', 'print JSON')
    .option('--own <file>', 'the rules or the graph that own(…) stands for')
    .addOption(readOption())
    // An expression may begin with a minus.
    .allowUnknownOption()
    .action((words: string[], flags: GameFlags & { own?: string }) => {
      const flag = words.find((word) => /^--[a-z-]+(=|$)/i.test(word));
      if (flag !== undefined) throw badInput(`unknown option '${flag}'`);
      const answers = new Answers(flags.read);
      const expression = settledExpression(words.join(' '), answers);
      return printWatched(async (progress) => {
        if (flags.own !== undefined) refuseIdleOwn(expression);
        const own =
          flags.own === undefined
            ? undefined
            : await gameOf({ game: flags.own, rules: {} }, progress, answers);
        refuseUnusedAnswers(answers.unused, 'the expression');
        const open = await valuesService.open(
          { expression, games: { own } },
          {
            availableBytes: availableBytes(),
            progress,
            load: (choice) => loadOwn(choice, progress),
          },
        );
        return flags.json ? valueJson(open, expression) : valueReport(open, expression);
      });
    });
}
