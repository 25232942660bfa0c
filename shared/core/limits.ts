import { formatBytes } from './text';

export const LIMITS = {
  sumMoves: 2000,
  keptSums: 200,
  strategyPage: 20,
  /** The most positions of a line that the window asks for at once. */
  linePage: 5000,
  /** The most positions in the line that a note keeps. */
  noteLine: 500,
  sight: 99,
  horizon: 200,
  /** More picked traps would not leave a figure plain at first sight. */
  pickedTraps: 8,
  markedTraps: 999,
  revealed: 16,
  noteLength: 100_000,
  conditionLength: 1000,
  keptConditions: 200,
  /** The largest game that gets a cheat sheet. */
  sheetPositions: 20_000,
  sheetMoves: 400_000,
  /** How long a sheet is searched for, unless more is asked for. */
  sheetSeconds: 30,
  /** The most that an exported page holds. */
  pagePositions: 50_000,
  pageMoves: 1_000_000,
  searchSeconds: 86_400,
  sweepValues: 200,
  sweepGames: 2000,

  graphBytes: 256 * 2 ** 20,
  treeBytes: 16 * 2 ** 20,
  fileBytes: 24 * 2 ** 20,
};

/** `holder` is what the limit is for, such as “a study”. */
export function describeOversize(name: string, holder: string, bytes: number): string {
  return `${name} is too large: ${holder} holds up to ${formatBytes(bytes)}.`;
}

/** The longest expression that is read, and so the longest value that is written. */
export const LONGEST_EXPRESSION = 100_000;
