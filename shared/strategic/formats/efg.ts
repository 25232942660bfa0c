import { quote, tooLarge } from '../../core/errors';
import { ONE, showExact, total, type Fraction } from '../../core/fraction';
import type { Progress } from '../../core/progress';
import { Answers } from '../../core/reading';
import { formatCount, pluralise } from '../../core/text';
import { areDecimals } from '../model/chance-texts';
import { treeOfMatrix } from '../model/matrix';
import { meantChances, type TypedChance } from '../model/rounded-chances';
import {
  CHANCE,
  grownTree,
  MAX_NODES,
  newNode,
  newSet,
  playerName,
  type GameTree,
  type InfoSet,
  type Payment,
  type TreeNode,
} from '../model/tree';
import { inPlaces, matchActions } from './efg-actions';
import { Tokens, WHOLE } from './efg-tokens';
import { isNfg, readNfg } from './nfg';

function sameNumbers(a: Fraction[], b: Fraction[]): boolean {
  return a.length === b.length && a.every((number, i) => number === b[i] || number.equals(b[i]));
}

class Reader {
  private readonly sets = new Map<string, InfoSet>();
  private readonly payments = new Map<number, Payment>();
  /** For a node that lists its set's actions in another order: the place of each in the set. */
  private readonly reordered = new Map<TreeNode, number[]>();
  private players: string[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly answers: Answers,
  ) {}

  tree(progress: Progress): GameTree {
    const { tokens } = this;
    tokens.word('“EFG”, with which a Gambit tree begins,', /^EFG$/i);
    tokens.word('the version, 2,', /^2$/);
    const { title, players } = tokens.heading();
    this.players = players;
    const comment = tokens.comment();

    const root = this.node();
    const unfinished = root.set ? [root] : [];
    for (let count = 2; unfinished.length > 0; count++) {
      if (count % 4096 === 0) progress('Reading the tree', count, null);
      if (count > MAX_NODES)
        throw tokens.fault(
          `a tree is limited to ${formatCount(MAX_NODES)} nodes`,
          tokens.at,
          tooLarge,
        );
      const parent = unfinished[unfinished.length - 1];
      const node = this.node();
      parent.children.push(node);
      if (parent.children.length === parent.set?.actions.length) unfinished.pop();
      if (node.set) unfinished.push(node);
    }
    if (tokens.next !== '') throw tokens.fault('the tree is complete, but the file goes on');
    for (const [node, places] of this.reordered) node.children = inPlaces(node.children, places);
    return grownTree({ title, comment, players }, root);
  }

  /** The name of a set or an outcome if it is described here, and otherwise null. */
  private description(): string | null {
    const { next } = this.tokens;
    if (next === '"') return this.tokens.label('a name');
    return next === '{' ? '' : null;
  }

  private node(): TreeNode {
    const { tokens, players } = this;
    const kind = tokens.word('a node, beginning with p, c or t,', /^[pct]$/i).toLowerCase();
    const name = this.tokens.label('the node’s name');
    const { at } = tokens;
    const player = kind === 'p' ? Number(tokens.word('the player’s number', WHOLE)) - 1 : CHANCE;
    if (kind === 'p' && (player < 0 || player >= players.length))
      throw tokens.fault(
        `there is no player ${player + 1}, as the game has ${pluralise(players.length, 'player')}`,
        at,
      );
    const node = newNode(name, null);
    if (kind !== 't') node.set = this.set(player, node);
    node.payment = this.payment();
    return node;
  }

  private set(player: number, node: TreeNode): InfoSet {
    const { tokens } = this;
    const { at } = tokens;
    const number = Number(tokens.word('the information set’s number', WHOLE));
    const known = this.sets.get(`${player} ${number}`);
    const refuse = (cause: string): never => {
      throw tokens.fault(
        `set ${number} of ${playerName({ players: this.players }, player)} ${cause}`,
        at,
      );
    };
    const name = this.description();
    if (name === null)
      return known ?? refuse('has not been described: it needs its actions in braces');
    const set: InfoSet = { ...newSet(player, name, []), numberInFile: number };
    const typed: TypedChance[] = [];
    tokens.list('the actions', () => {
      set.actions.push(tokens.label('an action, or a closing brace,'));
      if (player === CHANCE) typed.push(tokens.typedNumber('the action’s probability'));
    });
    if (typed.some(({ value }) => value.s < 0n)) refuse('has a negative probability');
    if (player === CHANCE) set.chances = this.chances(typed, at);
    if (areDecimals(typed.map(({ text }) => text))) set.inDecimals = true;
    if (known) {
      if (known.actions.length !== set.actions.length)
        refuse(
          `has ${pluralise(set.actions.length, 'action')} here, and had ${known.actions.length} before`,
        );
      const places =
        this.placesOfActions(known, set, at) ??
        refuse(
          `has the actions ${quote(set.actions.join(', '))} here, and had ${quote(known.actions.join(', '))} before. Name them alike, or give this node a set of its own`,
        );
      if (!sameNumbers(known.chances, inPlaces(set.chances, places)))
        refuse('has other probabilities here than it had before');
      if (places.some((place, index) => place !== index)) this.reordered.set(node, places);
      for (const [index, place] of places.entries()) known.actions[place] ||= set.actions[index];
      return known;
    }
    if (set.actions.length === 0) refuse('has no actions');
    if (player === CHANCE && !total(set.chances).equals(ONE))
      refuse(`has probabilities that sum to ${showExact(total(set.chances))}, and not to 1`);
    this.sets.set(`${player} ${number}`, set);
    return set;
  }

  private chances(typed: TypedChance[], at: number): Fraction[] {
    const exact = typed.map(({ value }) => value);
    const meant = meantChances(typed);
    const changed = meant.findIndex((chance, index) => !chance.equals(exact[index]));
    if (changed < 0 || !total(exact).equals(ONE)) return meant;
    const isKept = this.answers.keepsStored('rounded probability', () =>
      this.tokens.remark(
        `the probability ${quote(typed[changed].text)} is taken as it stands. Read afresh, it is ${showExact(meant[changed])}`,
        at,
      ),
    );
    return isKept ? exact : meant;
  }

  /** Where a set is described again: the place of each action in the set. Null if they are others. */
  private placesOfActions(known: InfoSet, again: InfoSet, at: number): number[] | null {
    const places = matchActions(known.actions, again.actions);
    if (places?.every((place, index) => place === index)) return places;
    const isKept = this.answers.keepsStored('other actions', () =>
      this.tokens.remark(
        `the actions ${quote(again.actions.join(', '))} are taken as ${quote(known.actions.join(', '))}, by their order. Read afresh, ${places ? 'they are matched by name' : 'the tree is refused'}`,
        at,
      ),
    );
    return isKept ? [...known.actions.keys()] : places;
  }

  private payment(): Payment | null {
    const { tokens, players } = this;
    const { at } = tokens;
    const number = Number(tokens.word('the outcome’s number', WHOLE));
    const known = this.payments.get(number);
    const refuse = (cause: string): never => {
      throw tokens.fault(`outcome ${number} ${cause}`, at);
    };
    const name = this.description();
    if (name === null && number === 0) return null;
    if (name === null)
      return known ?? refuse('has not been described: it needs its payoffs in braces');
    if (number === 0) refuse('means that there is none, and cannot have payoffs');
    const payoffs = tokens.list('the payoffs', () =>
      tokens.number('a payoff, or a closing brace,'),
    );
    if (payoffs.length !== players.length)
      refuse(
        `has ${pluralise(payoffs.length, 'payoff')}, but the game has ${pluralise(players.length, 'player')}`,
      );
    if (known)
      return sameNumbers(known.payoffs, payoffs)
        ? known
        : refuse('has other payoffs here than it had before');
    const payment = { name, payoffs };
    this.payments.set(number, payment);
    return payment;
  }
}

/** Gambit's format for trees. `name` is the file's, for messages. */
export function readEfg(
  text: string,
  name: string,
  progress: Progress,
  answers = new Answers(),
): GameTree {
  return new Reader(new Tokens(text, name), answers).tree(progress);
}

/** A Gambit file of either kind. */
export function readGambit(
  text: string,
  name: string,
  progress: Progress,
  answers?: Answers,
): GameTree {
  return isNfg(text) ? treeOfMatrix(readNfg(text, name)) : readEfg(text, name, progress, answers);
}
