// Formats 1 and 2 matched a set's actions by their order, and took every decimal probability as typed.
import { z } from 'zod';
import { PlyscopeError } from '../../core/errors';
import { noProgress } from '../../core/progress';
import { Answers, AS_STORED } from '../../core/reading';
import { readEfg } from '../../strategic/formats/efg';

/** Text that is no tree, or a matrix, has no other meaning to keep. */
function readsOtherwiseToday(efg: string): boolean {
  const answers = new Answers(AS_STORED);
  try {
    readEfg(efg, '', noProgress, answers);
  } catch (error) {
    if (!(error instanceof PlyscopeError)) throw error;
  }
  return answers.warnings.length > 0;
}

/** Changes what fits the schema. Anything else passes, for the current format to judge. */
function where(schema: z.ZodType): z.ZodType {
  return z.union([schema, z.unknown()]);
}

const storedTree = where(
  z
    .looseObject({ efg: z.string() })
    .transform((tree) => (readsOtherwiseToday(tree.efg) ? { ...tree, read: AS_STORED } : tree)),
);

const subject = where(z.looseObject({ tree: storedTree }));
const question = z.looseObject({ subjects: z.array(subject) });
const exerciseSet = where(z.looseObject({ questions: z.array(question) }));

const treeHolders = z.looseObject({
  own: where(z.array(storedTree)).optional(),
  sets: where(z.array(exerciseSet)).optional(),
});

/** The study, in which each tree that would now be read otherwise keeps the meaning that it had. */
export function withStoredTrees(study: object): Record<string, unknown> {
  return treeHolders.parse(study);
}
