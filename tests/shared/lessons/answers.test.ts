import { expect, test } from 'vitest';
import { LESSONS } from '../../../shared/lessons';
import { questionOf } from '../../../shared/lessons/marking';
import { solverFor } from '../../support/lessons';
import { naiveSolve } from '../../support/naive';
import { opened } from '../../support/own';

/** Every right answer of every exercise, found apart from Plyscope. */
const KNOWN = {
  // These five are from a table of every position, made by an independent solver.
  'Find the win': ['(2,0) (4,1)'],
  'Choose better than the plan': ['(3,2) (2,2)'],
  'Judge a position': ['loss'],
  'Escape the classic trap': ['(3,3) (1,1)'],
  'Punish it': ['(1,0) (4,3)'],
  // Multiples of 3 are lost; and with 1, 3 or 4, those that leave 0 or 2 on division by 7.
  'Take the right number': ['15'],
  'Change the rules': ['loss'],
  'A square bar': ['4,1,1,1'],
  // The nim-sum is 6, and each heap has a 4 in it.
  'Win at Nim': ['5,4,1', '7,4,3', '7,5,2'],
  // The values repeat 0, 0, 1, 1, 2.
  'Work one out': ['2'],
  'Break the bar': ['4,4'],
  // 2 and 3 have the nim-sum 1, and the trunk adds 1.
  'Value a tree': ['2'],
  // Wythoff's pairs are (1,2), (3,5), (4,7), (6,10), (8,13), (9,15), (11,18) and (12,20).
  'Move the queen': ['1,2', '3,5'],
  'Safe or not?': ['loss'],
  'A larger board': ['8,13'],
  'Name the class': ['N'],
  'Value a stalk': ['1/4'],
  'When is it born?': ['4'],
  'Value a cake': ['0'],
  'How hot is it?': ['3'],
  // Taking the hottest switch ends at 1, and either other at −1.
  'Where would you play?': ['{3|2} + 1 + {-1|-3}'],
  // Three bites leave A no more choices, and after the fourth there are 2 × 2.
  'Count them yourself': ['7'],
  'How many strategies?': ['64'],
  'Fewer for A': ['27'],
  'Find an equilibrium': ['Straight and Swerve', 'Swerve and Straight'],
  'Spot a dominated strategy': ['High'],
  // Column is indifferent where 4p = 3.
  'Work out a mix': ['3/4'],
  'Is it credible?': ['no'],
  // A, B, D, E, C, F and G.
  'Work back yourself': ['6\n6\n6\n8\n4\n4\n9'],
  // The 1 after the 8, and both leaves of the last node.
  'Find the cuts': ['\n\n\ncut\n\n\ncut\ncut'],
  // The first branch gives MAX 4, and then MIN finds 6 and 0.
  'Follow α and β': ['4\n+∞\n4\n0'],
};

const TYPED = ['-1', '0', '1', '2', '3', '4', '7', '27', '64', '1/4', '1/2', '3/4'];
const EXERCISES = LESSONS.flatMap(({ steps }) => steps.filter(({ exercise }) => exercise));

async function acceptedAnswers({ exercise, scene }) {
  const solver = solverFor(scene);
  const { form, mark, answer: own } = await questionOf(exercise, solver);
  const moves = form === 'move' && (await solver.ask('inspect', { at: solver.game.solved })).moves;
  const tried = moves ? moves.map(({ to }) => to.position) : Object.keys(form.choices ?? {});
  const accepted = [];
  for (const answer of tried.length > 0 ? tried : [...TYPED, ...(form.entries ? [own] : [])])
    if ((await mark(answer)).right)
      accepted.push(form.choices && /^\d/.test(answer) ? form.choices[answer] : answer);
  return accepted.map((answer) => answer.replace(/^Right /, '')).sort();
}

test('every exercise has a known answer', () => {
  expect(EXERCISES.map(({ title }) => title)).toEqual(Object.keys(KNOWN));
});

test.each(EXERCISES)('$title accepts just the known answers', async (step) => {
  expect(await acceptedAnswers(step)).toEqual(KNOWN[step.title]);
});

test('where a step warns against the wrong knock-out, the naive solver finds that just one wins', () => {
  const { scene } = EXERCISES.find(({ title }) => title === 'Find the win');
  const { game } = opened(scene.game).solution;
  const { graph, value } = naiveSolve(game);
  const knockOuts = graph
    .get(game.parse(scene.at).position)
    .filter((to) => game.format(to).includes(',0)'));
  expect(knockOuts.map((to) => value(to).outcome).sort()).toEqual(['loss', 'win']);
});

test('the table of every cake comes after the exercise that it answers', () => {
  const { steps } = LESSONS.find(({ name }) => name === 'numbers');
  const table = steps.findIndex(({ scene }) => scene.view?.name === 'table');
  expect(table).toBeGreaterThan(steps.findIndex(({ title }) => title === 'Value a cake'));
});
