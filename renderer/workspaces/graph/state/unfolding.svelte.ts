import { untrack } from 'svelte';
import { LIMITS } from '../../../../shared/core/limits';
import {
  positionKey,
  refOf,
  type Arrangement,
  type SolvedPosition,
  type ViewNode,
} from '../../../../shared/graph/drawing/drawing';
import type { SavedPlace, SavedUnfolding } from '../../../../shared/study/graph-state';
import { USUAL_ASPECT, type Settings } from '../../../core/settings.svelte';
import type { ViewState } from './view-state';
import type { Walk } from './walk.svelte';
import type { ViewRequest } from '../../../../shared/graph/views';

export const EVERY_GENERATION = 100_000;

/** Node ids mean something only under one root, so folds are kept with theirs. */
interface Folds {
  root: string;
  opened: string[];
  closed: string[];
  reveal: string[][];
}

function startsWith(line: string[], beginning: string[]): boolean {
  return beginning.every((position, step) => line[step] === position);
}

/** How much of a tree is unfolded, and from where. */
export abstract class Unfolding implements ViewState {
  /** Whether the drawing on the screen is its tree. */
  abstract get isDrawn(): boolean;
  abstract get savedPlace(): Partial<SavedPlace>;

  generations = $state<number | null>(null);
  cutRepeats = $state<boolean | null>(null);
  private wantedRoot = $state<string | null>(null);
  private storedFolds = $state.raw<Folds | null>(null);
  /** The pane's shape when the tree was first drawn. It is kept, so that the tree keeps its direction. */
  private aspect: number | undefined;

  constructor(
    private readonly walk: Walk,
    { root, generations, cutRepeats, ...folds }: SavedUnfolding,
  ) {
    this.wantedRoot = root;
    this.generations = generations;
    this.cutRepeats = cutRepeats;
    this.storedFolds = { root: positionKey(this.root), ...folds };
  }

  /** Where the root is on the walked line. The tree grows from the line's start once the walk leaves it. */
  get rootStep(): number {
    const step = this.walk.line.findIndex((position) => positionKey(position) === this.wantedRoot);
    return step > 0 && step <= this.walk.cursor ? step : 0;
  }

  get root(): SolvedPosition {
    return this.walk.line[this.rootStep];
  }

  private get folds(): Folds {
    const root = positionKey(this.root);
    return this.storedFolds?.root === root
      ? this.storedFolds
      : { root, opened: [], closed: [], reveal: [] };
  }

  /** As a study saves it. */
  get saved(): SavedUnfolding {
    const { opened, closed, reveal } = this.folds;
    const { generations, cutRepeats } = this;
    return {
      root: this.rootStep > 0 ? positionKey(this.root) : null,
      generations,
      opened,
      closed,
      reveal,
      cutRepeats,
    };
  }

  request(layout: Arrangement | null, settings: Settings): ViewRequest & { kind: 'tree' } {
    this.aspect ??= untrack(() => settings.aspect) ?? USUAL_ASPECT;
    const { saved, aspect } = this;
    return { ...saved, kind: 'tree', root: refOf(this.root), layout, aspect };
  }

  rootAt(position: SolvedPosition | null): void {
    this.wantedRoot = position && positionKey(position);
    this.generations = null;
  }

  showGenerations(generations: number | null): void {
    this.generations = generations;
    this.storedFolds = null;
  }

  /** Unfolds a line that starts at the root. */
  reveal(positions: readonly SolvedPosition[]): void {
    const { folds } = this;
    const line = positions.map(({ position }) => position);
    if (folds.reveal.some((known) => startsWith(known, line))) return;
    const others = folds.reveal.filter((known) => !startsWith(line, known));
    this.storedFolds = { ...folds, reveal: [...others, line].slice(-LIMITS.revealed) };
  }

  /** Folds or unfolds the last node of a path from the root. */
  toggle(path: ViewNode[]): void {
    const { id, branch } = path[path.length - 1];
    const { root, reveal } = this.folds;
    const opened = this.folds.opened.filter((each) => each !== id);
    const closed = this.folds.closed.filter((each) => each !== id);
    const positions = path.map(({ position }) => position);
    this.storedFolds = branch?.open
      ? {
          root,
          opened,
          closed: [...closed, id],
          reveal: reveal.map((line) => (startsWith(line, positions) ? positions : line)),
        }
      : { root, opened: [...opened, id], closed, reveal };
  }
}
