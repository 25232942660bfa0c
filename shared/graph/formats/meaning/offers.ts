import type { ReadingOffer } from '../../../core/reading';
import type { DraftField } from '../fields';

/** A text as part of a reading's name. One with no plain letter or digit becomes `otherwise`. */
export function slugOf(text: string, otherwise: string): string {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [otherwise];
  return words.join('-').slice(0, 24);
}

export function nameOfField({ heading }: DraftField): string {
  return slugOf(heading, 'column');
}

/** `words` say what the game is then. */
export function offerToLeaveOut(field: DraftField, words: string): ReadingOffer<string> {
  return {
    name: `ignore-${nameOfField(field)}`,
    label: `Leave out ${field.title}`,
    preview: () => ({ words }),
  };
}
