import { adding, builtIn, type Lesson } from '../lesson';
import { NO_HIGHLIGHTS } from '../../graph/drawing/highlights';

const game = builtIn('chopsticks', 'base');

export const baseChopsticks: Lesson = {
  name: 'base',
  title: 'Base Chopsticks',
  about: 'Read a game tree, and see who wins and why.',
  cover: 'chopsticks',
  steps: [
    {
      title: 'Hands and hits',
      scene: { game, generations: 3, view: { name: 'tree', highlights: NO_HIGHLIGHTS } },
      text: [
        'Each player starts with a finger up on each hand. To move, hit one of the other player’s hands with one of yours, which adds your fingers to theirs. A hand that reaches five is out, and whoever has no hand left has lost.',
        'A position is written with the player to move first, so the start is {{position}}. A move is written as the hand that is hit, with the hitter raised before it: ²1 is a 2 hitting a 1. Try a move from the list on the right.',
      ],
    },
    {
      title: 'The tree',
      scene: {
        game,
        generations: 4,
        view: { name: 'tree', layout: 'right', highlights: NO_HIGHLIGHTS },
      },
      text: [
        'The tree shows every way that play can go, with one generation for each turn. Moves that give the same hands count once, which is why the start has just {{choices}}.',
        'Unfolded to the end it has {{nodes}} nodes and {{plays}} different plays, though only {{positions}} positions, because many plays meet again. Press a circled number to unfold a branch.',
      ],
    },
    {
      title: 'The first colouring: who can win',
      scene: { game, at: '(2,0) (3,2)', generations: 6, view: { name: 'tree' } },
      text: [
        'Colour the ends by who has won, and work backward. A node takes the colour of the player to move if any move reaches that colour, and otherwise it takes the opponent’s. Here is that done for a late position, {{position}}.',
        'Whatever its shade, the colour tells you who wins with best play. All the positions of one colour are that player’s win region.',
      ],
    },
    {
      title: 'The second colouring: who must win',
      scene: { game, tab: 'summary', view: { seated: true } },
      text: [
        'Now ask for more: fill a node solid only if every move reaches that solid colour. There the win is certain, whatever anyone plays. In the faint ones it is by choice, and a wrong move throws it away.',
        'Here each position is drawn once for each player who can face it, with (2,1) (1,1) cut to 21|11. A has {{certain A}} certain positions and {{byChoice A}} by choice. B has {{certain B}} and {{byChoice B}}. All the skill in the game lies in the faint ones.',
      ],
    },
    {
      title: 'Find the win',
      scene: { game, at: '(4,1) (3,2)' },
      text: [
        'You can knock out either hand. Before you do, look at what the other one can then do to you. It may help to turn to the Tree, unfold it, and colour it in your head.',
      ],
      exercise: { kind: 'move' },
    },
    {
      title: 'The shortest pathway',
      scene: {
        game,
        line: { kind: 'shortest' },
        tab: 'pathways',
        view: { highlights: adding('shortest') },
      },
      text: [
        'If both players help, the game can be over in {{moves shortest}}, which span {{generations shortest}}: {{actions shortest}}.',
        'It comes from always hitting the biggest hand with the biggest, so that the counts grow as fast as they can. Step through it with the arrows along the bottom.',
        'This network has each position just once, whoever faces it. So its colours are for the player to move, as the key under it says.',
      ],
    },
    {
      title: 'The longest pathway',
      scene: {
        game,
        line: { kind: 'longest' },
        tab: 'pathways',
        view: { highlights: adding('longest') },
      },
      text: [
        'The longest game takes {{moves longest}}, and {{ties longest}} tie for that. One goes {{actions longest}}.',
        'Look at the small raised numbers. It lasts by wearing one hand down with 1s while the other hand is spared, which keeps a 1 to hit with for as long as can be.',
      ],
    },
    {
      title: 'Least damage is not slowest',
      scene: {
        game,
        view: { name: 'plan', plan: { preferences: ['leastDamage'], side: 0, mutual: true } },
      },
      text: [
        'You might expect the longest game to come from always hitting the smallest hand with the smallest. If both do that, it is over in {{moves plan}}, against {{moves longest}} for the longest pathway.',
        'Hitting the smallest hand uses up the 1s, and after that every hit is a heavy one.',
      ],
    },
    {
      title: 'Why the second player wins',
      scene: { game, generations: 5, view: { name: 'strategy' } },
      text: [
        'The colour of the start says that {{winner}} wins, in at most {{distance}}. The proof is a strategy: one move for B at each turn, against every move that A has. Unfold any branch, and it ends with A out.',
        'It steers for a simple finish. Once each of your two hands could knock out the opponent’s last, one of them will get the chance.',
      ],
    },
    {
      title: 'Why most damage is no strategy',
      scene: {
        game,
        view: { name: 'plan', plan: { preferences: ['mostDamage'], side: 1, mutual: false } },
      },
      text: [
        'Let B, who ought to win, always hit the biggest hand with the biggest. Tried against every reply, that plan can lose in {{moves plan}}: {{actions plan}}.',
        'The fingers that you add are fingers that the opponent hits back with. A rule of thumb looks at one move, and a strategy must answer all of them.',
      ],
    },
    {
      title: 'Choose better than the plan',
      scene: { game, at: '(2,2) (2,1)' },
      text: ['Here is another place where doing most damage throws away a win.'],
      exercise: { kind: 'move' },
    },
    {
      title: 'Win it in the playground',
      scene: { game, view: { name: 'sheet' } },
      text: [
        'Written out, B’s strategy covers {{strategyRows}}. Nobody needs them all, because most of its moves are ones that you would see for yourself.',
        'Take a win when it is there, and never hand one over. Then there are only {{remembered}} to learn, and no shorter list will do. Press “Drill it”, and then find someone who will go first.',
      ],
    },
  ],
};
