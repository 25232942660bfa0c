import type { Caption, Point, Size } from '../../../../figure/geometry';
import { captionRect, noteWidth } from '../../../../figure/metrics';
import type { ViewNode } from '../../../drawing/drawing';
import type { MapRegion, MapEdge } from '../plan';

// The headings of a map's regions, and the sample of play that stands with the core's.

const LINE = 17;
const SAMPLE_ROW_GAP = 24;
/** Above and below the sample, for the names of its moves. */
const SAMPLE_MARGIN = 7;
const MIN_SAMPLE_GAP = 46;
const MAX_SAMPLE_GAP = 110;
const BESIDE_GAP = 26;

/** A region's title and details, centred on a point. */
export function headingAt({ title, details }: MapRegion, { x, y }: Point): Caption[] {
  const top = y - (details.length * LINE) / 2;
  return [title, ...details].map((text, line) => ({
    kind: line === 0 ? 'title' : 'note',
    text,
    x,
    y: top + line * LINE,
  }));
}

export function headingSize(region: MapRegion): Size {
  const lines = headingAt(region, { x: 0, y: 0 });
  return {
    width: Math.max(...lines.map((line) => captionRect(line).width)),
    height: lines.length * LINE,
  };
}

/** The core's heading with its sample, which is either beside it or under it. */
export class CoreBlock implements Size {
  readonly width: number;
  readonly height: number;
  private readonly heading: Size;
  private readonly sample: Size;

  constructor(
    private readonly region: MapRegion,
    private readonly nodes: ViewNode[],
    edges: MapEdge[],
    private readonly beside: boolean,
  ) {
    const single = edges.filter(({ role, moves }) => role === 'core' && moves === undefined);
    const widths = single.map(({ action }) => noteWidth(action) + 12);
    const gap = Math.min(MAX_SAMPLE_GAP, Math.max(MIN_SAMPLE_GAP, ...widths));
    const nodeWidth = nodes.at(0)?.width ?? 0;
    // A move that comes straight back is drawn above its node, and so needs a row too.
    const rows = nodes.length === 2 ? 1 : 2;
    const nodeHeight = nodes.at(0)?.height ?? 0;
    const height = (rows - 1) * SAMPLE_ROW_GAP + rows * nodeHeight + 2 * SAMPLE_MARGIN;
    this.heading = headingSize(region);
    this.sample =
      nodes.length > 0 ? { width: 2 * nodeWidth + gap, height } : { width: 0, height: 0 };
    const { heading, sample } = this;
    this.width = beside
      ? heading.width + BESIDE_GAP + sample.width
      : Math.max(heading.width, sample.width);
    this.height = beside ? Math.max(heading.height, sample.height) : heading.height + sample.height;
  }

  /** Sets the sample's nodes clockwise round a ring, and gives the heading. */
  placeAt({ x, y }: Point): Caption[] {
    const { heading, sample, nodes } = this;
    const centre = this.beside
      ? { x: x + (this.width - sample.width) / 2, y }
      : { x, y: y + heading.height / 2 };
    const corners = [
      [[0, 1]],
      [
        [-1, 0],
        [1, 0],
      ],
      [
        [-1, -1],
        [1, -1],
        [0, 1],
      ],
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ],
    ][nodes.length - 1];
    for (const [index, node] of nodes.entries()) {
      const [across, down] = corners[index];
      node.x = centre.x + (across * (sample.width - node.width)) / 2;
      node.y = centre.y + (down * (node.height + SAMPLE_ROW_GAP)) / 2;
    }
    const at = this.beside
      ? { x: x - (this.width - heading.width) / 2, y }
      : { x, y: y - sample.height / 2 };
    return headingAt(this.region, at);
  }
}
