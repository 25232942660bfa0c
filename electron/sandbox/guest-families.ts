// Like the guest, each function here is run inside the sandbox, and may use nothing from outside itself.

export type Rule = (...positions: unknown[]) => unknown;

/** What these need of the guest. */
export interface GuestTools {
  /** The user's `moves`, as a list. It notes the position, for the report of a fault. */
  movesFrom: (position: unknown) => unknown[];
  refuse: (cause: string) => never;
}

/** A game of heaps that split, as a game whose position is a list of heaps. */
export interface HeapRules {
  /** A heap's moves, each as the heaps that it leaves. */
  splitsOf(heap: number): number[][];
  startOf(start: unknown): number[];
  moves: Rule;
  moveLabel: Rule;
}

export function heapRules({ movesFrom, refuse }: GuestTools): HeapRules {
  const isHeap = (value: unknown): value is number =>
    Number.isSafeInteger(value) && Number(value) >= 0;
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  function tidy(heaps: number[]): number[] {
    const left = heaps.filter((heap) => heap > 0).sort((a, b) => b - a);
    return left.length > 0 ? left : [0];
  }
  function without(heaps: number[], others: number[]): number[] {
    const left = heaps.filter((heap) => heap > 0);
    for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
    return left;
  }

  function splitsOf(heap: number): number[][] {
    return movesFrom(heap).map((move) => {
      const parts = listOf(move);
      if (parts.every((part) => isHeap(part) && part < heap)) return parts as number[];
      return refuse(
        `gave ${JSON.stringify(move)}. With splits, a move leaves a smaller heap, or a list of smaller heaps`,
      );
    });
  }

  function startOf(start: unknown): number[] {
    const heaps = listOf(start);
    return heaps.every(isHeap)
      ? tidy(heaps)
      : refuse('must be a heap or a list of heaps, as the rules have splits');
  }

  return {
    splitsOf,
    startOf,
    moves(position) {
      const heaps = startOf(position);
      return [...new Set(heaps)].flatMap((heap) =>
        splitsOf(heap).map((parts) => tidy([...without(heaps, [heap]), ...parts])),
      );
    },
    moveLabel(from, to) {
      const [heap] = without(from as number[], to as number[]);
      const parts = without(to as number[], from as number[]);
      const taken = parts.reduce((rest, part) => rest - part, heap);
      if (taken <= 0) return `split ${heap} into ${parts.join(' and ')}`;
      return `take ${taken} from ${heap}${parts.length > 1 ? `, leaving ${parts.join(' and ')}` : ''}`;
    },
  };
}

/** As JSON, this is how `tabulator` is told of a family. */
export interface TableRequest {
  axes: string[];
  form: string;
  /** Each number runs from 0 to just below this. */
  size: number;
}

/**
 * Works out a family's Grundy values, smallest positions first, with no graph. Each call goes on for a
 * moment, and gives how many are done, or all the values once they are. It gives null if a move does not
 * lead to a smaller member, as only a graph can then tell.
 */
export function tabulator(
  { movesFrom }: GuestTools,
  heaps: HeapRules,
  { axes, form, size }: TableRequest,
): () => number | number[] | null {
  const isPair = axes.length === 2;
  const values = new Int32Array(isPair ? size * size : size).fill(-1);
  /** By value: one more than the count of members done when an option last had it. */
  const seen: number[] = [];
  let done = 0;
  /** A pair is reached along diagonals: by its total, and then by its first number. */
  let total = 0;
  let first = 0;

  function memberOf(a: number, b: number): unknown {
    if (form === 'object') return isPair ? { [axes[0]]: a, [axes[1]]: b } : { [axes[0]]: a };
    if (form === 'list') return isPair ? [a, b] : [a];
    return a;
  }

  function numberIn(value: unknown): number {
    return typeof value === 'number' && value >= 0 && value < size && value % 1 === 0 ? value : NaN;
  }

  /** -1 if it is not known. */
  function valueOf(move: unknown): number {
    if (form === 'number') return values[numberIn(move)] ?? -1;
    if (typeof move !== 'object' || move === null || Array.isArray(move) !== (form === 'list'))
      return -1;
    const fields = move as Partial<Record<string, unknown>>;
    const isList = form === 'list';
    if ((isList ? fields.length : Object.keys(move).length) !== axes.length) return -1;
    const a = numberIn(fields[isList ? 0 : axes[0]]);
    return values[isPair ? a * size + numberIn(fields[isList ? 1 : axes[1]]) : a] ?? -1;
  }

  /** Marks the values of a heap's options. There may be thousands, so they are checked only if one is wrong. */
  function markSplits(heap: number): void {
    for (const move of movesFrom(heap)) {
      let value = typeof move === 'number' ? values[move] : -1;
      if (Array.isArray(move)) {
        value = 0;
        for (let i = 0; i < move.length && value >= 0; i++)
          value ^= values[move[i] as number] ?? -1;
      }
      if (!(value >= 0)) heaps.splitsOf(heap);
      seen[value] = done + 1;
    }
  }

  function markMoves(member: unknown): boolean {
    for (const move of movesFrom(member)) {
      const value = valueOf(move);
      if (value < 0) return false;
      seen[value] = done + 1;
    }
    return true;
  }

  return () => {
    for (const until = Date.now() + 50; done < values.length; done++) {
      if (Date.now() > until) return done;
      if (form === 'heap') markSplits(total);
      else if (!markMoves(isPair ? memberOf(first, total - first) : memberOf(total, 0)))
        return null;
      let value = 0;
      while (seen[value] === done + 1) value++;
      values[isPair ? first * size + total - first : total] = value;
      first++;
      if (isPair && first <= Math.min(total, size - 1)) continue;
      total++;
      first = Math.max(0, total - size + 1);
    }
    return Array.from(values);
  };
}
