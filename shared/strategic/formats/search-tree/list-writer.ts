// A tree for a search as text, which reads back as the same tree.
import { PlyscopeError, tooLarge } from '../../../core/errors';
import { memoize } from '../../../core/memoize';
import { Answers } from '../../../core/reading';
import { paidAt } from '../../analysis/payoffs';
import { chanceTexts } from '../../model/chance-texts';
import { MAX, SEARCH_PLAYERS } from '../../model/sketch';
import { CHANCE, type GameTree, type InfoSet, type TreeNode } from '../../model/tree';
import { readSearchTree } from '.';
import { MAX_LEVELS } from './places';

/** A record takes three levels of the text: its braces, the key `children`, and their list. */
const MAX_RECORD_LEVELS = Math.floor(MAX_LEVELS / 3) - 1;

/** What the reader would take for part of a number or for a code fence, even between quotation marks. */
const MISTAKABLE = /[`−–—‐‑\u200b]|-(?= \d)|(?<=\d),(?=\d)|(?<=\d) (?=\d+\/\d)/g;

function quoted(name: string): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(name).replace(MISTAKABLE, escape);
}

function labelOf(name: string): string {
  return /^\p{L}[\p{L}\d]*$/u.test(name) ? name : quoted(name);
}

/** A nested list. It says who moves only where turns do not alternate from MAX, and there it has no room for a name. */
export function writeList(tree: GameTree, withNames = false): string {
  const paid = paidAt(tree);
  function write({ id, name, set, children, depth }: TreeNode, due: number): string {
    const label = withNames && name !== '' ? `${labelOf(name)}: ` : '';
    if (!set) return label + paid[id][MAX].toFraction();
    if (depth >= MAX_LEVELS) throw tooLarge(`A list is limited to ${MAX_LEVELS} levels.`);
    if (set.player === CHANCE) {
      const chances = chanceTexts(set);
      const branches = children.map((child, move) => `${chances[move]}: ${write(child, due)}`);
      return `${label}[${branches.join(', ')}]`;
    }
    const list = `[${children.map((child) => write(child, 1 - set.player)).join(', ')}]`;
    return set.player === due ? label + list : `${SEARCH_PLAYERS[set.player]}: ${list}`;
  }
  return write(tree.nodes[0], MAX);
}

/** JSON with `children` and `value`, which has room for every name. */
function writeRecords(tree: GameTree): string {
  const paid = paidAt(tree);
  const textsOf = memoize((set: InfoSet) => chanceTexts(set));
  function write({ id, name, set, children, depth, parent, action }: TreeNode): string {
    if (depth > MAX_RECORD_LEVELS)
      throw tooLarge(`A list with these names is limited to ${MAX_RECORD_LEVELS} levels.`);
    const fields = name === '' ? [] : [`"name": ${quoted(name)}`];
    const above = parent?.set;
    if (above) fields.push(`"move": ${quoted(above.actions[action])}`);
    if (above?.player === CHANCE) fields.push(`"probability": "${textsOf(above)[action]}"`);
    if (set) {
      const type = set.player === CHANCE ? 'chance' : SEARCH_PLAYERS[set.player].toLowerCase();
      fields.push(`"type": "${type}"`, `"children": [${children.map(write).join(', ')}]`);
    } else {
      const value = paid[id][MAX];
      fields.push(`"value": ${value.d === 1n ? value.toFraction() : `"${value.toFraction()}"`}`);
    }
    return `{${fields.join(', ')}}`;
  }
  return write(tree.nodes[0]);
}

/** Whether the text gives back the name of every move, and of every node that has one. */
function keepsNames(text: string, { nodes }: GameTree): boolean {
  try {
    const read = readSearchTree(text, '', new Answers()).nodes;
    if (read.length !== nodes.length) return false;
    return nodes.every(({ id, name, set }) => {
      const hasMoves = set?.actions.every((move, at) => move === read[id].set?.actions[at]) ?? true;
      return hasMoves && (name === '' || name === read[id].name);
    });
  } catch (error) {
    // A name such as "value" has a meaning of its own in a list.
    if (error instanceof PlyscopeError) return false;
    throw error;
  }
}

/** The plainest form that loses no name: a bare list, a list with names, or JSON. */
export function writeSearchTree(tree: GameTree): string {
  for (const withNames of [false, true]) {
    const list = writeList(tree, withNames);
    if (keepsNames(list, tree)) return list;
  }
  return writeRecords(tree);
}
