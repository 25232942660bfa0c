// Like the guest, each function here is run inside the sandbox, and may use nothing from outside itself.

export type Rule = (...positions: unknown[]) => unknown;

/** What these need of the guest. */
export interface GuestTools {
  /** The user's `moves`. It notes the position, for the report of a fault. */
  movesFrom: (position: unknown) => Iterable<unknown>;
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
    return [...movesFrom(heap)].map((move) => {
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
  /** What a move should be. It is checked before it is used. */
  type Fields = Record<string | number, number>;
  type Row = (number | undefined)[];
  const { isArray } = Array;
  const { keys } = Object;
  const size = axes.length;
  const isPair = size === 2;
  const isList = form !== 'object';
  const [firstField, secondField] = isList ? [0, 1] : axes;
  /** The values of single numbers, and those of pairs by their first number. */
  const singles: Row = [];
  const rows: (Row | undefined)[] = [];
  /** By value: the count of members begun when an option last had it. A gap would make it slow. */
  const seen: number[] = [];
  let begun = 0;

  // Each of these marks the values of some moves as seen, and gives false at a move that has none.
  // In here a call costs as much as most moves do, so each has its own loop. `typeof` is slow too.

  function markNumbers(moves: Iterable<number>): boolean {
    for (const move of moves) {
      const value = (move | 0) === move ? singles[move] : undefined;
      if (value === undefined) return false;
      seen[value] = begun;
    }
    return true;
  }

  function markHeaps(moves: Iterable<number | number[]>): boolean {
    for (const move of moves) {
      const heaps = isArray(move) ? move : [move];
      let sum = 0;
      for (let i = heaps.length - 1; i >= 0; i--) {
        const heap = heaps[i];
        const value = (heap | 0) === heap ? singles[heap] : undefined;
        if (value === undefined) return false;
        sum ^= value;
      }
      while (seen.length <= sum) seen.push(0);
      seen[sum] = begun;
    }
    return true;
  }

  function markFields(moves: Iterable<Fields | null>): boolean {
    for (const move of moves) {
      if (!move || (isList ? move : keys(move)).length !== size) return false;
      const first = move[firstField];
      const second = isPair ? move[secondField] : 0;
      if ((first | 0) !== first || (second | 0) !== second) return false;
      const value = isPair ? rows[first]?.[second] : singles[first];
      if (value === undefined) return false;
      seen[value] = begun;
    }
    return true;
  }

  const mark = { number: markNumbers, heap: markHeaps }[form] ?? markFields;

  /** The least value that no option has. */
  function mex(member: unknown): number | undefined {
    begun++;
    if (!mark(movesFrom(member) as Iterable<never>)) return undefined;
    let least = 0;
    while (seen[least] === begun) least++;
    seen[least] ??= 0;
    return least;
  }

  return (members) => {
    const until = Date.now() + 50;
    const values: number[] = [];
    for (const member of members) {
      // The rules may change the member, so its numbers are read first.
      const first = (form === 'number' ? member : (member as Fields)[firstField]) as number;
      const second = (member as Fields)[secondField];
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
