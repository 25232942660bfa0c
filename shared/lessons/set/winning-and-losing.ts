import { builtIn, type Lesson } from '../lesson';

const bricks = builtIn('bricks', { heap: 10 });
const chomp = builtIn('chomp', 'classic');

export const winningAndLosing: Lesson = {
  name: 'n-and-p',
  title: 'Winning and losing positions',
  about: 'Pick-Up-Bricks, N and P, and Chomp.',
  cover: 'chomp',
  steps: [
    {
      title: 'Pick-Up-Bricks',
      scene: { game: bricks, replay: true, view: { colourBy: 'class' } },
      text: [
        'Take one brick or two from the heap, and whoever cannot move loses. Both players have the same moves, so a position needs only one label: N if the next player to move wins, and P if the previous one does.',
        'The empty heap is P. A position is N if some move reaches a P, and P if every move reaches an N. Press play under the graph to watch that spread.',
      ],
    },
    {
      title: 'The pattern',
      scene: { game: bricks, view: { colourBy: 'class' } },
      text: [
        'The P positions are {{lost}}: the multiples of three. From one of them, whatever is taken, the other player takes the rest of three and is on the next.',
        'That is how any such claim is proved. Show that every move leaves the set, and that from outside it some move goes back in.',
      ],
    },
    {
      title: 'Take the right number',
      scene: { game: builtIn('bricks', { heap: 17 }) },
      text: ['The same rules, with a larger heap.'],
      exercise: { kind: 'move', plain: true },
    },
    {
      title: 'Change the rules',
      scene: { game: builtIn('bricks', { heap: 9, take: '1,3,4' }) },
      text: [
        'Now a move takes one, three or four bricks. Label the heaps from the empty one upward.',
      ],
      exercise: { kind: 'outcome' },
    },
    {
      title: 'Chomp',
      scene: { game: chomp, view: { colourBy: 'class' } },
      text: [
        'Pick a square of the bar, and eat it with all that is above it and to its right. The bottom left square is poison, so whoever is left with it has lost. A position is its rows’ lengths, from the bottom.',
        'This bar has {{positions}} positions, of which only {{losses}} are P. Here {{winner}} wins, by leaving {{winning}}.',
      ],
    },
    {
      title: 'Strategy stealing',
      scene: { game: chomp, view: { name: 'explain' }, section: 'Strategy stealing' },
      text: [
        'The first player wins every bar with more than the poison, and that can be shown without finding a move. Suppose that eating just the top right square loses. Then the opponent has a winning reply.',
        'But any bite takes the top right square with it, so the first player could have played that reply at once, and left the same bar. Either way there is a winning move, although the argument never says which.',
      ],
    },
    {
      title: 'A square bar',
      scene: { game: builtIn('chomp', { rows: 4, columns: 4 }), view: { name: 'explain' } },
      text: [
        'On a square bar the move can be named. Look for a bite after which you can mirror everything that your opponent does.',
      ],
      exercise: { kind: 'move', plain: true },
    },
  ],
};
