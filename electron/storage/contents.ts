import fs from 'node:fs';
import path from 'node:path';
import { badInput, tooLarge } from '../../shared/core/errors';
import { describeOversize, LIMITS, LONGEST_EXPRESSION } from '../../shared/core/limits';
import { formatCount } from '../../shared/core/text';
import { parseBoardFile, type BoardFile } from '../../shared/study/board-file';
import { parseStudy } from '../../shared/study/file';
import type { StudyData } from '../../shared/study/schema';
import { fileError } from './files';
import { describeForeign } from './foreign';
import { opensAsSearchTree } from './search-file';
import { decodeText } from './text';

/** A study is read here. The other kinds are left for whoever solves them. `efg` is a Gambit tree or matrix, and `board` a board game's data. */
export type Contents = { name: string } & (
  { study: StudyData } | { efg: string } | { source: string } | BoardFile | { graph: Uint8Array }
);

const KINDS = {
  efg: { holder: 'a tree’s file', bytes: LIMITS.treeBytes, ending: /\.[en]fg$/i },
  rules: { holder: 'a file of rules', bytes: 2 ** 20, ending: /\.[cm]?js$/i },
  graph: {
    holder: 'a graph’s file',
    bytes: LIMITS.graphBytes,
    ending: /\.(graphml|xml|csv|tsv|tab|edgelist|edges)$/i,
  },
  study: { holder: 'a study', bytes: LIMITS.fileBytes, ending: /\.(plyscope|json)$/i },
};
type Kind = keyof typeof KINDS;

const OPENING_BYTES = 4096;

function kindByName(name: string): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].ending.test(name));
}

function kindOf(bytes: Uint8Array, name: string): Kind {
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES));
  if (/^\s*[EN]FG\s+\d/i.test(opening)) return 'efg';
  // Such a tree is told from a matrix or a list of moves later, when questions can be put.
  if (!/\.(plyscope|[cm]?js)$/i.test(name) && opensAsSearchTree(bytes)) return 'graph';
  const foreign = describeForeign(opening, name);
  if (foreign !== null) throw badInput(foreign);
  const named = kindByName(name);
  if (named) return named;
  if (/\bexport\s+(const|let|var|function|default|\{)/.test(opening)) return 'rules';
  if (/^\s*(\{|$)/.test(opening)) return 'study';
  if (opening.includes('\0') || !/^\s*<|[,;\t ]/.test(opening)) {
    throw badInput(
      `${name} cannot be opened: it is not a study, a Gambit tree, rules in JavaScript, GraphML or a list of moves.`,
    );
  }
  return 'graph';
}

function checkSize(kind: Kind, size: number, name: string): void {
  const { holder, bytes } = KINDS[kind];
  if (size > bytes) throw tooLarge(describeOversize(name, holder, bytes));
}

/** Tells what a file is by its name or, failing that, by how it begins. */
export function contentsOf(bytes: Uint8Array, name: string): Contents {
  const kind = kindOf(bytes, name);
  checkSize(kind, bytes.length, name);
  if (kind === 'graph') return { graph: bytes, name };
  const text = decodeText(bytes);
  if (kind === 'study') {
    const board = parseBoardFile(text, name);
    return board === null ? { study: parseStudy(text, name), name } : { ...board, name };
  }
  if (kind === 'efg') return { efg: text, name };
  if (text.length <= LONGEST_EXPRESSION) return { source: text.replace(/\r\n?/g, '\n'), name };
  throw tooLarge(
    `${name} is too long: rules hold up to ${formatCount(LONGEST_EXPRESSION)} characters.`,
  );
}

export function readContents(file: string): Contents {
  const name = path.basename(file);
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw badInput(`${file} is not a file.`);
    checkSize(kindByName(name) ?? 'graph', stats.size, name);
    return contentsOf(fs.readFileSync(file), name);
  } catch (error) {
    throw fileError(error, 'read', file);
  }
}
