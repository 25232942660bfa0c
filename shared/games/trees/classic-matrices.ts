import { z } from 'zod';
import { Fraction } from '../../core/fraction';
import { defineTree, type TreeDefinition } from '../../strategic/model/definition';
import { rootOfMatrix } from '../../strategic/model/matrix';

interface Classic {
  name: string;
  title: string;
  about: string;
  story: string;
  /** Both players have the same. */
  strategies: string[];
  /** Row by row, each cell as "row's payoff,column's". */
  rows: string[];
}

function defineMatrix({ story, strategies, rows, ...words }: Classic): TreeDefinition {
  const cells = rows.flatMap((row) => row.split(' '));
  const payoffs = cells.map((cell) => cell.split(',').map((payoff) => new Fraction(payoff)));
  return defineTree({
    ...words,
    classic: true,
    options: z.object({}),
    presets: [
      { name: 'usual', title: 'The usual payoffs', about: 'Change them under Edit.', rules: {} },
    ],
    players: ['Row', 'Column'],
    describe: () => [story],
    root: () => rootOfMatrix({ strategies: [strategies, strategies], payoffs }),
  });
}

const CLASSICS: Classic[] = [
  {
    name: 'prisoners-dilemma',
    title: 'The prisoner’s dilemma',
    about: 'Each gains by defecting, and both lose by it.',
    story: 'Defecting pays more whatever the other does, yet both do better if neither defects.',
    strategies: ['Cooperate', 'Defect'],
    rows: ['3,3 0,5', '5,0 1,1'],
  },
  {
    name: 'battle-of-the-sexes',
    title: 'Battle of the sexes',
    about: 'Both want to meet, but in different places.',
    story:
      'Both want an evening together. Row would rather it were the opera, and Column the football.',
    strategies: ['Opera', 'Football'],
    rows: ['3,2 0,0', '0,0 2,3'],
  },
  {
    name: 'chicken',
    title: 'Chicken',
    about: 'Holding on wins, unless both do.',
    story:
      'Two drivers head for each other. Whoever swerves alone loses face, and if neither does they crash.',
    strategies: ['Swerve', 'Straight'],
    rows: ['0,0 -1,1', '1,-1 -9,-9'],
  },
  {
    name: 'stag-hunt',
    title: 'Stag hunt',
    about: 'The better prize needs trust.',
    story: 'A stag feeds both well, but takes two to catch. A hare can be caught alone.',
    strategies: ['Stag', 'Hare'],
    rows: ['4,4 0,3', '3,0 3,3'],
  },
  {
    name: 'matching-pennies',
    title: 'Matching pennies',
    about: 'Any habit can be beaten, so toss the coin.',
    story: 'Each shows a penny. Row takes both if they match, and Column if they do not.',
    strategies: ['Heads', 'Tails'],
    rows: ['1,-1 -1,1', '-1,1 1,-1'],
  },
  {
    name: 'rock-paper-scissors',
    title: 'Rock, paper, scissors',
    about: 'Each move beats one and loses to another.',
    story: 'Paper beats rock, scissors beat paper, and rock beats scissors.',
    strategies: ['Rock', 'Paper', 'Scissors'],
    rows: ['0,0 -1,1 1,-1', '1,-1 0,0 -1,1', '-1,1 1,-1 0,0'],
  },
  {
    name: 'price-war',
    title: 'A price war',
    about: 'Dominated strategies fall one after another.',
    story: 'Two shops each set a price. Undercutting the other by a step always pays.',
    strategies: ['Low', 'Middle', 'High'],
    rows: ['6,6 10,4 12,2', '4,10 9,9 16,4', '2,12 4,16 14,14'],
  },
];

export const CLASSIC_MATRICES = CLASSICS.map(defineMatrix);
