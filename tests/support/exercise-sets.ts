import { exerciseSetSchema } from '../../shared/study/exercise-sets';

const EXPANDED = { overflow: 'rollover', transfers: true, empty: true, wrap: true };

const position = (game, rules, at) => ({ game: { game, rules }, at });
const sum = (text) => ({ sum: text, side: 0, games: {} });
const tree = (game, rules = {}) => ({ tree: { game, rules } });

/** One question of each kind on each sort of subject, with its known answer as a key words it. */
export const EVERY_KIND = [
  [position('chopsticks', EXPANDED, 'A(1,1) B(3,2)'), { kind: 'outcome' }, 'It is a draw'],
  [
    position('chopsticks', EXPANDED, 'A(1,1) B(3,2)'),
    { kind: 'escape' },
    'Hit 2 with 1, leaving (3,3) (1,1)',
  ],
  [position('bricks', { heap: 20 }, 'A 14'), { kind: 'move' }, 'Take 2, leaving 12'],
  [position('nim', { heaps: '3,5' }, 'A 5,3'), { kind: 'value' }, '6'],
  [
    position('domineering', { rows: 3, columns: 3 }, 'Left ooo/ooo/ooo'),
    { kind: 'class' },
    'N: The first player wins',
  ],
  [
    position('domineering', { rows: 3, columns: 3 }, 'Left ooo/ooo/ooo'),
    { kind: 'temperature' },
    '1',
  ],
  [sum('nim(3) + nim(5)'), { kind: 'outcome' }, 'The first player wins'],
  [sum('nim(3) + nim(5)'), { kind: 'move' }, 'In part 2, take 2 from heap 1'],
  [sum('hackenbush(LRL) + 2'), { kind: 'value' }, '11/4'],
  [sum('{5|1}'), { kind: 'temperature' }, '2'],
  [tree('poker'), { kind: 'strategies', player: 0, reduced: true }, '27'],
  [tree('poker'), { kind: 'value' }, '−1/18'],
  [tree('entry-deterrence'), { kind: 'credible', index: 1 }, 'No'],
  [tree('entry-deterrence'), { kind: 'value' }, '1'],
  [tree('prisoners-dilemma'), { kind: 'equilibrium' }, 'Defect and Defect'],
  [tree('prisoners-dilemma'), { kind: 'dominated', player: 1 }, 'Cooperate'],
  [tree('stag-hunt'), { kind: 'mix', player: 0 }, '3/4'],
];

export function setOf(rows = EVERY_KIND, fields = {}) {
  const questions = rows.map(([subject, exercise], index) => ({
    id: String(index),
    exercise,
    subjects: [subject],
  }));
  return exerciseSetSchema.parse({ id: 'week-1', title: 'Week 1', questions, ...fields });
}
