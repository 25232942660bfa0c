import { z } from 'zod';
import { Fraction } from '../../core/fraction';
import { choiceOption, wholeOption } from '../../core/options';
import { pluralise } from '../../core/text';
import { defineTree } from '../../strategic/model/definition';
import {
  CHANCE,
  checkTreeSize,
  newNode,
  newSet,
  type Payment,
  type TreeNode,
} from '../../strategic/model/tree';
import { sum } from '../impartial/numbers';

const options = z.object({
  dice: wholeOption('Dice', 'How many dice are thrown.', 2, [1, 16]),
  faces: wholeOption('Faces', 'How many faces each die has.', 3, [2, 100]),
  merge: choiceOption(['throw', 'total'], {
    label: 'Merge by',
    help: 'Outcomes are equal if they are the same throw in any order, or if they have the same total.',
  }),
});

function diceTree({ dice, faces, merge }: z.output<typeof options>): TreeNode {
  checkTreeSize((faces ** (dice + 1) - 1) / (faces - 1));
  const pips = Array.from({ length: faces }, (_, face) => face + 1);
  const chances = pips.map(() => new Fraction(1, faces));
  const sets = Array.from({ length: dice }, (_, die) =>
    newSet(CHANCE, `die ${die + 1}`, pips.map(String), chances),
  );
  const payments = new Map<string, Payment>();
  function after(thrown: number[]): TreeNode {
    if (thrown.length < dice)
      return newNode(
        '',
        sets[thrown.length],
        pips.map((face) => after([...thrown, face])),
      );
    const name =
      merge === 'total' ? String(sum(thrown)) : [...thrown].sort((a, b) => a - b).join(',');
    const payment = payments.get(name) ?? { name, payoffs: [] };
    payments.set(name, payment);
    return newNode('', null, [], payment);
  }
  return after([]);
}

export const dice = defineTree({
  name: 'dice',
  title: 'Dice',
  about: 'Chance alone, with no players.',
  options,
  presets: [
    {
      name: 'small',
      title: 'Two of three faces',
      about: 'A double is half as likely as any other throw.',
      rules: {},
    },
    {
      name: 'pair',
      title: 'Two ordinary dice',
      about: 'By their total.',
      rules: { faces: 6, merge: 'total' },
    },
    {
      name: 'coins',
      title: 'Three coins',
      about: 'A coin is a die with two faces.',
      rules: { dice: 3, faces: 2 },
    },
  ],
  players: [],
  describe: (rules) => [
    `Throwing ${pluralise(rules.dice, 'fair die', 'fair dice')} with ${rules.faces} faces.`,
    `An outcome is the ${rules.merge === 'total' ? 'total' : 'throw, in any order'}.`,
  ],
  root: diceTree,
});
