import { untrack } from 'svelte';
import { PHASES } from '../../../../shared/search/monte-carlo-trace';
import { MAX_ROUNDS } from '../../../../shared/search/settings';
import type { Step } from '../../../../shared/search/trace';
import type { SearchStep, TreeOverview } from '../../../../shared/strategic/results';
import { withNodeMoved } from '../../../../shared/strategic/views/search-findings/hand-order';
import type { SliceNode } from '../../../../shared/strategic/views/tree/slice';
import type { StrategicState } from '../../../../shared/study/strategic-state';
import type { Answer } from '../../../core/answer.svelte';
import type { AskTree } from './tree-editor.svelte';

/** Stands for the last step of any search, so that a search that is finished stays so when it is changed. */
export const THE_END = Number.MAX_SAFE_INTEGER;

/** The same for every step of one search. */
function searchKey({ settings, folds }: Omit<SearchStep, 'step'>): string {
  return JSON.stringify([settings, folds]);
}

/** What a search needs of the workspace that has the tree open. */
interface SearchedTree {
  readonly state: StrategicState;
  readonly overview: TreeOverview | null;
  readonly revision: number;
  readonly ask: AskTree;
  stopLongWork(): void;
  watch(method: 'treeSearchStep', question: () => SearchStep | null): Answer<'treeSearchStep'>;
}

/** The search that is being watched, and the step that it has come to. Make it where effects can be made. */
export class TreeSearch {
  private readonly answer: Answer<'treeSearchStep'>;

  constructor(
    private readonly tree: SearchedTree,
    private readonly isHidden: () => boolean,
  ) {
    this.answer = tree.watch('treeSearchStep', () => this.question);
    this.keepPlace();
    this.stopOvertaken();
  }

  /** Null unless a search is on screen. */
  private readonly question: SearchStep | null = $derived.by(() => {
    const { state, overview } = this.tree;
    if (!state.searching || this.isHidden() || overview?.whyNotSearchable !== null) return null;
    return { settings: state.search, folds: state.folds, step: state.searchStep };
  });

  /** Why the search cannot be made as it is set. */
  readonly refusal = $derived.by(() => this.answer.refusal);
  /** Whether it was cancelled. */
  readonly stopped = $derived.by(() => this.answer.stopped);
  /** The search and its step, if there is one to show. */
  readonly shown = $derived.by(() =>
    this.refusal === undefined && !this.stopped ? this.question : null,
  );

  /**
   * Whether the worker is still making the search that is shown. Other questions about it must wait, since
   * each would start it again if it were cancelled.
   */
  readonly isPending = $derived.by(() => {
    const { shown } = this;
    const { asked } = this.answer;
    if (!shown) return false;
    return asked?.revision !== this.tree.revision || searchKey(asked) !== searchKey(shown);
  });

  readonly sentence = $derived.by(() => this.answer.value?.sentence ?? '');
  /** The node at which the step happens. */
  readonly node = $derived.by(() => this.answer.value?.node);
  readonly isMonteCarlo = $derived.by(() => this.tree.state.search.algorithm === 'mcts');
  readonly lastStep = $derived.by(() =>
    this.isMonteCarlo
      ? this.tree.state.search.rounds * PHASES.length
      : (this.answer.value?.lastStep ?? 0),
  );
  readonly step = $derived.by(() => Math.min(this.tree.state.searchStep, this.lastStep));
  /** For Monte Carlo: the round that the step belongs to. */
  readonly round = $derived(Math.ceil(this.step / PHASES.length));

  goTo(step: number): void {
    this.tree.state.searchStep = step > 0 && step >= this.lastStep ? THE_END : Math.max(0, step);
  }

  /** Goes on to the end of so many more rounds of Monte Carlo, making the search longer if need be. */
  playRounds(count: number): void {
    const { search } = this.tree.state;
    const wanted = Math.min(MAX_ROUNDS, Math.floor(this.step / PHASES.length) + count);
    search.rounds = Math.max(search.rounds, wanted);
    this.goTo(wanted * PHASES.length);
  }

  /** Has a drawn node tried at another place among its siblings, counted from 0. */
  moveNode(nodes: readonly SliceNode[], id: number, place: number): void {
    const { state } = this.tree;
    state.search.handOrder = withNodeMoved($state.snapshot(state.search), nodes, id, place);
    state.search.order = 'hand';
    state.chosen = id;
  }

  /** Gives up a long search as soon as another is wanted in its place. */
  private stopOvertaken(): void {
    const pending = $derived(this.isPending && this.shown ? searchKey(this.shown) : null);
    let before: string | null = null;
    $effect(() => {
      if (pending !== null && before !== null) untrack(() => this.tree.stopLongWork());
      before = pending;
    });
  }

  /** When the search changes in the middle, its steps are numbered anew. This finds the same place among them. */
  private keepPlace(): void {
    let before: { search: string; step: number; isMonteCarlo: boolean } | undefined;
    $effect(() => {
      const { search: settings, folds, searchStep: step } = this.tree.state;
      const now = {
        search: searchKey({ settings, folds }),
        step,
        isMonteCarlo: this.isMonteCarlo,
      };
      const last = before;
      before = now;
      // Whoever changes the step together with the search means that very step.
      if (last?.step !== step || last.search === now.search || step === 0 || step === THE_END)
        return;
      untrack(() => {
        const { value } = this.answer;
        if (last.isMonteCarlo !== now.isMonteCarlo || !value) this.goTo(0);
        else if (!now.isMonteCarlo) void this.goNear(value);
      });
    });
  }

  private async goNear({ kind, node }: Step): Promise<void> {
    const asked = $state.snapshot(this.question);
    if (!asked) return;
    const { settings, folds } = asked;
    // If this fails, so does the question about the step, which tells the user.
    const step = await this.tree
      .ask('treeSearchPlace', { settings, folds, kind, node })
      .catch(() => null);
    const isOvertaken = JSON.stringify(asked) !== JSON.stringify(this.question);
    if (step !== null && !isOvertaken) this.tree.state.searchStep = step;
  }
}
