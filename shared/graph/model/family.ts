// Where a user's position is one or two numbers, the game is a family: it can be solved from every such position.

export const MAX_FAMILY_SIDE = 500;

/** How a position holds its numbers. */
export interface Family {
  /** What each number is called. */
  axes: string[];
  /** A heap is one number, whose moves may split it. An object has its numbers under the axes' names. */
  form: 'number' | 'heap' | 'list' | 'object';
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** The family of positions that look like the start. Null if it is not one or two whole numbers. */
export function familyOf(start: unknown): Family | null {
  if (isCount(start)) return { axes: ['number'], form: 'number' };
  if (typeof start !== 'object' || start === null) return null;
  const numbers = Object.values(start);
  if (numbers.length < 1 || numbers.length > 2 || !numbers.every(isCount)) return null;
  if (!Array.isArray(start)) return { axes: Object.keys(start), form: 'object' };
  return {
    axes: start.length === 1 ? ['number'] : ['first number', 'second number'],
    form: 'list',
  };
}

/** The position that has these numbers. */
export function memberOf({ axes, form }: Family, numbers: number[]): unknown {
  if (form === 'number') return numbers[0];
  return form === 'object'
    ? Object.fromEntries(axes.map((axis, index) => [axis, numbers[index]]))
    : numbers;
}

/** The numbers of a position, if it is one of the family. */
export function numbersOfMember(family: Family, position: unknown): number[] | null {
  const { axes, form } = family;
  const fields = (position ?? {}) as Partial<Record<string, unknown>>;
  let numbers: unknown[] = [position];
  if (form === 'object') numbers = axes.map((axis) => fields[axis]);
  else if (Array.isArray(position)) numbers = position;
  return numbers.length === axes.length && numbers.every(isCount) ? numbers.map(Number) : null;
}
