import { Answers } from '../../../../shared/core/reading';
import {
  efgOf,
  readSearchTree,
  treeOfSketch,
} from '../../../../shared/strategic/formats/search-tree';
import { LONGEST_PASTE } from '../../../../shared/strategic/model/edits';
import { randomSketch } from '../../../../shared/strategic/model/sketch';
import type { GameTree } from '../../../../shared/strategic/model/tree';
import type { Overlay } from '../../../../shared/strategic/results';
import { messageOf } from '../../../core/connection.svelte';
import type { Asking } from '../../../core/asking.svelte';
import type { OwnWorks } from '../../../core/own-works.svelte';
import type { OpenedTree, TreeEdits } from './tree-edits.svelte';

/** A tree with this name is replaced by the next that is typed or drawn. Renaming it keeps it. */
const TITLE = 'My search tree';

interface Workspace extends OpenedTree {
  readonly edits: TreeEdits;
  readonly overlay: Overlay;
  openOwn(id: number): Promise<boolean>;
  openFile(name: string, efg: string): Promise<boolean>;
}

/** Trees for a search that are typed, pasted or drawn at random. */
export class TypedTree {
  /** Why the text, or the random tree, was not taken. */
  refusal = $state.raw<{ of: 'text' | 'random'; message: string } | null>(null);
  /** The leaf whose value is being typed. Each request is a new object, and gives its field the focus. */
  typing = $state.raw<{ leaf: number } | null>(null);
  /** Trees are taken one after another, so that the second finds the first and replaces it. */
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly trees: Workspace,
    private readonly own: OwnWorks,
    private readonly asking: Asking,
  ) {}

  /** A game that is searched has only the top of its tree unfolded, and an edit would lose the rest. */
  get isEditable(): boolean {
    const { source } = this.trees.state;
    const isTopOfGame = 'game' in source && source.searchFrom !== undefined;
    return this.trees.overview?.whyNotSearchable === null && !isTopOfGame;
  }

  /** Whether the leaves' values can be typed in place. */
  private get isAtLeaves(): boolean {
    const { searchTab } = this.trees.state;
    return searchTab === 'input' && this.isEditable && this.trees.overlay.kind === 'search';
  }

  /** Chooses a leaf, and opens the field for its value if it can have one. */
  typeAt(leaf: number): void {
    this.trees.state.chosen = leaf;
    this.typing = this.isAtLeaves ? { leaf } : null;
  }

  stopTyping(): void {
    this.typing = null;
  }

  /** A field stays over its leaf while it is typed in, and while what it holds is refused. */
  hasField(leaf: number): boolean {
    const isRefused = this.trees.edits.editor.refused.some(({ draft }) => draft.node === leaf);
    return this.isAtLeaves && (this.typing?.leaf === leaf || isRefused);
  }

  /** The text stays in its field, whether or not it is taken. */
  useText(text: string): Promise<void> {
    this.trees.state.typedTree = text.slice(0, LONGEST_PASTE);
    return this.take('text', () => {
      if (text.length > LONGEST_PASTE)
        throw new Error('That is too long to paste. Open it as a file.');
      return this.asking.settle((read) =>
        Promise.resolve(readSearchTree(text, 'The text', new Answers(read))),
      );
    });
  }

  drawRandom(): Promise<void> {
    const settings = $state.snapshot(this.trees.state.randomTree);
    return this.take('random', () => Promise.resolve(treeOfSketch(randomSketch(settings), TITLE)));
  }

  private take(of: 'text' | 'random', make: () => Promise<GameTree | null>): Promise<void> {
    this.queue = this.queue.then(async () => {
      this.refusal = null;
      try {
        const tree = await make();
        if (tree) await this.show(efgOf({ ...tree, title: TITLE }));
      } catch (error) {
        this.refusal = { of, message: messageOf(error) };
      }
    });
    return this.queue;
  }

  private async show(efg: string): Promise<void> {
    const { trees } = this;
    const { edits, state, ownTree } = trees;
    const last = this.own.ofKind('tree').find(({ name }) => name === TITLE);
    // The last tree is opened to be replaced, so that Undo brings it back.
    const isReplaced = last && (last.id === ownTree?.id || (await trees.openOwn(last.id)));
    if (isReplaced) {
      await edits.reshape(() => {
        edits.editor.discard();
        return edits.applyEdit(0, { kind: 'replace', efg });
      });
    } else if (!(await trees.openFile(TITLE, efg))) return;
    state.searchStep = 0;
  }
}
