// Makes a game of what a file says. Wherever that has two meanings, the user is asked which.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { checkPositionCount, type MoveGraph } from '../../model/move-graph';
import { placeIn, type GraphDraft } from '../draft';
import { isForeign, withSidesAsTurns, type DraftField, type Role } from '../fields';
import { withEndings } from './endings';
import { withoutMissingValues } from './missing-values';
import { withNumbersMerged } from './numbers';
import { offerToLeaveOut } from './offers';
import { chooseStart, leftOutWarnings } from './start';
import { withTwinsSettled } from './twins';

const WHY_FOREIGN: Partial<Record<Role, string>> = {
  turn: 'says who moves, but in a graph of positions two players take turns',
  chance: 'gives chances, but in a graph of positions nothing is left to chance',
  score: 'gives scores, but a graph of positions ends only in a win, a loss or a draw',
};

function refuseForeign({ name }: GraphDraft, field: DraftField, answers: Answers): void {
  const [{ line, text }] = field.entries;
  const offer = offerToLeaveOut(
    field,
    'Two players take turns, and the file’s moves are all that counts.',
  );
  answers.choose(
    `${placeIn(name, line)}: ${field.title}, which holds ${quote(text)}, ${WHY_FOREIGN[field.role] ?? ''}. To keep it, write the game as a tree with payoffs. Or should it be left out?`,
    [offer],
    offer.name,
  );
}

/** With `hasChosenStart`, the caller will set the start, so the file need not show one. */
export function gameOfDraft(
  written: GraphDraft,
  answers: Answers,
  hasChosenStart: boolean,
): MoveGraph {
  for (const field of written.fields.map(withSidesAsTurns))
    if (isForeign(field) && field.entries.length > 0) refuseForeign(written, field, answers);

  const numbered = withNumbersMerged(written, answers);
  checkPositionCount(numbered.keys.length, `That is in ${written.name}.`);
  const named = withTwinsSettled(withoutMissingValues(numbered, answers), answers);
  let start: number | undefined;
  const findStart = (): number => (start ??= chooseStart(named, answers));
  if (!hasChosenStart) findStart();
  const { draft, endings } = withEndings(named, findStart, answers);

  const { name, keys, labels, moves, moveLabels } = draft;
  // Whoever chooses a start means to leave out what it does not reach.
  const leftOut = hasChosenStart ? [] : leftOutWarnings(draft, findStart());
  return {
    title: name,
    start: start ?? 0,
    json: false,
    keys,
    labels,
    moves,
    moveLabels,
    endings,
    pictures: null,
    warnings: [...answers.warnings, ...leftOut],
  };
}
