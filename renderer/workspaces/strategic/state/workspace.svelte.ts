import { withRead } from '../../../../shared/graph/model/move-graph';
import type { Ambiguity } from '../../../../shared/core/errors';
import { LIMITS } from '../../../../shared/core/limits';
import type { TreeQuery } from '../../../../shared/protocol';
import type { TreeSource } from '../../../../shared/strategic/model/source';
import type { Overlay, TreeOverview } from '../../../../shared/strategic/results';
import type { OwnTree } from '../../../../shared/study/own-work';
import {
  foldsFrom,
  type GameSource,
  type StrategicState,
} from '../../../../shared/study/strategic-state';
import type { SearchMethod } from '../../../../shared/study/views';
import { watch, type Answer } from '../../../core/answer.svelte';
import { hasCode, messageOf } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import type { OwnWorks } from '../../../core/own-works.svelte';
import { Session, type SessionParams } from '../../../core/session.svelte';
import type { SearchAnswer } from './search-answer.svelte';
import type { AskTree, TreeEditor } from './tree-editor.svelte';
import { TreeEdits, type OnAdopt, type OpenedTree } from './tree-edits.svelte';
import { TreeMatch } from './tree-match.svelte';
import { TypedTree } from './typed-tree.svelte';
import { THE_END, TreeSearch } from './tree-search.svelte';

const FILE_ENDING = /\.[a-z]{2,7}$/i;

/** The tree that “Start a tree of your own” begins with. */
const BLANK_TREE =
  'EFG 2 R "My tree" { "A" "B" }\n""\n\np "" 1 1 "" { "a" "b" } 0\nt "" 0\nt "" 0\n';

/** The same, for “Start a matrix of your own”. */
const BLANK_MATRIX =
  'NFG 1 R "My matrix" { "Row" "Column" }\n{ { "Top" "Bottom" } { "Left" "Right" } }\n0 0 0 0 0 0 0 0\n';

export type TreeForm = 'tree' | 'normal' | 'search';

/** The Payoffs workspace: the tree that is open, which stays open until another has been read. */
export class StrategicWorkspace implements OpenedTree {
  readonly state: StrategicState;
  readonly session: Session;
  readonly edits: TreeEdits;
  readonly editor: TreeEditor;
  readonly match: TreeMatch;
  readonly typed: TypedTree;
  /** Null until the worker has read the tree. */
  overview = $state.raw<TreeOverview | null>(null);
  /** Raised with each tree that the worker reads. */
  revision = $state(0);
  /** A built-in tree that has been chosen but is not open: it is being unfolded, or was refused. */
  wanted = $state.raw<GameSource | null>(null);
  refusal = $state<string | null>(null);
  /** With a refusal: the readings to choose among, if that is its cause. */
  ambiguity = $state.raw<Ambiguity>();
  /** How far the count of strategies has been replayed. */
  step = $state<number | null>(null);
  /** In an exercise on a search: what the student has entered. */
  searchAnswer = $state.raw<SearchAnswer | null>(null);
  /** Changes are made one after another, each to the tree that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The last tree that could not be read. */
  private refusedSource: TreeSource | null = null;
  search!: TreeSearch;
  private chosenReport!: Answer<'treeNode'>;
  private readonly stopEffects: () => void;

  constructor(
    private readonly environment: Environment,
    private readonly own: OwnWorks,
    saved: StrategicState,
    private readonly isHidden: () => boolean,
    onadopt: OnAdopt,
    session = new Session(environment.host),
  ) {
    this.state = $state(structuredClone(saved));
    this.session = session;
    this.edits = new TreeEdits(this, own, environment.asking, onadopt);
    this.editor = this.edits.editor;
    this.typed = new TypedTree(this, own, environment.asking);
    this.match = new TreeMatch(
      this.state.match,
      (params) => this.ask('treePlay', { ...params, limit: LIMITS.linePage }),
      (error) => this.report(error),
    );
    this.stopEffects = $effect.root(() => {
      this.chosenReport = this.watch('treeNode', () => ({
        node: this.state.chosen,
        limit: LIMITS.linePage,
      }));
      this.search = new TreeSearch(this, isHidden);
    });
  }

  /** As a study saves it. */
  readonly saved: StrategicState = $derived.by(() => $state.snapshot(this.state));

  /** The tree of the user's that is open, if one is. */
  readonly ownTree = $derived.by(() =>
    'own' in this.state.source ? this.own.find('tree', this.state.source.own) : undefined,
  );

  /** What the open tree is called on screen. One that still has its file's name goes by its title. */
  readonly title = $derived.by(() => {
    const name = this.ownTree?.name;
    const isNamed = name !== undefined && !FILE_ENDING.test(name);
    return isNamed ? name : (this.overview?.title ?? name ?? '');
  });

  /** The built-in tree that the form of rules shows, and so the one that the next change is made to. */
  readonly formSource: GameSource | null = $derived.by(() => {
    const { source } = this.saved;
    const shown = this.wanted ?? ('game' in source ? source : null);
    if (!shown) return null;
    const settled = !this.wanted && this.overview?.rules;
    return {
      ...shown,
      preset: undefined,
      rules: settled || this.environment.catalogue.fullRules(shown),
    };
  });

  readonly shownNode = $derived.by(() => {
    const { value, asked } = this.chosenReport;
    return value && asked && { report: value, revision: asked.revision };
  });

  readonly nodeIsFresh = $derived.by(() => this.chosenReport.fresh);

  /** Whether the solution is shown. */
  readonly answers = $derived.by(() => this.state.answers && !this.isHidden());

  /** What is marked on the drawing. */
  readonly overlay: Overlay = $derived.by(() => {
    if (this.isHidden()) return { kind: 'none' };
    const { tab, picks, player, equilibrium } = this.state;
    if (this.state.searching)
      return this.search.shown ? { kind: 'search', ...this.search.shown } : { kind: 'none' };
    const { turn } = this.match;
    if (tab === 'solve' && equilibrium !== null) return { kind: 'equilibrium', index: equilibrium };
    if (tab === 'chance' || tab === 'strategies') return { kind: tab, picks };
    if (tab === 'count') return { kind: tab, player, step: this.step ?? Number.MAX_SAFE_INTEGER };
    return tab === 'play' && turn ? { kind: tab, node: turn.node } : { kind: 'none' };
  });

  /** What the main pane shows. */
  get form(): TreeForm {
    if (this.state.searching) return 'search';
    return this.state.normalForm ? 'normal' : 'tree';
  }

  set form(form: TreeForm) {
    this.state.searching = form === 'search';
    this.state.normalForm = form === 'normal';
  }

  /** Turns to a search of the open tree or, if that does not suit it, of an example. */
  async showSearch(method: SearchMethod): Promise<void> {
    await this.start();
    const { whyNotSearchable, hasChance } = this.overview ?? {};
    const suits = method === 'mcts' || hasChance === (method === 'expectimax');
    if (whyNotSearchable === null && suits) this.turnToSearch(method);
    else await this.showSearchExample(method);
  }

  /** Each method but Monte Carlo has a tree of its own name in the library. */
  async showSearchExample(method: SearchMethod): Promise<void> {
    const game = method === 'mcts' ? 'alpha-beta' : method;
    if (!(await this.openGame({ game, rules: {} }))) return;
    this.turnToSearch(method);
  }

  private turnToSearch(method: SearchMethod): void {
    this.form = 'search';
    this.state.searchTab = 'method';
    this.state.search.algorithm = method === 'expectimax' ? 'minimax' : method;
  }

  /** Has the worker read the study's tree, unless it has already. */
  async start(): Promise<void> {
    await this.inTurn(async () => this.overview ?? this.reread());
    if (this.overview) await this.editor.commit();
  }

  /** Shows a built-in tree, or unfolds a board game. False if it was refused or overtaken. */
  openGame(source: GameSource): Promise<boolean> {
    this.wanted = source;
    return this.edits.reshape(async () => {
      const opened = this.wanted === source && (await this.turnTo(source, () => source));
      if (opened && this.wanted === source) this.wanted = null;
      return opened;
    });
  }

  /** Reads the same tree or game of the user's with other answers about its file. */
  readAgain(read: string): void {
    if (this.formSource) void this.openGame(withRead(this.formSource, read));
    else void this.edits.readOwnAgain(read);
  }

  openOwn(id: number): Promise<boolean> {
    this.wanted = null;
    return this.edits.reshape(async () => {
      const tree = this.own.find('tree', id);
      return tree !== undefined && this.turnTo(tree, () => tree);
    });
  }

  /** Adds a Gambit file's tree to the study, unless it has the very same, and shows it. */
  openFile(name: string, efg: string): Promise<boolean> {
    this.wanted = null;
    const sameTree = (): OwnTree | undefined =>
      this.own.ofKind('tree').find((tree) => tree.efg === efg && !tree.read);
    return this.edits.reshape(() =>
      this.turnTo({ name, efg }, () => sameTree() ?? this.edits.addTree(name, efg)),
    );
  }

  async beginOwn(): Promise<void> {
    if (!(await this.openFile('My tree', BLANK_TREE))) return;
    this.state.tab = 'edit';
    this.form = 'tree';
  }

  async beginMatrix(): Promise<void> {
    if (await this.openFile('My matrix', BLANK_MATRIX)) this.state.tab = 'edit';
  }

  /** Adds the tree's reduced normal form to the study as a game of its own, and shows it. */
  async turnIntoMatrix(): Promise<void> {
    try {
      const { efg } = await this.ask('treeAsMatrix', {});
      await this.openFile(`${this.overview?.title ?? 'Tree'}, as a matrix`, efg);
    } catch (error) {
      this.report(error);
    }
  }

  /** Marks an equilibrium, in a view that can show it. */
  chooseEquilibrium(index: number | null): void {
    this.state.equilibrium = index;
    if (this.state.matrixView === 'dominance') this.state.matrixView = 'payoffs';
  }

  /** Puts the form back to the tree that is open. */
  dismissRefusal(): void {
    this.refusal = null;
    this.wanted = null;
  }

  /** Sets an exercise on a search. Once it is answered, the finished search is what is shown. */
  poseSearch(answer: SearchAnswer): void {
    const { settings, folds } = structuredClone(answer.form.search);
    this.searchAnswer = answer;
    this.form = 'search';
    this.state.search = settings;
    this.state.folds = folds;
    this.state.direction = 'down';
    this.state.searchStep = THE_END;
  }

  rootAt(root: number): void {
    this.state.folds = foldsFrom(root);
  }

  fold(node: number, open: boolean): void {
    const { folds } = this.state;
    folds.opened = folds.opened.filter((each) => each !== node);
    folds.closed = folds.closed.filter((each) => each !== node);
    (open ? folds.opened : folds.closed).push(node);
  }

  /** Asks the worker about the tree as it now stands. */
  readonly ask: AskTree = (method, params) =>
    this.session.call(method, { ...params, revision: this.revision });

  watch<Q extends TreeQuery>(
    method: Q,
    question: () => Omit<SessionParams<Q>, 'revision'> | null,
  ): Answer<Q> {
    const withRevision = (): SessionParams<Q> | null => {
      const params = this.overview && question();
      return params && ({ ...params, revision: this.revision } as SessionParams<Q>);
    };
    const { notices } = this.environment;
    return watch(this.session, method, withRevision, {
      notices,
      report: (error, retry) => this.report(error, retry),
    });
  }

  report(error: unknown, retry?: () => void): void {
    const { notices } = this.environment;
    if (hasCode(error, 'worker-died', 'closed')) {
      const action = {
        label: 'Read the tree again',
        run: () => void this.inTurn(() => this.reread()),
      };
      notices.show({ kind: 'error', text: error.message, action });
    } else {
      notices.fail(error, retry);
    }
  }

  /** Cancels what the worker is doing, if that has gone on long enough to show its progress. */
  stopLongWork(): void {
    if (this.environment.host.longTasks.has(this.session)) this.session.cancel();
  }

  /** Waits until everything that has been typed or chosen is in the tree, or has been refused. */
  async settled(): Promise<void> {
    await (this.overview ? this.editor.commit() : this.queue);
  }

  close(): void {
    this.stopEffects();
    this.match.close();
    this.session.close();
  }

  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Reads another tree and shows it from its root. `keep` gives it as the study will hold it. */
  private async turnTo(source: TreeSource, keep: () => OwnTree | GameSource): Promise<boolean> {
    const wasMatrix = this.overview?.matrix;
    if (!(await this.tryToRead(source))) return false;
    if (this.overview?.matrix) this.form = 'normal';
    else if (wasMatrix) this.state.normalForm = false;
    this.state.searchStep = 0;
    this.edits.turnTo(keep());
    return true;
  }

  /** Equilibria and dominated strategies are known by their places in lists, which any change may alter. */
  private forgetFindings(): void {
    this.state.equilibrium = null;
    this.state.removals = 0;
  }

  /** A depth and an evaluation belong to the game that they were set for, and chance calls for expectimax. */
  private suitSearch(source: TreeSource, { hasChance, whyNotSearchable }: TreeOverview): void {
    const { search, source: last } = this.state;
    const isSearchedGame = 'game' in source && source.searchFrom !== undefined;
    if (!(isSearchedGame && 'game' in last && last.game === source.game)) {
      search.depth = null;
      search.evaluation = '';
    }
    if (hasChance && whyNotSearchable === null && search.algorithm === 'alpha-beta')
      search.algorithm = 'minimax';
  }

  /** Reads the tree that the study holds, whose game therefore goes on. */
  private reread(): Promise<boolean> {
    return this.tryToRead(this.edits.version.tree, true);
  }

  async tryToRead(source: TreeSource, keepMatch = false): Promise<boolean> {
    try {
      await this.read(source, keepMatch);
      return true;
    } catch (error) {
      this.refusal = messageOf(error);
      this.ambiguity = hasCode(error, 'ambiguous') ? error.details.ambiguity : undefined;
      this.refusedSource = source;
      return false;
    }
  }

  async read(source: TreeSource, keepMatch = false): Promise<void> {
    // Solving the last tree may take long, and nobody is waiting for it now.
    await this.session.interrupt();
    const overview = await this.session.call('openTree', { source });
    if (this.overview) this.forgetFindings();
    this.overview = overview;
    this.suitSearch(source, overview);
    this.revision++;
    this.refusal = null;
    if (this.wanted === this.refusedSource) this.wanted = null;
    this.editor.refusal = null;
    this.step = null;
    if (this.state.player >= overview.players.length) this.state.player = 0;
    if (keepMatch && this.match.player < overview.players.length) this.match.resume();
    else this.match.reset();
    this.environment.notices.clear('lasting');
  }
}
