// The flags that choose the line of a strip, and the notes that stand on a figure.
import { InvalidArgumentError, Option } from 'commander';
import { badInput, quote } from '../../shared/core/errors';
import { formatList } from '../../shared/core/text';
import type { Figure } from '../../shared/document/figure';
import type { PathwayKind } from '../../shared/graph/analysis/pathways';
import { solvedAt } from '../../shared/graph/drawing/solved-position';
import type { NotedPosition } from '../../shared/graph/drawing/painter';
import { positionOf } from '../../shared/graph/analysis/subgame';
import { relocate } from '../../shared/graph/service/relocation';
import type { OpenGame } from '../../shared/graph/service/open';
import type { StripLine } from '../../shared/graph/service/strips';
import { OWN_LINE_NAMES } from '../../shared/graph/words/pathways';
import type { SavedWork } from './saved-work';
import { wholeNumber } from './whole-number';

const PATHWAYS = new Map<string, PathwayKind>([
  ['best-play', 'bestPlay'],
  ['shortest', 'shortest'],
  ['longest', 'longest'],
  ['longest-forced-win', 'longestForcedWin'],
]);

interface TypedNote {
  position: string;
  text: string;
}

export interface StripFlags {
  line?: string;
  lineTo?: string;
  move?: string[];
  firstMove?: number;
  lastMove?: number;
  outcomes?: boolean;
  notes?: boolean;
  note?: TypedNote[];
}

function withNote(typed: string, earlier: TypedNote[] = []): TypedNote[] {
  const [position, ...text] = typed.split('=');
  if (text.join('').trim() === '') throw new InvalidArgumentError('It takes POSITION=TEXT.');
  return [...earlier, { position, text: text.join('=') }];
}

export function stripOptions(): Option[] {
  return [
    new Option(
      '--line <name>',
      'the line of a strip: a pathway, or one in a study; best-play by default',
    ).choices([...PATHWAYS.keys(), ...Object.keys(OWN_LINE_NAMES)]),
    new Option('--line-to <position>', 'a strip of the way to this position'),
    new Option('--move <move>', 'a strip of your own moves; give it once for each').argParser(
      (move: string, earlier: string[] | undefined) => [...(earlier ?? []), move],
    ),
    new Option('--first-move <N>', 'the first move that a strip draws').argParser(
      wholeNumber(1, Infinity, 3),
    ),
    new Option('--last-move <N>', 'the last move that a strip draws').argParser(
      wholeNumber(1, Infinity, 5),
    ),
    new Option('--outcomes', 'say who wins under each picture of a strip'),
    new Option('--notes', 'draw a study’s notes as callouts'),
    new Option('--note <position=text>', 'a callout of your own; give it once for each').argParser(
      withNote,
    ),
  ];
}

export function checkStripFlags({ line, lineTo, move }: StripFlags): void {
  const given = Object.entries({ '--line': line, '--line-to': lineTo, '--move': move })
    .filter(([, value]) => value !== undefined)
    .map(([flag]) => flag);
  if (given.length > 1) throw badInput(`${formatList(given, 'and')} each choose a line. Give one.`);
}

/** `to` is the position of `--line-to`, written so as to have one meaning. */
export function stripLineOf(
  { line = 'best-play', move }: StripFlags,
  to: string | undefined,
  work: SavedWork,
): StripLine {
  if (move) return { kind: 'moves', moves: move };
  if (to !== undefined)
    return { kind: 'way', to, kept: work.pageNotes.flatMap((note) => note.line ?? []) };
  const pathway = PATHWAYS.get(line);
  if (pathway) return { kind: 'pathway', name: pathway };
  const which = line === 'played' ? 'played' : 'walked';
  const saved = work.lines[which];
  if (!saved)
    throw badInput(
      `--line ${line} needs a study that has one, with its rules and its start unchanged.`,
    );
  return { kind: 'saved', name: OWN_LINE_NAMES[which], line: saved };
}

/** `positions` are those of the typed notes, each written so as to have one meaning. */
export function notedOf(
  { solution }: OpenGame,
  flags: StripFlags,
  positions: string[],
  work: SavedWork,
): NotedPosition[] {
  if (flags.notes && work.noted.length === 0)
    throw badInput(
      '--notes needs a study with notes under these rules. Write one here with --note POSITION=TEXT.',
    );
  const typed = (flags.note ?? []).map(({ text }, index) => ({
    position: solvedAt(solution, positionOf(solution, positions[index])).position,
    side: solution.game.parse(positions[index]).mover,
    text,
  }));
  // With symmetry, another position may stand for the one that was noted.
  const saved = (flags.notes ? work.noted : []).map((note) => ({
    ...note,
    position: relocate(solution, [{ position: note.position }])[0].position,
  }));
  return [...saved, ...typed];
}

/** A note that was asked for is not passed over in silence. */
export function checkNotesDrawn(
  { notes, note = [] }: StripFlags,
  { notes: drawn = [] }: Figure,
): void {
  const missing = note.find(({ text }) => !drawn.includes(text.trim()));
  if (missing)
    throw badInput(
      `This figure does not have ${quote(missing.position)}, so its note has no place.`,
    );
  if (notes && drawn.length === 0)
    throw badInput('This figure has none of the positions that the study has notes on.');
}
