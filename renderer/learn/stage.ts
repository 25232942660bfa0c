import { tick } from 'svelte';
import {
  adding,
  shown,
  type GameSetting,
  type Oracle,
  type StepSetting,
} from '../../shared/lessons/lesson';
import type { ShownSearch } from '../../shared/lessons/search-kinds';
import type { ExerciseSubject } from '../../shared/study/exercise-sets';
import { newStudyData, type StudyData } from '../../shared/study/schema';
import type { Catalogue } from '../core/catalogue.svelte';
import type { Study } from '../study/study.svelte';
import type { Explorer } from '../workspaces/graph/state/explorer.svelte';
import { findPosition } from '../workspaces/graph/state/navigation';
import CheatSheets from '../workspaces/graph/views/cheat-sheet/state.svelte';
import StrategyUnfolding from '../workspaces/graph/views/strategy/state.svelte';
import { pickTrap } from '../workspaces/graph/views/trap/state.svelte';
import TreeUnfolding from '../workspaces/graph/views/tree/state.svelte';

// Sets a study of Learn's own as a lesson's step describes.

/** The study for a step, before its game is solved. */
export function studyForStep(
  setting: StepSetting,
  isExercise: boolean,
  catalogue: Catalogue,
): StudyData {
  if ('sum' in setting) {
    const { sum, tab, side: first, games } = setting;
    return newStudyData({ workspace: 'sums', sums: { line: [sum], tab, first, games } });
  }
  if ('tree' in setting) {
    const { tree, state } = setting;
    const own = 'efg' in tree ? [{ ...tree, kind: 'tree' as const, id: 1 }] : [];
    const source = 'efg' in tree ? { own: 1 } : tree;
    return newStudyData({ workspace: 'trees', trees: { source, ...state }, own });
  }
  const { game, from } = setting.game;
  const highlights = setting.view?.highlights ?? adding();
  const view = {
    name: isExercise ? 'board' : 'network',
    highlights,
    treeHighlights: highlights,
    ...setting.view,
  } as const;
  return newStudyData({ game, rules: catalogue.fullRules(setting.game), from, view });
}

/** Solves the workspace that a study shows. `earlier` may have solved the same game already. */
export async function solveShown(study: Study, earlier: Study): Promise<void> {
  if (study.workspace === 'games') await study.games.start(earlier.games.explorer);
  if (study.workspace !== 'trees') return;
  await study.trees.start();
  if (study.trees.refusal !== null) throw new Error(study.trees.refusal);
}

/** Makes a position the chosen one, and the root of the tree. */
export async function choosePosition(explorer: Explorer, position: string): Promise<void> {
  const found = await findPosition(explorer, position);
  if ('reason' in found) throw new Error(found.reason);
  explorer.stateOf(TreeUnfolding).rootAt(explorer.walk.chosen);
}

/** Goes to the place in a solved study that a step is about. */
export async function goToSetting(study: Study, setting: StepSetting): Promise<void> {
  if ('game' in setting) await goToPlace(study, setting);
  else if (study.trees.overview?.matrix) study.trees.state.normalForm = true;
}

async function goToPlace(study: Study, setting: GameSetting): Promise<void> {
  const explorer = shown(study.games.explorer);
  study.games.sideTab = setting.tab ?? 'moves';
  study.section = setting.section ?? null;
  if (setting.at !== undefined) await choosePosition(explorer, setting.at);
  for (const unfolding of [explorer.stateOf(TreeUnfolding), explorer.stateOf(StrategyUnfolding)])
    unfolding.showGenerations(setting.generations ?? null);
  if (setting.trap !== undefined) await pickTrap(explorer, setting.trap);
  if (setting.line) {
    const { pathway } = await explorer.session.call('line', { request: setting.line, index: 0 });
    if (pathway) explorer.walk.go({ line: pathway.positions, cursor: 0 });
  }
  if (setting.replay) {
    // Choosing a position ends a replay, so that must have been noticed first.
    await tick();
    explorer.replay.goTo(0);
  }
}

/** A copy of the position, the sum or the tree that a study shows. Null if it shows none. Throws if the tree lacks something that was typed in it. */
export function subjectOn({ workspace, games, sums, trees }: Study): ExerciseSubject | null {
  if (workspace === 'games')
    return games.explorer && { game: games.explorer.game, at: games.explorer.walk.chosen.named };
  if (workspace === 'sums') {
    const { shownExpression: sum } = sums;
    return sum.trim() === '' ? null : { sum, side: sums.mover, games: sums.gamesIn(sum) };
  }
  if (trees.editor.objection !== null) throw new Error(trees.editor.objection);
  if (trees.ownTree) {
    const { name, efg, read } = trees.ownTree;
    return { tree: { name, efg, read } };
  }
  const { source } = trees.saved;
  return trees.overview && 'game' in source ? { tree: source } : null;
}

/** The search that a study shows, if it shows one. */
export function searchOn({ workspace, trees }: Study): ShownSearch | undefined {
  const { searching, search, folds, chosen } = trees.saved;
  if (workspace !== 'trees' || !searching) return undefined;
  return { settings: search, root: folds.root, node: chosen };
}

/** What a study shows, and the way to ask about it. */
export function solverOf({ workspace, games, sums, trees }: Study): Oracle {
  const explorer = workspace === 'games' ? games.explorer : null;
  const tree = workspace === 'trees' ? trees.overview : null;
  const session = explorer?.session ?? (tree ? trees.session : sums.session);
  return {
    game: explorer
      ? { overview: explorer.overview, solved: explorer.walk.chosen, setup: games.saved.view }
      : undefined,
    sum:
      workspace === 'sums'
        ? { expression: sums.expression, side: sums.mover, games: sums.gamesIn(sums.expression) }
        : undefined,
    tree: tree ?? undefined,
    search: { settings: trees.saved.search, folds: trees.saved.folds },
    listings: games.environment.catalogue.games,
    ask(method, params) {
      const question = { ...params, revision: trees.revision } as never;
      // The view is searching for the same sheet, and the two share one search.
      if (explorer && method === 'cheatSheet')
        return explorer.stateOf(CheatSheets).finder.find(question) as never;
      return session.call(method, question);
    },
  };
}
