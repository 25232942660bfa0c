import { hasCode, messageOf } from './connection.svelte';

const NEWS_MS = 5000;

export interface Notice {
  kind: 'news' | 'error';
  text: string;
  action?: { label: string; run: () => void };
}

function isLasting({ kind, action }: Notice): boolean {
  return kind === 'error' || action !== undefined;
}

/** The messages at the foot of the window. */
export class Notices {
  /** The latest. News goes by itself, and anything else waits to be read or replaced. */
  current = $state.raw<Notice | null>(null);
  /** Those about the safety of the user's work. Nothing replaces them, and only the user dismisses them. */
  pinned = $state.raw<Notice[]>([]);
  /** How much of the view's height they take just now. A layout counts that as its own, so that no notice moves a node. */
  takenHeight: () => number = () => 0;

  show(notice: Notice): void {
    this.current = notice;
    if (!isLasting(notice)) setTimeout(() => this.withdraw(notice), NEWS_MS);
  }

  pin(notice: Notice): void {
    this.pinned = [...this.pinned.filter(({ text }) => text !== notice.text), notice];
  }

  /** Takes the current notice away if it is of this sort. */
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
    const action = retry && { label: 'Try again', run: retry };
    if (hasCode(error, 'cancelled', 'closed'))
      this.show({ kind: 'news', text: 'Cancelled.', action });
    else this.show({ kind: 'error', text: messageOf(error), action });
  }

  withdraw(notice: Notice | null): void {
    if (this.current === notice) this.current = null;
    if (notice && this.pinned.includes(notice))
      this.pinned = this.pinned.filter((each) => each !== notice);
  }

  /** Reports the failure of work that nobody is waiting for. */
  guard(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.fail(error));
  }
}
