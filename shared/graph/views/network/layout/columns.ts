import type { Caption, Size } from '../../../../figure/geometry';
import { noteWidth } from '../../../../figure/metrics';
import {
  between,
  CHANNEL,
  linesOf,
  titleWidth,
  type Decoration,
  type Ease,
  type Layer,
  type Layering,
  type Candidate,
} from './candidate';

const LOOSE_LAYER_GAP = 84;
const LOOSE_WRAP_GAP = 20;
/** The height of the title and the notes, at scale 1. */
const HEAD = 50;

interface Sizes extends Size {
  /** From one node to the next in a wrapped layer, and from one row to the next. */
  pitch: number;
  row: number;
  layerGaps: number[];
  /** Of each layer, and of all of them with their  */
  widths: number[];
  used: number;
}

/** Each gap's share of the spare room, 1 on average. More edges run between larger layers. */
function gapShares(layers: Layer[]): number[] {
  const needs = layers
    .slice(1)
    .map(({ nodes }, index) => 4 + nodes.length + layers[index].nodes.length);
  const mean = needs.reduce((sum, need) => sum + need, 0) / needs.length;
  return needs.map((need) => need / mean);
}

/** The layers from left to right, each centred. One of more than `rows` nodes is wrapped. */
export function columnPlan(layering: Layering, rows: number): Candidate {
  const { layers, title, least, merit, passage, nodeWidth, nodeHeight, text } = layering;
  const noteWidths = layers.map(({ note }) => noteWidth(note));
  const head = HEAD * text;
  const shares = gapShares(layers);

  function measure(ease: Ease): Sizes {
    const wrapGap = between(CHANNEL, LOOSE_WRAP_GAP, ease.x);
    const layerGaps = shares.map((share) => between(least, LOOSE_LAYER_GAP, ease.x * share));
    const rowGap = between(CHANNEL, passage, ease.y);
    const pitch = nodeWidth + wrapGap;
    const widths = layers.map(({ nodes }, index) =>
      Math.max(Math.ceil(nodes.length / rows) * pitch - wrapGap, noteWidths[index]),
    );
    const used = [...widths, ...layerGaps].reduce((sum, each) => sum + each);
    const row = nodeHeight + rowGap;
    const width = Math.max(used, titleWidth(title, text));
    return { pitch, row, layerGaps, widths, used, width, height: head + rows * row - rowGap };
  }

  function place(ease: Ease): Decoration {
    const { pitch, row, layerGaps, widths, used } = measure(ease);
    const captions: Caption[] = [];
    let left = 0;
    layers.forEach(({ nodes, note }, index) => {
      const across = Math.ceil(nodes.length / rows);
      const down = Math.ceil(nodes.length / across);
      const x = left + widths[index] / 2;
      nodes.forEach((node, at) => {
        node.x = x + ((at % across) - (across - 1) / 2) * pitch;
        node.y = head + nodeHeight / 2 + ((rows - down) / 2 + Math.floor(at / across)) * row;
      });
      const scale = Math.min(text, widths[index] / noteWidths[index]);
      captions.push({ kind: 'note', text: note, x, y: head - 17 * text, scale });
      left += widths[index] + (layerGaps.at(index) ?? 0);
    });
    captions.push({ kind: 'title', text: title, x: used / 2, y: 7 * text, scale: text });
    return { panels: [], captions };
  }

  return {
    merit: (merit * layers.length) / linesOf(layers, rows),
    downward: false,
    size: measure,
    place,
  };
}
