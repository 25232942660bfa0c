// For a search, a file that holds a tree as people type one is read as that, whatever its ending.
import fs from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../shared/core/limits';
import type { Answers } from '../../shared/core/reading';
import { efgOf, readSearchTree, searchTreeForm } from '../../shared/strategic/formats/search-tree';
import { fileError } from '../storage/files';
import { decodeText } from '../storage/text';
import { isFile } from './files';

function textOf(file: string): string | null {
  try {
    const stats = fs.statSync(file);
    const isReadable = stats.isFile() && stats.size <= LIMITS.treeBytes;
    return isReadable ? decodeText(fs.readFileSync(file)) : null;
  } catch (error) {
    throw fileError(error, 'read', file);
  }
}

/** Null if the GAME argument is anything else. */
export function typedTreeIn(
  game: string,
  answers: Answers,
  minFirst = false,
): { efg: string; name: string } | null {
  const text = isFile(game) ? textOf(game) : null;
  if (text === null || searchTreeForm(text) === null) return null;
  const name = path.basename(game);
  return { efg: efgOf(readSearchTree(text, name, answers, minFirst)), name };
}
