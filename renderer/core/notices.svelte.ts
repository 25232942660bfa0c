import { CallError } from './transport';

const NEWS_MS = 5000;

export interface Notice {
  kind: 'news' | 'error';
  text: string;
  action?: { label: string; run: () => void };
}

function isLasting({ kind, action }: Notice): boolean {
  return kind === 'error' || action !== undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The one message at the foot of the graph. News goes by itself; anything else waits to be read. */
class Notices {
  current = $state.raw<Notice | null>(null);

  show(notice: Notice): void {
    this.current = notice;
    if (isLasting(notice)) return;
    setTimeout(() => this.withdraw(notice), NEWS_MS);
  }

  /** Takes the notice away if it is of this sort. */
  clear(sort: 'passing' | 'lasting'): void {
    if (this.current && isLasting(this.current) === (sort === 'lasting')) this.current = null;
  }

  tell(text: string): void {
    this.show({ kind: 'news', text });
  }

  /** Null means that the user declined. */
  saved(file: string | null): void {
    if (file !== null) this.tell(`Saved ${file}`);
  }

  fail(error: unknown, retry?: () => void): void {
    const cancelled =
      error instanceof CallError && (error.code === 'cancelled' || error.code === 'closed');
    const action = retry && { label: 'Try again', run: retry };
    const notice: Notice = cancelled
      ? { kind: 'news', text: 'Cancelled.', action }
      : { kind: 'error', text: messageOf(error), action };
    this.show(notice);
  }

  withdraw(notice: Notice | null): void {
    if (this.current === notice) this.current = null;
  }

  /** Reports the failure of work that nobody is waiting for. */
  guard(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.fail(error));
  }
}

export const notices = new Notices();
