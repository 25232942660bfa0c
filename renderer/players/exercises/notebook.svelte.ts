/** An answer that was checked. */
export interface Try {
  answer: string;
  right: boolean;
  /** Whether the student asked to be shown it. */
  shown: boolean;
}

/** All that is kept of a student's work on one set. */
interface Notes {
  student: string;
  /** The letter of the version that is being done. Empty until one is chosen. */
  version: string;
  /** The place of the question in sight. The summary comes after the last. */
  place: number;
  /** These two are by the question's id. A draft is what stands in its fields. */
  tries: Partial<Record<string, Try[]>>;
  drafts: Partial<Record<string, string[]>>;
}

function blankNotes(): Notes {
  return { student: '', version: '', place: 0, tries: {}, drafts: {} };
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isTry(value: unknown): value is Try {
  const { answer, right, shown } = Object(value) as Partial<Try>;
  return isText(answer) && typeof right === 'boolean' && typeof shown === 'boolean';
}

/** Those of an object's fields that are lists of the wanted kind. */
function listsIn<T>(value: unknown, isWanted: (item: unknown) => item is T): Record<string, T[]> {
  const fields = Object.entries(Object(value) as Record<string, unknown>);
  const lists = fields.filter(([, list]) => Array.isArray(list) && list.every(isWanted));
  return Object.fromEntries(lists) as Record<string, T[]>;
}

/** Every page of a site shares its storage, so whatever is not as it was written is left out. */
function parseNotes(text: string | null): Notes {
  let stored: Partial<Record<keyof Notes, unknown>>;
  try {
    stored = Object(JSON.parse(text ?? '{}')) as typeof stored;
  } catch {
    return blankNotes();
  }
  const { student, version, place, tries, drafts } = stored;
  return {
    student: isText(student) ? student : '',
    version: isText(version) ? version : '',
    place: Number.isInteger(place) ? Math.max(0, Number(place)) : 0,
    tries: listsIn(tries, isTry),
    drafts: listsIn(drafts, isText),
  };
}

/** A student's work, which the browser keeps from one visit to the next if it will. */
export class Notebook {
  notes = $state.raw(blankNotes());
  /** False if the browser refuses, as it may in a private window or in another site's frame. */
  isKept = $state(true);
  private readonly key: string;

  constructor(name: string) {
    this.key = `plyscope ${name}`;
    this.change(() => ({}));
  }

  /** Changes what is stored now, and not what this page last saw, since the set may be open in another tab. */
  change(edit: (notes: Notes) => Partial<Notes>): void {
    const current = this.read();
    this.notes = { ...current, ...edit(current) };
    try {
      localStorage.setItem(this.key, JSON.stringify(this.notes));
    } catch {
      this.isKept = false;
    }
  }

  addTry(id: string, { answer, right, shown }: Try): void {
    this.change(({ tries }) => {
      const earlier = tries[id] ?? [];
      const isRepeat = earlier.at(-1)?.answer === answer && !right;
      const isDone = earlier.some((each) => each.right);
      if (isRepeat || isDone) return {};
      return { tries: { ...tries, [id]: [...earlier, { answer, right, shown }] } };
    });
  }

  keepDraft(id: string, draft: string[]): void {
    this.change(({ drafts }) => ({ drafts: { ...drafts, [id]: draft } }));
  }

  clear(): void {
    this.change(blankNotes);
  }

  private read(): Notes {
    try {
      return this.isKept ? parseNotes(localStorage.getItem(this.key)) : this.notes;
    } catch {
      return this.notes;
    }
  }
}
