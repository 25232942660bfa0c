import { textWidth } from '../../figure/font';
import type { Caption } from '../../figure/geometry';
import { captionScale, fitScale, NODE_HEIGHT, NOTE_FONT, rowChoices } from '../../figure/metrics';
import type { Column, Decoration } from './layout';

const LINE = NODE_HEIGHT + 4;
const MIN_GAP = 9;
const MAX_GAP = 34;
const NODE_GAP = 8;
const HEAD = 44;

/** The layers from top to bottom, which suits many small layers of wide nodes. */
export function rowLayout(
  layers: Column[],
  title: string,
  width: number,
  aspect: number,
): { scale: number; place: () => Decoration } {
  const margin = Math.max(...layers.map(({ note }) => textWidth(note, NOTE_FONT))) + 24;
  const wide = (across: number): number => margin + across * (width + NODE_GAP);
  const tall = (across: number): number =>
    layers.reduce(
      (sum, { nodes }) => sum + Math.ceil(nodes.length / across) * LINE + MIN_GAP,
      HEAD,
    );
  const scaleOf = (across: number): number => fitScale(wide(across), tall(across), aspect);
  const across = rowChoices(Math.max(...layers.map(({ nodes }) => nodes.length))).reduce(
    (best, choice) => (scaleOf(choice) > scaleOf(best) ? choice : best),
  );

  function place(): Decoration {
    // Whichever direction has room to spare shares it out.
    const gap = Math.min(
      MAX_GAP,
      MIN_GAP + Math.max(0, wide(across) / aspect - tall(across)) / layers.length,
    );
    const pitch =
      width + NODE_GAP + Math.min(60, Math.max(0, tall(across) * aspect - wide(across)) / across);
    const scale = captionScale(scaleOf(across));
    const captions: Caption[] = [
      { kind: 'title', text: title, x: -margin / 2, y: -14 * scale, scale },
    ];
    let top = 0;
    for (const { nodes, note } of layers) {
      const lines = Math.ceil(nodes.length / across);
      const each = Math.ceil(nodes.length / lines);
      nodes.forEach((node, index) => {
        node.x = (Math.floor(index / lines) - (each - 1) / 2) * pitch;
        node.y = top + ((index % lines) + 0.5) * LINE;
      });
      const left = -(across * pitch + margin * scale) / 2;
      captions.push({
        kind: 'note',
        text: note,
        x: left,
        y: top + (lines * LINE) / 2,
        scale: Math.min(scale, lines * 2),
      });
      top += lines * LINE + gap;
    }
    return { panels: [], captions };
  }
  return { scale: scaleOf(across), place };
}
