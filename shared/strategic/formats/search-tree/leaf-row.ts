// A branching factor and a row of leaves.
import type { Answers } from '../../../core/reading';
import { pluralise } from '../../../core/text';
import { evenSketch, leaf, type Sketch } from '../../model/sketch';
import { numberOf, refuse, type Word } from './places';

const BRANCHING = /^(b|branch(ing|es)?([-_]?factor)?)$/i;
const DEPTH = /^(d|depth)$/i;
const FILLER = /^(factor|of|and|with|leaf|leaves|values|terminals?|[,;:=()[\]{}])$/i;

/** The depth of the tree that has so many leaves, or null if there is none. */
function depthOf(leaves: number, branching: number): number | null {
  const depth = Math.round(Math.log(leaves) / Math.log(branching));
  return depth > 0 && branching ** depth === leaves ? depth : null;
}

function askBranching(count: number, answers: Answers): number {
  const factors = Array.from({ length: Math.floor(Math.sqrt(count)) - 1 }, (_, index) => index + 2);
  const fitting = [...factors.filter((factor) => depthOf(count, factor) !== null), count];
  if (fitting.length === 1) return count;
  const offers = fitting.map((factor) => ({
    name: `branching-${factor}`,
    label: `${factor} children at each node`,
    preview: () => ({ words: `${pluralise(depthOf(count, factor) ?? 1, 'move')} deep.` }),
  }));
  const question = `This is a row of ${count} leaves. How many children has each node?`;
  const chosen = answers.choose(question, offers);
  return fitting[offers.findIndex(({ name }) => name === chosen)];
}

/** Takes a label and the number after it out of the words, and gives the number. */
function takeSetting(words: Word[], label: RegExp): Word | undefined {
  const place = words.findIndex(({ text }) => label.test(text));
  return place < 0 ? undefined : words.splice(place, 2).at(1);
}

/** With no label, the factor is a number that stands before a colon, or alone above the row. */
function takeBareFactor(words: Word[], all: Word[]): Word | undefined {
  if (words.length < 3) return undefined;
  const standsAlone = words[0].line < words[1].line && words[1].line === words[2].line;
  const isSetOff = words[0] === all[0] && all[1].text === ':';
  return standsAlone || isSetOff ? words.shift() : undefined;
}

export function sketchOfRow(all: Word[], answers: Answers): Sketch {
  const words = all.filter(({ text }) => !FILLER.test(text));
  const depth = takeSetting(words, DEPTH);
  const factor = takeSetting(words, BRANCHING) ?? takeBareFactor(words, all);
  const leaves = words.map((word) => leaf(numberOf(word)));
  const count = leaves.length;
  if (count < 2) refuse(all[0], 'a row needs two leaves or more');
  const given = factor && numberOf(factor).valueOf();
  const implied = depth && Math.round(count ** (1 / numberOf(depth).valueOf()));
  const branching = given ?? implied ?? askBranching(count, answers);
  const at = factor ?? depth ?? all[0];
  if (!Number.isInteger(branching) || branching < 2)
    refuse(at, 'the branching factor must be a whole number, 2 or more');
  const levels = depthOf(count, branching);
  if (levels === null) {
    const sizes = [1, 2, 3].map((power) => branching ** power).join(', ');
    refuse(
      at,
      `with ${branching} children at each node a tree has ${sizes}… leaves, and this row has ${count}`,
    );
  }
  if (depth && !numberOf(depth).equals(levels))
    refuse(depth, `these ${count} leaves make a tree of depth ${levels}`);
  return evenSketch(leaves, branching);
}
