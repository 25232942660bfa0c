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

/** As JSON, this is how `tabulator` is told of a family, and of the members to value next. */
export interface TableRequest {
  axes: string[];
  form: string;
  members: unknown[];
}

/**
 * Works out a family's Grundy values with no graph, and keeps them. Each call values as many of some
 * members as it can in a moment. It gives null if a move leads to none that has been valued, as only a
 * graph can then tell.
 */
export function tabulator(
  { movesFrom }: GuestTools,
  heaps: HeapRules,
  { axes, form }: Omit<TableRequest, 'members'>,
): (members: unknown[]) => number[] | null {
  type Fields = Partial<Record<string | number, unknown>>;
  type Row = (number | undefined)[];
  const { isArray } = Array;
  const isPair = axes.length === 2;
  const isList = form !== 'object';
  const [firstField, secondField] = isList ? [0, 1] : axes;
  /** The values of single numbers, and those of pairs by their first number. */
  const singles: Row = [];
  const rows: (Row | undefined)[] = [];
  /** By value: the count of members begun when an option last had it. */
  const seen: number[] = [];
  let begun = 0;

  function valueOfNumber(move: unknown): number | undefined {
    return typeof move === 'number' ? singles[move] : undefined;
  }

  function valueOfFields(move: unknown): number | undefined {
    if (typeof move !== 'object' || move === null || isArray(move) !== isList) return undefined;
    if ((isList ? (move as unknown[]) : Object.keys(move)).length !== axes.length) return undefined;
    const first = (move as Fields)[firstField];
    if (!isPair) return valueOfNumber(first);
    const second = (move as Fields)[secondField];
    return typeof first === 'number' && typeof second === 'number'
      ? rows[first]?.[second]
      : undefined;
  }

  function valueOfHeaps(move: unknown): number | undefined {
    if (!isArray(move)) return valueOfNumber(move);
    let sum = 0;
    for (let i = move.length - 1; i >= 0; i--) {
      const heap: unknown = move[i];
      const value = typeof heap === 'number' ? singles[heap] : undefined;
      if (value === undefined) return undefined;
      sum ^= value;
    }
    return sum;
  }

  const valueOf = { number: valueOfNumber, heap: valueOfHeaps }[form] ?? valueOfFields;

  /** The least value that no option has. */
  function mex(member: unknown): number | undefined {
    const moves = movesFrom(member);
    const mark = ++begun;
    for (let i = moves.length - 1; i >= 0; i--) {
      const value = valueOf(moves[i]);
      if (value === undefined) return undefined;
      seen[value] = mark;
    }
    let least = 0;
    while (seen[least] === mark) least++;
    return least;
  }

  return (members) => {
    const until = Date.now() + 50;
    const values: number[] = [];
    for (const member of members) {
      // The rules may change the member, so its numbers are read first.
      const first = (form === 'number' ? member : (member as Fields)[firstField]) as number;
      const second = (member as Fields)[secondField] as number;
      const value = mex(form === 'heap' ? first : member);
      if (value === undefined) {
        // A heap may have thousands of moves, so they are checked only once one is wrong.
        if (form === 'heap') heaps.splitsOf(first);
        return null;
      }
      if (isPair) (rows[first] ??= [])[second] = value;
      else singles[first] = value;
      values.push(value);
      if (Date.now() > until) break;
    }
    return values;
  };
}
