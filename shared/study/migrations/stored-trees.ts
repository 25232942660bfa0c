// Formats 1 and 2 matched a set's actions by their order, and took every decimal probability as typed.
import { unlessRefused } from '../../core/errors';
import { noProgress } from '../../core/progress';
import { Answers, AS_STORED } from '../../core/reading';
import { readEfg } from '../../strategic/formats/efg';
import { inEach, inFields, inSubjects, isFields, type Fields } from './fields';

/** Text that is no tree, or a matrix, has no other meaning to keep. */
function readsOtherwiseToday(efg: string): boolean {
  const answers = new Answers(AS_STORED);
  unlessRefused(() => readEfg(efg, '', noProgress, answers));
  return answers.warnings.length > 0;
}

function markedTree(tree: unknown): unknown {
  if (!isFields(tree) || typeof tree.efg !== 'string') return tree;
  return readsOtherwiseToday(tree.efg) ? { ...tree, read: AS_STORED } : tree;
}

/** The study, in which each tree that would now be read otherwise keeps the meaning that it had. */
export function withStoredTrees(study: Fields): Fields {
  const mark = inFields({ own: inEach(markedTree), sets: inSubjects({ tree: markedTree }) });
  return mark(study) as Fields;
}
