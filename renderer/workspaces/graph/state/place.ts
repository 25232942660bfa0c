import { canonical } from '../../../../shared/core/canonical';
import { LIMITS } from '../../../../shared/core/limits';
import type { SolvedPosition } from '../../../../shared/graph/drawing/drawing';
import type { Overview } from '../../../../shared/graph/results';
import { placeSchema, type SavedLine, type SavedPlace } from '../../../../shared/study/graph-state';
import type { GameRecord } from '../../../core/play.svelte';
import type { Session } from '../../../core/session.svelte';
import type { Match } from './match.svelte';
import { beginsWith, type LinePlace, type Walk } from './walk.svelte';

// A study saves lines as their positions' texts. The worker turns them back into solved positions.

/** A saved place, with its lines read. */
export interface RestoredPlace extends Omit<SavedPlace, 'line' | 'match'> {
  line: LinePlace;
  match: GameRecord<SolvedPosition> | null;
  /** How the moves of those two were played, where that was saved. */
  played: { line: SolvedPosition[]; parts: string[][]; firstText: string }[];
}

export function startingPlace(start: SolvedPosition): RestoredPlace {
  return { ...placeSchema.parse({}), line: { line: [start], cursor: 0 }, match: null, played: [] };
}

/** The user's rules may have come to call their start something else. */
export function isSameStart(a: SolvedPosition, b: SolvedPosition): boolean {
  return beginsWith([a], [b]) || (a.key !== undefined && a.key === b.key && a.side === b.side);
}

async function readLine(
  session: Session,
  { positions, side }: SavedLine,
): Promise<SolvedPosition[]> {
  const line: SolvedPosition[] = [];
  // Each page begins with the last position of the one before, which checks the move between them.
  do {
    const last = line.pop();
    const page = positions.slice(line.length, line.length + LIMITS.linePage);
    const steps = await session.call('review', {
      line: { positions: page, side: last?.side ?? side },
    });
    for (const { solved } of steps) line.push(solved);
  } while (line.length < positions.length);
  return line;
}

/** Throws if a line is not one of this game. */
export async function restorePlace(
  session: Session,
  start: SolvedPosition,
  saved: SavedPlace,
): Promise<RestoredPlace> {
  const place: RestoredPlace = {
    ...saved,
    line: { line: [start], cursor: 0 },
    match: null,
    played: [],
  };
  if (saved.line) {
    const { cursor, source, before, after } = saved.line;
    place.line = { line: await readLine(session, saved.line), cursor, source, before, after };
    place.played.push({
      line: place.line.line,
      parts: saved.line.parts ?? [],
      firstText: saved.line.positions[0],
    });
  }
  if (saved.match) {
    place.match = { positions: await readLine(session, saved.match), cursor: saved.match.cursor };
    place.played.push({
      line: place.match.positions,
      parts: saved.match.parts ?? [],
      firstText: saved.match.positions[0],
    });
  }
  return place;
}

/** The lines of a place, in the words of rules that have been edited since they were walked. */
export async function relocateLines(
  session: Session,
  saved: SavedPlace,
  walked: { line: readonly SolvedPosition[]; match: readonly SolvedPosition[] },
): Promise<SavedPlace> {
  const textsOf = async (line: readonly SolvedPosition[]): Promise<string[]> => {
    const positions = line.map(({ position, side, key }) => ({ position, side, key }));
    const found = await session.call('relocate', { positions });
    return found.map(({ position }) => position);
  };
  return {
    ...saved,
    line: saved.line && { ...saved.line, positions: await textsOf(walked.line) },
    match: saved.match && { ...saved.match, positions: await textsOf(walked.match) },
  };
}

/** Whether two games differ in whether they use symmetry, and in nothing else. */
export function differInSymmetry(a: Overview, b: Overview): boolean {
  const restOf = ({ game, rules, from }: Overview): string =>
    canonical([game, { ...rules, symmetry: false }, from === null]);
  return a.rules.symmetry !== b.rules.symmetry && restOf(a) === restOf(b);
}

/** The line and the game in play, each turned as it was played, once symmetry is ticked or unticked. */
export async function carryLines(
  left: { session: Session; walk: Walk; match: Match },
  session: Session,
): Promise<SavedPlace> {
  const carry = async (walked: SolvedPosition[], cursor: number): Promise<SavedLine> => {
    const played = await left.session.call('asPlayed', { line: left.walk.stepsOf(walked) });
    const line = played.map(({ position }, step) => ({ position, side: walked[step].side }));
    const parts = await session.call('partsAlong', { line });
    return { positions: line.map(({ position }) => position), side: line[0].side, parts, cursor };
  };
  const { line, cursor, before } = left.walk.place;
  const { record } = left.match;
  return {
    ...placeSchema.parse({}),
    line: { ...(await carry(line, cursor)), before },
    match: record ? await carry(record.positions, record.cursor) : undefined,
  };
}

/** A line that is only the start is left out, as it is from a study whose game is still to be solved. */
export function saveLine(walk: Walk, start: SolvedPosition): SavedPlace['line'] {
  const { line, cursor, source, before, after } = walk.place;
  if (line.length === 1 && beginsWith(line, [start]) && source === undefined) return undefined;
  return {
    ...walk.formatted,
    cursor,
    source,
    before: before || undefined,
    after: after || undefined,
  };
}
