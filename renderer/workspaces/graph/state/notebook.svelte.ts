import { canonical } from '../../../../shared/core/canonical';
import type { Rules } from '../../../../shared/core/options';
import type { StoredGame } from '../../../../shared/core/schemas';
import type { Relocated } from '../../../../shared/graph/service/relocation';
import type { SolvedPosition } from '../../../../shared/graph/drawing/drawing';
import type { Note } from '../../../../shared/study/graph-state';
import { sameGame, sameRules, usesSymmetry } from '../../../../shared/study/notes';
import { boardTextOf } from '../../../../shared/study/own-board';
import { sourceOf } from '../../../../shared/study/own-work';
import type { Session } from '../../../core/session.svelte';

/** What a note is about: a position with its mover, under some rules. */
export interface NoteSubject {
  game: StoredGame;
  position: SolvedPosition;
  /** The id of the user's rules, if the game is theirs. */
  own?: number;
  /** The line by which the user has come there. */
  line?: Note['line'];
}

/** Whether a note is on these rules of the user's. Where their text is `shared` with others, only its id can say. */
export function isOnRules(note: Note, own: number, source: string, shared: boolean): boolean {
  return sourceOf(note) === source && (note.own === own || !shared);
}

/** Bookmarks and notes. Each belongs to a position, with its mover, under the rules that it was made with. */
export class Notebook {
  notes = $state.raw<Note[]>([]);
  /** By the text of a position that was noted without symmetry: the one that stands for it in the open game. */
  private merged = $state.raw<Partial<Record<string, string>>>({});

  constructor(notes: Note[]) {
    this.notes = notes;
  }

  /** The notes on a position, whoever is to move there. */
  forEitherMover({ game, position }: NoteSubject): Note[] {
    return this.notes.filter(
      (note) => this.positionIn(game, note) === position.position && sameGame(note, game),
    );
  }

  at(subject: NoteSubject): Note | undefined {
    const notes = this.forEitherMover(subject);
    return (
      notes.find(({ side }) => side === subject.position.side) ??
      notes.find(({ side }) => side === undefined)
    );
  }

  under(game: StoredGame): Note[] {
    return this.notes.filter((note) => sameRules(note, game));
  }

  private positionIn(game: StoredGame, { position }: Note): string {
    return (usesSymmetry(game) ? this.merged[position] : undefined) ?? position;
  }

  /** The notes on the open game, made with or without symmetry, each at the position that it has there. */
  placedIn(game: StoredGame): Note[] {
    return this.notes
      .filter((note) => sameGame(note, game))
      .map((note) => ({ ...note, position: this.positionIn(game, note) }));
  }

  /** Asks which positions stand for the noted ones in a game that has just been solved. Gives a function to call when it is shown. */
  async merge(session: Session, game: StoredGame): Promise<() => void> {
    const concerned = usesSymmetry(game) ? this.notes.filter((note) => sameGame(note, game)) : [];
    const positions = concerned.map(({ position }) => ({ position }));
    const found = positions.length > 0 ? await session.call('relocate', { positions }) : [];
    const pairs = positions.map(
      ({ position }, index) => [position, found[index].position] as const,
    );
    return () => (this.merged = Object.fromEntries(pairs));
  }

  /** A note with no text and no bookmark is dropped. It keeps its first line, until it is bookmarked afresh. */
  edit(subject: NoteSubject, change: Partial<Pick<Note, 'text' | 'bookmarked'>>): void {
    const old = this.at(subject);
    const { position, side, named, key } = subject.position;
    const note: Note = {
      bookmarked: false,
      text: '',
      own: subject.own,
      ...old,
      ...subject.game,
      position,
      side,
      named,
      key,
      line: change.bookmarked ? subject.line : (old?.line ?? subject.line),
      // It keeps the board that it was written on, whichever stands for that now.
      ...(old && !sameRules(old, subject.game) ? old : {}),
      ...change,
    };
    const kept = note.bookmarked || note.text !== '' ? [note] : [];
    this.notes = old
      ? this.notes.flatMap((each) => (each === old ? kept : each))
      : [...this.notes, ...kept];
  }

  /** Changes a note's text, wherever its position may be. */
  reword(note: Note, text: string): void {
    this.notes = this.notes.map((each) => (each === note ? { ...note, text } : each));
  }

  /** Gives a function that puts it back. */
  remove(note: Note): () => void {
    const index = this.notes.indexOf(note);
    this.notes = this.notes.filter((each) => each !== note);
    return () => {
      this.notes = [...this.notes.slice(0, index), note, ...this.notes.slice(index)];
    };
  }

  /**
   * Asks what the positions of some notes are called in a game that has just been solved. Gives a
   * function that renames them, for when that game is shown.
   */
  async relocate(session: Session, concerns: (note: Note) => boolean): Promise<() => void> {
    const placeOf = ({ position, side, key }: Note): Pick<Note, 'position' | 'side' | 'key'> => ({
      position,
      side,
      key,
    });
    const positions = this.notes.filter(concerns).map(placeOf);
    const found = positions.length > 0 ? await session.call('relocate', { positions }) : [];
    const byPlace: Partial<Record<string, Relocated>> = Object.fromEntries(
      positions.map((place, index) => [canonical(place), found[index]]),
    );

    const renamed = (note: Note): Note => {
      const now = concerns(note) && byPlace[canonical(placeOf(note))];
      if (!now || (now.position === note.position && now.key === note.key)) return note;
      return { ...note, ...now };
    };
    return () => {
      const notes = this.notes.map(renamed);
      if (notes.some((note, index) => note !== this.notes[index])) this.notes = notes;
    };
  }

  toggleBookmark(subject: NoteSubject): void {
    this.edit(subject, { bookmarked: !this.at(subject)?.bookmarked });
  }

  /** A board game that is edited takes its notes with it. Each is known by its data's text. */
  carryOverBoard(oldData: string, data: string): void {
    const goes = (note: Note): boolean => boardTextOf(note) === oldData;
    if (!this.notes.some(goes)) return;
    this.notes = this.notes.map((note) =>
      goes(note) ? { ...note, rules: { ...note.rules, data } } : note,
    );
  }

  /**
   * Rules that are edited take their notes with them. A note keeps its value of each option that is still there.
   */
  carryOver(own: number, oldSource: string, edited: Rules, shared: boolean): void {
    const rulesOf = ({ rules }: Note): Rules => {
      const kept = Object.entries(rules).filter(
        ([name, value]) => name !== 'source' && typeof edited[name] === typeof value,
      );
      return { ...edited, ...Object.fromEntries(kept) };
    };
    const goes = (note: Note): boolean => isOnRules(note, own, oldSource, shared);
    if (!this.notes.some(goes)) return;
    this.notes = this.notes.map((note) =>
      goes(note) ? { ...note, own, rules: rulesOf(note) } : note,
    );
  }
}
