import { TextIndex } from '../../core/indexes';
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

/** Finds a number by its text. Texts are written in order, and only as far as they are needed. */
function finderOf(
  size: number,
  textAt: (number: number) => string,
): (text: string) => number | undefined {
  const numbers = new Map<string, number>();
  let written = 0;
  return (text) => {
    for (; written < size && !numbers.has(text); written++) numbers.set(textAt(written), written);
    return numbers.get(text);
  };
}

/** The walk of a summand that has none of its own. */
function throughMoves(start: Summand): Walk<Summand> {
  return {
    start,
    next: (state, side) => state.moves(side, Infinity).map(({ to }) => to),
    newIndex: () => new TextIndex((state) => state.short()),
    summand: (state) => state,
  };
}

export function numberPart(start: Summand, progress: Progress): NumberedPart {
  const walk: Walk = start.walk?.() ?? throughMoves(start);
  const stateOf = (summand: Summand): unknown => (start.walk ? summand.walk?.().start : summand);
  const states = walk.newIndex();
  states.add(walk.start);
  const builders = (start.impartial ? ([0] as const) : SIDES).map((side) => ({
    side,
    lists: new ListBuilder(),
  }));
  for (let number = 0; number < states.size; number++) {
    if (number % 256 === 0) progress('Listing positions', states.size, null);
    const state = states.at(number);
    for (const { side, lists } of builders) {
      for (const next of walk.next(state, side)) lists.push(states.add(next));
      lists.endList();
    }
  }
  const forward = builders.map(({ lists }) => lists.finish());
  const backward = forward.map((lists) => reversed(lists));
  const stateAt = (number: number): Summand => walk.summand(states.at(number));
  const shortAt = (number: number): string => stateAt(number).short();
  const exactly = finderOf(states.size, shortAt);
  const loosely = finderOf(states.size, (number) => normalise(shortAt(number)));
  const bySide = ([left, right = left]: Lists[]): [Lists, Lists] => [left, right];
  return {
    size: states.size,
    stateAt,
    numberOf: (summand) => states.find(stateOf(summand)) ?? NaN,
    find: (short) => exactly(short.trim()) ?? loosely(normalise(start.respelled?.(short) ?? short)),
    forward: bySide(forward),
    backward: bySide(backward),
  };
}
