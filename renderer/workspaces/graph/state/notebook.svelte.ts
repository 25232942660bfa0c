import type { Rules } from '../../../../shared/core/options';
import type { StoredGame } from '../../../../shared/core/schemas';
import type { SolvedPosition } from '../../../../shared/graph/views/view';
import type { Note } from '../../../../shared/study/graph-state';
import { sameRules } from '../../../../shared/study/notes';
import { sourceOf } from '../../../../shared/study/own-work';

/** What a note is about: a position with its mover, under some rules. */
export interface NoteSubject {
  game: StoredGame;
  position: SolvedPosition;
  /** The id of the user's rules, if the game is theirs. */
  own?: number;
}

/** Bookmarks and notes. Each belongs to a position, with its mover, under the rules that it was made with. */
export class Notebook {
  notes = $state.raw<Note[]>([]);

  constructor(notes: Note[]) {
    this.notes = notes;
  }

  /** The notes on a position, whoever is to move there. */
  forEitherMover({ game, position }: NoteSubject): Note[] {
    return this.notes.filter(
      (note) => note.position === position.position && sameRules(note, game),
    );
  }

  at(subject: NoteSubject): Note | undefined {
    const notes = this.forEitherMover(subject);
    return (
      notes.find(({ side }) => side === subject.position.side) ??
      notes.find(({ side }) => side === undefined)
    );
  }

  positionsUnder(game: StoredGame): string[] {
    return this.notes.filter((note) => sameRules(note, game)).map(({ position }) => position);
  }

  /** A note with no text and no bookmark is dropped. */
  edit(subject: NoteSubject, change: Partial<Pick<Note, 'text' | 'bookmarked'>>): void {
    const old = this.at(subject);
    const { position, side, named } = subject.position;
    const note: Note = {
      bookmarked: false,
      text: '',
      own: subject.own,
      ...old,
      ...subject.game,
      position,
      side,
      named,
      ...change,
    };
    const kept = note.bookmarked || note.text !== '' ? [note] : [];
    this.notes = old
      ? this.notes.flatMap((each) => (each === old ? kept : each))
      : [...this.notes, ...kept];
  }

  toggleBookmark(subject: NoteSubject): void {
    this.edit(subject, { bookmarked: !this.at(subject)?.bookmarked });
  }

  /**
   * Rules that are edited take their notes with them. If the old text is `shared` with other rules,
   * they take only those that were written on them. A note keeps its value of each option that is still there.
   */
  carryOver(own: number, oldSource: string, edited: Rules, shared: boolean): void {
    const rulesOf = ({ rules }: Note): Rules => {
      const kept = Object.entries(rules).filter(
        ([name, value]) => name !== 'source' && typeof edited[name] === typeof value,
      );
      return { ...edited, ...Object.fromEntries(kept) };
    };
    const goes = (note: Note): boolean =>
      sourceOf(note) === oldSource && (note.own === own || !shared);
    if (!this.notes.some(goes)) return;
    this.notes = this.notes.map((note) =>
      goes(note) ? { ...note, own, rules: rulesOf(note) } : note,
    );
  }
}
