import { NO_HIGHLIGHTS } from '../../graph/drawing/highlights';
import { adding, builtIn, type Lesson } from '../lesson';

const game = builtIn('chopsticks', 'expanded');

/** It builds up the first screen, one highlight at a time, for someone who has met none of its words. */
export const TOUR: Lesson = {
  name: 'tour',
  title: 'A short tour',
  about: 'What the first picture shows, in five steps.',
  cover: 'chopsticks',
  steps: [
    {
      title: 'A whole game in one picture',
      scene: { game, view: { highlights: NO_HIGHLIGHTS } },
      text: [
        'This is Chopsticks. Two players take turns to tap the other’s hand, which adds their own fingers to it, or to move fingers between their own hands. At exactly five a hand is out, and above five, five are taken away. Whoever has no hands left loses.',
        'Each box is one way that the game can stand, and there are {{positions}}. The ringed one is the start. It reads 11|11: one finger on each hand of the player to move, and then the same for the other. Click any box to see its hands.',
      ],
    },
    {
      title: 'Who wins',
      scene: { game },
      text: [
        'Now each box is coloured by how the game ends from there, if nobody makes a mistake. The player to move wins from {{wins}} of them, and loses from {{losses}}.',
        'From the {{draws}} grey ones, neither can force a win. The start is grey, so two perfect players would go on for ever: the game is a draw.',
      ],
    },
    {
      title: 'The red marks are traps',
      scene: { game, view: { highlights: adding('traps') } },
      text: [
        'People do make mistakes. At a red mark you are safe, but one wrong move lets the other player force a win. The red arrow is that move.',
        'These are the few that are hardest to see coming, out of {{traps}}. The start is one of them: {{worst (1,1) (1,1)}} moves.',
      ],
    },
    {
      title: 'The shortest game',
      scene: { game, view: { highlights: adding('traps', 'shortest') } },
      text: [
        'The new, solid line is the quickest way from the start to the end. It takes only {{moves shortest}}, because the loser helps.',
      ],
    },
    {
      title: 'The longest game',
      scene: { game, view: { highlights: adding('traps', 'shortest', 'longest') } },
      text: [
        'The dotted loop leads back to where it began, so play can go on for ever. The zigzag is the slowest win that can be forced: {{moves longestForcedWin}}, with the loser putting it off at every turn.',
        'That is the whole picture. Next, try a game on the Board, or choose another game.',
      ],
    },
  ],
};
