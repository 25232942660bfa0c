import type { BoundingBox12, Core, Position, SingularElementArgument } from 'cytoscape';
import { textWidth } from '../../shared/figure/font';
import type { Size } from '../../shared/figure/geometry';
import { tuneStyler } from './styler-tuning';

/** In pixels. Smaller text is left out, since it would only be noise. */
const MIN_FONT = 7.5;
/** In the scene's units: more than any outline, arrowhead or line of text stands out from its element. */
const OVERHANG = 24;

type Elements = Pick<SingularElementArgument[], 'length' | number>;

type LabelSize = Size & { labelActualAscent: number; labelActualDescent: number };

/** The part of cytoscape's canvas renderer that is used here. It is not in the public API. */
interface Renderer {
  styleObserver?: MutationObserver;
  resizeObserver?: ResizeObserver;
  requestedFrame: boolean;
  /** What is told of every element that changes: only the caches of bitmaps. */
  onUpdateEleCalcsFns: unknown[];
  calculateLabelDimensions(element: SingularElementArgument, text: string): LabelSize;
  drawElement(
    context: CanvasRenderingContext2D,
    element: SingularElementArgument,
    shift: null,
    withLabel: boolean,
  ): void;
  drawLayeredElements(
    context: CanvasRenderingContext2D,
    elements: Elements,
    ratio: number,
    extent: BoundingBox12,
  ): void;
}

/** The private parts of an element that say where it was last worked out to be. */
interface PlacedElement {
  _private: {
    position: Position;
    rstyle: Partial<Record<'nodeW' | 'nodeH' | 'labelWidth' | 'targetLabelWidth', number>>;
    /** An edge's ends and control points, as x and y in turn. */
    rscratch: { allpts?: number[] };
  };
}

/** Errs towards yes. Cytoscape's own bounding boxes are exact, but take longer to find than to draw. */
function isInView(element: SingularElementArgument, view: BoundingBox12): boolean {
  const { position, rstyle, rscratch } = (element as unknown as PlacedElement)._private;
  const { nodeW = 0, nodeH = 0, labelWidth = 0, targetLabelWidth = 0 } = rstyle;
  const points = element.isNode() ? [position.x, position.y] : rscratch.allpts;
  if (!points) return true;
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < points.length; i += 2) {
    left = Math.min(left, points[i]);
    right = Math.max(right, points[i]);
    top = Math.min(top, points[i + 1]);
    bottom = Math.max(bottom, points[i + 1]);
  }
  const across = Math.max(nodeW / 2, labelWidth, targetLabelWidth) + OVERHANG;
  const down = nodeH / 2 + OVERHANG;
  const meetsAcross = right + across >= view.x1 && left - across <= view.x2;
  return meetsAcross && bottom + down >= view.y1 && top - down <= view.y2;
}

/** What is painted on the canvas besides cytoscape's own elements. */
export interface Overlay {
  beginFrame(): void;
  /** Whether an element's label is left out, because the overlay has taken its place. */
  hidesLabel(id: string): boolean;
  /** Comes straight after the element, so that later ones cover it. `ratio` is the screen's pixel ratio. */
  paintOver(context: CanvasRenderingContext2D, id: string, ratio: number): void;
  endFrame(): void;
}

export function tuneRenderer(cy: Core, overlay: Overlay): void {
  tuneStyler(cy);
  const renderer = (cy as Core & { renderer(): Renderer }).renderer();
  // These redraw everything a moment after any change to the container. The camera resizes instead.
  renderer.styleObserver?.disconnect();
  renderer.resizeObserver?.disconnect();
  // The table of widths is quicker than the browser, which would shape even labels too small to draw.
  renderer.calculateLabelDimensions = (element, text) => {
    const size = Number(element.numericStyle('font-size'));
    const width = textWidth(text, size, element.hasClass('bold'));
    return { width, height: size, labelActualAscent: 0, labelActualDescent: 0 };
  };
  // Cytoscape draws from cached bitmaps, at powers of two. That blurs small labels at any other
  // zoom, and without a GPU the bitmaps cost more to remake than the elements do to draw.
  renderer.onUpdateEleCalcsFns = [];
  renderer.drawLayeredElements = (context, elements, ratio, extent) => {
    // Styles are applied just before this, and ask for another frame to show what this one shows.
    renderer.requestedFrame = false;
    overlay.beginFrame();
    for (let i = 0; i < elements.length; i++) {
      if (!isInView(elements[i], extent)) continue;
      const id = elements[i].id();
      const legible = Number(elements[i].data('size')) * cy.zoom() >= MIN_FONT;
      renderer.drawElement(context, elements[i], null, legible && !overlay.hidesLabel(id));
      overlay.paintOver(context, id, ratio);
    }
    overlay.endFrame();
  };
}
