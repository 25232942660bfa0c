import type { SearchSettings } from '../../../../shared/search/settings';
import { LONGEST_PASTE, type TreeEdit } from '../../../../shared/strategic/model/edits';
import type { TreeSource } from '../../../../shared/strategic/model/source';
import type { TreeOverview } from '../../../../shared/strategic/results';
import type { OwnTree } from '../../../../shared/study/own-work';
import {
  foldsFrom,
  TYPED_FIELDS,
  type GameSource,
  type StrategicState,
} from '../../../../shared/study/strategic-state';
import { messageOf } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import { History } from '../../../core/history.svelte';
import type { OwnWorks } from '../../../core/own-works.svelte';
import { TreeEditor, type TreeEditorContext } from './tree-editor.svelte';

const MAX_HISTORY = 100;

const RENAMINGS: TreeEdit['kind'][] = ['nameTree', 'namePlayer', 'nameMove', 'nameNode', 'nameSet'];

/** A step of the history: a tree of the user's as it then was, or a built-in one. */
interface Version {
  tree: OwnTree | GameSource;
  chosen: number;
  /** Steps of one edition differ only in their names, so a game in progress suits them all. */
  edition: number;
  /** Steps of one shape number their nodes alike, so an order of moves that is made by hand suits them all. */
  shape: number;
  handOrder: SearchSettings['handOrder'];
}

/** What editing needs of the workspace that has the tree open. */
export interface OpenedTree extends TreeEditorContext {
  readonly overview: TreeOverview | null;
  readonly ownTree: OwnTree | undefined;
  read(source: TreeSource, keepMatch?: boolean): Promise<void>;
  tryToRead(source: TreeSource, keepMatch?: boolean): Promise<boolean>;
}

/** Told when an edit makes a built-in tree into one of the user's own. */
export type OnAdopt = (source: GameSource, id: number) => void;

/** Changes to the open tree, and their history. */
export class TreeEdits {
  readonly editor: TreeEditor;
  private readonly state: StrategicState;
  /** Why the text that was last pasted is no matrix. */
  pasteRefusal = $state<string | null>(null);
  /** The open tree's changes. Each of the user's trees has a history of its own, by its id. */
  private history: History<Version>;
  private readonly histories: Partial<Record<number, History<Version>>> = {};
  private edition = 0;
  private shape = 0;
  /** The revision at which nodes were last numbered anew, and how many more such changes are waiting. */
  shapeRevision = $state(0);
  private pendingReshapes = $state(0);

  constructor(
    private readonly opened: OpenedTree,
    private readonly own: OwnWorks,
    private readonly asking: Environment['asking'],
    private readonly onadopt: OnAdopt,
  ) {
    this.state = opened.state;
    this.editor = new TreeEditor(opened, this);
    this.history = $state.raw(new History(this.version, { limit: MAX_HISTORY }));
  }

  readonly canUndo = $derived.by(() => this.history.canUndo || this.state.drafts.length > 0);
  readonly canRedo = $derived.by(() => this.history.canRedo);
  /** Whether nodes are about to be numbered anew, so that what is shown cannot be edited. */
  readonly reshaping = $derived.by(
    () => this.pendingReshapes > 0 || (this.opened.shownNode?.revision ?? 0) < this.shapeRevision,
  );

  /** Puts a matrix in the tree's place, or fills from a cell. Text that is not taken stays, to be mended. */
  async paste(text: string, corner?: number[]): Promise<void> {
    this.state.pasted = text.slice(0, LONGEST_PASTE);
    try {
      if (text.length > LONGEST_PASTE)
        throw new Error('That is too long to paste. Open it as a file.');
      this.pasteRefusal = null;
      const taken = await this.asking.settle((read) =>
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

  /** Changes the tree's shape at a node. It is ignored while the last such change is under way. */
  async change(edit: TreeEdit, node = this.opened.shownNode?.report.id): Promise<void> {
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
    // A leaf's value is typed in the Search pane, and every other field is under Edit.
    if (shown?.draft.field === 'value')
      Object.assign(this.state, { searching: true, normalForm: false, searchTab: 'input' });
    else this.state.tab = 'edit';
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

  /** Must be called in turn. Throws if the edit is refused. A built-in tree becomes one of the user's own. */
  async applyEdit(node: number, edit: TreeEdit): Promise<void> {
    const name = this.opened.ownTree?.name ?? `${this.opened.overview?.title ?? 'Tree'}, edited`;
    const oldTitle = this.opened.overview?.title ?? '';
    const track = this.state.drafts.map((draft) => draft.node);
    const edited = await this.opened.ask('treeEdit', { node, edit, track });
    const isRenaming = RENAMINGS.includes(edit.kind);
    await this.opened.read({ name, efg: edited.efg }, isRenaming);

    this.history.amend(this.version);
    if (!isRenaming) this.edition++;
    const tree = this.opened.ownTree
      ? { ...this.opened.ownTree, efg: edited.efg, read: undefined }
      : this.addTree(name, edited.efg);
    this.own.replace(tree);
    const { source } = $state.snapshot(this.state);
    if ('game' in source) this.onadopt(source, tree.id);
    this.state.source = { own: tree.id };
    this.histories[tree.id] = this.history;
    if (edit.kind === 'nameTree') this.own.followTitle(tree.id, oldTitle, edit.name);
    if (!TYPED_FIELDS.some((field) => field === edit.kind)) {
      this.shape++;
      // The user may have chosen another node meanwhile.
      this.renumber(this.state.chosen === node ? edited.node : this.state.chosen);
      this.editor.renumber(edit, node, (old) => edited.tracked[track.indexOf(old)] ?? null);
    }
    this.history.push(this.version);
  }

  /** Reads the user's tree with other answers about its file. Undo takes it back. */
  readOwnAgain(read: string): Promise<void> {
    return this.reshape(async () => {
      const tree = this.opened.ownTree && { ...this.opened.ownTree, read: read || undefined };
      if (!tree || !(await this.opened.tryToRead(tree))) return;
      this.history.amend(this.version);
      this.show({
        tree,
        chosen: 0,
        edition: this.edition + 1,
        shape: this.shape + 1,
        handOrder: {},
      });
      this.histories[tree.id] = this.history;
      this.history.push(this.version);
    });
  }

  /** Shows, from its root, another tree that has just been read. */
  turnTo(tree: Version['tree']): void {
    const history = this.historyOf(tree);
    const { edition = 0, shape = 0 } = history?.present ?? {};
    this.show({ tree, chosen: 0, edition, shape, handOrder: {} });
    this.history = history ?? new History(this.version, { limit: MAX_HISTORY });
  }

  get version(): Version {
    const { source, chosen, search } = $state.snapshot(this.state);
    const step = { chosen, edition: this.edition, shape: this.shape, handOrder: search.handOrder };
    if ('game' in source) return { tree: source, ...step };
    const tree = this.own.find('tree', source.own);
    if (!tree) throw new Error('The study has lost the tree that is open.');
    return { tree, ...step };
  }

  addTree(name: string, efg: string): OwnTree {
    const id = this.own.add({ kind: 'tree', name, efg });
    return this.own.find('tree', id) ?? { id, kind: 'tree', name, efg };
  }

  /** Runs, in turn, work that may number the nodes anew. What has been typed goes into the tree first. */
  async reshape<T>(work: () => Promise<T>): Promise<T> {
    if (this.opened.overview) void this.editor.commit();
    this.pendingReshapes++;
    try {
      return await this.opened.inTurn(work);
    } finally {
      this.pendingReshapes--;
    }
  }

  /** The history that a tree of the user's was left with, unless that has since moved on to another tree. */
  private historyOf(tree: Version['tree']): History<Version> | undefined {
    if ('game' in tree) return undefined;
    const history = this.histories[tree.id];
    const present = history?.present.tree;
    return present && 'id' in present && present.id === tree.id ? history : undefined;
  }

  private async travel(direction: 'undo' | 'redo'): Promise<void> {
    const { handOrder } = $state.snapshot(this.state.search);
    this.history.amend({ ...this.history.present, handOrder });
    this.history[direction]();
    const { present } = this.history;
    const version = present.shape === this.shape ? { ...present, handOrder } : present;
    const isRenaming = version.edition === this.edition;
    if (await this.opened.tryToRead(version.tree, isRenaming)) this.show(version);
    else this.history[direction === 'undo' ? 'redo' : 'undo']();
  }

  private show({ tree, chosen, edition, shape, handOrder }: Version): void {
    this.edition = edition;
    this.shape = shape;
    this.state.source =
      'game' in tree ? structuredClone(tree) : { own: this.own.restoreTree(tree) };
    this.state.drafts = [];
    this.renumber(chosen);
    this.state.search.handOrder = structuredClone(handOrder);
  }

  /** Node numbers and strategies mean something in one tree only. */
  private renumber(chosen: number): void {
    const { state } = this;
    state.chosen = chosen;
    state.folds = foldsFrom(state.folds.root <= chosen ? state.folds.root : 0);
    state.picks.indices = [];
    state.search.handOrder = {};
    state.player = 0;
    this.shapeRevision = this.opened.revision;
  }
}
