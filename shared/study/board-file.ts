import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser';
import { RulesFault, type DataPath } from '../board/fault';
import { compileRules } from '../board/rules';
import { MAX_TITLE } from '../board/schema';
import { badInput, quote } from '../core/errors';
import { readJson } from './file';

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

/**
 * The checked data as one line of JSON, with the file's name as its title if it has none. Null if
 * the text is not a board game.
 */
export function parseBoardFile(source: string, name: string): string | null {
  const { json } = readJson(source);
  if (!isBoardGame(json)) return null;
  refuseRepeatedKeys(source, name);
  try {
    compileRules(json);
  } catch (error) {
    if (!(error instanceof RulesFault)) throw error;
    throw badInput(`${name}, line ${lineOf(source, error.path)}. ${error.message}`);
  }
  return JSON.stringify({ title: name.replace(/\.json$/i, '').slice(0, MAX_TITLE), ...json });
}
