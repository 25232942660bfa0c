const NEWS_MS = 5000;

export interface Notice {
  kind: 'news' | 'error';
  text: string;
  action?: { label: string; run: () => void };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The one message at the foot of the graph. News goes by itself; anything else waits to be read. */
class Notices {
  current = $state.raw<Notice | null>(null);

  show(notice: Notice): void {
    this.current = notice;
    if (notice.kind === 'error' || notice.action) return;
    setTimeout(() => {
      if (this.current === notice) this.current = null;
    }, NEWS_MS);
  }

  tell(text: string): void {
    this.show({ kind: 'news', text });
  }

  fail(error: unknown): void {
    this.show({ kind: 'error', text: messageOf(error) });
  }
}

export const notices = new Notices();
