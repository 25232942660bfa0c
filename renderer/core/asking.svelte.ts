import type { Ambiguity } from '../../shared/core/errors';
import { withAnswer } from '../../shared/core/reading';
import { hasCode } from './connection.svelte';

/** A question that is before the user. An answer of null declines it. */
export interface PendingQuestion {
  ambiguity: Ambiguity;
  answer: (name: string | null) => void;
}

/** Puts the questions that come of reading a file to the user, one at a time. */
export class Asking {
  pending = $state.raw<PendingQuestion | null>(null);

  /**
   * Does `work` with the answers so far, and again after each further answer, until nothing more is
   * asked. Null if the user declines to answer.
   */
  async settle<T>(work: (read: string) => Promise<T>, read = ''): Promise<T | null> {
    try {
      return await work(read);
    } catch (error) {
      const ambiguity = hasCode(error, 'ambiguous') ? error.details.ambiguity : undefined;
      if (!ambiguity) throw error;
      const name = await this.ask(ambiguity);
      return name === null ? null : this.settle(work, withAnswer(read, name));
    }
  }

  /** The name of the reading that the user chooses. A new question displaces an open one. */
  ask(ambiguity: Ambiguity): Promise<string | null> {
    this.pending?.answer(null);
    return new Promise((resolve) => {
      const question: PendingQuestion = {
        ambiguity,
        answer: (name) => {
          if (this.pending === question) this.pending = null;
          resolve(name);
        },
      };
      this.pending = question;
    });
  }
}
