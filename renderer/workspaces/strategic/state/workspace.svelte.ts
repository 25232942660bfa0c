import { withRead } from '../../../../shared/graph/model/move-graph';
import type { Ambiguity } from '../../../../shared/core/errors';
import { LIMITS } from '../../../../shared/core/limits';
import type { TreeQuery } from '../../../../shared/protocol';
import { LONGEST_PASTE, type TreeEdit } from '../../../../shared/strategic/model/edits';
import type { TreeSource } from '../../../../shared/strategic/model/source';
import type { NodeReport, Overlay, TreeOverview } from '../../../../shared/strategic/results';
import type { OwnTree } from '../../../../shared/study/own-work';
import {
  foldsFrom,
  TYPED_FIELDS,
  type GameSource,
  type StrategicState,
} from '../../../../shared/study/strategic-state';
import { watch, type Answer } from '../../../core/answer.svelte';
import { hasCode, messageOf } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import { History } from '../../../core/history.svelte';
import type { OwnWorks } from '../../../core/own-works.svelte';
import { Session, type SessionParams } from '../../../core/session.svelte';
import { TreeEditor, type TreeEditorContext } from './tree-editor.svelte';
import { TreeMatch } from './tree-match.svelte';

const MAX_HISTORY = 100;

/** The tree that “Start a tree of your own” begins with. */
const BLANK_TREE =
  'EFG 2 R "My tree" { "A" "B" }\n""\n\np "" 1 1 "" { "a" "b" } 0\nt "" 0\nt "" 0\n';

/** The same, for “Start a matrix of your own”. */
const BLANK_MATRIX =
  'NFG 1 R "My matrix" { "Row" "Column" }\n{ { "Top" "Bottom" } { "Left" "Right" } }\n0 0 0 0 0 0 0 0\n';

const RENAMINGS: TreeEdit['kind'][] = ['nameTree', 'namePlayer', 'nameMove', 'nameNode', 'nameSet'];

/** A step of the history: a tree of the user's as it then was, or a built-in one. */
interface Version {
  tree: OwnTree | GameSource;
  chosen: number;
  /** Steps of one edition differ only in their names, so a game in progress suits them all. */
  edition: number;
}

/** The Payoffs workspace: the tree that is open, which stays open until another has been read. */
export class StrategicWorkspace implements TreeEditorContext {
  readonly state: StrategicState;
  readonly session: Session;
  readonly editor: TreeEditor = new TreeEditor(this);
  readonly match: TreeMatch;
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
  /** Why the text that was last pasted is no matrix. */
  pasteRefusal = $state<string | null>(null);
  /** The open tree's changes. Each of the user's trees has a history of its own, by its id. */
  private history: History<Version>;
  private readonly histories: Partial<Record<number, History<Version>>> = {};
  private edition = 0;
  /** The revision at which nodes were last numbered anew, and how many more such changes are waiting. */
  shapeRevision = $state(0);
  private pendingReshapes = $state(0);
  /** Changes are made one after another, each to the tree that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();
  /** The last tree that could not be read. */
  private refusedSource: TreeSource | null = null;
  private chosenReport!: Answer<'treeNode'>;
  private readonly stopEffects: () => void;

  constructor(
    private readonly environment: Environment,
    private readonly own: OwnWorks,
    saved: StrategicState,
    private readonly isQuiz: () => boolean,
    /** Told when an edit makes a built-in tree into one of the user's own. */
    private readonly onadopt: (source: GameSource, id: number) => void,
  ) {
    this.state = $state(structuredClone(saved));
    this.session = new Session(environment.host);
    this.match = new TreeMatch(
      this.state.match,
      (params) =>
        this.session.call('treePlay', {
          ...params,
          revision: this.revision,
          limit: LIMITS.linePage,
        }),
      (error) => this.report(error),
    );
    this.history = $state.raw(new History(this.version, { limit: MAX_HISTORY }));
    this.stopEffects = $effect.root(() => {
      this.chosenReport = this.watch('treeNode', () => ({
        node: this.state.chosen,
        limit: LIMITS.linePage,
      }));
    });
  }

  /** As a study saves it. */
  readonly saved: StrategicState = $derived.by(() => $state.snapshot(this.state));
  readonly canUndo = $derived.by(() => this.history.canUndo || this.state.drafts.length > 0);
  readonly canRedo = $derived.by(() => this.history.canRedo);

  /** The tree of the user's that is open, if one is. */
  readonly ownTree = $derived.by(() =>
    'own' in this.state.source ? this.own.find('tree', this.state.source.own) : undefined,
  );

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
  readonly reshaping = $derived(
    this.pendingReshapes > 0 || (this.shownNode?.revision ?? 0) < this.shapeRevision,
  );

  /** Whether the solution is shown. */
  readonly answers = $derived.by(() => this.state.answers && !this.isQuiz());

  /** What is marked on the drawing. */
  readonly overlay: Overlay = $derived.by(() => {
    if (this.isQuiz()) return { kind: 'none' };
    const { tab, picks, player, equilibrium } = this.state;
    const { turn } = this.match;
    if (tab === 'solve' && equilibrium !== null) return { kind: 'equilibrium', index: equilibrium };
    if (tab === 'chance' || tab === 'strategies') return { kind: tab, picks };
    if (tab === 'count') return { kind: tab, player, step: this.step ?? Number.MAX_SAFE_INTEGER };
    return tab === 'play' && turn ? { kind: tab, node: turn.node } : { kind: 'none' };
  });

  /** Has the worker read the study's tree, unless it has already. */
  async start(): Promise<void> {
    await this.inTurn(async () => this.overview ?? this.reread());
    if (this.overview) await this.editor.commit();
  }

  /** Shows a built-in tree, or unfolds a board game. False if it was refused or overtaken. */
  openGame(source: GameSource): Promise<boolean> {
    this.wanted = source;
    return this.reshape(async () => {
      const opened = this.wanted === source && (await this.turnTo(source, () => source));
      if (opened && this.wanted === source) this.wanted = null;
      return opened;
    });
  }

  /** Reads the same tree or game of the user's with other answers about its file. */
  readAgain(read: string): void {
    if (this.formSource) void this.openGame(withRead(this.formSource, read));
    else void this.readOwnAgain(read);
  }

  openOwn(id: number): Promise<boolean> {
    this.wanted = null;
    return this.reshape(async () => {
      const tree = this.own.find('tree', id);
      return tree !== undefined && this.turnTo(tree, () => tree);
    });
  }

  /** Adds a Gambit file's tree to the study, unless it has the very same, and shows it. */
  openFile(name: string, efg: string): Promise<boolean> {
    this.wanted = null;
    const sameTree = (): OwnTree | undefined =>
      this.own.ofKind('tree').find((tree) => tree.efg === efg && !tree.read);
    return this.reshape(() =>
      this.turnTo({ name, efg }, () => sameTree() ?? this.addTree(name, efg)),
    );
  }

  async beginOwn(): Promise<void> {
    if (!(await this.openFile('My tree', BLANK_TREE))) return;
    this.state.tab = 'edit';
    this.state.normalForm = false;
  }

  async beginMatrix(): Promise<void> {
    if (await this.openFile('My matrix', BLANK_MATRIX)) this.state.tab = 'edit';
  }

  /** Adds the tree's reduced normal form to the study as a game of its own, and shows it. */
  async turnIntoMatrix(): Promise<void> {
    try {
      const { efg } = await this.session.call('treeAsMatrix', { revision: this.revision });
      await this.openFile(`${this.overview?.title ?? 'Tree'}, as a matrix`, efg);
    } catch (error) {
      this.report(error);
    }
  }

  /** Puts a matrix in the tree's place, or fills from a cell. Text that is not taken stays, to be mended. */
  async paste(text: string, corner?: number[]): Promise<void> {
    this.state.pasted = text.slice(0, LONGEST_PASTE);
    try {
      if (text.length > LONGEST_PASTE)
        throw new Error('That is too long to paste. Open it as a file.');
      this.pasteRefusal = null;
      const taken = await this.environment.asking.settle((read) =>
        this.reshape(async () => {
          this.editor.discard();
          await this.applyEdit(0, { kind: 'paste', text, corner, read });
          return true;
        }),
      );
      if (taken && this.state.pasted === text) this.state.pasted = '';
    } catch (error) {
      this.pasteRefusal = messageOf(error);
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

  /** Changes the tree's shape at a node. It is ignored while the last such change is under way. */
  async change(edit: TreeEdit, node = this.shownNode?.report.id): Promise<void> {
    if (node === undefined || this.reshaping) return;
    try {
      await this.reshape(() => this.applyEdit(node, edit));
    } catch (error) {
      this.editor.refusal = { node, message: messageOf(error) };
    }
  }

  /** Turns the editor to text that the tree has refused. */
  showRefused(): void {
    const { refused } = this.editor;
    const shown = refused.find(({ draft }) => draft.node !== this.state.chosen) ?? refused.at(0);
    this.state.tab = 'edit';
    if (shown) this.state.chosen = shown.draft.node;
  }

  /** Drops text that the tree has refused, or else takes back the last change. */
  undo(): Promise<void> {
    return this.reshape(async () => {
      if (this.state.drafts.length > 0) this.editor.discard();
      else if (this.history.canUndo) await this.travel('undo');
    });
  }

  redo(): Promise<void> {
    return this.reshape(async () => {
      if (this.history.canRedo) await this.travel('redo');
    });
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

  reportOf(node: number): Promise<NodeReport> {
    return this.session.call('treeNode', { revision: this.revision, node });
  }

  /** Must be called in turn. Throws if the edit is refused. A built-in tree becomes one of the user's own. */
  async applyEdit(node: number, edit: TreeEdit): Promise<void> {
    const name = this.ownTree?.name ?? `${this.overview?.title ?? 'Tree'}, edited`;
    const oldTitle = this.overview?.title ?? '';
    const track = this.state.drafts.map((draft) => draft.node);
    const edited = await this.session.call('treeEdit', {
      revision: this.revision,
      node,
      edit,
      track,
    });
    const isRenaming = RENAMINGS.includes(edit.kind);
    await this.read({ name, efg: edited.efg }, isRenaming);

    this.history.amend(this.version);
    if (!isRenaming) this.edition++;
    const tree = this.ownTree
      ? { ...this.ownTree, efg: edited.efg, read: undefined }
      : this.addTree(name, edited.efg);
    this.own.replace(tree);
    const { source } = this.saved;
    if ('game' in source) this.onadopt(source, tree.id);
    this.state.source = { own: tree.id };
    this.histories[tree.id] = this.history;
    if (edit.kind === 'nameTree') this.own.followTitle(tree.id, oldTitle, edit.name);
    if (!TYPED_FIELDS.some((field) => field === edit.kind)) {
      // The user may have chosen another node meanwhile.
      this.renumber(this.state.chosen === node ? edited.node : this.state.chosen);
      this.editor.renumber(edit, node, (old) => edited.tracked[track.indexOf(old)] ?? null);
    }
    this.history.push(this.version);
  }

  /** Undo takes it back. */
  private readOwnAgain(read: string): Promise<void> {
    return this.reshape(async () => {
      const tree = this.ownTree && { ...this.ownTree, read: read || undefined };
      if (!tree || !(await this.tryToRead(tree))) return;
      this.history.amend(this.version);
      this.show({ tree, chosen: 0, edition: this.edition + 1 });
      this.histories[tree.id] = this.history;
      this.history.push(this.version);
    });
  }

  private get version(): Version {
    const { source, chosen } = $state.snapshot(this.state);
    const { edition } = this;
    if ('game' in source) return { tree: source, chosen, edition };
    const tree = this.own.find('tree', source.own);
    if (!tree) throw new Error('The study has lost the tree that is open.');
    return { tree, chosen, edition };
  }

  private addTree(name: string, efg: string): OwnTree {
    const id = this.own.add({ kind: 'tree', name, efg });
    return this.own.find('tree', id) ?? { id, kind: 'tree', name, efg };
  }

  /** Runs, in turn, work that may number the nodes anew. What has been typed goes into the tree first. */
  private async reshape<T>(work: () => Promise<T>): Promise<T> {
    if (this.overview) void this.editor.commit();
    this.pendingReshapes++;
    try {
      return await this.inTurn(work);
    } finally {
      this.pendingReshapes--;
    }
  }

  /** Reads another tree and shows it from its root. `keep` gives it as the study will hold it. */
  private async turnTo(source: TreeSource, keep: () => Version['tree']): Promise<boolean> {
    const wasMatrix = this.overview?.matrix;
    if (!(await this.tryToRead(source))) return false;
    if (this.overview?.matrix) this.state.normalForm = true;
    else if (wasMatrix) this.state.normalForm = false;
    const tree = keep();
    const history = this.historyOf(tree);
    this.show({ tree, chosen: 0, edition: history?.present.edition ?? 0 });
    this.history = history ?? new History(this.version, { limit: MAX_HISTORY });
    return true;
  }

  /** The history that a tree of the user's was left with, unless that has since moved on to another tree. */
  private historyOf(tree: Version['tree']): History<Version> | undefined {
    if ('game' in tree) return undefined;
    const history = this.histories[tree.id];
    const present = history?.present.tree;
    return present && 'id' in present && present.id === tree.id ? history : undefined;
  }

  private async travel(direction: 'undo' | 'redo'): Promise<void> {
    this.history[direction]();
    const version = this.history.present;
    const isRenaming = version.edition === this.edition;
    if (await this.tryToRead(version.tree, isRenaming)) this.show(version);
    else this.history[direction === 'undo' ? 'redo' : 'undo']();
  }

  private show({ tree, chosen, edition }: Version): void {
    this.edition = edition;
    this.state.source =
      'game' in tree ? structuredClone(tree) : { own: this.own.restoreTree(tree) };
    this.state.drafts = [];
    this.renumber(chosen);
  }

  /** Equilibria and dominated strategies are known by their places in lists, which any change may alter. */
  private forgetFindings(): void {
    this.state.equilibrium = null;
    this.state.removals = 0;
  }

  /** Node numbers and strategies mean something in one tree only. */
  private renumber(chosen: number): void {
    const { state } = this;
    state.chosen = chosen;
    state.folds = foldsFrom(state.folds.root <= chosen ? state.folds.root : 0);
    state.picks.indices = [];
    state.player = 0;
    this.shapeRevision = this.revision;
  }

  /** Reads the tree that the study holds, whose game therefore goes on. */
  private reread(): Promise<boolean> {
    return this.tryToRead(this.version.tree, true);
  }

  private async tryToRead(source: TreeSource, keepMatch = false): Promise<boolean> {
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

  private async read(source: TreeSource, keepMatch = false): Promise<void> {
    // Solving the last tree may take long, and nobody is waiting for it now.
    await this.session.interrupt();
    const overview = await this.session.call('openTree', { source });
    if (this.overview) this.forgetFindings();
    this.overview = overview;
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
