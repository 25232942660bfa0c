// How the game ends at each position with no move. Where the file does not say, the mover has lost.
import { quote } from '../../../core/errors';
import type { Outcome } from '../../../core/players';
import type { Answers } from '../../../core/reading';
import { isOutcome } from '../../model/move-graph';
import { isEnd, placeIn, positionsWhere, redraft, targetsOf, type GraphDraft } from '../draft';
import { isForeign, mentionsResult, newField, type DraftField } from '../fields';
import { endingsIn, outcomeIn, type Ending } from './results';

/** The entries of a field that is for the player to move. */
function statedEndings(
  draft: GraphDraft,
  { entries, title }: DraftField,
  answers: Answers,
): Ending[] {
  return entries.flatMap((entry) => {
    const { text, line, position } = entry;
    const outcome = outcomeIn(text);
    if (outcome && isOutcome(text.toLowerCase())) return { ...entry, outcome };
    const finding = `${placeIn(draft.name, line)}: ${title} says ${quote(text)}`;
    const describe = (): string => `${finding}, which is not read. Today it would be.`;
    if (outcome) return answers.keepsStored('other word', describe) ? [] : { ...entry, outcome };
    // Beside a move, GraphML's `outcome` may be anything that another program has worked out.
    if (draft.isList || isEnd(draft, position))
      answers.refuseUnlessStored('unknown ending', `${finding}. Write win, loss or draw.`);
    return [];
  });
}

/** An end may be called by how it ends, as “WIN” is. */
function namesOfEnds(draft: GraphDraft, known: ReadonlyMap<number, Ending>): DraftField {
  const ends = positionsWhere(
    draft,
    (label, position) => isEnd(draft, position) && !known.has(position) && mentionsResult(label),
  );
  const entries = ends.map((position) => ({
    position,
    source: position,
    text: draft.labels[position],
    line: draft.lines[position],
  }));
  return { ...newField('the name of an end', 'names', 'other'), entries };
}

function addEndings(
  draft: GraphDraft,
  known: Map<number, Ending>,
  endings: Ending[],
  answers: Answers,
): void {
  for (const ending of endings) {
    const { position, outcome, line } = ending;
    const earlier = known.get(position);
    if (earlier && earlier.outcome !== outcome) {
      answers.refuseUnlessStored(
        'two endings',
        `${placeIn(draft.name, earlier.line, line)}: ${quote(draft.labels[position])} is given two endings, ${quote(earlier.text)} and ${quote(ending.text)}. Keep one, or give the two ends different names.`,
      );
    }
    // In an older study, the last win or draw counts.
    if (!earlier || outcome !== 'loss') known.set(position, ending);
  }
}

/** Whether an ending beside moves is just what those moves lead to, as in a solved game. */
function followsFromMoves(
  draft: GraphDraft,
  known: Map<number, Ending>,
  position: number,
): boolean {
  const outcomeAt = (each: number): Outcome | undefined =>
    known.get(each)?.outcome ?? (isEnd(draft, each) ? 'loss' : undefined);
  const after = Array.from(targetsOf(draft, position), outcomeAt);
  if (after.includes('loss')) return outcomeAt(position) === 'win';
  if (after.includes(undefined)) return false;
  return outcomeAt(position) === (after.includes('draw') ? 'draw' : 'loss');
}

/** The positions with moves at which the game is over all the same. */
function stoppedEarly(
  draft: GraphDraft,
  known: Map<number, Ending>,
  answers: Answers,
): Set<number> {
  const withMoves = [...known.values()].filter(({ position }) => !isEnd(draft, position));
  const example = withMoves.find(({ position }) => !followsFromMoves(draft, known, position));
  if (!example) return new Set();
  const label = quote(draft.labels[example.position]);
  const next = quote(draft.labels[targetsOf(draft, example.position)[0]]);
  const reading = answers.choose(
    `${placeIn(draft.name, example.line)}: ${label} has the ending ${quote(example.text)}, but also a move. Is the game over there?`,
    [
      {
        name: 'game-over',
        label: 'The game is over there',
        preview: () => ({ words: `The move from ${label} to ${next} is never made.` }),
      },
      {
        name: 'play-on',
        label: 'Play goes on',
        preview: () => ({ words: `${label} leads to ${next}, and its ending is left out.` }),
      },
    ],
    'play-on',
  );
  return new Set(reading === 'game-over' ? withMoves.map(({ position }) => position) : []);
}

/** The endings that are not losses, and the draft without any moves that they rule out. */
export function withEndings(
  written: GraphDraft,
  findStart: () => number,
  answers: Answers,
): { draft: GraphDraft; endings: Map<number, Outcome> } {
  const known = new Map<number, Ending>();
  const add = (endings: Ending[]): void => addEndings(written, known, endings, answers);
  const fields = written.fields.filter((field) => !isForeign(field));
  for (const field of fields)
    if (field.role === 'ending') add(statedEndings(written, field, answers));

  // Whatever else is said of an end that has its ending is only a remark.
  const stated = new Set(known.keys());
  for (const field of fields.filter(({ role }) => role !== 'ending')) {
    const entries = field.entries.filter(({ position }) => !stated.has(position));
    add(endingsIn(written, { ...field, entries }, findStart, answers));
  }
  add(endingsIn(written, namesOfEnds(written, known), findStart, answers));

  const draft = redraft(written, new Map(), stoppedEarly(written, known, answers));
  const endings = new Map<number, Outcome>();
  for (const { position, outcome } of known.values())
    if (outcome !== 'loss' && isEnd(draft, position)) endings.set(position, outcome);
  return { draft, endings };
}
