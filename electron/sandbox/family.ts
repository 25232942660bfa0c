import { canonical } from '../../shared/core/canonical';
import { badInput, tooLarge } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { formatCount } from '../../shared/core/text';
import { MAX_TERMS } from '../../shared/document/blocks';
import { MAX_FAMILY_SIDE, memberOf, type Family } from '../../shared/graph/model/family';
import type { Members } from '../../shared/graph/model/move-graph';
import { withRules, type Script } from './beginning';
import type { TableRequest } from './guest-families';
import type { Sandbox } from './sandbox';
import { MAX_SECONDS, RulesRun } from './script';

/** Null if the values cannot be had in order of size. */
function tabulate(sandbox: Sandbox, request: TableRequest, progress: Progress): number[] | null {
  const began = performance.now();
  const total = request.size ** request.axes.length;
  for (;;) {
    const reply = sandbox.ask('tabulate', request) as number | number[] | null;
    if (typeof reply !== 'number') return reply;
    progress('Finding Grundy values', reply, total);
    if (performance.now() - began > MAX_SECONDS * 1000)
      throw tooLarge(
        `The rules have run for ${MAX_SECONDS} seconds, which is the limit. They had valued ${formatCount(reply)} positions. Ask for fewer.`,
      );
  }
}

function keysUpTo(family: Family, last: number): string[] {
  const numbers = Array.from({ length: last + 1 }, (_, number) => number);
  const lists =
    family.axes.length === 1
      ? numbers.map((a) => [a])
      : numbers.flatMap((a) => numbers.map((b) => [a, b]));
  return lists.map((list) => canonical(memberOf(family, list)));
}

/** Runs rules from every position whose numbers are `last` or less. */
export function runFamily(
  script: Script,
  misere: boolean,
  last: number,
  progress: Progress,
): Promise<Members> {
  return withRules(script, (sandbox, beginning) => {
    const { family } = beginning;
    if (beginning.partizan)
      throw badInput(
        'Only rules in which both players have the same moves are solved as a family.',
      );
    if (beginning.hasAnotherMove)
      throw badInput('Rules in which a move may give another are not solved as a family.');
    if (!family)
      throw badInput('These rules are no family: their start is not one or two whole numbers.');
    const most = family.axes.length === 1 ? MAX_TERMS : MAX_FAMILY_SIDE;
    if (last > most) throw tooLarge(`This family is solved up to ${formatCount(most)}.`);
    if (beginning.splits && misere)
      throw badInput(
        'In misère play a position cannot be valued heap by heap, so only the start’s own graph is solved.',
      );

    const isNormalPlay = !misere && !beginning.hasEnding;
    const values = isNormalPlay ? tabulate(sandbox, { ...family, size: last + 1 }, progress) : null;
    if (values) return { family, values };
    return {
      family,
      graph: new RulesRun(sandbox, script, beginning).from(keysUpTo(family, last), progress),
    };
  });
}
