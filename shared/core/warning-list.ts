import { formatCount } from './text';
import type { Warning } from './warning';

const MAX_OF_A_KIND = 3;

/** Collects a reader's warnings. It keeps the first few of each kind, and only counts the rest. */
export class WarningList {
  private readonly kinds = new Map<string, { kept: Warning[]; more: number }>();

  /** `describe` is called only for a warning that is kept, so it may be slow. */
  add(kind: string, describe: () => string | Warning): void {
    const found = this.kinds.get(kind) ?? { kept: [], more: 0 };
    this.kinds.set(kind, found);
    if (found.kept.length === MAX_OF_A_KIND) {
      found.more++;
      return;
    }
    const warning = describe();
    found.kept.push(typeof warning === 'string' ? { message: warning } : warning);
  }

  /** The last that is kept of a kind says how many more there were. */
  toArray(): Warning[] {
    return [...this.kinds.values()].flatMap(({ kept, more }) => {
      if (more === 0) return kept;
      const last = kept[kept.length - 1];
      const count = more === 1 ? 'is 1' : `are ${formatCount(more)}`;
      const message = `${last.message} There ${count} more like this.`;
      return [...kept.slice(0, -1), { ...last, message }];
    });
  }
}
