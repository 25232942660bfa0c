// A tree for a search may be in a file of any ending, and may look like a matrix or a graph.
import fs from 'node:fs';
import path from 'node:path';
import { tooLarge, unlessRefused } from '../../shared/core/errors';
import { describeOversize, LIMITS } from '../../shared/core/limits';
import { Answers } from '../../shared/core/reading';
import { leavesOf } from '../../shared/strategic/analysis/payoffs';
import { couldBeMatrix } from '../../shared/strategic/formats/matrix-text';
import { efgOf, readSearchTree, searchTreeForm } from '../../shared/strategic/formats/search-tree';
import { fileError } from './files';
import { decodeText } from './text';

/** A matrix as a list has rows, cells and pairs of payoffs, and no further level. */
const MATRIX_LEVELS = 3;
const OPENING_BYTES = 4096;

export interface TreeFile {
  name: string;
  efg: string;
}

/** Whether a text is such a tree even where no search is asked for, as it cannot be anything else. */
export function isPlainlySearchTree(text: string, expectsMatrix: boolean): boolean {
  const form = searchTreeForm(text);
  if (form !== 'list') return form === 'stated';
  const tree = unlessRefused(() => readSearchTree(text, '', new Answers()));
  if (!tree || !/[[({]/.test(text) || couldBeMatrix(text)) return false;
  // A list that is as deep as a matrix is more likely to be one with a cell missing.
  const depths = leavesOf(tree).map(({ depth }) => depth);
  return !expectsMatrix || depths.some((depth) => depth === 1 || depth > MATRIX_LEVELS);
}

/** Whether a file begins like such a tree, which is quicker to tell than whether it is one. */
export function opensAsSearchTree(bytes: Uint8Array): boolean {
  return searchTreeForm(decodeText(bytes.subarray(0, OPENING_BYTES))) !== null;
}

/** Null if the bytes hold some other kind of thing. */
export function searchTreeIn(
  bytes: Uint8Array,
  name: string,
  answers: Answers,
  minFirst = false,
): TreeFile | null {
  if (!opensAsSearchTree(bytes)) return null;
  if (bytes.length > LIMITS.treeBytes)
    throw tooLarge(describeOversize(name, 'a tree’s file', LIMITS.treeBytes));
  const text = decodeText(bytes);
  if (searchTreeForm(text) === null) return null;
  return { name, efg: efgOf(readSearchTree(text, name, answers, minFirst)) };
}

/** The same for a file. One that is far too large, or no file at all, is left for `readContents` to refuse. */
export function readSearchFile(file: string, answers: Answers, minFirst = false): TreeFile | null {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return null;
    return searchTreeIn(fs.readFileSync(file), path.basename(file), answers, minFirst);
  } catch (error) {
    throw fileError(error, 'read', file);
  }
}
