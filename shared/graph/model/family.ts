// Where a user's position is one or two numbers, the game is a family: it can be solved from every such position.
import { MAX_TERMS } from '../../document/blocks';

export const MAX_FAMILY_SIDE = 500;

/** How long a family is filled: where no size was asked for, where one was, and at most. */
export const FAMILY_SECONDS = { usual: 10, chosen: 45, most: 3600 };

export interface FamilyRequest {
  /** The largest number that is wanted. */
  last: number;
  seconds: number;
  /** Where it is given, the answer may come at a pause, and the next round goes on from there. */
  round?: number;
}

/** Why a family is smaller than was asked: it is to be shown as it grows, its time has run out, or its graph is at a limit. */
export type FamilyStop = 'pause' | 'time' | 'size';

/** How a position holds its numbers. */
export interface Family {
  /** What each number is called. */
  axes: string[];
  /** A heap is one number, whose moves may split it. An object has its numbers under the axes' names. */
  form: 'number' | 'heap' | 'list' | 'object';
}

/** The largest number that a family can be asked for. */
export function mostOf({ axes }: Family): number {
  return axes.length === 1 ? MAX_TERMS : MAX_FAMILY_SIDE;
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

/**
 * The numbers of the members whose largest number is `largest`. A pair comes after every pair that
 * taking from it can leave, whichever way round that is written.
 */
export function shellOf({ axes }: Family, largest: number): number[][] {
  if (axes.length === 1) return [[largest]];
  const pairs: number[][] = [];
  for (let other = 0; other < largest; other++) pairs.push([largest, other], [other, largest]);
  return [...pairs, [largest, largest]];
}

/** What is listed shell by shell, as one list up to `last`, a pair's first number changing slowest. */
export function inRowOrder(family: Family, shells: number[][], last: number): number[] {
  const listed = new Array<number>((last + 1) ** family.axes.length).fill(0);
  for (let largest = 0; largest <= last; largest++) {
    for (const [index, numbers] of shellOf(family, largest).entries()) {
      const place = numbers.reduce((row, number) => row * (last + 1) + number);
      listed[place] = shells[largest][index];
    }
  }
  return listed;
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
