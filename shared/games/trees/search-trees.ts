import { z } from 'zod';
import { Fraction } from '../../core/fraction';
import { defineTree, type TreeDefinition } from '../../strategic/model/definition';
import { leaf, rootOfSketch, SEARCH_PLAYERS, type Sketch } from '../../strategic/model/sketch';

function choice(...children: (Sketch | number)[]): Sketch {
  return { children: children.map((child) => (typeof child === 'number' ? leaf(child) : child)) };
}

/** Chance leads to `first` with this probability, and otherwise to `second`. */
function gamble(chance: string, first: Sketch, second: Sketch): Sketch {
  const probability = new Fraction(chance);
  return choice({ ...first, probability }, { ...second, probability: probability.neg().add(1) });
}

function example(name: string, title: string, about: string, sketch: Sketch): TreeDefinition {
  return defineTree({
    name,
    title,
    about,
    classic: true,
    options: z.object({}),
    presets: [{ name: 'usual', title: 'The usual values', about, rules: {} }],
    players: SEARCH_PLAYERS,
    describe: () => ['MAX wants a high number, and MIN a low one.'],
    root: () => rootOfSketch(sketch),
  });
}

export const SEARCH_TREES = [
  example(
    'minimax',
    'A first search',
    'Nine leaves for minimax, of which alpha-beta pruning reads six.',
    choice(choice(6, 9, 5), choice(3, 12, 8), choice(10, 2, 7)),
  ),
  example(
    'alpha-beta',
    'Cuts for both sides',
    'Three moves deep, so that alpha-beta cuts under MAX and under MIN. Try Monte Carlo on it too.',
    choice(
      choice(choice(4, 6), choice(8, 3)),
      choice(choice(2, 1), choice(9, 5)),
      choice(choice(7, 3), choice(5, 10)),
    ),
  ),
  example(
    'expectimax',
    'A search with chance',
    'Expectimax averages wherever chance moves.',
    choice(gamble('1/2', choice(4, 7), choice(8, 6)), gamble('1/4', choice(0, 9), choice(12, 8))),
  ),
];
