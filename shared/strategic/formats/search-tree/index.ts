// A tree for a search, as people type it: a nested list, JSON with children and values, a branching
// factor with a row of leaves, or a list of moves with a column of values.
import { badInput, Misreading, unlessMisread } from '../../../core/errors';
import type { Answers } from '../../../core/reading';
import { abridge } from '../../../core/text';
import { MAX, MIN, rootOfSketch, SEARCH_PLAYERS, type Sketch } from '../../model/sketch';
import { grownTree, type GameTree } from '../../model/tree';
import { writeEfg } from '../efg-writer';
import { itemOf } from './brackets';
import { sketchOfRow } from './leaf-row';
import { headerOf, sketchOfMoves } from './move-list';
import { sketchOfItem } from './nested';
import { wordsOf } from './words';

const CODE_FENCE = /^ *```\w* *$|`/gm;
const WHO_STARTS =
  /^[ #]*(max|min) (?:(?:moves|goes|plays) )?(?:first|starts|to move|at (?:the )?root)\b[.:,]?|\b(max|min) (?:moves )?first\.? *$/im;
/** What a program puts before its list: `const tree =`, or Lisp's quote. */
const PREAMBLE =
  /^(?:\s*(?:#|\/\/|;).*\n)*\s*(?:(?:(?:const|let|var) +)?\w+ *=\s*(?=['([{])|tree *:\s*)?(?:'(?=\())?/i;
const LIST = /^\s*(?:\w+ *:\s*)?[[({]/;
const ROW_LABEL = /^\s*(?:(?:branch\w*(?:[- ]factor)?|depth)[ :=]+|[bd] *[:=] *)\d/i;
const CHILDREN = /\bchildren["']?\s*[:=]\s*[[({]/;
/** A study may hold the text of a typed tree, and is not one. */
const OUR_FILE = /"format"\s*:\s*"plyscope/;
const PROGRAM = /\b(export|function)\s|\bmodule\.exports|=>/;

/** What is taken out becomes spaces, so that a fault keeps its line and column. */
function blanked(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function cleaned(source: string): { text: string; starter: string | undefined } {
  const lines = source.replace(/^\ufeff/, '').replace(/\r{1,2}\n|\r/g, '\n');
  const bare = lines.replace(CODE_FENCE, blanked).replace(/[\u00a0\u200b]/g, ' ');
  const said = WHO_STARTS.exec(bare);
  const text = bare.replace(WHO_STARTS, blanked).replace(PREAMBLE, blanked);
  return { text, starter: (said?.at(1) ?? said?.at(2))?.toUpperCase() };
}

/**
 * What a text seems to hold, or null if that is no such tree. A `list` may also be a matrix, and
 * `moves` may also be a graph. What is `stated` to be a tree can be nothing else.
 */
export function searchTreeForm(source: string): 'stated' | 'list' | 'moves' | null {
  const { text, starter } = cleaned(source);
  if (PROGRAM.test(text) || OUR_FILE.test(text)) return null;
  if (headerOf(text)) return 'moves';
  if (ROW_LABEL.test(text)) return 'stated';
  if (!LIST.test(text))
    return /^\s*\d+ *(:|\n\s*\S+[ ,]+\S)[-−\d\s.,/]+$/.test(text) ? 'list' : null;
  if (starter !== undefined || CHILDREN.test(text)) return 'stated';
  // A study and a board game are JSON too, and their first value is no list.
  return /^\s*\{\s*("[^"]*"\s*:\s*[^\s[{]|\})/.test(text) ||
    /"(sites|board|pieces|moves)"/.test(text)
    ? null
    : 'list';
}

function sketchOf(text: string, answers: Answers): Sketch {
  const header = headerOf(text);
  if (header) return sketchOfMoves(text, header, answers);
  const words = wordsOf(text, answers);
  if (words.length === 0) throw new Misreading('It is empty.');
  const isRow = ROW_LABEL.test(text) || /^\s*\d+ *:/.test(text) || !LIST.test(text);
  if (!isRow) return sketchOfItem(itemOf(words));
  // A row has one pair of brackets at most. More are a nested list with something before it.
  const isNested = words.filter(({ text: word }) => /^[[({]$/.test(word)).length > 1;
  return isNested ? sketchOfItem(itemOf(words)) : sketchOfRow(words, answers);
}

export function treeOfSketch(sketch: Sketch, title: string, minFirst = false): GameTree {
  const heading = { title, comment: '', players: [...SEARCH_PLAYERS] };
  return grownTree(heading, rootOfSketch(sketch, minFirst ? MIN : MAX));
}

/** `name` is for messages and the title. What the text says of who starts outranks `minFirst`. */
export function readSearchTree(
  source: string,
  name: string,
  answers: Answers,
  minFirst = false,
): GameTree {
  const { text, starter } = cleaned(source);
  const sketch = unlessMisread(
    () => sketchOf(text, answers),
    (cause) => {
      throw badInput(`${name} cannot be read as a tree. ${cause}`);
    },
  );
  const title = abridge(name.replace(/\.\w+$/, ''), 200);
  return treeOfSketch(sketch, title, starter === undefined ? minFirst : starter === 'MIN');
}

/** The text that a study keeps for a tree. */
export function efgOf(tree: GameTree): string {
  return [...writeEfg(tree)].join('');
}
