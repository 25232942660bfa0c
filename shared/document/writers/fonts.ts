// The font files, for the writers that need them. This file is large once bundled, so import it only on demand.
import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline';
import bold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline';
import { isInInter } from '../../figure/font';
import { labelsIn, type Graphic } from '../../figure/shapes';

/** As data addresses, by weight. */
export const INTER_URLS = { 400: regular, 600: bold };

export function bytesOfUrl(dataUrl: string): Uint8Array {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export interface Fonts {
  regular: Uint8Array;
  bold: Uint8Array;
  /** For the signs and scripts that Inter lacks. Null if the pages have none. */
  spare: Uint8Array | null;
  /** The characters that no font here has. */
  missing: string[];
}

export async function fontsFor(pages: readonly Graphic[]): Promise<Fonts> {
  const inter = { regular: bytesOfUrl(regular), bold: bytesOfUrl(bold) };
  const unusual = new Set<string>();
  for (const { shapes } of pages) {
    for (const { content } of labelsIn(shapes)) {
      for (const character of content) if (!isInInter(character)) unusual.add(character);
    }
  }
  if (unusual.size === 0) return { ...inter, spare: null, missing: [] };

  const { default: url } = await import('dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline');
  const { create } = await import('fontkit');
  const spare = bytesOfUrl(url);
  const font = create(spare);
  const has = (character: string): boolean =>
    'characterSet' in font && font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  return { ...inter, spare, missing: [...unusual].filter((character) => !has(character)) };
}
