import { badInput, quote } from '../core/errors';
import { formatList } from '../core/text';
import type { Warning } from '../core/warning';

/** A format for a game's data, as the dialog lists it. */
export interface FormatListing {
  /** Also the file's ending. */
  name: string;
  label: string;
  /** What it holds or is for, in a sentence. */
  about: string;

  /** Whether it can be made from one view, and not only from a whole game. */
  ofView: boolean;
  /** The tables to choose from, of which the first is the default. Empty if it is no table. */
  tables: string[];
  /** Whether a solution can go with it. */
  answers: boolean;
}

/** An export format for one model, which gives it a `Source` to write from. */
export interface Format<Source> extends FormatListing {
  /** The file's text, piece by piece, so that a large one is never held whole. */
  write(source: Source): Iterable<string>;
  /** What the program that the file is for would refuse in it. */
  warnings?(source: Source): Warning[];
}

export function formatNames(formats: readonly { name: string }[]): string[] {
  return [...new Set(formats.map(({ name }) => name))];
}

export function tableNames(formats: readonly FormatListing[]): string[] {
  return [...new Set(formats.flatMap(({ tables }) => tables))];
}

export function findFormat<F extends FormatListing>(formats: readonly F[], name: string): F {
  const format = formats.find((each) => each.name === name);
  if (format) return format;
  const names = formatList(formatNames(formats), 'or');
  throw badInput(`This game cannot be written as ${quote(name)}. Use ${names}.`);
}
