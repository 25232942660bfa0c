import { z } from 'zod';
import { textSchema } from '../core/schemas';
import { POSITION_NOTATIONS } from '../document/look';
import { DEFAULT_DPI, ORIENTATIONS, PAPERS, PLACE_NAMES } from '../document/places';

const placeSchema = z.enum(PLACE_NAMES);

/** What was chosen for the last export, which the next one starts from. A choice that is not known gives way to the usual one. */
export const exportChoicesSchema = z.object({
  format: textSchema.catch('png'),
  reportFormat: textSchema.catch('pdf'),
  slidesFormat: textSchema.catch('pdf'),
  table: textSchema.nullable().catch(null),
  place: placeSchema.catch('text'),
  /** Null for the kind of slide that suits the format. */
  slidesPlace: placeSchema.nullable().catch(null),
  paper: z.enum(PAPERS).catch('a4'),
  orientation: z.enum(ORIENTATIONS).catch('best'),
  dpi: z.int().min(1).catch(DEFAULT_DPI),
  notation: z.enum(POSITION_NOTATIONS).nullable().catch(null),
  withWalk: z.boolean().catch(true),
  notes: z.boolean().catch(false),
  outcomes: z.boolean().catch(false),
  /** The sections that are left out of a report. */
  omitted: z.array(textSchema).catch(() => []),
});
export type ExportChoices = z.infer<typeof exportChoicesSchema>;

export function usualExportChoices(): ExportChoices {
  return exportChoicesSchema.parse({});
}
