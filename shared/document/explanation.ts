import { z } from 'zod';
import type { Picture } from '../figure/pictures/picture';
import type { Written } from '../values/algebra/birthdays';
import type { TableData } from './table';

/** One argument about a position, as plain data, for the view to set out. */
export interface Explanation {
  title: string;
  blocks: Block[];
}

export type Block =
  string | TableBlock | FramesBlock | SequenceBlock | MexBlock | StepsBlock | BirthdayBlock;

/** Pictures to be gone through one at a time. */
export interface StepsBlock {
  kind: 'steps';
  name: string;
  steps: { picture: Picture; words: string; marked: string[] }[];
}

/** The birthday tree round the oldest number between two others. A null sets no limit. */
export interface BirthdayBlock {
  kind: 'birthdays';
  name: string;
  number: Written;
  between: (Written | null)[];
}

export interface TableBlock {
  kind: 'table';
  name: string;
  table: TableData;
}

/** Pictures side by side. */
export interface FramesBlock {
  kind: 'frames';
  name: string;
  frames: { picture: Picture; caption: string; marked: string[] }[];
  /** Whether one picture fills the width. */
  large?: boolean;
}

export interface Period {
  from: number;
  length: number;
}

/** The values of the sizes `first`, `first + step` and so on. */
export interface SequenceBlock {
  kind: 'sequence';
  name: string;
  axis: string;
  first: number;
  step: number;
  values: number[];
  /** The sizes in the position at hand. */
  marked: number[];
  /** What 0, 1 and so on stand for, where the values are no numbers. */
  levels?: string[];
  /** It is proved, unless it is only `observed`. */
  period: Period | null;
  observed?: boolean;
  /** Whether the even sizes are faint, to bring out the odd ones. */
  oddOnes?: boolean;
}

/** A position's options sorted by value. A null stands for values that are left out. */
export interface MexBlock {
  kind: 'mex';
  name: string;
  mex: number;
  slots: ({ value: number; options: string[]; more: number } | null)[];
}

/** The longest sequence that is charted. */
export const MAX_TERMS = 20_000;

/** How far a sequence of values goes, or null for its usual length. */
export const termsSchema = z.int().min(1).max(MAX_TERMS).nullable();
