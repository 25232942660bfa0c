import type { BoundingBox12, Core, SingularElementArgument } from 'cytoscape';

/** In pixels. Smaller text is left out, since it would only be noise. */
const MIN_FONT = 7.5;

type Elements = Pick<SingularElementArgument[], 'length' | number>;

/** The part of cytoscape's canvas renderer that is used here. It is not in the public API. */
interface Renderer {
  styleObserver?: MutationObserver;
  resizeObserver?: ResizeObserver;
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

/** The private parts of an element, and of the object that applies styles to it. */
interface StyledElement {
  _private: { appliedInitStyle?: boolean };
  dirtyStyleCache(): void;
}

interface Styler {
  checkTriggers: (this: Styler, element: StyledElement, ...change: unknown[]) => void;
}

let isStylerTuned = false;

/**
 * For each property that it sets, cytoscape tells the renderer to measure the element again. A new
 * element has still to be measured, and the telling takes a fifth of the time of drawing a graph.
 */
function tuneStyler(cy: Core): void {
  if (isStylerTuned) return;
  isStylerTuned = true;
  const styler = Object.getPrototypeOf(cy.style()) as Styler;
  const { checkTriggers } = styler;
  styler.checkTriggers = function (element, ...change) {
    if (element._private.appliedInitStyle) checkTriggers.call(this, element, ...change);
    else element.dirtyStyleCache();
  };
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
  // Cytoscape draws from cached bitmaps, at powers of two. That blurs small labels at any other
  // zoom, and without a GPU the bitmaps cost more to remake than the elements do to draw.
  renderer.drawLayeredElements = (context, elements, ratio, extent) => {
    overlay.beginFrame();
    for (let i = 0; i < elements.length; i++) {
      const { x1, x2, y1, y2 } = elements[i].boundingBox();
      const inView = x2 >= extent.x1 && x1 <= extent.x2 && y2 >= extent.y1 && y1 <= extent.y2;
      if (!inView) continue;
      const id = elements[i].id();
      const legible = Number(elements[i].data('size')) * cy.zoom() >= MIN_FONT;
      renderer.drawElement(context, elements[i], null, legible && !overlay.hidesLabel(id));
      overlay.paintOver(context, id, ratio);
    }
    overlay.endFrame();
  };
}
