// What a condition makes of a user's own position, which may be any JSON value.
import { canonical } from '../core/canonical';
import { ABSENT, compare, fromFloat, isReal, type Real } from './real';

export function numberIn(value: unknown): Real {
  if (typeof value === 'number') return fromFloat(value);
  return isReal(value) ? value : ABSENT;
}

/** A user's list may hold lists, as a board holds rows. */
export function numbersIn(value: unknown): readonly Real[] {
  return Array.isArray(value) ? value.flatMap(numbersIn) : [numberIn(value)];
}

export function lengthOf(value: unknown): number {
  return Array.isArray(value) || typeof value === 'string' ? value.length : ABSENT;
}

export function fieldOf(value: unknown, key: unknown): unknown {
  const hasFields = typeof value === 'string' || (typeof value === 'object' && value !== null);
  if (!hasFields || isReal(value) || !Object.hasOwn(Object(value) as object, String(key)))
    return undefined;
  return (value as Record<string, unknown>)[String(key)];
}

export function isAbsent(value: unknown): boolean {
  return value === undefined || Number.isNaN(value);
}

export function areEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => areEqual(item, b[index]));
  if (isReal(a) && isReal(b)) return compare(numberIn(a), numberIn(b)) === 0;
  if (isReal(a) || isReal(b)) return false;
  return a === b || (typeof a === 'object' && canonical(a) === canonical(b));
}
