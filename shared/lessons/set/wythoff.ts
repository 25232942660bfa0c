import { builtIn, type Lesson } from '../lesson';

const large = builtIn('wythoff', { heaps: '10,15' });

export const wythoff: Lesson = {
  name: 'wythoff',
  title: 'Corner the Queen',
  about: 'Wythoff’s game, and the Fibonacci numbers in it.',
  cover: 'wythoff',
  steps: [
    {
      title: 'The queen',
      scene: { game: builtIn('wythoff', 'classic'), view: { name: 'table', colourBy: 'class' } },
      text: [
        'A queen moves any distance left, down, or diagonally toward the corner, and whoever gets her there wins. Her row and column are two heaps: take from one, or equally from both. In that form it is Wythoff’s game.',
        'The corner is P, so its row, column and diagonal are N. The nearest square that is left must be P, and so on outward.',
      ],
    },
    {
      title: 'Move the queen',
      scene: { game: builtIn('wythoff', { heaps: '4,5' }), view: { name: 'explain' } },
      text: [
        'Choose her square on the board, or a move from the list. Leave her where she cannot reach a P square.',
      ],
      exercise: { kind: 'move' },
    },
    {
      title: 'The safe pairs',
      scene: { game: large, view: { name: 'table', colourBy: 'class' } },
      text: [
        'With the smaller heap first, the P pairs on this board are {{lost}}. A pair is P in the other order too.',
        'Each row, column and diagonal of an endless board holds just one. So the next pair begins with the least number not yet used, and its difference is one more than the last.',
      ],
    },
    {
      title: 'Two lines',
      scene: { game: large, view: { name: 'table', colourBy: 'class', heatMap: 60 } },
      text: [
        'From further off, the P squares keep to two straight lines. The steeper has the golden ratio for its slope: the number that is one more than its own reciprocal.',
        'Ratios of neighbouring Fibonacci numbers close in on the same number, and you can find such neighbours among the pairs.',
      ],
    },
    {
      title: 'Fibonacci digits',
      scene: { game: large, view: { name: 'explain' }, section: 'Fibonacci digits' },
      text: [
        'Write each heap as a sum of Fibonacci numbers with no two neighbours, and note with a digit which are used. A pair is P when the smaller heap ends in an even number of zeros, and the larger has the same digits with one more zero.',
        'So a move can be found by hand, with no table. From ({{position}}) you win by leaving {{winning}}.',
      ],
    },
    {
      title: 'Safe or not?',
      scene: { game: builtIn('wythoff', { heaps: '11,18' }), view: { name: 'explain' } },
      text: ['Write both heaps in Fibonacci digits, or carry the list of pairs further.'],
      exercise: { kind: 'outcome' },
    },
    {
      title: 'A larger board',
      scene: { game: builtIn('wythoff', { heaps: '12,17' }), view: { name: 'explain' } },
      text: [
        'Look along her row, her column and her diagonal. The difference of the heaps tells you which pair lies on the diagonal.',
      ],
      exercise: { kind: 'move' },
    },
  ],
};
