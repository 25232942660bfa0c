// Nested lists, and records with `children` and `value`. The two may be mixed.
import { quote } from '../../../core/errors';
import { leaf, type Sketch } from '../../model/sketch';
import { tidyLabel } from '../../model/tree';
import type { Item } from './brackets';
import { innerNode, numberOf, playerNamed, refuse, type Branch, type Word } from './places';

const FIELDS = {
  children: /^(children|kids|branches|successors)$/i,
  value: /^(value|val|score|utility|payoff)$/i,
  name: /^(name|label|id)$/i,
  player: /^(type|player|kind|turn)$/i,
  isMax: /^(is_?max|(is_?)?maximi[sz]ing)$/i,
  move: /^(move|action)$/i,
  probability: /^(probability|prob|p)$/i,
};
const NOTHING = /^(null|none|nil|undefined|)$/i;

function fieldOf({ items = [] }: Item, field: keyof typeof FIELDS): Item | undefined {
  const found = items.find(({ key }) => key && FIELDS[field].test(key.text));
  return found && (found.items || !NOTHING.test(found.word.text)) ? found : undefined;
}

function isRecord({ items = [] }: Item): boolean {
  return items.some(
    ({ key }) => key && (FIELDS.children.test(key.text) || FIELDS.value.test(key.text)),
  );
}

function isName({ word, items, key }: Item): boolean {
  return !items && !key && /^\p{L}/u.test(word.text);
}

function statedPlayer(record: Item): number | undefined {
  const isMax = fieldOf(record, 'isMax')?.word.text;
  if (isMax !== undefined) return playerNamed(/^(true|1)$/i.test(isMax) ? 'max' : 'min');
  return playerNamed(fieldOf(record, 'player')?.word.text ?? '');
}

/** With `headed`, a list may begin with its node's name, as in (A (B 3 5) (C 2 9)). */
function branchesOf(items: Item[], headed: boolean): Branch[] {
  return items.map((item) => {
    const { key } = item;
    if (key && /^[-.\d]/.test(key.text)) return { child: nodeOf(item, headed), probability: key };
    const probability = isRecord(item) ? fieldOf(item, 'probability')?.word : undefined;
    return { child: nodeOf(item, headed, key), probability };
  });
}

function nodeOfRecord(record: Item, player: number | undefined): Sketch {
  const children = fieldOf(record, 'children');
  const value = fieldOf(record, 'value');
  if (children && !children.items) refuse(children.word, 'the children must be in a list');
  const branches = branchesOf(children?.items ?? [], false);
  // The value of an inner node is what a search works out, so one that is given is not read.
  const node =
    value && branches.length === 0
      ? leaf(numberOf(value.word))
      : innerNode(record.word, branches, statedPlayer(record) ?? player);
  const labelOf = (field: 'name' | 'move'): string | undefined =>
    tidyLabel(fieldOf(record, field)?.word.text ?? '') || undefined;
  return { ...node, name: labelOf('name'), move: labelOf('move') };
}

/** A `label` is the node's name, or says who moves there. */
function nodeOf(item: Item, headed: boolean, label?: Word): Sketch {
  const { word, items } = item;
  const player = playerNamed(label?.text ?? '');
  const name = label && player === undefined ? tidyLabel(label.text) : undefined;
  if (!items) return { ...leaf(numberOf(word)), name };
  if (isRecord(item)) {
    const node = nodeOfRecord(item, player);
    return { ...node, name: node.name ?? name };
  }
  if (items.length === 0) refuse(word, `this ${quote(word.text)} holds nothing`);
  const [first, ...rest] = items;
  // {A: […]} is the node A itself, and not a node with one child.
  if (
    !label &&
    word.text === '{' &&
    rest.length === 0 &&
    first.key &&
    /^\p{L}/u.test(first.key.text)
  )
    return nodeOf(first, headed, first.key);
  if (headed && isName(first) && rest.length > 0) {
    // ("B", [3, 5]) holds its children in one list, and ("D", 3) is a leaf.
    const isPair = rest.length === 1 && !rest[0].items?.slice(0, 1).some(isName);
    return nodeOf(isPair ? rest[0] : { word, items: rest }, headed, first.word);
  }
  return { ...innerNode(word, branchesOf(items, headed), player), name };
}

export function sketchOfItem(root: Item): Sketch {
  const [first, second] = root.items?.slice(0, 2) ?? [];
  const headed = (root.items?.length ?? 0) > 1 && isName(first) && second.items !== undefined;
  return nodeOf(root, headed, root.key);
}
