import { textWidth } from './font';
import type { LegendEntry } from './legend';
import { element, roundCoordinate } from './markup';
import { NODE_FONT } from './metrics';
import type { Palette } from './palette';
import { SWATCH_HEIGHT, swatchSvg, swatchWidth, textSvg } from './svg';

const LINE = 20;

export interface Key {
  title: string;
  entries: LegendEntry[];
}

/** Sets pieces from left to right, starting a new line when one would not fit. */
export class Flow {
  svg = '';
  private x = 0;
  private y = LINE / 2;

  constructor(
    private readonly width: number,
    private readonly palette: Palette,
  ) {}

  get height(): number {
    return this.y + (this.x > 0 ? LINE / 2 : -LINE / 2);
  }

  newLine(): void {
    if (this.x > 0) {
      this.x = 0;
      this.y += LINE;
    }
  }

  /** Starts a new line unless there is this much room on the present one. */
  keepTogether(width: number): void {
    if (this.x + width > this.width) this.newLine();
  }

  text(content: string, size: number, bold: boolean, gap: number): void {
    const colour = bold ? this.palette.ink : this.palette.muted;
    this.svg += textSvg(this.x, this.y, { content, colour, size, bold, leading: true });
    this.x += textWidth(content, size) * (bold ? 1.04 : 1) + gap;
  }

  paragraph(text: string, size: number, bold: boolean): void {
    const lines = [''];
    for (const word of text.split(' ')) {
      const longer = `${lines[lines.length - 1]} ${word}`.trim();
      if (textWidth(longer, size) * 1.04 > this.width) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    for (const line of lines) {
      this.text(line, size, bold, 1);
      this.newLine();
    }
  }

  legendGroup({ title, entries }: Key): void {
    const widths = entries.map(
      ({ swatch, text }) =>
        (swatch ? swatchWidth(swatch) + 5 : 0) + textWidth(text, NODE_FONT) + 10,
    );
    this.keepTogether(widths.reduce((sum, width) => sum + width, textWidth(title, NODE_FONT) + 12));
    this.text(title, NODE_FONT, true, 8);
    entries.forEach(({ swatch, text }, index) => {
      this.keepTogether(widths[index]);
      if (swatch) {
        const transform = `translate(${roundCoordinate(this.x)} ${this.y - SWATCH_HEIGHT / 2})`;
        this.svg += element('g', { transform }, swatchSvg(swatch, this.palette));
        this.x += swatchWidth(swatch) + 5;
      }
      if (text) this.text(text, NODE_FONT, false, 10);
    });
    this.x += 10;
  }
}
