import { MAX_EXERCISE_NODES } from '../exercise/limits';
import type { Exercise, SearchExercise } from '../exercise/schema';
import { formatCount } from '../core/text';
import { refOf } from '../graph/drawing/drawing';
import { equilibriumExercises, firstPayoff, hasFewCells } from './equilibrium-questions';
import { shown, type Kind, type Oracle } from './lesson';
import { searchKinds, type ShownSearch } from './search-kinds';
import { moverIn, movesIn, sumReportOf } from './sum-questions';

const SEARCH_LABELS: Record<SearchExercise['asks'], string> = {
  values: 'The values of the nodes',
  cuts: 'The leaves that are cut off',
  window: 'α and β at a node',
};

const LABELS: Record<Exclude<Exercise['kind'], 'search'>, string> = {
  outcome: 'Who wins',
  class: 'Who wins, whoever starts',
  move: 'A winning move',
  escape: 'Escape the trap',
  value: 'The value',
  temperature: 'The temperature',
  birthday: 'The birthday',
  equilibrium: 'Find an equilibrium',
  strategies: 'Count the strategies',
  dominated: 'A dominated strategy',
  mix: 'The mixed strategy',
  credible: 'Subgame-perfect or not',
};

/** `players` are those of a tree. */
export function labelOf(exercise: Exercise, players: string[] = []): string {
  if (exercise.kind === 'search') return SEARCH_LABELS[exercise.asks];
  const label = LABELS[exercise.kind];
  if (exercise.kind === 'credible') return `${label}: equilibrium ${exercise.index + 1}`;
  if (!('player' in exercise)) return label;
  const player = players.at(exercise.player) ?? `player ${exercise.player + 1}`;
  const isReduced = exercise.kind === 'strategies' && exercise.reduced;
  return `${label} of ${player}${isReduced ? ', reduced' : ''}`;
}

function kind(exercise: Exercise, whyNot: string | null | false = null): Kind {
  return { exercise, whyNot: whyNot || null };
}

function whyNoWinningMove(mover: string, wins: number, moves: number): string | false {
  if (wins === 0) return `${mover} has no winning move here.`;
  return wins === moves && 'Every move wins here.';
}

async function positionKinds(solver: Oracle): Promise<Kind[]> {
  const at = refOf(shown(solver.game).solved);
  const { solved, moves, trapDepth } = await solver.ask('inspect', { at });
  if (moves.length === 0) return [kind({ kind: 'outcome' }, 'The game is over at this position.')];
  const wins = moves.filter(({ result }) => result === 'win').length;
  const isValued = solved.value !== undefined;
  const hasNoValue = !isValued && solved.grundy === null;
  return [
    kind({ kind: 'outcome' }),
    kind({ kind: 'move' }, whyNoWinningMove(solved.player, wins, moves.length)),
    kind({ kind: 'escape' }, trapDepth === null && 'This position is not a trap.'),
    kind({ kind: 'value' }, hasNoValue && 'The positions of this game have no values.'),
    ...(isValued ? [kind({ kind: 'class' }), kind({ kind: 'temperature' })] : []),
  ];
}

async function sumKinds(solver: Oracle): Promise<Kind[]> {
  const { side } = shown(solver.sum);
  const report = await sumReportOf(solver);
  const { moves, complete } = movesIn(report, side);
  const wins = moves.filter((move) => move.wins).length;
  const whyNoMove = complete
    ? whyNoWinningMove(moverIn(report, side), wins, moves.length)
    : 'This sum has too many moves to choose from.';
  return [
    kind({ kind: report.impartial ? 'outcome' : 'class' }),
    kind({ kind: 'move' }, whyNoMove),
    kind({ kind: 'value' }),
    ...(report.impartial ? [] : [kind({ kind: 'temperature' })]),
  ];
}

async function treeKinds(solver: Oracle): Promise<Kind[]> {
  const tree = shown(solver.tree);
  const { players, matrix, nodes, reducedStrategies } = tree;
  if (nodes > MAX_EXERCISE_NODES) {
    const limit = `An exercise is set on a tree of up to ${MAX_EXERCISE_NODES} nodes, and this one has ${formatCount(nodes)}.`;
    return [kind({ kind: 'value' }, limit)];
  }
  if (players.length === 0) return [kind({ kind: 'value' }, 'Nobody has a choice in this tree.')];
  const others = await equilibriumExercises(solver);
  // A matrix shows its strategies, so there is nothing to count.
  const counted = matrix ? [] : [...players.keys()];
  const counts = (reducedStrategies ? [false, true] : [false]).flatMap((reduced) =>
    counted.map((player) => kind({ kind: 'strategies', player, reduced })),
  );
  return [
    kind(
      { kind: 'equilibrium' },
      !hasFewCells(tree) && 'To find an equilibrium, a game needs a small table for two or more.',
    ),
    ...others.filter((each) => each.kind !== 'equilibrium').map((each) => kind(each)),
    ...counts,
    kind({ kind: 'value' }, (await firstPayoff(solver)) === null && 'This game has no one value.'),
  ];
}

/** The kinds of question that there are for the position, the sum or the tree that is shown, or for a search of it. */
export async function kindsFor(solver: Oracle, search?: ShownSearch): Promise<Kind[]> {
  if (!solver.tree) return solver.sum ? sumKinds(solver) : positionKinds(solver);
  const ofTree = await treeKinds(solver);
  const ofSearch = await searchKinds(solver, search);
  return search ? [...ofSearch, ...ofTree] : [...ofTree, ...ofSearch];
}
