import { z } from 'zod';
import { boardGameSchema, type BoardGameData } from '../board/schema';
import { canonical } from '../core/canonical';
import { LIMITS } from '../core/limits';
import {
  longTextSchema,
  rulesSchema,
  storedGameSchema,
  textSchema,
  type StoredGame,
  readSchema,
} from '../core/schemas';
import { OWN_BOARD } from '../board/own';
import { isOwn, withRead } from '../graph/model/move-graph';
import { boardDataOf, boardTextOf, gameOfBoard, withTitle } from './own-board';

// The user's own trees, rules, graphs and board games. A study holds any number, so none displaces another.

export const MAX_NAME_LENGTH = 1000;

const named = z.object({ id: z.int().min(1), name: z.string().max(MAX_NAME_LENGTH) });

/** How rules or a graph were last solved. */
const lastSolved = {
  misere: z.boolean().optional(),
  /** The answers to the questions about its file. */
  read: readSchema.optional(),
  /** The start that was chosen with “Solve from”. */
  from: textSchema.optional(),
};

const ownTreeSchema = named.extend({
  kind: z.literal('tree'),
  efg: z.string().max(LIMITS.treeBytes),
  /** Set where it keeps the meaning that an older study gave it. */
  read: readSchema.optional(),
});

const ownRulesSchema = named.extend({
  kind: z.literal('rules'),
  ...lastSolved,
  /** The other options that it was last solved with, where they were not the usual. */
  settings: rulesSchema.optional(),
  /** As the editor holds it, whether or not it runs. */
  source: longTextSchema,
  /** The last text that ran, which is what the notes on this game are filed under. */
  ran: longTextSchema.nullable().default(null),
});

/** A graph's file can be large, so the page knows it only by its file's name and its SHA-256 digest. */
const ownGraphSchema = named.extend({
  kind: z.literal('graph'),
  ...lastSolved,
  file: longTextSchema,
  digest: longTextSchema,
});

const ownBoardSchema = named.extend({
  kind: z.literal('board'),
  /** As the builder holds it, whether or not it makes sense. Its title is the work's name. */
  data: boardGameSchema,
  /** The last data that was solved, which is what the notes on this game are filed under. */
  ran: boardGameSchema.nullable().default(null),
  /** Its symmetry and its limit on moves, where they are not the usual. */
  settings: rulesSchema.optional(),
  from: lastSolved.from,
  /** The game of the library that it began as a copy of. */
  origin: storedGameSchema.optional(),
});

export const ownWorkSchema = z.discriminatedUnion('kind', [
  ownTreeSchema,
  ownRulesSchema,
  ownGraphSchema,
  ownBoardSchema,
]);
export type OwnWork = z.infer<typeof ownWorkSchema>;
export type OwnTree = z.infer<typeof ownTreeSchema>;
export type OwnRules = z.infer<typeof ownRulesSchema>;
export type OwnGraph = z.infer<typeof ownGraphSchema>;
export type OwnBoard = z.infer<typeof ownBoardSchema>;
/** The work that is solved under Games. */
export type OwnGame = OwnRules | OwnGraph | OwnBoard;

/** A piece of work before it has been given its id. */
export type NewWork =
  Omit<OwnTree, 'id'> | Omit<OwnRules, 'id'> | Omit<OwnGraph, 'id'> | Omit<OwnBoard, 'id'>;

/** The wanted name or, if another piece of work has it, that name with a number. */
export function freeName(wanted: string, others: readonly OwnWork[]): string {
  const taken = new Set(others.map(({ name }) => name));
  const stem = wanted.trim().slice(0, 200) || 'Untitled';
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** The text of a game's rules, if it is one that the user wrote. */
export function sourceOf(game: StoredGame | undefined): string | null {
  if (game?.game !== 'script') return null;
  return 'source' in game.rules ? String(game.rules.source) : '';
}

/** The title that rules export. It is read from their text, since they may not run. */
export function titleInRules(source: string): string {
  return /\btitle\s*=\s*(["'`])(.{1,200}?)\1/.exec(source)?.[2] ?? 'Your rules';
}

/** Whether a game is the user's work, and not the library's. */
export function isUsersGame(game: { game: string }): boolean {
  return isOwn(game) || game.game === OWN_BOARD;
}

/** A board game as the builder holds it, under its name. */
export function draftOf({ data, name }: OwnBoard): BoardGameData {
  return withTitle(data, name);
}

export function newBoardWork(data: BoardGameData, name: string): Omit<OwnBoard, 'id'> {
  return { kind: 'board', name, data: { ...data, title: undefined }, ran: null };
}

/** The game that some work defines. Rules and board games stand as they last ran, and the form as it was last set. */
export function gameOfWork(work: OwnGame): StoredGame {
  if (work.kind === 'board')
    return { ...gameOfBoard(work.ran ?? draftOf(work), work.settings), from: work.from };
  const { from, read, misere = false } = work;
  const game: StoredGame =
    work.kind === 'rules'
      ? {
          game: 'script',
          rules: { ...work.settings, source: work.ran ?? work.source, misere },
          from,
        }
      : { game: 'graph', rules: { name: work.file, digest: work.digest, misere }, from };
  return withRead(game, read);
}

/** The work that a game comes from, if it is among these. */
export function workOfGame(game: StoredGame, works: readonly OwnWork[]): OwnGame | undefined {
  const board = boardTextOf(game);
  if (board !== null)
    return works
      .filter((work) => work.kind === 'board')
      .find(({ ran }) => canonical(ran) === board);
  if (game.game === 'graph')
    return works
      .filter((work) => work.kind === 'graph')
      .find(({ digest }) => digest === game.rules.digest);
  const source = sourceOf(game);
  if (source === null) return undefined;
  const allRules = works.filter((work) => work.kind === 'rules');
  return (
    allRules.find(({ ran }) => ran === source) ?? allRules.find((work) => work.source === source)
  );
}

/** A game of the user's as new work. Null for a built-in game. */
export function newWorkOfGame(game: StoredGame): NewWork | null {
  const board = boardDataOf(game);
  if (board) return { ...newBoardWork(board, board.title ?? 'Your board game'), ran: board };
  const source = sourceOf(game);
  if (source !== null) return { kind: 'rules', name: titleInRules(source), source, ran: source };
  if (game.game !== 'graph') return null;
  const file = String(game.rules.name);
  return { kind: 'graph', name: file, file, digest: String(game.rules.digest) };
}
