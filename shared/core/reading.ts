// Reading an input gives a result, a question or a refusal. This file is the question.
import { badInput, PlyscopeError, quote, type Ambiguity, type Reading } from './errors';
import { formatList } from './text';
import type { Warning } from './warning';
import { WarningList } from './warning-list';

/**
 * The answer that a migration gives to every question, for an input that an older study holds. It
 * keeps the meaning that the input had when it was stored.
 */
export const AS_STORED = 'as-stored';

/** `read` with one more answer. */
export function withAnswer(read: string, name: string): string {
  return `${read} ${name}`.trim();
}

/** A reading as a reader offers it. Its preview is made only if the question is put. */
export interface ReadingOffer<Name extends string> extends Omit<Reading, 'preview'> {
  name: Name;
  preview: () => Reading['preview'];
}

/** What the user has said about one input. A reader consults it wherever the input has two meanings. */
export class Answers {
  private readonly names: ReadonlySet<string>;
  private readonly used = new Set<string>();
  private readonly differences = new WarningList();

  constructor(read = '') {
    this.names = new Set(read.split(' ').filter((name) => name !== ''));
  }

  /**
   * The name of the reading that was chosen. If none was, the question is thrown. `message` names
   * the place and the cause, and ends by asking. `stored` is the reading that older studies had.
   */
  choose<Name extends string>(
    message: string,
    offers: readonly ReadingOffer<Name>[],
    stored?: NoInfer<Name>,
  ): Name {
    const kept = offers.find(({ name }) => name === stored);
    const describe = (): string => `${message} It was taken so: ${quote(kept?.label ?? '')}.`;
    if (kept && this.keepsStored(kept.name, describe)) return kept.name;
    const chosen = offers.filter(({ name }) => this.names.has(name)).map(({ name }) => name);
    if (chosen.length > 1)
      throw badInput(`${formatList(chosen.map(quote))} answer the same question. Give only one.`);
    if (chosen.length === 1) {
      this.used.add(chosen[0]);
      return chosen[0];
    }
    // Only plain data can cross from a worker, and an offer may hold more.
    const readings = offers.map(({ name, label, expression, preview }) => ({
      name,
      label,
      expression,
      preview: preview(),
    }));
    const ambiguity: Ambiguity = { message, readings };
    throw new PlyscopeError('ambiguous', message, { ambiguity });
  }

  /**
   * Whether the input is to keep the meaning that it was stored with. Ask only where today's
   * reading would differ. `describe` says how, in whole sentences, and the user is told.
   */
  keepsStored(kind: string, describe: () => string): boolean {
    if (!this.names.has(AS_STORED)) return false;
    this.differences.add(kind, () => ({
      message: `This keeps the meaning that it was saved with. ${describe()}`,
      remedy: { label: 'Read it afresh', read: '' },
    }));
    return true;
  }

  /** Throws a refusal, unless the input is in an older study, which took it. */
  refuseUnlessStored(kind: string, message: string): void {
    if (!this.keepsStored(kind, () => `Today it would be refused. ${message}`))
      throw badInput(message);
  }

  /** Where the stored meaning, which has been kept, is not today's. */
  get warnings(): Warning[] {
    return this.differences.toArray();
  }

  /** The answers that no question has called for. */
  get unused(): string[] {
    return [...this.names].filter((name) => name !== AS_STORED && !this.used.has(name));
  }
}
