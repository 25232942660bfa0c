import { joinSentences } from '../../document/figure';

/**
 * A game's `reading` is sentences about positions and then one about the notation of moves, whose
 * last clause may explain one sign: "²3 is a 2 hitting a 3, and → is a transfer."
 */
export function readingFor(reading: string, actions: readonly string[], hasTexts = true): string {
  const sentences = reading.split(/(?<=\.) /);
  const last = sentences.length > 1 ? sentences.pop() : undefined;
  if (!hasTexts) sentences.length = 0;
  if (last === undefined || actions.length === 0) return sentences.join(' ');
  const clause = /, and (\D+?)\d* is .*$/.exec(last);
  const isUnused = clause !== null && !actions.some((action) => action.includes(clause[1]));
  return joinSentences(...sentences, isUnused ? `${last.slice(0, clause.index)}.` : last);
}
