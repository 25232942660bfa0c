import { Answers, AS_STORED } from '../../shared/core/reading';
import type { Warning } from '../../shared/core/warning';
import { WarningList } from '../../shared/core/warning-list';
import { fault, type Objection } from './faults';

/** Refuses what rules would otherwise have ignored, unless an older study has stored them so. */
export class Objections {
  /** Whether the rules are to keep the meaning that an older study gave them. */
  readonly stored: boolean;
  private readonly answers: Answers;
  private readonly remarks = new WarningList();
  private readonly kept = new Set<string>();

  constructor(
    private readonly source: string,
    read: string,
  ) {
    this.answers = new Answers(read);
    this.stored = read.split(' ').includes(AS_STORED);
  }

  /** Returns only if the rules keep their stored meaning. The user is then told, once for each export. */
  raise(kind: string, objection: Objection): void {
    const { name } = objection;
    if (this.kept.has(`${kind} ${name}`)) return;
    const error = fault(this.source, objection);
    if (!this.keepsStored(kind, `Read afresh, it would be refused. ${error.message}`)) throw error;
    this.kept.add(`${kind} ${name}`);
  }

  /** Ask only where today's meaning is not the stored one. */
  keepsStored(kind: string, difference: string): boolean {
    return this.answers.keepsStored(kind, () => difference);
  }

  /** For what cannot change an answer. Each is said once. */
  remark(kind: string, message: string): void {
    if (this.kept.has(message)) return;
    this.kept.add(message);
    this.remarks.add(kind, () => ({ message }));
  }

  get warnings(): Warning[] {
    return [...this.answers.warnings, ...this.remarks.toArray()];
  }
}
