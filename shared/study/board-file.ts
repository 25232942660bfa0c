import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser';
import { readData } from '../board/data';
import { RulesFault, type DataPath } from '../board/fault';
import { compileRules } from '../board/rules';
import type { BoardGameData } from '../board/schema';
import { badInput, quote } from '../core/errors';
import { readJson } from './json';
import { withTitle } from './own-board';

// A board game's data in a file of its own.

/** Whether a JSON text is meant as a board game, and not as a study. */
function isBoardGame(json: unknown): json is object {
  if (typeof json !== 'object' || json === null || 'format' in json) return false;
  return 'board' in json || ('moves' in json && Array.isArray(json.moves));
}

/** The line of a part of the data or, if that is missing, of what should hold it. */
function lineOf(source: string, path: DataPath): number {
  const tree = parseTree(source);
  for (let length = path.length; tree && length >= 0; length--) {
    const node = findNodeAtLocation(tree, path.slice(0, length));
    if (node) return source.slice(0, node.offset).split('\n').length;
  }
  return 1;
}

/** JSON keeps only the last value of a key, and would drop the others unseen. */
function refuseRepeatedKeys(source: string, name: string): void {
  const open: Set<string>[] = [];
  visit(source, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const seen = open[open.length - 1];
      if (seen.has(key))
        throw badInput(`${name}, line ${line + 1}: ${quote(key)} is given twice. Keep one.`);
      seen.add(key);
    },
  });
}

/** A file that has a board game's form. The builder opens it even if it makes no sense. */
export interface BoardFile {
  /** With the file's name as its title, if it has none. */
  board: BoardGameData;
  /** What makes no sense in it, with the line. */
  fault: string | null;
}

/** Null if the text is not a board game. Throws if it is one of the wrong form. */
export function parseBoardFile(source: string, name: string): BoardFile | null {
  const { json } = readJson(source);
  if (!isBoardGame(json)) return null;
  refuseRepeatedKeys(source, name);
  let board: BoardGameData | undefined;
  try {
    const data = readData(json);
    board = data.title ? data : withTitle(data, name.replace(/\.json$/i, ''));
    compileRules(board);
    return { board, fault: null };
  } catch (error) {
    if (!(error instanceof RulesFault)) throw error;
    const fault = `${name}, line ${lineOf(source, error.path)}. ${error.message}`;
    if (!board) throw badInput(fault);
    return { board, fault };
  }
}

/** The title comes first, and each move and each end has a line to itself. */
export function formatBoardFile({ title, ...rest }: BoardGameData): string {
  const entries = Object.entries({ title, ...rest }).filter(([, value]) => value !== undefined);
  const lines = entries.map(([key, value]) => {
    if (!Array.isArray(value) || value.length === 0) return `  "${key}": ${JSON.stringify(value)}`;
    const items = value.map((item) => `    ${JSON.stringify(item)}`);
    return `  "${key}": [\n${items.join(',\n')}\n  ]`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}
