import { builtIn, type Lesson } from '../lesson';

export const nimAndSums: Lesson = {
  name: 'nim',
  title: 'Nim, sums and Sprague-Grundy',
  about: 'Every impartial game is a Nim heap in disguise.',
  cover: 'nim',
  steps: [
    {
      title: 'Two heaps',
      scene: {
        game: builtIn('nim', { heaps: '5,5', symmetry: false }),
        view: { name: 'table', colourBy: 'class' },
      },
      text: [
        'In Nim you take as many counters as you like from one heap, and whoever cannot move loses. With two heaps the P positions are {{lost}}.',
        'Leave your opponent equal heaps. Then copy each of their moves in the other heap, and you will take the last counter.',
      ],
    },
    {
      title: 'The nim-sum',
      scene: {
        game: builtIn('nim', { heaps: '13,19,10' }),
        view: { name: 'explain' },
        section: 'Binary columns',
      },
      text: [
        'With more heaps, write them in binary and add each column without carrying. That is the nim-sum, and a position is P exactly when it is zero: any move upsets a column, and some move can always put them all right.',
        'Here the nim-sum is {{grundy}}, and of the {{choices}}, the one that wins leaves {{winning}}.',
      ],
    },
    {
      title: 'Win at Nim',
      scene: { game: builtIn('nim', { heaps: '7,5,4' }), view: { name: 'explain' } },
      text: ['Find a heap that you can shrink so that every column is even.'],
      exercise: { kind: 'move' },
    },
    {
      title: 'Grundy values',
      scene: {
        game: builtIn('bricks', { heap: 8, take: '1,3,4' }),
        view: { name: 'explain' },
        section: 'The mex of the options',
      },
      text: [
        'Give a position the least whole number that none of its options has. That is their mex, and it is the position’s Grundy value. With moves of one, three or four bricks, this heap’s options have the values {{options}}, so it has the value {{grundy}}.',
        'Like a Nim heap of that size, it can be moved to any smaller value, and never to its own.',
      ],
    },
    {
      title: 'Work one out',
      scene: {
        game: builtIn('bricks', { heap: 9, take: '2,3' }),
        view: { name: 'network', values: true },
      },
      text: [
        'Now a move takes two bricks or three. Start from the heaps that have no move, which are worth nothing, and go upward.',
      ],
      exercise: { kind: 'value' },
    },
    {
      title: 'Sums',
      scene: { sum: 'nim(3) + bricks(5) + chomp(2,3)', tab: 'workbench' },
      text: [
        'In a sum, games lie side by side and each move is made in one of them. The Sprague-Grundy theorem says that each part can be replaced by the Nim heap of its value, written with a star.',
        'These parts are worth {{worth nim(3)}}, {{worth bricks(5)}} and {{worth chomp(2,3)}}, so the sum is worth their nim-sum, {{worth nim(3) + bricks(5) + chomp(2,3)}}. Play a winning move, and see the total fall to zero.',
      ],
    },
    {
      title: 'The chocolate game',
      scene: {
        game: builtIn('chocolate', 'classic'),
        view: { name: 'explain' },
        section: 'A sum of two sides',
      },
      text: [
        'Break the bar along a groove, and eat the piece that is not the larger. A move changes the height or the width but never both, so the bar is a sum of its two sides.',
        'A side of 4 is worth {{worth chocolate(4,1)}}, and a side of 9 is worth {{worth chocolate(1,9)}}. Equal values cancel, so {{winner}} wins this bar.',
      ],
    },
    {
      title: 'Break the bar',
      scene: { game: builtIn('chocolate', { rows: 4, columns: 6 }), view: { name: 'explain' } },
      text: [
        'Sides of 2, 3, 4, 5 and 6 have the values {{heap chocolate(2,1)}}, {{heap chocolate(3,1)}}, {{heap chocolate(4,1)}}, {{heap chocolate(5,1)}} and {{heap chocolate(6,1)}}. Leave two sides of equal value.',
      ],
      exercise: { kind: 'move' },
    },
    {
      title: 'Green Hackenbush',
      scene: {
        game: builtIn('hackenbush', {
          picture: '0-1:G, 1-2:G, 1-3:G, 3-4:G, 4-5:G, 1-6:G, 6-7:G, 7-8:G, 8-9:G',
        }),
        view: { name: 'explain' },
        section: 'Down to one Nim heap',
      },
      text: [
        'Cut any green edge, and whatever loses touch with the ground falls. A plain stalk is a Nim heap of its length.',
        'Where branches meet, they can be replaced by one stalk whose length is their nim-sum. That is the colon principle. Work down to the ground in that way, and this tree plays like a heap of {{grundy}}. Step through it, and see the branches partly cancel.',
      ],
    },
    {
      title: 'Value a tree',
      scene: {
        game: builtIn('hackenbush', { picture: '0-1:G, 1-2:G, 2-3:G, 1-4:G, 4-5:G, 5-6:G' }),
        view: { name: 'explain' },
      },
      text: ['Take the nim-sum of the two branches, and then add the trunk.'],
      exercise: { kind: 'value' },
    },
  ],
};
