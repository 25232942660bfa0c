import type { Caption, Size } from '../../../../figure/geometry';
import { noteWidth } from '../../../../figure/metrics';
import {
  between,
  CHANNEL,
  linesOf,
  noteScale,
  titleWidth,
  type Decoration,
  type Ease,
  type Layering,
  type Candidate,
} from './candidate';

const LOOSE_LAYER_GAP = 38;
const LOOSE_WRAP_GAP = 14;
/** Between the notes and the nodes. */
const NOTE_GAP = 14;
/** The height of the title, at scale 1. */
const HEAD = 30;
/** A node is wider than it is tall, so it is more in the way of edges that run down. */
const MERIT = 0.85;
/** For the same reason, they need a wider way between the nodes. */
const WIDER = 1.6;

interface Sizes extends Size {
  /** From one node to the next in a line. */
  pitch: number;
  /** Between the lines of a layer, and between layers. */
  wrapGap: number;
  layerGap: number;
  /** The width of the longest line. */
  body: number;
}

/** The layers from top to bottom, each centred. One of more than `across` nodes is wrapped. */
export function rowPlan(layering: Layering, across: number): Candidate {
  const { layers, title, least, merit, passage, nodeWidth, nodeHeight, text } = layering;
  const scale = noteScale(layering);
  const margin = Math.max(...layers.map(({ note }) => noteWidth(note))) * scale;
  const lines = linesOf(layers, across);
  const widest = Math.max(
    ...layers.map(({ nodes }) => Math.ceil(nodes.length / Math.ceil(nodes.length / across))),
  );

  function measure(ease: Ease): Sizes {
    const nodeGap = between(CHANNEL, passage * WIDER, ease.x);
    const wrapGap = between(CHANNEL, LOOSE_WRAP_GAP, ease.y);
    const layerGap = between(least, LOOSE_LAYER_GAP, ease.y);
    const pitch = nodeWidth + nodeGap;
    const body = widest * pitch - nodeGap;
    const spaces = (lines - layers.length) * wrapGap + (layers.length - 1) * layerGap;
    const width = Math.max(margin + NOTE_GAP + body, titleWidth(title, text));
    const height = HEAD * text + lines * nodeHeight + spaces;
    return { pitch, wrapGap, layerGap, body, width, height };
  }

  function place(ease: Ease): Decoration {
    const { pitch, wrapGap, layerGap, body } = measure(ease);
    const middle = -(margin + NOTE_GAP) / 2;
    const captions: Caption[] = [
      { kind: 'title', text: title, x: middle, y: 7 * text, scale: text },
    ];
    let y = HEAD * text + nodeHeight / 2;
    for (const { nodes, note } of layers) {
      const down = Math.ceil(nodes.length / across);
      const each = Math.ceil(nodes.length / down);
      nodes.forEach((node, at) => {
        node.x = (Math.floor(at / down) - (each - 1) / 2) * pitch;
        node.y = y + (at % down) * (nodeHeight + wrapGap);
      });
      const x = -body / 2 - NOTE_GAP - margin / 2;
      captions.push({ kind: 'note', text: note, x, y, scale });
      y += down * (nodeHeight + wrapGap) - wrapGap + layerGap;
    }
    return { panels: [], captions };
  }

  return {
    merit: (MERIT * merit * layers.length) / lines,
    downward: true,
    size: measure,
    place,
  };
}
