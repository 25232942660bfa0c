import { z } from 'zod';
import { badInput, quote } from '../../core/errors';
import { Fraction, isZero, NOUGHT, ONE, readExact, showExact, total } from '../../core/fraction';
import { LIMITS } from '../../core/limits';
import { readSchema } from '../../core/schemas';
import { playerLetter } from '../../core/players';
import { pluralise } from '../../core/text';
import { areDecimals } from './chance-texts';
import { isMatrix } from './matrix';
import { meantChances } from './rounded-chances';
import {
  CHANCE,
  grownTree,
  MAX_PLAYERS,
  newNode,
  newSet,
  playerName,
  tidyLabel,
  type GameTree,
  type InfoSet,
  type TreeNode,
} from './tree';

export const LONGEST_PASTE = 2_000_000;

const label = z.string().max(2000);
const place = z.int().min(0);

/** One change, made at a node. A change to a move is made throughout its information set. */
export const treeEdit = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['addMove', 'split', 'addPlayer', 'swapTurns']) }),
  z.object({ kind: z.enum(['removeMove', 'removePlayer', 'join']), place }),
  z.object({ kind: z.enum(['nameMove', 'namePlayer']), place, name: label }),
  z.object({ kind: z.enum(['nameNode', 'nameSet', 'nameTree']), name: label }),
  /** In a matrix: one more for the player who moves there. */
  z.object({ kind: z.literal('addStrategy') }),
  /** A matrix as text. It takes the place of the whole tree, or if it has no names fills from a row and a column. */
  z.object({
    kind: z.literal('paste'),
    text: z.string().max(LONGEST_PASTE),
    corner: z.array(z.int().min(0).max(1000)).length(2).optional(),
    read: readSchema.optional(),
  }),
  /** Another tree, as the text of an efg file, takes the place of the whole. */
  z.object({ kind: z.literal('replace'), efg: z.string().max(LIMITS.treeBytes) }),
  /** What the first player is paid at an end. Any second player loses what the first gains by the change. */
  z.object({ kind: z.literal('value'), number: label }),
  z.object({ kind: z.literal('player'), player: z.int().min(CHANCE) }),
  z.object({ kind: z.enum(['chances', 'payoffs']), numbers: z.array(label) }),
]);
export type TreeEdit = z.infer<typeof treeEdit>;
type EditAtNode = Exclude<TreeEdit, { kind: 'paste' | 'replace' }>;

function evenly(count: number): Fraction[] {
  return Array<Fraction>(count).fill(new Fraction(1, count));
}

/** A number in a field, where nothing means 0, or else what is wrong with it. */
export function readTyped(text: string): Fraction | string {
  return readExact(text || '0');
}

function numbersOf(texts: string[], count: number): Fraction[] {
  if (texts.length !== count) throw badInput(`That needs ${pluralise(count, 'number')}.`);
  return texts.map((text) => {
    const number = readTyped(text);
    if (typeof number === 'string') throw badInput(`${quote(text)} ${number}.`);
    return number;
  });
}

function setValue({ players }: GameTree, node: TreeNode, text: string): void {
  const [value] = numbersOf([text], 1);
  const before = node.payment?.payoffs ?? players.map(() => NOUGHT);
  const gain = value.sub(before[0]);
  const payoffs = before.map((payoff, player) => (player === 0 ? value : payoff.sub(gain)));
  node.payment = { name: '', payoffs };
}

/** Each of two players moves where the other did. The payoffs stay as they are. */
function swapTurns({ players, sets }: GameTree): void {
  if (players.length !== 2) throw badInput('That needs two players.');
  for (const set of sets) if (set.player !== CHANCE) set.player = 1 - set.player;
}

function addMove(tree: GameTree, node: TreeNode): void {
  const { set } = node;
  if (!set) {
    // The turn passes on, and both new ends begin with the old one's payoffs.
    const { length } = tree.players;
    const player = length === 0 ? CHANCE : ((node.parent?.set?.player ?? CHANCE) + 1) % length;
    node.set = newSet(player, '', ['a', 'b'], player === CHANCE ? evenly(2) : []);
    node.children = [0, 1].map(() => newNode('', null, [], node.payment));
    node.payment = null;
    return;
  }
  const names = Array.from('abcdefghijklmnopqrstuvwxyz');
  const count = set.actions.length + 1;
  set.actions.push(names.find((name) => !set.actions.includes(name)) ?? String(count));
  const even = set.chances.every((chance) => chance.equals(set.chances[0]));
  if (set.player === CHANCE) set.chances = even ? evenly(count) : [...set.chances, NOUGHT];
  for (const member of set.nodes) member.children.push(newNode('', null));
}

/** The same moves as under a node, with every end paying nothing. */
function blankCopy({ set, children }: TreeNode): TreeNode {
  return newNode('', set, children.map(blankCopy));
}

function addStrategy(tree: GameTree, set: InfoSet): void {
  if (!isMatrix(tree)) throw badInput('Only a matrix can be given another strategy.');
  let number = set.actions.length + 1;
  while (set.actions.includes(String(number))) number++;
  set.actions.push(String(number));
  for (const member of set.nodes) member.children.push(blankCopy(member.children[0]));
}

function removeMove(set: InfoSet, action: number): void {
  if (action >= set.actions.length) throw badInput('There is no such move.');
  set.actions.splice(action, 1);
  set.chances.splice(action, 1);
  const left = total(set.chances);
  set.chances = set.chances.map((chance, _, all) =>
    isZero(left) ? new Fraction(1, all.length) : chance.div(left),
  );
  for (const member of set.nodes) {
    member.children.splice(action, 1);
    if (set.actions.length === 0) member.set = null;
  }
}

function setChances(set: InfoSet, texts: string[]): void {
  const typed = numbersOf(texts, set.player === CHANCE ? set.actions.length : 0);
  if (typed.some(({ s }) => s < 0n)) throw badInput('A probability cannot be negative.');
  const chances = meantChances(typed.map((value, action) => ({ text: texts[action], value })));
  if (!total(chances).equals(ONE))
    throw badInput(
      `The probabilities add up to ${showExact(total(chances))}, and must add up to 1.`,
    );
  set.chances = chances;
  set.inDecimals = areDecimals(texts);
}

/** `change` is given each list that has an entry for every player. */
function changePayoffs({ nodes }: GameTree, change: (payoffs: Fraction[]) => void): void {
  for (const payment of new Set(nodes.map((node) => node.payment)))
    if (payment) change(payment.payoffs);
}

function removePlayer(tree: GameTree, player: number): void {
  if (player >= tree.players.length) throw badInput('There is no such player.');
  if (tree.sets.some((set) => set.player === player))
    throw badInput(`${playerName(tree, player)} still has moves. Give them to someone else first.`);
  tree.players.splice(player, 1);
  changePayoffs(tree, (payoffs) => payoffs.splice(player, 1));
  for (const set of tree.sets) if (set.player > player) set.player--;
}

function apply(tree: GameTree, node: TreeNode, edit: EditAtNode): void {
  const setHere = (): InfoSet => {
    if (!node.set) throw badInput('Nobody moves at an end.');
    return node.set;
  };
  switch (edit.kind) {
    case 'value':
      return setValue(tree, node, edit.number);
    case 'swapTurns':
      return swapTurns(tree);
    case 'addMove':
      return addMove(tree, node);
    case 'addStrategy':
      return addStrategy(tree, setHere());
    case 'removeMove':
      return removeMove(setHere(), edit.place);
    case 'nameMove':
      setHere().actions = setHere().actions.map((name, action) =>
        action === edit.place ? tidyLabel(edit.name) : name,
      );
      return;
    case 'nameNode':
      node.name = tidyLabel(edit.name);
      // With no players, an end's name is what it is merged by.
      if (tree.players.length === 0 && !node.set) node.payment = { name: node.name, payoffs: [] };
      return;
    case 'nameSet':
      setHere().name = tidyLabel(edit.name);
      return;
    case 'nameTree':
      tree.title = tidyLabel(edit.name);
      return;
    case 'namePlayer':
      tree.players = tree.players.map((name, player) =>
        player === edit.place ? tidyLabel(edit.name) : name,
      );
      return;
    case 'player': {
      if (edit.player >= tree.players.length) throw badInput('There is no such player.');
      const set = setHere();
      set.player = edit.player;
      set.chances = edit.player === CHANCE ? evenly(node.children.length) : [];
      return;
    }
    case 'chances':
      return setChances(setHere(), edit.numbers);
    case 'payoffs': {
      const payoffs = numbersOf(edit.numbers, tree.players.length);
      node.payment = node.set && payoffs.every(isZero) ? null : { name: '', payoffs };
      return;
    }
    case 'join':
      if (tree.sets.at(edit.place)?.actions.length !== setHere().actions.length)
        throw badInput(
          'Nodes can share an information set only if they have the same number of moves.',
        );
      node.set = tree.sets[edit.place];
      return;
    case 'split':
      node.set = {
        ...newSet(setHere().player, '', [...setHere().actions], setHere().chances),
        inDecimals: setHere().inDecimals,
      };
      return;
    case 'addPlayer':
      if (tree.players.length >= MAX_PLAYERS)
        throw badInput(`A tree has at most ${MAX_PLAYERS} players.`);
      tree.players.push(
        [0, 1, 2, 3, 4].map(playerLetter).find((name) => !tree.players.includes(name)) ?? '',
      );
      return changePayoffs(tree, (payoffs) => payoffs.push(NOUGHT));
    case 'removePlayer':
      return removePlayer(tree, edit.place);
  }
}

/** Uses up the tree that it is given. Also gives where the node has got to, or the root if it has gone. */
export function applyEdit(
  tree: GameTree,
  at: number,
  edit: EditAtNode,
): { tree: GameTree; node: number } {
  const node = tree.nodes[at];
  apply(tree, node, edit);
  const grown = grownTree(tree, tree.nodes[0]);
  return { tree: grown, node: grown.nodes[node.id] === node ? node.id : 0 };
}
