// Sets labels in the fonts that Plyscope carries. It brings in fontkit, so import it only on demand.
import { create, type Font, type GlyphRun } from 'fontkit';
import { RIGHT_TO_LEFT } from '../../figure/direction';
import {
  EAST_ASIAN,
  hasCharacter,
  INVISIBLE,
  KANA,
  measuredFontOf,
  textWidth,
  type FontName,
} from '../../figure/font';
import { labelsIn, type Graphic, type Label } from '../../figure/shapes';
import { mirrored, orderLine } from './bidi';

/** Gives one of the files of font-files.json. The page and Node each have their own way. */
export type FontReader = (name: FontName) => Promise<Uint8Array>;

/**
 * Inter is set letter by letter, as layouts measure it. Its own rules would turn a user's 3x4 into
 * 3×4, and reading them takes a third of the time of a whole figure.
 */
const PLAIN_LETTERS = {
  calt: false,
  ccmp: false,
  kern: false,
  locl: false,
  mark: false,
  mkmk: false,
};
const MARKED_LETTERS = { calt: false, kern: false };

/** A font that is carried in one weight is made bold by an outline of this share of its size. */
const BOLD_OUTLINE = 0.028;
const IN_ONE_WEIGHT: readonly FontName[] = ['chinese', 'japanese', 'spare'];

const BOLD_OF: Partial<Record<FontName, FontName>> = {
  regular: 'bold',
  hebrew: 'hebrew-bold',
  arabic: 'arabic-bold',
};

const JOINERS = /[\u200c\u200d]/u;

/** Part of a label that one font sets. */
interface Stretch {
  /** Hebrew and Arabic words are as typed, since fontkit turns them round. All else is from left to right. */
  text: string;
  font: FontName;
  isWordFromRight: boolean;
}

export interface FontRun extends Stretch {
  /** Of its left end. */
  x: number;
  features: Record<string, boolean> | undefined;
  /** The width of the outline that makes it bold, or 0. */
  outline: number;
}

/** Composes accents, and makes a space of each tab or other control character. */
function tidy(text: string): string {
  return text.normalize('NFC').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}

function visible(text: string): string[] {
  return Array.from(text).filter((character) => !INVISIBLE.test(character));
}

function featuresOf({ text, font }: Stretch): FontRun['features'] {
  if (font !== 'regular' && font !== 'bold') return undefined;
  return /\p{M}/u.test(text) ? MARKED_LETTERS : PLAIN_LETTERS;
}

/**
 * Makes a font shape each text only once, since a figure repeats a few labels thousands of times, and
 * PDFKit asks for each twice. A text always has the same features, so it is the whole key.
 */
function rememberLayouts(font: Font): Font {
  const layOut = font.layout.bind(font);
  const runs = new Map<string, GlyphRun>();
  const layout = (text: string, features?: FontRun['features']): GlyphRun => {
    const run = runs.get(text) ?? layOut(text, features);
    runs.set(text, run);
    // PDFKit scales the positions in place. The run's width is a getter, which reads the copies.
    const positions = run.positions.map((position) => ({ ...position }));
    return Object.create(run, { positions: { value: positions } }) as GlyphRun;
  };
  return Object.assign(font, { layout });
}

/** The fonts that some pages need, and how each label is set in them. */
export class Lettering {
  readonly files = new Map<FontName, Uint8Array>();
  private readonly opened = new Map<FontName, Font>();

  private constructor(private readonly read: FontReader) {}

  static async of(pages: readonly Graphic[], read: FontReader): Promise<Lettering> {
    const lettering = new Lettering(read);
    const characters = new Set<string>();
    for (const { shapes } of pages) {
      for (const { content } of labelsIn(shapes)) {
        for (const character of tidy(content)) characters.add(character);
      }
    }
    await lettering.loadFor(visible([...characters].join('')));
    return lettering;
  }

  private async load(name: FontName): Promise<void> {
    if (this.files.has(name)) return;
    for (const each of [name, BOLD_OF[name]]) {
      if (each) this.files.set(each, await this.read(each));
    }
  }

  private async loadFor(characters: readonly string[]): Promise<void> {
    await this.load('regular');
    // The two languages draw some characters differently, and only Japanese has kana.
    if (characters.some((character) => KANA.test(character))) await this.load('japanese');
    for (const character of characters) {
      const measured = measuredFontOf(character, false);
      if (measured) await this.load(measured);
      for (const name of ['chinese', 'japanese'] as const) {
        if (!measured && !this.eastAsianFontOf(character)) await this.load(name);
      }
    }
  }

  font(name: FontName): Font {
    const known = this.opened.get(name);
    if (known) return known;
    const file = this.files.get(name);
    const font = file && create(file);
    if (!font || !('characterSet' in font)) throw new Error(`The font ${name} is not loaded.`);
    this.opened.set(name, rememberLayouts(font));
    return font;
  }

  private has(name: FontName, character: string): boolean {
    const code = character.codePointAt(0) ?? 0;
    return this.files.has(name) && this.font(name).hasGlyphForCodePoint(code);
  }

  private eastAsianFontOf(character: string, isJapanese = true): FontName | undefined {
    const names: FontName[] = isJapanese ? ['japanese', 'chinese'] : ['chinese', 'japanese'];
    return names.find((name) => this.has(name, character));
  }

  /** On pages with both languages, a label is Chinese if it has no kana and is not all in the Japanese font. */
  private isJapanese(text: string): boolean {
    const ideographs = Array.from(text).filter((character) => EAST_ASIAN.test(character));
    return KANA.test(text) || ideographs.every((character) => this.has('japanese', character));
  }

  /** The one font that has a character and all its marks. */
  private fontOf(cluster: string, bold: boolean, isJapanese: boolean): FontName | undefined {
    const characters = visible(cluster);
    if (characters.every((each) => hasCharacter('regular', each))) return bold ? 'bold' : 'regular';
    const choices = characters.map(
      (each) => measuredFontOf(each, bold) ?? this.eastAsianFontOf(each, isJapanese),
    );
    return choices.find((name) => name && characters.every((each) => this.has(name, each)));
  }

  /** The first character of a text that cannot be drawn. */
  missingIn(text: string): string | undefined {
    const { clusters } = orderLine(tidy(text));
    const lost = clusters.find((cluster) => !this.fontOf(cluster.text, false, true));
    if (!lost) return undefined;
    const characters = visible(lost.text);
    return characters.find((each) => !this.fontOf(each, false, true)) ?? characters.at(-1);
  }

  private stretchesOf({ content, bold = false }: Label): Stretch[] {
    const line = tidy(content);
    const { clusters, order } = orderLine(line);
    const isJapanese = this.isJapanese(line);
    const stretches: Stretch[] = [];
    for (const index of order) {
      const cluster = clusters[index];
      const isRightScript = RIGHT_TO_LEFT.test(cluster.text);
      const isWordFromRight =
        isRightScript && cluster.level % 2 === 1 && /\p{L}/u.test(cluster.text);
      const text = Array.from(mirrored(cluster))
        .filter((each) => !INVISIBLE.test(each) || (isWordFromRight && JOINERS.test(each)))
        .join('');
      const font = this.fontOf(text, bold, isJapanese) ?? 'regular';
      const last = stretches.at(-1);
      const continues = last?.font === font && last.isWordFromRight === isWordFromRight;
      if (continues && isWordFromRight) last.text = text + last.text;
      // Arabic digits run from the left, but fontkit would turn them round, so each stands alone.
      else if (continues && !isRightScript) last.text += text;
      else if (text !== '') stretches.push({ text, font, isWordFromRight });
    }
    return stretches;
  }

  /** A run's glyphs from left to right, and how many of their units make the font's size. */
  glyphsOf(stretch: Stretch): { glyphs: GlyphRun; unitsPerEm: number } {
    const font = this.font(stretch.font);
    return { glyphs: font.layout(stretch.text, featuresOf(stretch)), unitsPerEm: font.unitsPerEm };
  }

  private widthOf(stretch: Stretch, size: number): number {
    const { text, font } = stretch;
    if (featuresOf(stretch) === PLAIN_LETTERS) return textWidth(text, size, font === 'bold');
    const { glyphs, unitsPerEm } = this.glyphsOf(stretch);
    return (glyphs.advanceWidth * size) / unitsPerEm;
  }

  /** A label's text from left to right, cut wherever its font or its direction changes. */
  runsOf(shape: Label): FontRun[] {
    const { size, bold, align = 'middle' } = shape;
    const stretches = this.stretchesOf(shape);
    const widths = stretches.map((stretch) => this.widthOf(stretch, size));
    const width = widths.reduce((sum, each) => sum + each, 0);
    let x = shape.x - width * { start: 0, middle: 0.5, end: 1 }[align];
    const runs: FontRun[] = [];
    for (const [index, stretch] of stretches.entries()) {
      const outline = bold && IN_ONE_WEIGHT.includes(stretch.font) ? size * BOLD_OUTLINE : 0;
      runs.push({ ...stretch, x, features: featuresOf(stretch), outline });
      x += widths[index];
    }
    return runs;
  }
}
