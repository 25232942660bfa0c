// A table in a file is a list of moves or a matrix of payoffs. This settles which.
import { tooLarge } from '../../shared/core/errors';
import { describeOversize, LIMITS } from '../../shared/core/limits';
import type { Answers } from '../../shared/core/reading';
import { listOrMatrix } from '../../shared/graph/formats/matrix-shape';
import {
  headedBy,
  layoutOf,
  numberedHeader,
  previewOfMoves,
  type Layout,
} from '../../shared/graph/formats/move-table';
import { couldBeMatrix, readMatrixText } from '../../shared/strategic/formats/matrix-text';
import { writeNfg } from '../../shared/strategic/formats/nfg';
import type { Contents } from './contents';
import { isPlainlySearchTree, opensAsSearchTree, searchTreeIn } from './search-file';
import { decodeText } from './text';

const PREVIEWED_ROWS = 5;
const PREVIEWED_COLUMNS = 6;

/** A table's layout, unless it says that it is a graph: by being XML, or by naming its columns. */
function undeclaredLayout(text: string): Layout | null {
  if (/^\s*</.test(text)) return null;
  const layout = layoutOf(text);
  return layout.header || layout.hasDictionaries ? null : layout;
}

function isMatrix(text: string, layout: Layout, name: string, answers: Answers): boolean {
  const shape = listOrMatrix(layout);
  if (shape === 'list' || !couldBeMatrix(text)) return false;
  if (shape === 'matrix') return true;
  const top = numberedHeader(layout);
  const asList = top ? headedBy(layout, top, 1, 2) : layout;
  const rows = layout.opening
    .slice(0, PREVIEWED_ROWS)
    .map(({ cells }) => cells.slice(0, PREVIEWED_COLUMNS));
  const kind = answers.choose(
    `${name} is a block of numbers, and has no header “from,to”. Is it a matrix of payoffs, or a list of moves?`,
    [
      { name: 'matrix', label: 'A matrix of payoffs', preview: () => ({ rows }) },
      { name: 'moves', label: 'A list of moves', preview: () => previewOfMoves(asList) },
    ],
  );
  return kind === 'matrix';
}

/**
 * The contents as a matrix if they are one, and otherwise as they were. Where a matrix is expected,
 * any table is read as one, unless it says that it is a graph. A tree for a search is read too, if it can be nothing else.
 */
export function withMatrixRead(
  contents: Contents,
  expectsMatrix: boolean,
  answers: Answers,
): Contents {
  if (!('graph' in contents)) return contents;
  const { graph, name } = contents;
  const isTooLarge = graph.length > LIMITS.treeBytes;
  if (isTooLarge && !expectsMatrix) return contents;
  const text = decodeText(graph);
  if (!isTooLarge && opensAsSearchTree(graph) && isPlainlySearchTree(text, expectsMatrix))
    return searchTreeIn(graph, name, answers) ?? contents;
  const layout = undeclaredLayout(text);
  if (!layout || !(expectsMatrix || isMatrix(text, layout, name, answers))) return contents;
  if (isTooLarge) throw tooLarge(describeOversize(name, 'a matrix’s file', LIMITS.treeBytes));
  const matrix = readMatrixText(text, name, answers);
  return { name, efg: [...writeNfg(matrix, (label) => label)].join('') };
}
