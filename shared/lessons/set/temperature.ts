import { builtIn, type Lesson } from '../lesson';

export const temperature: Lesson = {
  name: 'temperature',
  title: 'Switches and temperature',
  about: 'Games that both want to move in, and where to play first.',
  cover: 'domineering',
  steps: [
    {
      title: 'A switch',
      scene: { sum: 'domineering(2,2)', tab: 'workbench' },
      text: [
        'In a number, moving only costs you. But on this Domineering board, whoever moves first spoils it for the other and keeps a spare move. It is worth {{worth domineering(2,2)}}, and such a game is called a switch.',
        'Its stops are the numbers that best play comes to, when Left starts and when Right does. Here they are {{stops domineering(2,2)}}.',
      ],
    },
    {
      title: 'A tax on moving',
      scene: { sum: '{4|1}', tab: 'temperature' },
      text: [
        'How much is the move worth? Charge a tax for it, and see when nobody wants it any more. Drag the slider to cool this switch, and watch its stops close in.',
        'They meet at a tax of {{temperature {4|1}}}, which is its temperature, and there both are {{mean {4|1}}}, its mean. The picture is its thermograph.',
      ],
    },
    {
      title: 'How hot is it?',
      scene: { sum: '{5|-1}', tab: 'temperature' },
      text: [
        'Left can move to 5, and Right to −1. The tax comes off whoever moves, on both sides.',
      ],
      exercise: { kind: 'temperature' },
    },
    {
      title: 'A move with a follow-up',
      scene: { sum: '{3||2|1}', tab: 'temperature' },
      text: [
        'Here Right moves to another switch, in which Left will answer. Both pay the tax, so at first it cancels, and Right’s wall stands upright. It bends where the answer is no longer worth making.',
        'The mean is {{mean {3||2|1}}}, and the temperature {{temperature {3||2|1}}}. Choose “Build it up” to see each wall come from an option’s.',
      ],
    },
    {
      title: 'Where would you play?',
      scene: { game: builtIn('sum', { parts: '{3|2} + {1|-3} + {-1|-3}' }) },
      text: [
        'In a sum of switches, each is worth half its gap to whoever takes it. The largest numbers need not be the hottest.',
      ],
      exercise: { kind: 'move' },
    },
    {
      title: 'The hottest is not always best',
      scene: { sum: '{3|-3} + {20|2||0}', tab: 'temperature' },
      text: [
        'Means add, and a sum is no hotter than its hottest part. So playing in the hottest is a good rule, and among plain switches it is never wrong.',
        'When moves have follow-ups, the rule can be wrong, as it is here. Plyscope tries every move, and “Where to play” says for each player whether the hottest part is the best. Type a sum of your own to test the rule.',
      ],
    },
  ],
};
