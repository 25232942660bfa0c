import type { LegendGroup } from './highlights';
import { HEADING_HEIGHT } from './layout-tree';
import { element, escaped, rounded, svgDocument } from './markup';
import { FONT_FAMILY, NODE_FONT, NOTE_FONT, textWidth } from './metrics';
import type { Palette } from './palette';
import type { Scene } from './scene';
import { sceneSvg, SWATCH_HEIGHT, swatchSvg, swatchWidth, textSvg } from './svg';
import type { Rect, View } from './types';

const MARGIN = 16;
const LINE = 20;
const LEAST_WIDTH = 620;
/** The words are set as if the figure were this wide, so that they keep their size on a page. */
const TEXT_WIDTH = 900;

export interface FigureParts {
  view: View;
  scene: Scene;
  title: string;
  /** The rules in force, and anything else that a reader must know. */
  notes: string[];
  legend: LegendGroup[];
  /** The part of the view to show. */
  crop: Rect;
}

export interface Figure {
  svg: string;
  width: number;
  height: number;
}

/** Sets pieces from left to right, starting a new line when one would not fit. */
class Flow {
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
    if (this.x > 0) [this.x, this.y] = [0, this.y + LINE];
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

  legendGroup({ title, entries }: LegendGroup): void {
    const widths = entries.map(
      ({ swatch, text }) =>
        (swatch ? swatchWidth(swatch) + 5 : 0) + textWidth(text, NODE_FONT) + 10,
    );
    this.keepTogether(widths.reduce((sum, width) => sum + width, textWidth(title, NODE_FONT) + 12));
    this.text(title, NODE_FONT, true, 8);
    entries.forEach(({ swatch, text }, index) => {
      this.keepTogether(widths[index]);
      if (swatch) {
        const transform = `translate(${rounded(this.x)} ${this.y - SWATCH_HEIGHT / 2})`;
        this.svg += element('g', { transform }, swatchSvg(swatch, this.palette));
        this.x += swatchWidth(swatch) + 5;
      }
      this.text(text, NODE_FONT, false, 10);
    });
    this.x += 10;
  }
}

function headingsSvg({ view, scene: { palette }, crop }: FigureParts): string {
  if (view.headings.length === 0) return '';
  const top = Math.max(view.headings[0].y - HEADING_HEIGHT / 2, crop.y - crop.height / 2);
  const band = { x: crop.x - crop.width / 2, y: top, width: crop.width, height: HEADING_HEIGHT };
  const words = view.headings.map(
    ({ x, text, note }) =>
      textSvg(x, top + 11, { content: text, colour: palette.ink, size: NODE_FONT, bold: true }) +
      textSvg(x, top + 27, { content: note, colour: palette.muted, size: NOTE_FONT, bold: false }),
  );
  return element('rect', { ...band, fill: palette.paper }) + words.join('');
}

/** A view with its title, rules and legend, as a whole SVG document. */
export function composeFigure(parts: FigureParts): Figure {
  const { scene, crop } = parts;
  const { palette } = scene;
  const inner = Math.max(LEAST_WIDTH, crop.width);
  const scale = Math.max(1, inner / TEXT_WIDTH);
  const margin = MARGIN * scale;
  const head = new Flow(inner / scale, palette);
  head.paragraph(parts.title, 16, true);
  for (const note of parts.notes) head.paragraph(note, NODE_FONT, false);
  const foot = new Flow(inner / scale, palette);
  for (const group of parts.legend) foot.legendGroup(group);

  const top = margin + (head.height + 8) * scale;
  const width = Math.ceil(inner + 2 * margin);
  const height = Math.ceil(top + crop.height + (8 + foot.height) * scale + margin);
  const placed = (y: number, { svg }: Flow): string =>
    element(
      'g',
      { transform: `translate(${rounded(margin)} ${rounded(y)}) scale(${rounded(scale)})` },
      svg,
    );
  const viewBox = [crop.x - crop.width / 2, crop.y - crop.height / 2, crop.width, crop.height];
  const frame = { x: (width - crop.width) / 2, y: top, width: crop.width, height: crop.height };
  const content = [
    element('rect', { width, height, fill: palette.paper }),
    placed(margin, head),
    element(
      'svg',
      { ...frame, viewBox: viewBox.map(rounded).join(' ') },
      sceneSvg(scene) + headingsSvg(parts),
    ),
    placed(top + crop.height + 8 * scale, foot),
  ];
  const body = element('g', { 'font-family': FONT_FAMILY }, content.join('\n'));
  return {
    svg: svgDocument(width, height, element('title', {}, escaped(parts.title)) + body),
    width,
    height,
  };
}
