import { tooLarge } from '../../shared/core/errors';
import { describeOversize, LIMITS } from '../../shared/core/limits';
import { Answers } from '../../shared/core/reading';
import { looksLikeMatrix } from '../../shared/graph/formats/matrix-shape';
import { layoutOf } from '../../shared/graph/formats/move-table';
import { readMatrixText } from '../../shared/strategic/formats/matrix-text';
import { writeNfg } from '../../shared/strategic/formats/nfg';
import type { Contents } from './contents';
import { decodeText } from './text';

/** Whether a table that nobody has called a matrix can hardly be anything else. */
export function isMatrixTable(contents: Contents): boolean {
  if (!('graph' in contents) || contents.graph.length > LIMITS.treeBytes) return false;
  return looksLikeMatrix(layoutOf(decodeText(contents.graph)));
}

/** Where a matrix is expected, a table is read as one, unless it has the header of a list of moves. */
export function asMatrix(contents: Contents): Contents {
  if (!('graph' in contents)) return contents;
  const { graph, name } = contents;
  const text = decodeText(graph);
  if (/^\s*</.test(text) || layoutOf(text).header) return contents;
  if (graph.length > LIMITS.treeBytes)
    throw tooLarge(describeOversize(name, 'a matrix’s file', LIMITS.treeBytes));
  return {
    name,
    efg: [...writeNfg(readMatrixText(text, name, new Answers()), (label) => label)].join(''),
  };
}
