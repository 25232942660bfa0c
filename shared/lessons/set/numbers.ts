import { builtIn, type Lesson } from '../lesson';

const graph = (picture: string): ReturnType<typeof builtIn> => builtIn('hackenbush', { picture });

export const numbers: Lesson = {
  name: 'numbers',
  title: 'Games as numbers',
  about: 'Hackenbush halves, birthdays and Cut-Cake.',
  cover: 'hackenbush',
  steps: [
    {
      title: 'Left and Right',
      scene: { sum: 'hackenbush(LL) + hackenbush(R)', tab: 'workbench' },
      text: [
        'In Hackenbush, Left cuts blue edges and Right cuts orange ones, and whoever cannot move loses. The players have different moves, so the game is partizan.',
        'A value counts the spare moves that Left has. These stalks are worth {{worth hackenbush(LL)}} and {{worth hackenbush(R)}}, and together {{worth hackenbush(LL) + hackenbush(R)}}.',
      ],
    },
    {
      title: 'The four classes',
      scene: {
        sum: 'hackenbush(L) + hackenbush(R) + hackenbush(0-1:L, 0-2:R) + hackenbush(G)',
        tab: 'workbench',
      },
      text: [
        'Ask who wins when Left starts, and who wins when Right starts. That gives four outcome classes. A blue edge is in {{class hackenbush(L)}}, and an orange edge in {{class hackenbush(R)}}.',
        'One of each is in {{class hackenbush(L) + hackenbush(R)}}, and such a game is worth zero. A green edge, which either may cut, is in {{class hackenbush(G)}}. It is no number, and is called star.',
      ],
    },
    {
      title: 'Name the class',
      scene: { game: graph('GL'), view: { name: 'explain' } },
      text: [
        'A blue edge stands on a green one. Work out who wins if Left starts, and then if Right does.',
      ],
      exercise: { kind: 'class' },
    },
    {
      title: 'Half a move',
      scene: { sum: 'hackenbush(LR) + hackenbush(LR) + hackenbush(R)', tab: 'workbench' },
      text: [
        'An orange edge on a blue one is a win for Left, but by less than a whole move. How much less? Two such stalks and one orange edge are in {{class hackenbush(LR) + hackenbush(LR) + hackenbush(R)}}.',
        'So two of them make one move, and each is worth {{worth hackenbush(LR)}}. Play it from either side to be sure.',
      ],
    },
    {
      title: 'Value a stalk',
      scene: { game: graph('LRR'), view: { name: 'explain' } },
      text: [
        'From the ground, edges count a whole move each until the colour first changes. After that each counts half as much as the one below, for Left if blue and against if orange.',
      ],
      exercise: { kind: 'value' },
    },
    {
      title: 'Birthdays',
      scene: { sum: '3/4', tab: 'birthdays' },
      text: [
        'Numbers are built a day at a time, starting from zero. Each day brings the next whole number at each end, and the midpoint of each pair of neighbours. So 1/2 has its birthday on day {{birthday 1/2}}, and 3/4 on day {{birthday 3/4}}.',
        'Read a stalk from the ground as steps down this tree, right for blue and left for orange, and you arrive at its value.',
      ],
    },
    {
      title: 'When is it born?',
      scene: { game: graph('LLRL'), view: { name: 'explain' } },
      text: ['Follow the stalk down the tree of birthdays.'],
      exercise: { kind: 'birthday' },
    },
    {
      title: 'Simplicity',
      scene: { sum: '{1/4|1}', tab: 'calculator' },
      text: [
        'A game is written as Left’s options, a bar, and Right’s. If they are numbers, with Left’s all below Right’s, the game is the oldest number between them. That is the simplicity rule.',
        'It need not be the midpoint: {1/4|1} is {{worth {1/4|1}}}, and {−1|5/2} is {{worth {-1|5/2}}}. Type in others to test yourself.',
      ],
    },
    {
      title: 'Cut-Cake',
      scene: { sum: 'cutcake(1,4)', tab: 'workbench' },
      text: [
        'Left cuts a piece of cake across and Right cuts one down, along the grooves. The pieces make a sum, and simplicity gives each size its value from the smaller ones.',
        'A strip 1 wide and 4 high is worth {{worth cutcake(1,4)}}, because every cut in it is Left’s. Make a cut, and see the pieces.',
      ],
    },
    {
      title: 'Value a cake',
      scene: { game: builtIn('cutcake', { width: 2, height: 3 }), view: { name: 'explain' } },
      text: [
        'A strip 2 wide and 1 high is worth {{worth cutcake(2,1)}}, a square of 2 is worth {{worth cutcake(2,2)}}, and a strip 1 wide and 3 high is worth {{worth cutcake(1,3)}}. Find each player’s best option, and use simplicity.',
      ],
      exercise: { kind: 'value' },
    },
    {
      title: 'Every cake',
      scene: { game: builtIn('cutcake', 'classic'), view: { name: 'table', heatMap: 12 } },
      text: [
        'The same reasoning fills the whole table, and every value in it is a whole number.',
        'Widening a cake helps Right. At 2 wide, the strip of 4 is worth only {{worth cutcake(2,4)}}, since each of Left’s cuts gives Right another piece to cut.',
      ],
    },
  ],
};
