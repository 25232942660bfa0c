import type { SearchForm } from '../../../../shared/lessons/lesson';
import { ENTRY_BREAK } from '../../../../shared/lessons/search-questions';

/** A student's answer to an exercise on a search. The exercise's card and the drawn tree both write in it. */
export class SearchAnswer {
  /** In the order of the form's. */
  readonly entries: string[];
  /** The step of the search that is shown in place of the question, after a wrong answer. */
  shownStep = $state<number | null>(null);
  /** The entry at which the last answer first went wrong, as it was then. */
  private slip = $state.raw<{ place: number; entry: string } | null>(null);

  constructor(
    readonly form: SearchForm,
    private readonly onsubmit: (answer: string) => void,
  ) {
    this.entries = $state(form.entries.map(() => ''));
  }

  markSlip(place: number | undefined): void {
    this.slip = place === undefined ? null : { place, entry: this.entries[place] };
  }

  /** An entry stays marked until it is changed. */
  isSlip(place: number): boolean {
    return this.slip?.place === place && this.slip.entry === this.entries[place];
  }

  submit(): void {
    this.shownStep = null;
    this.onsubmit(this.entries.join(ENTRY_BREAK));
  }
}
