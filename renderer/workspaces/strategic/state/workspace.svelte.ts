import type { TreeQuery } from '../../../../shared/protocol';
import type { TreeEdit } from '../../../../shared/strategic/model/edits';
import type { TreeSource } from '../../../../shared/strategic/model/source';
import type { Overlay, TreeOverview } from '../../../../shared/strategic/results';
import { DEFAULT_TREES } from '../../../../shared/study/defaults';
import type { TreesState } from '../../../../shared/study/trees-state';
import { watch, type Answer, type Question } from '../../../core/answer.svelte';
import { messageOf, notices } from '../../../core/notices.svelte';
import { Session } from '../../../core/session.svelte';
import { CallError } from '../../../core/transport';

const MAX_HISTORY = 100;

type Version = Pick<TreesState, 'source' | 'chosen'>;

/** The tree with chance that is open, how it is shown, and its history. It stays open until another has been read. */
class TreeDesk {
  readonly session = new Session();
  /** As a study saves it. */
  state = $state(structuredClone(DEFAULT_TREES));
  /** Null until the worker has read the tree. */
  overview = $state.raw<TreeOverview | null>(null);
  /** Raised with each tree that the worker reads. */
  revision = $state(0);
  /** The last tree that was refused, and why. */
  refused = $state.raw<{ source: TreeSource; message: string } | null>(null);
  /** The player whose strategies are looked at, and how far their count has been replayed. */
  player = $state(0);
  step = $state<number | null>(null);
  /** Where a game against the solution has got to. */
  playing = $state<number | null>(null);

  private past = $state.raw<Version[]>([]);
  private future = $state.raw<Version[]>([]);
  /** The text that was last opened, which is no loss until it has been edited. */
  private untouched: string | null = null;
  /** Changes are made one after another, each to the tree that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();

  readonly canUndo = $derived(this.past.length > 0);
  readonly canRedo = $derived(this.future.length > 0);
  readonly overlay: Overlay = $derived.by(() => {
    const { tab, picks } = this.state;
    if (tab === 'chance' || tab === 'strategies') return { kind: tab, picks };
    if (tab === 'count')
      return { kind: tab, player: this.player, step: this.step ?? Number.MAX_SAFE_INTEGER };
    return tab === 'play' && this.playing !== null
      ? { kind: tab, node: this.playing }
      : { kind: 'none' };
  });

  load(state: TreesState): void {
    [this.state, this.overview, this.refused, this.past, this.future] = [
      structuredClone(state),
      null,
      null,
      [],
      [],
    ];
  }

  /** Has the worker read the study's tree, unless it has already. */
  async start(): Promise<void> {
    await this.inTurn(async () => this.overview ?? this.read(this.version.source));
  }

  /** Shows another tree from its root. A tree of the user's own is put aside, and not lost. */
  open(source: TreeSource): Promise<boolean> {
    return this.inTurn(async () => {
      const { source: shown, aside } = $state.snapshot(this.state);
      const own = 'efg' in shown ? shown : aside;
      if (!(await this.replace({ source, chosen: 0 }))) return false;
      if (own && 'efg' in source && own.efg !== source.efg) this.offerBack(own);
      if ('efg' in source) this.untouched = source.efg;
      this.state.folds = structuredClone(DEFAULT_TREES.folds);
      return true;
    });
  }

  /** Gives why the change was refused, if it was. */
  edit(edit: TreeEdit, node: number): Promise<string | null> {
    return this.inTurn(async () => {
      try {
        const { efg, node: chosen } = await this.session.call('treeEdit', {
          revision: this.revision,
          node,
          edit,
        });
        const { source, aside, chosen: now } = this.state;
        const replaced = await this.replace({
          source: { efg, name: 'efg' in source ? source.name : 'Your own tree' },
          chosen: now === node ? chosen : now,
        });
        if (replaced && aside && !('efg' in source)) this.offerBack(aside);
        return null;
      } catch (error) {
        return messageOf(error);
      }
    });
  }

  undo(): void {
    void this.inTurn(async () => {
      const [version, now] = [this.past.at(-1), this.version];
      if (version && (await this.show(version)))
        [this.past, this.future] = [this.past.slice(0, -1), [...this.future, now]];
    });
  }

  redo(): void {
    void this.inTurn(async () => {
      const [version, now] = [this.future.at(-1), this.version];
      if (version && (await this.show(version)))
        [this.past, this.future] = [[...this.past, now], this.future.slice(0, -1)];
    });
  }

  rootAt(root: number): void {
    this.state.folds = { root, levels: null, opened: [], closed: [] };
  }

  fold(node: number, open: boolean): void {
    const { folds } = this.state;
    const [opened, closed] = [folds.opened, folds.closed].map((nodes) =>
      nodes.filter((each) => each !== node),
    );
    this.state.folds = {
      ...folds,
      opened: open ? [...opened, node] : opened,
      closed: open ? closed : [...closed, node],
    };
  }

  watch<Q extends TreeQuery>(
    method: Q,
    question: () => Omit<Question<Q>, 'revision'> | null,
  ): Answer<Q> {
    const asked = (): Question<Q> | null => {
      const own = this.overview && question();
      return own && ({ ...own, revision: this.revision } as Question<Q>);
    };
    return watch(this.session, method, asked, (error, retry) => this.report(error, retry));
  }

  report(error: unknown, retry?: () => void): void {
    const lost =
      error instanceof CallError && (error.code === 'worker-died' || error.code === 'closed');
    if (lost)
      notices.show({
        kind: 'error',
        text: error.message,
        action: { label: 'Read the tree again', run: () => void this.read(this.version.source) },
      });
    else notices.fail(error, retry);
  }

  /** A study holds one tree of the user's own, so a second displaces the first. */
  private offerBack(own: NonNullable<TreesState['aside']>): void {
    const source = $state.snapshot(own);
    if (source.efg === this.untouched) return;
    notices.show({
      kind: 'news',
      text: 'A study holds one tree of your own, and this has replaced the last.',
      action: { label: 'Bring it back', run: () => void this.open(source) },
    });
  }

  private get version(): Version {
    return { source: $state.snapshot(this.state.source), chosen: this.state.chosen };
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result;
    return result;
  }

  private async replace(version: Version): Promise<boolean> {
    const before = this.version;
    if (!(await this.show(version))) return false;
    [this.past, this.future] = [[...this.past, before].slice(-MAX_HISTORY), []];
    return true;
  }

  /** Node numbers and strategies mean something in one tree only. */
  private async show({ source, chosen }: Version): Promise<boolean> {
    const before = this.version.source;
    if (!(await this.read(source))) return false;
    const { state } = this;
    const aside =
      'efg' in source
        ? state.aside?.efg === source.efg
          ? null
          : state.aside
        : 'efg' in before
          ? before
          : state.aside;
    const root = state.folds.root <= chosen ? state.folds.root : 0;
    Object.assign(state, {
      source,
      chosen,
      aside,
      folds: { ...DEFAULT_TREES.folds, root },
      picks: { ...state.picks, indices: [] },
    });
    return true;
  }

  private async read(source: TreeSource): Promise<boolean> {
    this.refused = null;
    try {
      // Solving the last tree may take long, and nobody is waiting for it now.
      await this.session.interrupt();
      this.overview = await this.session.call('openTree', { source });
      [this.revision, this.player, this.step, this.playing] = [this.revision + 1, 0, null, null];
      notices.clear('lasting');
      return true;
    } catch (error) {
      this.refused = { source, message: messageOf(error) };
      return false;
    }
  }
}

export const trees = new TreeDesk();
