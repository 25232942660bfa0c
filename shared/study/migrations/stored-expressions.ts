// Formats 1 and 2 gave one meaning to notation that is now asked about, such as 3+-1. Each stored
// expression is rewritten so as to have only that meaning, and the change is noted for the user.
import { LONGEST_EXPRESSION } from '../../core/limits';
import { withStoredMeaning } from '../../values/model/notation/doubt';
import { inEach, inFields, inSubjects, isFields, type Change, type Fields } from './fields';

/** An arrow after a denominator was a power. A position of the user's own is matched to pass over it. */
const ARROW_AS_POWER = /own\d*\s*\([^()]*\)|(\/\s*\d+)↑(?=\d)/gi;
/** A starred sum was written with a gap in a value such as `3*5`, and is looked up by its text. */
const GAP_BEFORE_NIMBER =
  /(?<=^|[+-] |\()(-?[1-9]\d*(?:\/\d+)?) (\*(?:[2-9]|[1-9]\d+))(?=$| [+-]|\))/g;

function inText(change: (text: string) => string): Change {
  return (stored) =>
    typeof stored === 'string' && stored.length <= LONGEST_EXPRESSION ? change(stored) : stored;
}

function meaningKept(was: string): string {
  const withCarets = was.replace(ARROW_AS_POWER, (match, stroke: string | undefined) =>
    stroke === undefined ? match : `${stroke}^`,
  );
  const now = withStoredMeaning(withCarets);
  // One that has no room to grow stays as it was, and is asked about.
  return now.length <= LONGEST_EXPRESSION ? now : was;
}

export function withStoredExpressions(study: Fields): Fields {
  const rewritten = new Map<string, string>();
  function rewrite(was: string): string {
    const now = meaningKept(was);
    if (now !== was) rewritten.set(was, now);
    return now;
  }

  const expression = inText(rewrite);
  const starred = inText((was) => rewrite(was.replace(GAP_BEFORE_NIMBER, '$1$2')));
  const rulesOfSum = inFields({ parts: expression });
  const game: Change = (stored) =>
    isFields(stored) && stored.game === 'sum' ? inFields({ rules: rulesOfSum })(stored) : stored;
  const view: Change = (stored) =>
    isFields(stored) && (stored.compareGame ?? study.game) === 'sum'
      ? inFields({ compareWith: rulesOfSum })(stored)
      : stored;
  const everywhere = inFields({
    view,
    notes: inEach(game),
    sums: inFields({
      line: inEach(expression),
      equivalence: inEach(expression),
      kept: inEach(starred),
    }),
    trees: inFields({ source: game }),
    sets: inSubjects({ game, sum: expression, tree: game }),
  });

  const changed = everywhere(game(study)) as Fields;
  const { sums = {} } = changed;
  if (rewritten.size === 0 || !isFields(sums)) return changed;
  const noted = Array.from(rewritten, ([was, now]) => ({ was, now }));
  return { ...changed, sums: { ...sums, rewritten: noted } };
}
