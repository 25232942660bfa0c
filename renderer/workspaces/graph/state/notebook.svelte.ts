import { canonical } from '../../../../shared/core/canonical';
import type { GameChoice } from '../../../../shared/core/schemas';
import type { Note } from '../../../../shared/study/schema';

export function sameRules(a: GameChoice, b: GameChoice): boolean {
  return a.game === b.game && canonical(a.rules) === canonical(b.rules);
}

/** Bookmarks and notes. Each belongs to a position under the rules that it was made with. */
class Notebook {
  notes = $state.raw<Note[]>([]);

  at(choice: GameChoice, position: string): Note | undefined {
    return this.notes.find((note) => note.position === position && sameRules(note, choice));
  }

  positionsUnder(choice: GameChoice): string[] {
    return this.notes.filter((note) => sameRules(note, choice)).map(({ position }) => position);
  }

  /** A note with no text and no bookmark is dropped. */
  edit(
    choice: GameChoice,
    position: string,
    change: Partial<Pick<Note, 'text' | 'bookmarked'>>,
  ): void {
    const old = this.at(choice, position);
    const { game, rules, from } = choice;
    const note: Note = {
      game,
      rules,
      from,
      position,
      bookmarked: false,
      text: '',
      ...old,
      ...change,
    };
    const kept = note.bookmarked || note.text !== '' ? [note] : [];
    this.notes = old
      ? this.notes.flatMap((each) => (each === old ? kept : each))
      : [...this.notes, ...kept];
  }

  /** Rules that are edited take their notes with them. */
  carryOver(before: GameChoice, after: GameChoice): void {
    const { source } = after.rules;
    const moves = (note: Note): boolean =>
      note.game === before.game && note.rules.source === before.rules.source;
    if (this.notes.some(moves))
      this.notes = this.notes.map((note) =>
        moves(note) ? { ...note, rules: { ...note.rules, source } } : note,
      );
  }

  toggleBookmark(choice: GameChoice, position: string): void {
    this.edit(choice, position, { bookmarked: !this.at(choice, position)?.bookmarked });
  }
}

export const notebook = new Notebook();
