import { ambiguityOf, PlyscopeError } from '../../core/errors';
import type { Algebra } from '../algebra/algebra';
import type { Relation, Value } from '../algebra/value';
import { parseSum } from './expression';
import { totalOf } from './summand';

/** A value as it is written in numbers, stars, arrows and braces. It may name no game. */
export function readValue(text: string, algebra: Algebra): Value {
  return totalOf(parseSum(text, [], algebra), algebra);
}

/** How a typed value stands to another. Null if it cannot be read. One with two meanings is thrown as a question. */
export function compareTyped(typed: string, value: Value, algebra: Algebra): Relation | null {
  try {
    return algebra.compare(readValue(typed, algebra), value);
  } catch (error) {
    const isRefused = error instanceof PlyscopeError && error.code !== 'cancelled';
    if (isRefused && !ambiguityOf(error)) return null;
    throw error;
  }
}
