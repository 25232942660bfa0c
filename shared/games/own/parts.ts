import { numberIn } from '../../conditions/own-values';
import type { Real } from '../../conditions/real';
import { keepingLast, type Words } from '../../conditions/vocabulary';
import type { MoveGraph } from '../../graph/model/move-graph';

const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** What a condition can say of a user's position: its JSON value or, in a file of moves, its name. */
export function ownParts({ json, keys, labels, start }: MoveGraph): Words<number> {
  const valueAt = keepingLast((position: number): unknown => {
    if (json) return JSON.parse(keys[position]);
    const name = labels[position];
    return NUMBER.test(name) ? Number(name) : name;
  });
  const numberAt = (position: number): Real => numberIn(valueAt(position));

  const about = json ? 'the position, as your rules give it' : 'the position’s name';
  const value: Words<number> = { p: { type: 'json', read: valueAt, about } };
  if (Number.isNaN(numberAt(start))) return value;
  return {
    ...value,
    n: {
      type: 'number',
      read: numberAt,
      about: 'the position’s number',
      lacking: 'some positions are not numbers',
    },
  };
}
