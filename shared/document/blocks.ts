import { z } from 'zod';
import type { Picture } from '../figure/pictures/picture';
import type { Written } from '../values/algebra/birthdays';
import type { Figure } from './figure';
import type { TableData } from './table';

/** One part of an article or of an explanation. */
export type Block =
  | PlainBlock
  | HeadingBlock
  | ReferringBlock
  /** Room to write in. */
  | { kind: 'space' }
  /** These stay on one page or, if they are too long for that, start a new one. */
  | { kind: 'together'; blocks: Block[] }
  | { kind: 'figure'; figure: Figure; caption?: Caption };

/** A title starts a new page, as the first of a document that is bound in with this one. */
export interface HeadingBlock {
  kind: 'title' | 'section' | 'subsection';
  text: string;
}

/** It stands under a figure and over a table, as "Table 3. The first moves". */
export interface Caption {
  of: 'Figure' | 'Table';
  number: number;
  text: string;
}

/** A paragraph in which each caption is written as its name, such as "Table 3". */
export interface ReferringBlock {
  kind: 'referring';
  parts: (string | Caption)[];
}

/** A block that needs no pages, and that a worker can send. A string is a paragraph. */
export type PlainBlock = string | TableBlock | StepsBlock | ChartBlock;

export type ChartBlock = FramesBlock | SequenceBlock | MexBlock | BirthdayBlock;

/** An article that makes one argument about a position, and that the window can set out. */
export interface Explanation {
  title: string;
  blocks: PlainBlock[];
}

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
  /** The sentence that introduces it. */
  name?: string;
  caption?: Caption;
  /** Whether it is read as one shape, like a matrix, and so never runs in columns. */
  isGrid?: boolean;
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
