import { builtIn, type Lesson } from '../lesson';

const game = builtIn('chopsticks', 'expanded');
const CLASSIC = '(1,1) (3,2)';

export const expandedChopsticks: Lesson = {
  name: 'expanded',
  title: 'Expanded Chopsticks',
  about: 'A tree becomes a network, with draws and traps.',
  cover: 'chopsticks',
  steps: [
    {
      title: 'Two more rules',
      scene: { game, generations: 3, view: { name: 'tree' } },
      text: [
        'Now a hand that passes five keeps the remainder, and in place of a hit you may transfer fingers between your own hands. A transfer is written as an arrow to the new hands.',
        'Counts can go down as well as up, so a position can come round again. The tree would go on for ever, and a repeat is cut off where it is met.',
      ],
    },
    {
      title: 'From tree to network',
      scene: { game, line: { kind: 'longest' } },
      text: [
        'Draw each position once, and the endless tree folds into a network of {{positions}} positions. Of those, {{component}} can all be reached from each other.',
        'The yellow line is a cycle, which the players could go round for ever. So there is no longest game, though the shortest takes only {{moves shortest}}.',
      ],
    },
    {
      title: 'Why it is a draw',
      scene: { game, replay: true },
      text: [
        'Work back from the ends as before. A position is won if some move leaves the opponent lost, and lost if every move leaves them won. Press play under the graph to watch.',
        'The labelling stops after {{wins}} won positions and {{losses}} lost ones. Each of the other {{draws}} has no winning move, but has a move to another of them, so a careful player never loses. The start is one of those.',
      ],
    },
    {
      title: 'Judge a position',
      scene: { game, at: '(1,0) (1,0)', generations: 3 },
      text: [
        'Each has one finger left. Remember that a hand is out only at exactly five, and that a transfer must change your hands.',
      ],
      exercise: { kind: 'outcome' },
    },
    {
      title: 'Escape the classic trap',
      scene: { game, at: CLASSIC },
      text: [
        'A drawn game is won by the other player’s mistakes. A trap is a safe position in which some move lets the opponent force a win. Here is a classic one.',
      ],
      exercise: { kind: 'escape' },
    },
    {
      title: 'The classic trap',
      scene: { game, trap: CLASSIC, tab: 'traps', view: { name: 'trap' } },
      text: [
        'The set-up leads here with no mistake by anyone. Then {{worst (1,1) (3,2)}}, which is the depth of the trap, and the punishment shows how.',
        'Picture a player who sees {{sight}} ahead. Their fall chance here is {{fall (1,1) (3,2)}}, and the lure chance, of steering them here and seeing them fall within {{horizon}}, is {{lure (1,1) (3,2)}}. That is a model, and no measure of people.',
      ],
    },
    {
      title: 'The deepest trap',
      scene: { game, trap: '(1,1) (1,1)', tab: 'traps', view: { name: 'trap' } },
      text: [
        'There are {{traps}} traps, {{drawnTraps}} of them at drawn positions. The greatest depth is {{depth (1,1) (1,1)}}, which {{deepestTraps}} of them share.',
        'One is the start itself: {{worst (1,1) (1,1)}}. Nobody at the table could see that far, and yet the game is lost on its first move.',
      ],
    },
    {
      title: 'Punish it',
      scene: { game, at: '(4,3) (1,1)' },
      text: [
        'A won position can be a trap too. Here a mistake has been made, and it has to be punished. The win is a long way off, so you may need more than one try.',
      ],
      exercise: { kind: 'move' },
    },
    {
      title: 'One small rule',
      scene: {
        game,
        view: {
          name: 'compare',
          compareWith: {
            overflow: 'rollover',
            transfers: true,
            empty: true,
            wrap: true,
            banUndo: true,
          },
        },
      },
      text: [
        'The expanded game is often played with one more rule: you may not transfer straight back. That ban has to be remembered, so it becomes part of the position.',
        'The start is still a draw, but the outcome changes at {{changed}}. When you write about a game, say exactly which rules you mean.',
      ],
    },
    {
      title: 'Never lose it',
      scene: { game, view: { name: 'sheet' } },
      text: [
        'Nobody can force a win, but you can make sure that you never lose, and wait for the other player to fall into a trap.',
        'Playing the best move every time, A can meet {{strategyRows}}. With the standing rule at the top of this card, {{remembered}} are enough, because its moves steer play away from the rest. Choose B for the second player’s card.',
      ],
    },
  ],
};
