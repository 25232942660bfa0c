import { builtIn, type Lesson, type StepSetting } from '../lesson';

function matrix(
  game: string,
  state: Extract<StepSetting, { tree: unknown }>['state'] = {},
): StepSetting {
  return { tree: builtIn(game, {}), state: { normalForm: true, ...state } };
}

export const equilibria: Lesson = {
  name: 'equilibria',
  title: 'Matrices and equilibria',
  about: 'Dominance, mixing, and threats that are not credible.',
  cover: 'prisoners-dilemma',
  steps: [
    {
      title: 'The normal form',
      scene: matrix('prisoners-dilemma', { answers: false }),
      text: [
        'When players choose at the same moment, a game is a table, called its normal form. One picks a row and the other a column, and the cell says what each is paid.',
        'Nobody simply wins here, since both can do well or both badly. So we ask another question: which choices would nobody regret?',
      ],
    },
    {
      title: 'Best responses',
      scene: matrix('prisoners-dilemma', { equilibrium: 0 }),
      text: [
        'A best response pays its player most against what the other has chosen. Each is underlined. A cell with both payoffs underlined is an equilibrium: nobody gains by switching alone.',
        'This game has {{equilibria}}, which pays {{pays 1}}. Cooperating would be better for both, but it does not hold, as each would rather defect.',
      ],
    },
    {
      title: 'Find an equilibrium',
      scene: matrix('chicken'),
      text: [
        'Two drivers head for each other. Try each cell, and ask whether either would change course.',
      ],
      exercise: { kind: 'equilibrium' },
    },
    {
      title: 'Spot a dominated strategy',
      scene: matrix('price-war'),
      text: [
        'A strategy is strictly dominated if another pays more whatever the opponent does. Nobody should play it. Look only at the first number in each cell.',
      ],
      exercise: { kind: 'dominated', player: 0 },
    },
    {
      title: 'One after another',
      scene: matrix('price-war', { matrixView: 'dominance' }),
      text: [
        'Once a dominated strategy is struck out, others may become dominated in what is left. Step through the removals under the matrix. Here there are {{removals}}.',
        'Sometimes no single strategy dominates one, but a mix of two does. That counts too.',
      ],
    },
    {
      title: 'Mixing',
      scene: matrix('battle-of-the-sexes', { matrixView: 'replies', equilibrium: 2 }),
      text: [
        'A player may also choose at random. That is worth doing only if both strategies pay alike, so each player’s chances are set by the other’s payoffs.',
        'Each curve is one player’s best response to the other’s chances. They meet at {{equilibria}}. The mixed one pays {{pays 3}}, which is worse for both than either pure one.',
      ],
    },
    {
      title: 'Work out a mix',
      scene: matrix('stag-hunt'),
      text: [
        'Let p be the chance that Row hunts the stag. Write what each of Column’s strategies then pays Column, and make them equal.',
      ],
      exercise: { kind: 'mix', player: 0 },
    },
    {
      title: 'Threats',
      scene: { tree: builtIn('entry-deterrence', {}), state: { equilibrium: 1 } },
      text: [
        'In a tree, an equilibrium can rest on a threat. If the incumbent would fight, the entrant does best to stay out, and then the threat costs nothing. That pays {{pays 2}}.',
        'But in the subgame after entry, fighting hurts the incumbent too. An equilibrium is subgame-perfect if it holds in every subgame. Backward induction finds that one, which pays {{pays 1}}.',
      ],
    },
    {
      title: 'Is it credible?',
      scene: { tree: builtIn('centipede', { legs: 2 }) },
      text: [
        'In this short centipede, A takes at once in every equilibrium. What matters is the play that is never reached.',
      ],
      exercise: { kind: 'credible', index: 1 },
    },
  ],
};
