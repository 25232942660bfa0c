import { ambiguityOf, type Ambiguity } from '../../shared/core/errors';
import { isSearchForm, type Mark, type Question } from '../../shared/lessons/lesson';
import { describeAnswer } from '../../shared/lessons/marking';
import { SearchAnswer } from '../workspaces/strategic/state/search-answer.svelte';

/** An answer that has been marked. */
export interface Marked extends Mark {
  answer: string;
  /** Whether the student asked to be shown it. */
  shown: boolean;
  heading: string;
}

export interface AttemptListener {
  onmark(marked: Marked): void;
  onfail(error: unknown): void;
}

/** A student's work on one question, in Learn or in an exported page. */
export class Attempt {
  typed = $state('');
  result = $state.raw<Marked | null>(null);
  /** About a typed answer that has two meanings, and so has not been marked. */
  ambiguity = $state.raw<Ambiguity>();
  readonly search: SearchAnswer | null;

  constructor(
    readonly question: Question,
    private readonly listener: AttemptListener,
  ) {
    const { form } = question;
    this.search = isSearchForm(form)
      ? new SearchAnswer(form, (answer) => void this.submit(answer))
      : null;
  }

  get isOpen(): boolean {
    return !this.result?.right;
  }

  /** Marks an answer without telling the listener, as for one that was given before a reload. */
  async mark(answer: string, shown: boolean): Promise<Marked> {
    const { question } = this;
    const mark = await question.mark(answer);
    const fault = mark.isRounded ? 'Nearly there.' : 'Not quite.';
    const judgement = mark.right ? 'Right.' : fault;
    const heading = shown ? `The answer. ${describeAnswer(question)}.` : judgement;
    this.result = { ...mark, answer, shown, heading };
    this.search?.markSlip(mark.entry);
    return this.result;
  }

  async submit(answer: string, shown = false): Promise<void> {
    this.ambiguity = undefined;
    try {
      const marked = await this.mark(answer, shown);
      if (!marked.isRounded) this.listener.onmark(marked);
    } catch (error) {
      this.ambiguity = ambiguityOf(error);
      if (this.ambiguity) this.result = null;
      else this.listener.onfail(error);
    }
  }
}
