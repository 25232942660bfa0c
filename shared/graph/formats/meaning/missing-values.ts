// Names that stand for no position at all.
import { quote } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { pluralise } from '../../../core/text';
import {
  DROPPED,
  isEnd,
  placeIn,
  positionsWhere,
  redraft,
  targetsOf,
  type GraphDraft,
} from '../draft';
import { MISSING_VALUE } from '../fields';

/** What people write for “no move”. A position may well be called so too. */
const NO_MOVE = /^([-–—−]{1,3}|none|null|nil)$/i;
/** What a spreadsheet writes where a formula has failed. */
const FORMULA_ERROR = /^#(NAME\?|[A-Z/0]+!)$/;

function mayBeMissing(label: string): boolean {
  return MISSING_VALUE.test(label) || NO_MOVE.test(label) || FORMULA_ERROR.test(label);
}

function hasEnding({ fields }: GraphDraft, position: number): boolean {
  return fields.some(
    ({ role, entries }) => role === 'ending' && entries.some((each) => each.position === position),
  );
}

/** A move with a name leads somewhere, as the last cut in Hackenbush leads to “none”. */
function isReachedByNamedMoves({ moves, moveLabels }: GraphDraft, position: number): boolean {
  if (!moveLabels) return false;
  const isNamed = (name: string): boolean => name !== '' && !mayBeMissing(name);
  return moves.values.every((to, move) => to !== position || isNamed(moveLabels[move]));
}

function askIfMissing(draft: GraphDraft, position: number, answers: Answers): boolean {
  const label = quote(draft.labels[position]);
  const sources = (): number[] =>
    positionsWhere(draft, (_, from) => targetsOf(draft, from).includes(position));
  const moves = (): string =>
    pluralise(sources().length + targetsOf(draft, position).length, 'move');
  const reading = answers.choose(
    `${placeIn(draft.name, draft.lines[position])}: ${label} is often written where there is no move. Is it a position here?`,
    [
      {
        name: 'no-move',
        label: 'It stands for no move',
        preview: () => ({ words: `${label} is left out, and so is ${moves()} with it.` }),
      },
      {
        name: 'position',
        label: 'It is a position',
        preview: () => ({ words: `${label} is a position like any other, with ${moves()}.` }),
      },
    ],
    'position',
  );
  return reading === 'no-move';
}

function isMissing(draft: GraphDraft, position: number, answers: Answers): boolean {
  const label = draft.labels[position];
  const finding = `${placeIn(draft.name, draft.lines[position])}: ${quote(label)}`;
  if (FORMULA_ERROR.test(label)) {
    const cure = 'Mend the formula, and save the list again.';
    answers.refuseUnlessStored('formula', `${finding} is a spreadsheet’s error. ${cure}`);
    return false;
  }
  const isBareEnd = isEnd(draft, position) && !hasEnding(draft, position);
  if (NO_MOVE.test(label)) {
    if (!isEnd(draft, position) || isReachedByNamedMoves(draft, position)) return false;
    return askIfMissing(draft, position, answers);
  }
  if (!isBareEnd) return askIfMissing(draft, position, answers);
  return !answers.keepsStored(
    'missing value',
    () => `${finding} is a position, and today it would stand for no move.`,
  );
}

export function withoutMissingValues(draft: GraphDraft, answers: Answers): GraphDraft {
  const missing = positionsWhere(
    draft,
    (label, position) =>
      mayBeMissing(label) && !draft.literal.has(position) && isMissing(draft, position, answers),
  );
  return redraft(draft, new Map(missing.map((position) => [position, DROPPED])));
}
