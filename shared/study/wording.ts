import { z } from 'zod';
import { textSchema } from '../core/schemas';
import { PLACE_NAMES } from '../document/places';

const wordChoiceSchema = z.object({
  title: z.boolean(),
  caption: z.boolean(),
  legend: z.boolean(),
});

/** The words that the user has given to exported figures. */
export const wordingSchema = z.object({
  /** Which words a figure has, for each place where the user has changed that. */
  ticked: z.partialRecord(z.enum(PLACE_NAMES), wordChoiceSchema).prefault({}),
  /** Titles and captions, each under a key that names its figure. */
  typed: z.record(z.string(), textSchema).prefault({}),
});
export type SavedWording = z.infer<typeof wordingSchema>;
