// Faults in a typed tree, each named by its line and column.
import { Misreading, quote } from '../../../core/errors';
import { ONE, readExact, showExact, total, type Fraction } from '../../../core/fraction';
import { areDecimals } from '../../model/chance-texts';
import { meantChances } from '../../model/rounded-chances';
import { MAX, MIN, type Sketch } from '../../model/sketch';
import { CHANCE } from '../../model/tree';

/** The readers recurse, so a tree's depth is limited. */
export const MAX_LEVELS = 500;

/** A piece of the text. Lines and columns are counted from 1. */
export interface Word {
  text: string;
  line: number;
  column: number;
}

export function placeOf({ line, column }: Word): string {
  return `line ${line}, column ${column}`;
}

export function refuse(word: Word, cause: string): never {
  throw new Misreading(`At ${placeOf(word)}: ${cause}.`);
}

export function checkLevel(level: number, at: Word): void {
  if (level > MAX_LEVELS) refuse(at, `a tree is limited to ${MAX_LEVELS} levels`);
}

export function numberOf(word: Word): Fraction {
  if (/^[-+]?(inf(inity)?|∞)$/i.test(word.text))
    refuse(word, 'a value must be finite. Use a large number, such as 1000');
  const number = readExact(word.text);
  return typeof number === 'string' ? refuse(word, `${quote(word.text)} ${number}`) : number;
}

const PLAYERS: [RegExp, number][] = [
  [/^max(imi[sz](er|ing))?$/i, MAX],
  [/^min(imi[sz](er|ing))?$/i, MIN],
  [/^(chance|random|nature|exp(ect(ation)?)?)$/i, CHANCE],
];

export function playerNamed(text: string): number | undefined {
  return PLAYERS.find(([pattern]) => pattern.test(text))?.[1];
}

/** A child, with the probability that was typed for it, if one was. */
export interface Branch {
  child: Sketch;
  probability?: Word;
}

function chanceOf(word: Word): Fraction {
  const text = word.text.replace(/ ?%$/, '');
  const chance = numberOf({ ...word, text }).div(text === word.text ? 1 : 100);
  return chance.lt(0) ? refuse(word, 'a probability cannot be negative') : chance;
}

/** The node at `at`. Chance moves there if its branches have probabilities, or evenly if it is said to. */
export function innerNode(at: Word, branches: Branch[], player?: number): Sketch {
  if (branches.length === 0) refuse(at, 'this node has neither a value nor children');
  const children = branches.map(({ child }) => child);
  const typed = branches.flatMap(({ probability }) => probability ?? []);
  if (typed.length === 0 && player !== CHANCE) return { children, player };
  if (typed.length > 0 && typed.length < children.length)
    refuse(typed[0], 'this move has a probability, so every move from its node needs one');
  const chances =
    typed.length === 0
      ? children.map(() => ONE.div(children.length))
      : meantChances(typed.map((word) => ({ text: word.text, value: chanceOf(word) })));
  const sum = total(chances);
  if (!sum.equals(ONE)) refuse(at, `the probabilities add up to ${showExact(sum)}, and not to 1`);
  return {
    children: children.map((child, place) => ({ ...child, probability: chances[place] })),
    inDecimals: areDecimals(typed.map(({ text }) => text)),
  };
}
