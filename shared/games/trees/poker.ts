import { z } from 'zod';
import { Fraction } from '../../core/fraction';
import { wholeOption } from '../../core/options';
import { formatList } from '../../core/text';
import { defineTree } from '../../strategic/model/definition';
import {
  CHANCE,
  newNode,
  newSet,
  type InfoSet,
  type Payment,
  type TreeNode,
} from '../../strategic/model/tree';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const ACTIONS = ['pass', 'bet'];

const options = z.object({
  cards: wholeOption('Cards', 'How many cards the deck has.', 3, [3, 30]),
});

/** Lowest first. A deck too large for the usual names is numbered. */
function deckOf(count: number): string[] {
  if (count <= RANKS.length) return RANKS.slice(-count);
  return count === RANKS.length + 1
    ? [...RANKS, 'A']
    : Array.from({ length: count }, (_, card) => String(card + 1));
}

function pokerTree({ cards: count }: z.output<typeof options>): TreeNode {
  const deck = deckOf(count);
  const sets = new Map<string, InfoSet>();
  const payments = new Map(
    [-2, -1, 1, 2].map((gain): [number, Payment] => [
      gain,
      {
        name: `${gain > 0 ? 'A' : 'B'} wins ${Math.abs(gain)}`,
        payoffs: [new Fraction(gain), new Fraction(-gain)],
      },
    ]),
  );

  function after(hands: number[], history: string[]): TreeNode {
    const cards = hands.map((card) => deck[card]);
    const last = history.at(-1);
    const before = history.at(-2);
    const player = history.length % 2;
    const shown = last !== undefined && last === before;
    if (shown || before === 'bet') {
      const gain = shown
        ? Math.sign(hands[0] - hands[1]) * (last === 'bet' ? 2 : 1)
        : 1 - 2 * player;
      return { ...newNode('', null, [], payments.get(gain)), cards };
    }
    const name = cards[player] + (history.length > 0 ? ` after ${history.join('–')}` : '');
    const set = sets.get(name) ?? newSet(player, name, [...ACTIONS]);
    sets.set(name, set);
    return {
      ...newNode(
        '',
        set,
        ACTIONS.map((action) => after(hands, [...history, action])),
      ),
      cards,
    };
  }

  const deals = deck.flatMap((_, first) =>
    deck.flatMap((_, second) => (first === second ? [] : [[first, second]])),
  );
  const names = deals.map((hands) => hands.map((card) => deck[card]).join(' '));
  const deal = newSet(
    CHANCE,
    'the deal',
    names,
    deals.map(() => new Fraction(1, deals.length)),
  );
  return newNode(
    '',
    deal,
    deals.map((hands) => after(hands, [])),
  );
}

export const poker = defineTree({
  name: 'poker',
  title: 'Simplified poker',
  about: 'Each player sees one card, and passes or bets.',
  options,
  presets: [
    {
      name: 'kuhn',
      title: 'Three cards',
      about: 'Kuhn’s game: the smallest with a bluff in it.',
      rules: {},
    },
    {
      name: 'suit',
      title: 'A whole suit',
      about: 'Thirteen cards, from 2 up to the ace.',
      rules: { cards: 13 },
    },
  ],
  players: ['A', 'B'],
  describe: ({ cards }) => [
    `Each antes 1 and is dealt one of ${cards <= 5 ? formatList(deckOf(cards)) : `${cards} cards`}, A’s being named first.`,
    'A pass after a bet of 1 gives up the pot. Two passes or two bets go to the higher card.',
  ],
  root: pokerTree,
});
