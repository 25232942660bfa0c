// A line of play as a strip of pictures, with each move drawn between the two that it joins.
import { fingerprint } from '../../core/canonical';
import { badInput, tooLarge } from '../../core/errors';
import { formatCount, pluralise } from '../../core/text';
import { withCallouts, type NodeNote } from '../../document/callouts';
import {
  joinSentences,
  mostThatFit,
  rulesOf,
  type Figure,
  type Reduction,
  type Room,
} from '../../document/figure';
import type { Look } from '../../document/look';
import { figureParts } from '../../document/pieces';
import type { Graphic } from '../../figure/shapes';
import { PICTURE_SCALES } from '../drawing/content';
import { positionKey } from '../drawing/drawing';
import type { NotedPosition } from '../drawing/painter';
import type { Overview, PlayedStep } from '../results';
import { stripRows } from './strip-rows';

const MAX_STRIP_MOVES = 500;

/** At its natural size, a strip wraps at this width. */
const NATURAL_WIDTH = 1200;

/** Smaller pictures cannot bring more pages than this down to one. */
const MAX_SQUEEZED_PAGES = 3;

/** A line, and what to call it. */
export interface StripSource {
  /** It follows the game's name in the title. */
  name: string;
  /** From the line's beginning, as far as `stripRange` says. */
  steps: PlayedStep[];
  /** How many moves the whole line has, and how many were played before it. */
  moves: number;
  before?: number;
  subject: Overview;
  noted?: readonly NotedPosition[];
}

/** The indices of the first and the last position that are drawn. Moves are numbered on from those `before`. */
export function stripRange(
  moves: number,
  { firstMove, lastMove }: Look,
  before = 0,
): [first: number, last: number] {
  const missing = [firstMove, lastMove].find(
    (move) => move !== null && (move <= before || move > before + moves),
  );
  const held =
    before > 0
      ? `This part of the line has moves ${before + 1} to ${before + moves}`
      : `This line has ${pluralise(moves, 'move')}`;
  if (missing) throw badInput(`There is no move ${missing}. ${held}.`);
  if (firstMove !== null && lastMove !== null && lastMove < firstMove)
    throw badInput(`The last move, ${lastMove}, comes before the first, ${firstMove}.`);
  const first = firstMove === null ? 0 : firstMove - before - 1;
  const last = lastMove === null ? moves : lastMove - before;
  if (last - first > MAX_STRIP_MOVES)
    throw tooLarge(
      `That is ${formatCount(last - first)} moves, and a strip holds up to ${MAX_STRIP_MOVES}. Choose an earlier last move.`,
    );
  return [first, last];
}

/** Each note stands at the first step that has its position. */
function notesAlong(
  steps: PlayedStep[],
  skipped: number,
  noted: readonly NotedPosition[],
): NodeNote[] {
  const nameOf = (moves: number): string => (moves === 0 ? 'the start' : `move ${moves}`);
  return steps.flatMap(({ solved }, index) =>
    noted
      .filter(({ position, side }) => {
        const isOn = (step: PlayedStep): boolean =>
          step.solved.position === position && (side ?? step.solved.side) === step.solved.side;
        return position === solved.position && steps.findIndex(isOn) === index;
      })
      .map(({ text = '' }) => ({ node: String(index), name: nameOf(skipped + index), text })),
  );
}

/** Says so if the strip ends where it has been before. Its first move has the number `from`. */
function describeLoop(steps: PlayedStep[], from: number): string | false {
  const last = steps.length - 1;
  const met = steps.findIndex(
    ({ solved }) => positionKey(solved) === positionKey(steps[last].solved),
  );
  return (
    met < last && `Move ${from + last - 1} brings back the position before move ${from + met}.`
  );
}

/** The least that can be left out of a strip of the moves `from` to `to`, and the most of them that fit as they are. */
function reductionsOf(
  source: StripSource,
  look: Look,
  from: number,
  to: number,
  fits: (figure: Figure) => boolean,
): Reduction[] {
  const fitsWith = (change: Partial<Look>): boolean =>
    fits(stripFigure(source, { ...look, ...change }));
  const omissions: Reduction[] = [
    { what: 'without the notes', change: { notes: false } },
    { what: 'without who wins', change: { outcomes: false } },
    { what: 'without the notes and who wins', change: { notes: false, outcomes: false } },
  ];
  const omission = omissions.find(({ change }) => fitsWith(change));
  const lastMove =
    from - 1 + mostThatFit(to - from, (moves) => fitsWith({ lastMove: from - 1 + moves }));
  const shorter = { what: `as far as move ${lastMove}`, change: { lastMove } };
  return [...(omission ? [omission] : []), ...(fitsWith(shorter.change) ? [shorter] : [])];
}

export function stripFigure(source: StripSource, look: Look): Figure {
  const { name, moves, before = 0, subject, noted = [] } = source;
  const [first, last] = stripRange(moves, look, before);
  const steps = source.steps.slice(first, last + 1);
  const from = before + first + 1;
  const to = before + last;
  const range = from === to ? `, move ${to}` : `, moves ${from} to ${to}`;
  function layOut(room: Room | null): Graphic[] {
    const partsAt = (reduction: number): Graphic[] =>
      figureParts(
        stripRows(steps, before + first, subject, look, room?.width ?? NATURAL_WIDTH, reduction),
        room,
      );
    // Pictures shrink only if that keeps the strip on one page.
    const usual = partsAt(1);
    if (usual.length === 1 || usual.length > MAX_SQUEEZED_PAGES) return usual;
    return (
      PICTURE_SCALES.slice(1)
        .map(partsAt)
        .find(({ length }) => length === 1) ?? usual
    );
  }
  const isReordered =
    look.notation !== null && look.positions !== 'text' && steps[0].picture.kind === 'hands';
  const isMarked =
    look.positions !== 'text' && steps.slice(1).some(({ move }) => move?.gesture?.length);
  const figure: Figure = {
    title: `${subject.title}: ${name}${last - first < moves || before > 0 ? range : ''}`,
    caption: joinSentences(
      rulesOf(subject),
      isMarked && 'Each picture marks the move that led to it.',
      isReordered && 'A position’s text puts the player to move first.',
      describeLoop(steps, from),
      look.outcomes && 'Each outcome supposes best play from there on.',
    ),
    legend: [],
    // Words that are typed for one line do not suit another.
    root: fingerprint(steps.map(({ named }) => named)),
    reductions: (fits) => reductionsOf(source, look, from, to, fits),
    layOut,
  };
  return withCallouts(figure, look.notes ? notesAlong(steps, before + first, noted) : []);
}
