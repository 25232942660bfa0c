import { builtIn, type Lesson } from '../lesson';

const nim = builtIn('nim', { heaps: '2,2', misere: true });
const poker = builtIn('poker', 'kuhn');

export const trees: Lesson = {
  name: 'trees',
  title: 'Chance and hidden cards',
  about: 'Information sets, and counting strategies.',
  cover: 'poker',
  steps: [
    {
      title: 'Nodes are histories',
      scene: { tree: nim },
      text: [
        'Here a node stands for all that has happened so far, so two ways to one position stay apart. This is Nim with two heaps of two, where taking the last counter loses. It has {{nodes}} nodes and {{plays}} ends.',
        'Each end shows its payoffs. Working back, each player picks the branch that pays them most, and A gets {{payoff A}}.',
      ],
    },
    {
      title: 'Counting strategies',
      scene: { tree: nim, state: { tab: 'count' } },
      text: [
        'A full strategy picks a move at every one of a player’s nodes, so to count them, multiply the numbers of moves at those nodes. A has {{full A}} full strategies. A reduced strategy leaves out nodes that the player’s own choices rule out, and A has {{reduced A}}.',
        'To count reduced ones, put 1 at each end. Add at the player’s own nodes, where one branch is picked, and multiply at the others, where all must be planned for.',
      ],
    },
    {
      title: 'Count them yourself',
      scene: {
        tree: builtIn('chomp', { rows: 2, columns: 2, ediblePoison: true }),
        state: { answers: false },
      },
      text: [
        'This is Chomp on a bar of two by two, played until someone eats the poison. Count in the same way for the first player.',
      ],
      exercise: { kind: 'strategies', player: 0, reduced: true },
    },
    {
      title: 'Chance',
      scene: { tree: builtIn('dice', 'small'), state: { tab: 'chance' } },
      text: [
        'At a chance node nobody chooses, and each branch has a probability. Multiply along a path to get the chance of its end. Two dice with three faces have {{plays}} ends, all equally likely.',
        'Add the ends that count as the same outcome. Two 1s have the chance {{chance 1,1}}, but a 1 and a 2 have {{chance 1,2}}, since they can fall in either order.',
      ],
    },
    {
      title: 'Information sets',
      scene: { tree: poker, state: { answers: false } },
      text: [
        'In this small poker each player stakes a chip, is dealt one of three cards, and may pass or bet another. You see your own card alone, so some nodes look the same to you. They form an information set, and you must play alike at all of them.',
        'The tree has {{nodes}} nodes, but each player has only {{sets A}}.',
      ],
    },
    {
      title: 'How many strategies?',
      scene: { tree: poker, state: { answers: false } },
      text: [
        'B may hold any of three cards, and may be facing a pass or a bet. In each case B can pass or bet.',
      ],
      exercise: { kind: 'strategies', player: 1, reduced: false },
    },
    {
      title: 'Fewer for A',
      scene: { tree: poker, state: { answers: false } },
      text: [
        'A decides a second time only after passing and then facing a bet. Count the ways to play one card, and then combine the three.',
      ],
      exercise: { kind: 'strategies', player: 0, reduced: true },
    },
    {
      title: 'Bluffing',
      scene: { tree: poker },
      text: [
        'With hidden cards, any fixed way of playing can be read and exploited. So the solution is a mixed strategy, with a probability for each move, and it sometimes bets on the worst card.',
        'Against it, nobody can do better on average than {{payoff A}} of a chip a hand as A, or {{payoff B}} as B. Try your luck in the Play tab.',
      ],
    },
  ],
};
