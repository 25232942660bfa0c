import { ListBuilder, reversed, type Lists } from '../../core/lists';
import { SIDES } from '../../core/players';
import type { Progress } from '../../core/progress';
import type { Summand, Walk } from '../../values/model/summand';

/** Every position of one part, whoever moves and in whatever order. */
interface NumberedPart {
  size: number;
  stateAt: (number: number) => Summand;
  numberOf: (state: Summand) => number;
  /** By its short form, as typed. */
  find: (short: string) => number | undefined;
  forward: [Lists, Lists];
  backward: [Lists, Lists];
}

/** Spacing, letter case and the shape of a sign make no difference. */
function normalise(short: string): string {
  return short
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('×', 'x')
    .replaceAll('−', '-')
    .replace(/(?<=\d)\s+(?=\d)/g, ',')
    .replace(/\s/g, '');
}

function walkFrom(start: Summand): Walk {
  const throughMoves: Walk<Summand> = {
    start,
    next: (state, side) => state.moves(side, Infinity).map(({ to }) => to),
    short: (state) => state.short(),
    summand: (state) => state,
  };
  return start.walk?.() ?? throughMoves;
}

export function numberPart(start: Summand, progress: Progress): NumberedPart {
  const walk = walkFrom(start);
  const states = [walk.start];
  const numbers = new Map([[start.short(), 0]]);
  const add = (state: unknown): number => {
    const key = walk.short(state);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, states.length);
    states.push(state);
    return states.length - 1;
  };
  const builders = (start.impartial ? ([0] as const) : SIDES).map((side) => ({
    side,
    lists: new ListBuilder(),
  }));
  for (let state = 0; state < states.length; state++) {
    if (state % 256 === 0) progress('Listing positions', states.length, null);
    for (const { side, lists } of builders) lists.add(walk.next(states[state], side).map(add));
  }
  const forward = builders.map(({ lists }) => lists.finish());
  const backward = forward.map((lists) => reversed(lists));
  let typed: Map<string, number> | undefined;
  const bySide = ([left, right = left]: Lists[]): [Lists, Lists] => [left, right];
  return {
    size: states.length,
    stateAt: (number) => walk.summand(states[number]),
    numberOf: (state) => numbers.get(state.short()) ?? NaN,
    find(short) {
      const known = numbers.get(short.trim());
      if (known !== undefined) return known;
      typed ??= new Map(Array.from(numbers, ([key, state]) => [normalise(key), state]));
      return typed.get(normalise(start.respelled?.(short) ?? short));
    },
    forward: bySide(forward),
    backward: bySide(backward),
  };
}
