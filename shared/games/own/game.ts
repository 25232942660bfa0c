import { badInput, quote } from '../../core/errors';
import { copyList, lengthOf, longestList } from '../../core/lists';
import { opposite, otherSide, playerLetter, type Side } from '../../core/players';
import { abridge } from '../../core/text';
import type { Move } from '../../figure/pictures/move';
import type { Coordinate, Game } from '../../graph/model/game';
import { jsonKey, tidyName, type MoveGraph } from '../../graph/model/move-graph';
import { areSorted, illustrator } from '../../graph/model/own-picture';
import { MISERE_HAS_NO_VALUES, withoutMover } from '../impartial/numbers';
import { gesturesBetween } from './gestures';
import { namesOf, normaliseName, shortenHands } from './names';
import { ownParts } from './parts';

const LONGEST_LABEL = 22;
const LONGEST_ACTION = 14;
const MAX_TABLED = 50_000;
const MAX_SAMPLED = 3000;

const OTHER_ENDINGS =
  'Grundy values hold only in normal play, where whoever cannot move loses, and some ends here are won or drawn.';

const SCORED =
  'Grundy values hold only where whoever cannot move loses, and here the higher score wins.';
const MOVES_AGAIN =
  'Grundy values hold only where the players take turns, and here a move may give another.';

/** How an expression names a position. It can hold no round bracket, and may lose its capitals. */
export function ownExpression(graph: MoveGraph, position: number, name = 'own'): string {
  const names = namesOf(graph);
  const text = names.texts[position].replaceAll('(', '[').replaceAll(')', ']');
  const plain = /^[ -~\p{L}]{1,60}$/u.test(text) && !/^#\d+$/.test(normaliseName(text));
  const inside = plain && names.near(text) === position ? text : `#${position}`;
  return `${name}(${inside})`;
}

/** Where positions are objects too long for a node: the fields that differ, by name if there is room. */
function tellingFields(keys: string[]): ((key: string) => string) | null {
  const sample = keys.slice(0, MAX_SAMPLED);
  if (
    !sample.every((key) => key.startsWith('{')) ||
    sample.every(({ length }) => length <= LONGEST_LABEL)
  )
    return null;
  const fieldsOf = (key: string): string[][] =>
    Object.entries((JSON.parse(key) ?? {}) as object).map(([name, value]) => [
      name,
      JSON.stringify(value).replaceAll('"', ''),
    ]);
  const constant = new Set(fieldsOf(keys[0]).map(String));
  for (const key of sample) {
    const own = new Set(fieldsOf(key).map(String));
    for (const field of constant) if (!own.has(field)) constant.delete(field);
  }
  return (key) => {
    const all = fieldsOf(key);
    const fields = keys.length > 1 ? all.filter((field) => !constant.has(String(field))) : all;
    const named = fields.map((field) => field.join(':')).join();
    const values = fields.map(([, value]) => value).join(' ');
    return abridge((named.length <= LONGEST_LABEL ? named : values) || key, 2 * LONGEST_LABEL);
  };
}

/** Where every position is a pair, its two halves make a table. */
function pairGrid({ keys, json }: MoveGraph): Game['grid'] {
  if (!json || keys.length > MAX_TABLED) return undefined;
  const pairOf = (key: string): unknown[] => {
    const value: unknown = JSON.parse(key);
    return Array.isArray(value) ? value : [];
  };
  if (!keys.every((key) => pairOf(key).length === 2)) return undefined;
  const coordinate = (half: unknown): Coordinate => {
    const text = JSON.stringify(half);
    const numbers = text.match(/-?\d+(?:\.\d+)?/g)?.map(Number) ?? [];
    const order = [...numbers, ...Array.from(text, (letter) => letter.charCodeAt(0))];
    return { label: text.replace(/^["[]|["\]]$/g, '') || text, order };
  };
  return {
    titles: ['the first item', 'the second item'],
    place(position) {
      const [row, column] = pairOf(keys[position]);
      return [coordinate(row), coordinate(column)];
    },
  };
}

/** The key of a list of heaps, typed as 7+3 or 3,7. */
export function heapsKey(text: string): string | undefined {
  if (!/^[\s[]*\d+(?:[\s,+]+\d+)*[\s\]]*$/.test(text)) return undefined;
  const heaps = (text.match(/\d+/g) ?? []).map(Number).filter((heap) => heap > 0);
  return JSON.stringify(heaps.length > 0 ? heaps.sort((a, b) => b - a) : [0]);
}

function whyNoValues(graph: MoveGraph, misere: boolean): string | undefined {
  const { endings, leads, anotherMove } = graph;
  if (leads) return SCORED;
  if (anotherMove) return MOVES_AGAIN;
  if (misere) return MISERE_HAS_NO_VALUES;
  return endings.size > 0 ? OTHER_ENDINGS : undefined;
}

/** Who moves next, once `mover` has moved between two of a graph's positions. */
export function moverAfter(graph: MoveGraph, from: number, to: number, mover: Side): Side {
  return graph.anotherMove?.get(from)?.includes(to) ? mover : otherSide(mover);
}

/** A written-out graph as the solver takes it. Two players take turns. */
export function graphGame(graph: MoveGraph, misere: boolean): Game {
  const { moves, moveLabels, endings, leads, keys, pictures } = graph;
  const names = namesOf(graph);
  /** Legal JSON that play never reaches gets a number past the others. */
  const strays: string[] = [];
  const textOf = (position: number): string =>
    position < keys.length ? names.texts[position] : strays[position - keys.length];
  const telling = graph.json ? tellingFields(keys) : null;
  const compact = (position: number): string => {
    const text = textOf(position);
    if (telling && text === keys[position]) return telling(text);
    const bare = graph.json && text === keys[position] && text.length > 2;
    return abridge(bare ? text.replace(/^[[{]|[\]}]$|"/g, '') : shortenHands(text), LONGEST_LABEL);
  };
  const illustrate = pictures && illustrator(pictures);
  const noValues = whyNoValues(graph, misere);

  function moveAt(from: number, index: number, mover: Side): Move<number> {
    const to = moves.values[index];
    const name = moveLabels?.[index];
    return {
      to,
      label: name || `move to ${abridge(textOf(to))}`,
      verbatim: name ? true : undefined,
      action: abridge(name || `→${compact(to)}`, LONGEST_ACTION),
      arrow: name ? undefined : '',
      gestures: pictures
        ? gesturesBetween(
            pictures[from],
            pictures[to],
            mover,
            areSorted(pictures),
            moverAfter(graph, from, to, mover),
          )
        : [],
      merit: () => -lengthOf(moves, to),
    };
  }

  return {
    size: keys.length,
    start: graph.start,
    first: 0,
    impartial: !leads,
    noValues,
    bufferSize: longestList(moves),
    successors: (position, out) => copyList(moves, position, out),
    ending(position) {
      const ending = endings.get(position) ?? 'loss';
      return misere ? opposite(ending) : ending;
    },
    finalLead: leads && ((position) => (misere ? -1 : 1) * (leads.get(position) ?? 0)),
    expression: noValues === undefined ? (position) => ownExpression(graph, position) : undefined,
    moves: (position, mover) =>
      Array.from({ length: lengthOf(moves, position) }, (_, i) =>
        moveAt(position, moves.first[position] + i, mover),
      ),
    format: (position, mover) =>
      mover === undefined ? textOf(position) : `${playerLetter(mover)}: ${textOf(position)}`,
    compact,
    state: textOf,
    keys: graph.json
      ? { of: (position) => keys[position], find: (key) => names.withKey(key) }
      : undefined,
    parts: ownParts(graph),
    grid: pairGrid(graph),
    picture: (position, mover) =>
      illustrate?.(position, mover) ?? { kind: 'text', text: textOf(position) },
    parse(text) {
      const whole = names.find(text);
      if (whole !== undefined) return { position: whole };
      const { rest, mover } = withoutMover(text);
      // Heaps are kept largest first, and may be typed in any order.
      const position =
        names.find(rest) ??
        (graph.family?.form === 'heap' ? names.find(heapsKey(rest) ?? rest) : undefined);
      if (position !== undefined) return { position, mover };
      const stray = graph.json && rest.trim() ? jsonKey(rest) : undefined;
      if (stray !== undefined) {
        strays.push(stray);
        return { position: keys.length + strays.length - 1, mover };
      }
      const alike = names.texts.filter((_, each) => graph.labels[each] === tidyName(text));
      if (alike.length > 1)
        throw badInput(
          `Several positions are called ${quote(text)}. Choose one, such as ${quote(alike[0])}.`,
        );
      throw badInput(
        `There is no position ${quote(tidyName(text))} in this game. Write one like ${quote(textOf(graph.start))}.`,
      );
    },
  };
}
