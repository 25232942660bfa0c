import { textWidth } from '../../figure/font';
import type { Caption } from '../../figure/geometry';
import { NODE_HEIGHT, NOTE_FONT, rowChoices } from '../../figure/metrics';
import {
  between,
  CHANNEL,
  linesOf,
  titleWidth,
  type Decoration,
  type Ease,
  type Layer,
  type Measures,
  type Plan,
} from './layout';

const LAYER_GAP = { tight: 10, loose: 84 };
const LOOSE_WRAP_GAP = 20;
/** The height of the title and the notes, at scale 1. */
const HEAD = 50;

/** The layers from left to right, each centred. One of more than `rows` nodes is wrapped. */
function columnPlan(
  layers: Layer[],
  title: string,
  passage: number,
  { nodeWidth, text }: Measures,
  rows: number,
): Plan {
  const noteWidths = layers.map(({ note }) => textWidth(note, NOTE_FONT));
  const head = HEAD * text;

  function measure(ease: Ease) {
    const wrapGap = between(CHANNEL, LOOSE_WRAP_GAP, ease.x);
    const layerGap = between(LAYER_GAP.tight, LAYER_GAP.loose, ease.x);
    const rowGap = between(CHANNEL, passage, ease.y);
    const pitch = nodeWidth + wrapGap;
    const widths = layers.map(({ nodes }, index) =>
      Math.max(Math.ceil(nodes.length / rows) * pitch - wrapGap, noteWidths[index]),
    );
    const used = widths.reduce((sum, width) => sum + width + layerGap, -layerGap);
    const row = NODE_HEIGHT + rowGap;
    const width = Math.max(used, titleWidth(title, text));
    return { pitch, row, layerGap, widths, used, width, height: head + rows * row - rowGap };
  }

  function place(ease: Ease): Decoration {
    const { pitch, row, layerGap, widths, used } = measure(ease);
    const captions: Caption[] = [];
    let left = 0;
    layers.forEach(({ nodes, note }, index) => {
      const across = Math.ceil(nodes.length / rows);
      const down = Math.ceil(nodes.length / across);
      const x = left + widths[index] / 2;
      nodes.forEach((node, at) => {
        node.x = x + ((at % across) - (across - 1) / 2) * pitch;
        node.y = head + NODE_HEIGHT / 2 + ((rows - down) / 2 + Math.floor(at / across)) * row;
      });
      const scale = Math.min(text, widths[index] / noteWidths[index]);
      captions.push({ kind: 'note', text: note, x, y: head - 17 * text, scale });
      left += widths[index] + layerGap;
    });
    captions.push({ kind: 'title', text: title, x: used / 2, y: 7 * text, scale: text });
    return { panels: [], captions };
  }

  return { merit: layers.length / linesOf(layers, rows), downward: false, size: measure, place };
}

export function columnPlans(
  layers: Layer[],
  title: string,
  passage: number,
  measures: Measures,
): Plan[] {
  const tallest = Math.max(...layers.map(({ nodes }) => nodes.length));
  return rowChoices(tallest).map((rows) => columnPlan(layers, title, passage, measures, rows));
}
