import { z } from 'zod';
import { Fraction, ONE } from '../../core/fraction';
import { wholeOption } from '../../core/options';
import { defineTree } from '../../strategic/model/definition';
import { CHANCE, newNode, newSet, type TreeNode } from '../../strategic/model/tree';

function end(...payoffs: number[]): TreeNode {
  return newNode('', null, [], { name: '', payoffs: payoffs.map((each) => new Fraction(each)) });
}

/** A choice that its player makes knowing all that has happened. */
function choice(player: number, moves: Record<string, TreeNode>): TreeNode {
  return newNode('', newSet(player, '', Object.keys(moves)), Object.values(moves));
}

const entryDeterrence = defineTree({
  name: 'entry-deterrence',
  title: 'Entry deterrence',
  about: 'A threat that works only if it is never tested.',
  classic: true,
  options: z.object({}),
  presets: [
    { name: 'usual', title: 'The usual payoffs', about: 'Change them under Edit.', rules: {} },
  ],
  players: ['Entrant', 'Incumbent'],
  describe: () => [
    'A firm may enter a market. The firm that is there can then share it, or fight a price war that hurts both.',
  ],
  root: () =>
    choice(0, {
      Enter: choice(1, { Share: end(1, 1), Fight: end(-1, -1) }),
      'Stay out': end(0, 2),
    }),
});

const centipede = defineTree({
  name: 'centipede',
  title: 'The centipede',
  about: 'The pot grows, but it pays to take it first.',
  classic: true,
  options: z.object({
    legs: wholeOption('Legs', 'How many times the pot can be passed.', 4, [2, 20]),
  }),
  presets: [
    { name: 'four', title: 'Four legs', about: 'Each has two turns.', rules: {} },
    { name: 'six', title: 'Six legs', about: 'Each has three turns.', rules: { legs: 6 } },
  ],
  players: ['A', 'B'],
  describe: ({ legs }) => [
    `Two piles start at 4 and 1. In turn, each may take the larger and leave the other, or pass, which doubles both. After ${legs} passes the next player must take.`,
  ],
  root({ legs }) {
    const takenAt = (leg: number): TreeNode =>
      leg % 2 === 0 ? end(4 * 2 ** leg, 2 ** leg) : end(2 ** leg, 4 * 2 ** leg);
    let node = takenAt(legs);
    for (let leg = legs - 1; leg >= 0; leg--)
      node = choice(leg % 2, { Take: takenAt(leg), Pass: node });
    return node;
  },
});

const beerQuiche = defineTree({
  name: 'beer-quiche',
  title: 'Beer or quiche',
  about: 'A signalling game: what does breakfast give away?',
  classic: true,
  options: z.object({
    strong: wholeOption(
      'Strong, in 100',
      'The chance, in per cent, that the sender is strong.',
      90,
      [1, 99],
    ),
  }),
  presets: [
    { name: 'pooling', title: 'Usually strong', about: 'Both kinds eat alike.', rules: {} },
    {
      name: 'mixing',
      title: 'Usually weak',
      about: 'The weak sometimes bluff.',
      rules: { strong: 20 },
    },
  ],
  players: ['Sender', 'Receiver'],
  describe: () => [
    'A strong sender likes beer and a weak one quiche, which is worth 1, and avoiding a duel is worth 2. The receiver sees only the breakfast, and gains 1 by duelling the weak or leaving the strong.',
  ],
  root({ strong }) {
    const breakfasts = ['Beer', 'Quiche'];
    const replies = breakfasts.map((meal) =>
      newSet(1, `sees ${meal.toLowerCase()}`, ['Duel', 'Leave']),
    );
    const senders = ['strong', 'weak'].map((kind, weak) => {
      const meals = replies.map((reply, meal) => {
        const taste = Number(meal === weak);
        return newNode('', reply, [end(taste, weak), end(taste + 2, 1 - weak)]);
      });
      return newNode('', newSet(0, kind, [...breakfasts]), meals);
    });
    const chance = new Fraction(strong, 100);
    return newNode('', newSet(CHANCE, '', ['Strong', 'Weak'], [chance, ONE.sub(chance)]), senders);
  },
});

export const CLASSIC_TREES = [entryDeterrence, centipede, beerQuiche];
