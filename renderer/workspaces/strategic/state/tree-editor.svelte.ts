import { quote } from '../../../../shared/core/errors';
import type { Result, TreeQuery } from '../../../../shared/protocol';
import type { TreeEdit } from '../../../../shared/strategic/model/edits';
import { CHANCE } from '../../../../shared/strategic/model/tree';
import type { NodeReport } from '../../../../shared/strategic/results';
import type { TreeParams } from '../../../../shared/strategic/service/methods';
import type { Draft, StrategicState } from '../../../../shared/study/strategic-state';
import { messageOf } from '../../../core/connection.svelte';

/** A field of the editor, at the node that it shows. */
export type TreeField = Pick<Draft, 'field' | 'place'>;

/** A field at any node, with the text that the tree had for it at some revision. */
export interface HeldField extends Omit<Draft, 'text'> {
  held: string;
  revision: number;
}

export type AskTree = <Q extends TreeQuery>(method: Q, params: TreeParams<Q>) => Promise<Result<Q>>;

/** What the editor needs of the workspace around it. */
export interface TreeEditorContext {
  readonly state: StrategicState;
  readonly revision: number;
  /** The chosen node as the worker last reported it, and the revision of the tree that it was in. */
  readonly shownNode: { report: NodeReport; revision: number } | undefined;
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  readonly ask: AskTree;
}

/** What takes the editor's changes into the tree. */
interface Edits {
  readonly reshaping: boolean;
  applyEdit(node: number, edit: TreeEdit): Promise<void>;
}

/** More drafts than are ever taken before a view has caught up with the tree. */
const MAX_AWAITED = 100;

function isSameField(a: Omit<Draft, 'text'>, b: Omit<Draft, 'text'>): boolean {
  return a.node === b.node && a.field === b.field && a.place === b.place;
}

/** Probabilities are right only all together, so a node's are taken or refused as one. */
function goTogether(a: Draft, b: Draft): boolean {
  return isSameField(a, b) || (a.node === b.node && a.field === 'chances' && b.field === 'chances');
}

/** How many fields of one kind a node has. */
export function fieldCount({ set, players }: NodeReport, field: TreeField['field']): number {
  if (field === 'payoffs' || field === 'namePlayer') return players.length;
  if (field === 'nameMove') return set?.moves.length ?? 0;
  if (field === 'chances') return set?.player === CHANCE ? set.moves.length : 0;
  return field === 'nameSet' && !set ? 0 : 1;
}

/** What the tree holds for a field. */
export function valueOfField(node: NodeReport, { field, place }: TreeField): string {
  switch (field) {
    case 'nameMove':
      return node.set?.moves.at(place)?.name ?? '';
    case 'chances':
      return node.set?.moves.at(place)?.chance ?? '';
    case 'nameSet':
      return node.set?.name ?? '';
    case 'payoffs':
      return node.payoffs.at(place) ?? '';
    case 'value':
      return node.payoffs.at(0) ?? '';
    case 'nameNode':
      return node.name;
    case 'nameTree':
      return node.title;
    case 'namePlayer':
      return node.players.at(place) ?? '';
  }
}

/** The edit that a group of drafts makes. Numbers that were not typed stay as the tree has them. */
function editOf(node: NodeReport, group: Draft[]): TreeEdit {
  const [{ field, place, text }] = group;
  if (field === 'nameMove' || field === 'namePlayer') return { kind: field, place, name: text };
  if (field === 'value') return { kind: field, number: text };
  if (field !== 'chances' && field !== 'payoffs') return { kind: field, name: text };
  const numbers =
    field === 'payoffs' ? [...node.payoffs] : (node.set?.moves ?? []).map(({ chance }) => chance);
  for (const draft of group) numbers[draft.place] = draft.text;
  return { kind: field, numbers };
}

/**
 * The fields of the tree editor. What is typed is a draft, which the study holds until the tree has
 * taken it. So a field shows what the tree holds, or what is being typed, or a draft with its error.
 */
export class TreeEditor {
  /** Why the last change of shape was refused, and at which node. */
  refusal = $state.raw<{ node: number; message: string } | null>(null);
  private errors = $state.raw<{ draft: Draft; message: string }[]>([]);
  /** Drafts that the tree has taken. Each is shown until a report of that revision has come. */
  private taken = $state.raw<{ draft: Draft; revision: number }[]>([]);

  constructor(
    private readonly context: TreeEditorContext,
    private readonly edits: Edits,
  ) {}

  /** The drafts that the tree has refused. */
  readonly refused = $derived.by(() => this.errors.filter(({ draft }) => this.isCurrent(draft)));

  /** Why nothing may be made from the tree, while it lacks something that the editor shows. */
  readonly objection: string | null = $derived.by(() => {
    const first = this.refused.at(0);
    if (!first) return null;
    const fault = `You typed ${quote(first.draft.text)}, which is not in the game. ${first.message}`;
    return `${fault} Correct it under Edit, or press Undo there.`;
  });

  /** Whether one of them is in a field that the chosen node does not show. */
  readonly refusedElsewhere = $derived.by(() => {
    const { shownNode } = this.context;
    return (
      shownNode !== undefined &&
      this.refused.some(({ draft }) => !isSameField(draft, this.locate(draft, shownNode.report)))
    );
  });

  textOf(field: TreeField | HeldField): string {
    const wanted = this.heldField(field);
    if (!wanted) return '';
    const draft = this.context.state.drafts.find((each) => isSameField(each, wanted));
    const taken = this.taken.find(
      (each) => each.revision > wanted.revision && isSameField(each.draft, wanted),
    );
    return draft?.text ?? taken?.draft.text ?? wanted.held;
  }

  errorOf(field: TreeField | HeldField): string | undefined {
    const wanted = this.heldField(field);
    return wanted && this.refused.find(({ draft }) => isSameField(draft, wanted))?.message;
  }

  type(field: TreeField | HeldField, text: string): void {
    const { state } = this.context;
    const wanted = this.heldField(field);
    if (!wanted || this.edits.reshaping) return;
    const draft = { node: wanted.node, field: wanted.field, place: wanted.place, text };
    state.drafts = [...state.drafts.filter((each) => !isSameField(each, draft)), draft];
  }

  /** Offers the tree everything that has been typed so far. */
  commit(): Promise<void> {
    const drafts = $state.snapshot(this.context.state.drafts);
    return this.context.inTurn(() => this.offer(drafts));
  }

  /** Drops what was typed in a field, or in every field. */
  discard(field?: TreeField | HeldField): void {
    const { state } = this.context;
    const wanted = field && this.heldField(field);
    state.drafts = wanted ? state.drafts.filter((draft) => !isSameField(draft, wanted)) : [];
    // The other probabilities may add up without it, or add up to something else.
    this.errors = this.errors.filter(({ draft }) => draft.field !== field?.field);
    if (state.drafts.length > 0) void this.commit();
  }

  /** A field that names no node is at the one that is shown. */
  private heldField(field: TreeField | HeldField): HeldField | undefined {
    if ('held' in field) return field;
    if (!this.context.shownNode) return undefined;
    const { report, revision } = this.context.shownNode;
    return { ...this.locate(field, report), held: valueOfField(report, field), revision };
  }

  /** The title and the players' names belong to the whole tree, and are filed under its root. */
  private locate({ field, place }: TreeField, node: NodeReport): Omit<Draft, 'text'> {
    const ofWholeTree = field === 'nameTree' || field === 'namePlayer';
    return { node: ofWholeTree ? 0 : node.id, field, place };
  }

  /** Whether a draft is still what its field says. */
  private isCurrent(draft: Draft): boolean {
    return this.context.state.drafts.some(
      (each) => isSameField(each, draft) && each.text === draft.text,
    );
  }

  private async offer(drafts: Draft[]): Promise<void> {
    for (const draft of drafts) {
      const alreadyRefused = this.refused.some((each) => isSameField(each.draft, draft));
      if (!this.isCurrent(draft) || alreadyRefused) continue;
      await this.offerGroup(
        drafts.filter((each) => goTogether(each, draft) && this.isCurrent(each)),
      );
    }
  }

  private async offerGroup(group: Draft[]): Promise<void> {
    const { context } = this;
    const inGroup = (draft: Draft): boolean =>
      group.some((each) => isSameField(each, draft) && each.text === draft.text);
    const otherErrors = (): typeof this.errors =>
      this.refused.filter(({ draft }) => !inGroup(draft));
    try {
      const node = await context.ask('treeNode', { node: group[0].node });
      // A change elsewhere in its information set may have taken a field away.
      const present = group.filter((draft) => draft.place < fieldCount(node, draft.field));
      const changes = present.some((draft) => draft.text !== valueOfField(node, draft));
      if (changes) await this.edits.applyEdit(node.id, editOf(node, present));
      const awaited = this.taken.slice(0, MAX_AWAITED);
      this.taken = [...group.map((draft) => ({ draft, revision: context.revision })), ...awaited];
      this.errors = otherErrors();
      context.state.drafts = context.state.drafts.filter((draft) => !inGroup(draft));
    } catch (error) {
      this.errors = [
        ...otherErrors(),
        ...group.map((draft) => ({ draft, message: messageOf(error) })),
      ];
    }
  }

  /** Follows the refused drafts through a change of shape at one node. Those whose fields have gone are dropped. */
  renumber(edit: TreeEdit, at: number, newNumber: (node: number) => number | null): void {
    const { state } = this.context;
    const movesChanged =
      edit.kind === 'removeMove' || edit.kind === 'player' || edit.kind === 'join';
    state.drafts = state.drafts.flatMap((draft) => {
      const node = newNumber(draft.node);
      const ofChangedMoves =
        movesChanged &&
        draft.node === at &&
        (draft.field === 'chances' || draft.field === 'nameMove');
      const ofChangedPlayers = edit.kind === 'removePlayer' && draft.field === 'payoffs';
      return node === null || ofChangedMoves || ofChangedPlayers ? [] : { ...draft, node };
    });
    this.errors = [];
    if (state.drafts.length > 0) void this.commit();
  }
}
