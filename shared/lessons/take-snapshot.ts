import type { Exercise } from '../exercise/schema';
import type { Params } from '../protocol';
import { isSearchForm, shown, type Examiner, type Oracle, type SearchForm } from './lesson';
import { questionOf } from './marking';
import { replyKey, type Snapshot } from './snapshot';
import { searchDrawing, subjectOf } from './subject';

/** A wrong entry is blamed on a step that settles its node, or that changes the window of the ringed one. */
async function blamableSteps(
  { search, entries }: SearchForm,
  solver: Oracle,
): Promise<Snapshot['steps']> {
  const { settings, folds, ringed } = search;
  const { nodes } = shown(await solver.ask('treeSearchRecord', { settings, folds }));
  const blamable = nodes.flatMap(({ id, windows, settledAt }) => {
    if (id === ringed) return windows.map(({ step }) => step);
    return entries.some(({ node }) => node === id) ? settledAt : [];
  });
  const steps: Snapshot['steps'] = {};
  for (const step of new Set(blamable)) {
    const overlay = { kind: 'search' as const, settings, folds, step };
    steps[step] = (await searchDrawing(search, overlay, solver)).slice;
  }
  return steps;
}

/** Puts an exercise and marks each answer that calls for the solver, keeping all that the solver says. */
export async function takeSnapshot(exercise: Exercise, solver: Oracle): Promise<Snapshot> {
  const { game, sum, tree } = solver;
  const replies: Snapshot['replies'] = {};
  let value: string | undefined;
  const recorder: Examiner = {
    ...solver,
    async ask(method, params) {
      const reply = await solver.ask(method, params);
      if (method === 'compareTyped') {
        const { expression, games } = params as unknown as Params<'compareTyped'>;
        value = (await solver.ask('evaluate', { expression, games })).value;
      } else replies[replyKey(method, params)] = reply;
      return reply;
    },
  };
  const question = await questionOf(exercise, recorder);
  const { rules, posed, solved, moves = [], options } = await subjectOf(exercise, question, solver);
  for (const answer of new Set([question.answer, ...moves.map((move) => move.answer)]))
    await question.mark(answer);
  // Marking needs no rules, and the user's own are not to be handed out.
  const facts = {
    game: game && { overview: { draws: game.overview.draws }, solved: game.solved },
    sum: sum && { ...sum, games: {} },
    tree: tree && { ...tree, rules: {} },
  };
  const steps = isSearchForm(question.form) ? await blamableSteps(question.form, solver) : {};
  return { exercise, facts, replies, value, steps, rules, posed, solved, moves, options };
}
