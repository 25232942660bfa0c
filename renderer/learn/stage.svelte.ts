import { tick, untrack } from 'svelte';
import { canonical } from '../../shared/core/canonical';
import {
  adding,
  type GameSetting,
  type Solver,
  type StepSetting,
} from '../../shared/lessons/lesson';
import { DEFAULT_SETUP, DEFAULT_SUMS, DEFAULT_TREES } from '../../shared/study/defaults';
import type { Session } from '../core/session.svelte';
import { settings } from '../core/settings.svelte';
import { study } from '../shell/study-file.svelte';
import type { Explorer } from '../workspaces/graph/state/explorer.svelte';
import { pickTrap } from '../workspaces/graph/state/navigation';
import { library } from '../workspaces/graph/state/workspace.svelte';
import { trees } from '../workspaces/strategic/state/workspace.svelte';
import { sums } from '../workspaces/values/state/workspace.svelte';
import { learning } from './learning.svelte';

/** Which of a lesson's games each explorer was opened for, so that the next step can keep it. */
const openedFor = new WeakMap<Explorer, string>();

/** For an effect: borrows the window for `work`, unless it is overtaken first. Gives the way to give that up. */
export function borrowWindow(work: (isCurrent: () => boolean) => Promise<void>): () => void {
  let current = true;
  untrack(() => void study.lend(async () => (current ? work(() => current) : undefined)));
  return () => {
    current = false;
    learning.quiz = false;
  };
}

/** Makes a position the chosen one, and the root of the tree. */
export async function choose(explorer: Explorer, position: string | undefined): Promise<void> {
  const found =
    position === undefined ? null : await explorer.session.call('find', { text: position });
  const line = found && 'line' in found ? found.line : [explorer.overview.start];
  explorer.match.stop();
  explorer.walk.go({ line, cursor: line.length - 1 });
  explorer.tree.rootAt(explorer.walk.spot);
}

async function setGame(scene: GameSetting, quiz: boolean): Promise<boolean> {
  const wanted = canonical(scene.game);
  const kept = library.explorer && openedFor.get(library.explorer) === wanted;
  const explorer = kept ? library.explorer : await library.load(scene.game);
  if (!explorer) return false;
  openedFor.set(explorer, wanted);
  const view = { name: quiz ? 'tree' : 'network', highlights: adding(), ...scene.view } as const;
  settings.setup = structuredClone({ ...DEFAULT_SETUP, ...view });
  Object.assign(settings, { workspace: 'games', sideTab: scene.tab ?? 'moves' });
  learning.section = scene.section ?? null;
  explorer.replay.goTo(null);
  await choose(explorer, scene.at);
  for (const unfolding of [explorer.tree, explorer.strategy])
    unfolding.showGenerations(scene.generations ?? null);
  if (scene.trap !== undefined) await pickTrap(explorer, scene.trap);
  if (scene.line) {
    const { pathway } = await explorer.session.call('line', { request: scene.line, index: 0 });
    if (pathway) explorer.walk.go({ line: pathway.spots, cursor: 0 });
  }
  // Choosing a position ends a replay, so that must have been noticed first.
  await tick();
  if (scene.replay) explorer.replay.goTo(0);
  return true;
}

/** Sets the window for a step. False if its game was cancelled or overtaken. */
export async function setScene(scene: StepSetting, quiz: boolean): Promise<boolean> {
  if ('game' in scene) return setGame(scene, quiz);
  if ('sum' in scene) {
    sums.load({ ...DEFAULT_SUMS, line: [scene.sum], tab: scene.tab });
    settings.workspace = 'sums';
    return true;
  }
  trees.load({ ...DEFAULT_TREES, source: scene.tree, ...scene.state });
  settings.workspace = 'trees';
  await trees.start();
  return trees.overview !== null;
}

/** What the window now shows. Side jobs run in the thread of a game or a tree, or else in `spare`. */
export function solverOnScreen(spare: Session): Solver {
  const explorer = settings.workspace === 'games' ? library.explorer : null;
  const tree = settings.workspace === 'trees' ? trees.overview : null;
  const session = explorer?.session ?? (tree ? trees.session : spare);
  return {
    game: explorer
      ? {
          overview: explorer.overview,
          spot: explorer.walk.spot,
          setup: $state.snapshot(settings.setup),
        }
      : undefined,
    tree: tree ?? undefined,
    ask: (method, params) => session.call(method, { ...params, revision: trees.revision } as never),
  };
}
