import { z } from 'zod';
import { fingerprint } from '../core/canonical';
import { textSchema, type StoredGame } from '../core/schemas';
import type { FrontMatter } from '../document/article';
import { PLACE_NAMES } from '../document/places';
import { withoutSymmetry } from './notes';
import { workOfGame, type OwnWork } from './own-work';
import type { StrategicState } from './strategic-state';

const wordChoiceSchema = z.object({
  title: z.boolean(),
  caption: z.boolean(),
  legend: z.boolean(),
});

const typedWordsSchema = z.object({
  /** Only a report has opening words. */
  part: z.enum(['title', 'caption', 'opening']),
  text: textSchema,
  /** What the figure is of: the id of the user's own work, which no edit changes, or else a game's fingerprint. */
  work: z.union([z.int().min(1), textSchema]),
  /** Which of that work's figures it is, or `report`. */
  figure: textSchema,
  /** The position that it is drawn from, if it may be drawn from any. */
  root: textSchema.optional(),
  /** Whether it was typed beside the answers, and so may repeat them. Only a caption is taken to. */
  revealing: z.boolean(),
});
export type TypedWords = z.infer<typeof typedWordsSchema>;
export type WordingPart = TypedWords['part'];

/** A figure as it is now shown. */
export type Filing = Pick<TypedWords, 'work' | 'figure' | 'root'> & { answers: boolean };

/** The words that the user has given to exported figures and reports. */
export const wordingSchema = z.object({
  /** Which words a figure has, for each place where the user has changed that. */
  ticked: z.partialRecord(z.enum(PLACE_NAMES), wordChoiceSchema).prefault({}),
  /** Titles, captions and opening words, the newest last. */
  typed: z.array(typedWordsSchema).prefault([]),
  /** Of every report in the study. */
  author: textSchema.default(''),
});
export type SavedWording = z.infer<typeof wordingSchema>;

export function workOfTree(source: StrategicState['source']): Filing['work'] {
  return 'own' in source ? source.own : fingerprint(['tree', source]);
}

export function workOfSolved(game: StoredGame, own: readonly OwnWork[]): Filing['work'] {
  const { rules } = withoutSymmetry(game);
  return workOfGame(game, own)?.id ?? fingerprint([game.game, rules, game.from ?? '']);
}

export function reportFiling(work: Filing['work']): Filing {
  return { work, figure: 'report', answers: true };
}

export function isOnFigure(words: TypedWords, { work, figure, root }: Filing): boolean {
  return words.work === work && words.figure === figure && words.root === root;
}

export function suits(words: TypedWords, filing: Filing): boolean {
  return isOnFigure(words, filing) && (filing.answers || !words.revealing);
}

/** Undefined where the figure keeps its own words. */
export function typedFor(
  typed: TypedWords[],
  part: WordingPart,
  filing: Filing,
): string | undefined {
  const suited = typed.filter((words) => words.part === part && suits(words, filing));
  return (suited.find(({ revealing }) => revealing) ?? suited.at(-1))?.text;
}

export function frontMatterFor(
  { typed, author }: Pick<SavedWording, 'typed' | 'author'>,
  filing: Filing,
): FrontMatter {
  const title = typedFor(typed, 'title', filing);
  return { title, author, opening: typedFor(typed, 'opening', filing) };
}

/** The words, with those of one piece of work given also to another that is made from it. */
export function withCopies(typed: TypedWords[], from: Filing['work'], work: number): TypedWords[] {
  const copies = typed.filter((words) => words.work === from).map((words) => ({ ...words, work }));
  return [...typed, ...copies];
}

/** The id of work that has been removed may be given out again, and its words must not go with it. */
export function withoutStaleIds(typed: TypedWords[], ids: number[]): TypedWords[] {
  return typed.map((words) =>
    typeof words.work === 'number' && !ids.includes(words.work)
      ? { ...words, work: 'removed' }
      : words,
  );
}
