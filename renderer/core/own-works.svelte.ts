import {
  freeName,
  type NewWork,
  type OwnBoard,
  type OwnTree,
  type OwnWork,
} from '../../shared/study/own-work';

type WorkOfKind<Kind extends OwnWork['kind']> = Extract<OwnWork, { kind: Kind }>;

/** A study's own trees, rules, graphs and board games, in the order that they were added. */
export class OwnWorks {
  all = $state.raw<OwnWork[]>([]);
  removed = $state.raw<OwnWork[]>([]);

  /** No id is given out twice, since histories may remember work that has been removed. */
  private lastId: number;

  constructor(works: OwnWork[]) {
    this.all = works;
    this.lastId = works.reduce((last, { id }) => Math.max(last, id), 0);
  }

  ofKind<Kind extends OwnWork['kind']>(kind: Kind): WorkOfKind<Kind>[] {
    return this.all.filter((work): work is WorkOfKind<Kind> => work.kind === kind);
  }

  find<Kind extends OwnWork['kind']>(kind: Kind, id: number | null): WorkOfKind<Kind> | undefined {
    return this.ofKind(kind).find((work) => work.id === id);
  }

  /** Gives its id. */
  add(work: NewWork): number {
    this.lastId++;
    this.all = [...this.all, { ...work, id: this.lastId, name: freeName(work.name, this.all) }];
    return this.lastId;
  }

  /** Adds a copy of a board game. It has yet to be solved, so the notes stay with the first. */
  duplicate(work: OwnBoard): number {
    return this.add({ ...work, name: `Copy of ${work.name}`, ran: null, from: undefined });
  }

  /** Puts a changed piece of work in the place of the one with its id. */
  replace(changed: OwnWork): void {
    this.all = this.all.map((work) => (work.id === changed.id ? changed : work));
  }

  /** Gives a tree an earlier text again, or puts it back if it has been removed. Gives its id. */
  restoreTree(tree: OwnTree): number {
    const present = this.find('tree', tree.id);
    if (present) this.replace({ ...present, efg: tree.efg, read: tree.read });
    else this.putBack(tree);
    return tree.id;
  }

  rename(id: number, name: string): void {
    const work = this.all.find((each) => each.id === id);
    if (!work || name.trim() === '') return;
    const others = this.all.filter((each) => each !== work);
    this.replace({ ...work, name: freeName(name, others) });
  }

  /** Renames work whose title has changed, unless it has a name of its own: a file's, or one that the user gave it. */
  followTitle(id: number, oldTitle: string, newTitle: string): void {
    const name = this.all.find((work) => work.id === id)?.name ?? '';
    const suffix = name.startsWith(oldTitle) ? name.slice(oldTitle.length) : null;
    if (newTitle !== oldTitle && suffix !== null && /^(, edited)?( \d+)?$/.test(suffix))
      this.rename(id, newTitle);
  }

  /** Takes work out of the study. It can be put back for as long as the study is open. */
  remove(work: OwnWork): void {
    this.discard(work.id);
    this.removed = [...this.removed, work];
  }

  putBack(work: OwnWork): void {
    this.removed = this.removed.filter(({ id }) => id !== work.id);
    this.all = [...this.all, { ...work, name: freeName(work.name, this.all) }];
  }

  /** Takes out something that is no loss. */
  discard(id: number): void {
    this.all = this.all.filter((work) => work.id !== id);
  }
}
