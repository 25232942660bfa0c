import type { Snippet } from 'svelte';
import type { Warning } from '../../shared/core/warning';
import type { Article, FrontMatter } from '../../shared/document/article';
import type { Figure } from '../../shared/document/figure';
import type { FormatListing } from '../../shared/document/format';
import type { Look, NodeContent, PositionNotation } from '../../shared/document/look';
import type { TableData } from '../../shared/document/table';
import type { Saved } from '../../shared/study/methods';
import type { Filing, SavedWording } from '../../shared/study/wording';

/** How a game's data is to be written. */
export interface DataChoice {
  format: FormatListing;
  table: string | undefined;
  answers: boolean;
}

/** Data that a worker writes, since it may be far too large for the page. */
export interface DataExport {
  formats: FormatListing[];
  /** The table that is offered first, if not its format's first. */
  usualTable?: string;
  /** Whether its solution can be left out. */
  optionalAnswers?: boolean;
  /** What it is called, if the user may give it a title, an author and opening words. */
  usualTitle?: string;
  describe(choice: DataChoice): Promise<{ size: string; remark?: string; warnings: Warning[] }>;
  save(choice: DataChoice, name: string, words?: FrontMatter): Promise<Saved>;
}

export interface ReportExport {
  /** The label of each section, by its name. */
  sections: Record<string, string>;
  /** Whether the user may give it a title, an author and opening words. */
  hasFrontMatter?: boolean;
  article(sections: string[]): Promise<Article>;
}

/** One thing that the export dialog can make a file of. What it has decides the formats that are offered. */
export interface Exportable {
  /** It stays the same while what is exported changes. */
  id: string;
  label: string;
  /** A file's name, without its ending. */
  stem: string;
  /** Whether it can do without the answers, and so may be had while they are hidden. */
  neutral?: boolean;
  /** One figure, or the frames of a replay. Undefined while it is on its way. */
  figures?: (look: Look) => Figure[] | undefined | Promise<Figure[] | undefined>;
  /** Whether those frames are slides, unless another place is chosen for them. */
  slides?: boolean;
  /** The parts of a look that its figures heed. */
  looks?: (keyof Look)[];
  /** What its look starts as, where that is not the usual. */
  look?: Partial<Look>;
  /** If it has nodes: the study's setting of what they hold, which the dialog shows and changes. */
  content?: NodeContent;
  /** An example of each notation that it can be written in. */
  notations?: Partial<Record<PositionNotation, string>>;
  /** For a strip: the lines that it can be of. */
  lines?: { id: string; label: string }[];
  /** Controls of its own, which the dialog shows. */
  options?: Snippet;
  table?: TableData;
  data?: DataExport;
  report?: ReportExport;
  /** Tells the user of a failure, if it has a better way than a plain notice. */
  fail?: (error: unknown) => void;
}

export function takesFrontMatter({ report, data }: Exportable): boolean {
  return report?.hasFrontMatter === true || data?.usualTitle !== undefined;
}

/** The titles and captions in the user's study, and where those of a figure or a report on screen are filed. */
export interface FigureWords {
  readonly kept: SavedWording;
  filingOfReport(exportable: Exportable): Filing;
  filingOf(exportable: Exportable, figure: Figure, look: Look): Filing;
}

/** Gives nothing while there is no figure yet. */
export type FigureSource = (look: Look) => Figure | undefined;

export function figureExport(
  id: string,
  label: string,
  stem: string,
  source: FigureSource,
  looks: (keyof Look)[] = [],
): Exportable {
  const figures = (look: Look): Figure[] | undefined => {
    const figure = source(look);
    return figure && [figure];
  };
  return { id, label, stem, looks, figures };
}

/** Words as the beginning of a file's name. */
export function stemOf(words: string, otherwise: string): string {
  const joined = words
    .toLowerCase()
    .replace(/^the /, '')
    .replace(/[^\p{L}\d]+/gu, '-');
  return joined.slice(0, 40).replace(/^-|-$/g, '') || otherwise;
}
