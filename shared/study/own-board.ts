import { boardGameSchema, MAX_TITLE, type BoardGameData } from '../board/schema';
import { canonical } from '../core/canonical';
import type { StoredGame } from '../core/schemas';
import { OWN_BOARD } from '../board/own';
import { readJson } from './json';

// A user's board game as a stored game, whose option `data` holds it as JSON.

/** The data of a game as text, if it is a board game that the user built. */
export function boardTextOf(game: StoredGame | undefined): string | null {
  return game?.game === OWN_BOARD && 'data' in game.rules ? String(game.rules.data) : null;
}

/** Null also where a study's text has been damaged. */
export function boardDataOf(game: StoredGame): BoardGameData | null {
  const text = boardTextOf(game);
  return text === null ? null : (boardGameSchema.safeParse(readJson(text).json).data ?? null);
}

export function withTitle(data: BoardGameData, title: string): BoardGameData {
  return { ...data, title: title.slice(0, MAX_TITLE).trim() };
}

export function gameOfBoard(data: BoardGameData, settings: StoredGame['rules'] = {}): StoredGame {
  return { game: OWN_BOARD, rules: { ...settings, data: canonical(data) } };
}
