import type { Core } from 'cytoscape';
import type { Point, Rect } from '../../shared/figure/geometry';

/** Below this, labels are too small to read, so a view opens closer in and is panned. */
const LEGIBLE = 0.7;
/** The side of the corner that the overview map covers, which a view can be panned clear of. */
export const MAP_ROOM = 170;
const OPENING_ZOOM = 0.92;
const LARGEST_FIT = 1.45;
const MAX_ZOOM = 4;
const EDGE_ROOM = 44;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** What part of a view is on the screen. */
export class Camera {
  zoom = $state(1);
  /** In the view's coordinates. */
  visible = $state.raw<Rect>({ x: 0, y: 0, width: 1, height: 1 });

  private bounds: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** The pane's size when it was last measured. Cytoscape may have seen a later one by itself. */
  private measured = { width: 0, height: 0 };
  /** Until the user pans or zooms, the camera keeps the view framed as it or the pane changes. */
  private framing = $state<'opening' | 'whole' | 'free'>('opening');

  constructor(private readonly cy: Core) {
    cy.on('viewport resize', () => {
      const { x1, y1, w, h } = cy.extent();
      this.visible = { x: x1 + w / 2, y: y1 + h / 2, width: w, height: h };
      this.zoom = cy.zoom();
    });
    cy.on('dragpan', () => (this.framing = 'free'));
  }

  get legible(): boolean {
    return this.zoom >= LEGIBLE;
  }

  /** Whether the whole view is being shown from too far to read it. */
  get afar(): boolean {
    return this.framing === 'whole' && !this.legible;
  }

  private get wholeZoom(): number {
    const { cy, bounds } = this;
    return Math.min(cy.width() / bounds.width, cy.height() / bounds.height, LARGEST_FIT);
  }

  toScreen({ x, y }: Point): Point {
    const { visible, zoom } = this;
    return {
      x: (x - visible.x + visible.width / 2) * zoom,
      y: (y - visible.y + visible.height / 2) * zoom,
    };
  }

  /** A new view: all of it if that is legible or `whole` is set, and otherwise the part around `focus`. */
  open(bounds: Rect, focus: Point, whole: boolean): void {
    this.measure();
    this.bounds = bounds;
    this.framing = whole ? 'whole' : 'opening';
    if (whole || this.wholeZoom >= LEGIBLE) this.look(bounds, this.wholeZoom);
    else this.lookWithin(focus, OPENING_ZOOM);
  }

  /** The same view in a new shape. The point that was at `from` is now at `to`, and stays put. */
  reshape(bounds: Rect, from: Point, to: Point): void {
    this.measure();
    this.bounds = bounds;
    if (this.framing !== 'free') this.open(bounds, to, this.framing === 'whole');
    else
      this.look(
        { x: this.visible.x + to.x - from.x, y: this.visible.y + to.y - from.y },
        this.zoom,
      );
  }

  /** Takes in the pane's size. Gives whether it had changed. */
  private measure(): boolean {
    const { cy } = this;
    const { clientWidth = 0, clientHeight = 0 } = cy.container() ?? {};
    const changed = this.measured.width !== clientWidth || this.measured.height !== clientHeight;
    this.measured = { width: clientWidth, height: clientHeight };
    if (changed) cy.resize();
    return changed;
  }

  resize(focus: Point): void {
    if (!this.measure()) return;
    if (this.framing !== 'free') this.open(this.bounds, focus, this.framing === 'whole');
  }

  fit(): void {
    this.framing = 'whole';
    this.look(this.bounds, this.wholeZoom);
  }

  /** `about` is the point on the screen that stays still. */
  zoomBy(factor: number, about: Point = { x: this.cy.width() / 2, y: this.cy.height() / 2 }): void {
    this.framing = 'free';
    const level = clamp(this.zoom * factor, Math.min(this.wholeZoom, LEGIBLE) / 1.5, MAX_ZOOM);
    this.cy.zoom({ level, renderedPosition: about });
  }

  /** By a distance on the screen. */
  scrollBy(dx: number, dy: number): void {
    const { visible, zoom } = this;
    this.centreOn({ x: visible.x + dx / zoom, y: visible.y + dy / zoom });
  }

  centreOn(point: Point): void {
    this.framing = 'free';
    this.lookWithin(point, this.zoom);
  }

  /** Zooms to where labels can be read. */
  closeIn(point: Point): void {
    this.framing = 'free';
    this.lookWithin(point, OPENING_ZOOM);
  }

  /** Pans, if it must, to bring a node well inside the pane. */
  reveal(node: Rect): void {
    const { visible, zoom } = this;
    if (zoom <= this.wholeZoom * 1.001 && this.framing !== 'free') return;
    const shifted = (axis: 'x' | 'y', length: 'width' | 'height'): number => {
      const room = Math.max(0, (visible[length] - node[length]) / 2 - EDGE_ROOM / zoom);
      const offset = node[axis] - visible[axis];
      if (offset >= -room && offset <= room - (axis === 'x' ? MAP_ROOM - EDGE_ROOM : 0) / zoom)
        return visible[axis];
      return this.within(node[axis], axis, zoom);
    };
    this.look({ x: shifted('x', 'width'), y: shifted('y', 'height') }, zoom);
  }

  /** As near to a centre as can be had without showing empty space, other than for the map. */
  private within(centre: number, axis: 'x' | 'y', zoom: number): number {
    const { bounds, cy } = this;
    const spare =
      axis === 'x' ? bounds.width - cy.width() / zoom : bounds.height - cy.height() / zoom;
    const forMap = axis === 'x' ? MAP_ROOM / zoom : 0;
    if (spare + forMap <= 0) return bounds[axis] + Math.min(forMap, -spare) / 2;
    return clamp(centre, bounds[axis] - spare / 2, bounds[axis] + spare / 2 + forMap);
  }

  private lookWithin({ x, y }: Point, zoom: number): void {
    this.look({ x: this.within(x, 'x', zoom), y: this.within(y, 'y', zoom) }, zoom);
  }

  private look({ x, y }: Point, zoom: number): void {
    const { cy } = this;
    cy.viewport({ zoom, pan: { x: cy.width() / 2 - x * zoom, y: cy.height() / 2 - y * zoom } });
  }
}
