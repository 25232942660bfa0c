import cytoscape, { type Core, type ElementDefinition, type EventObjectNode } from 'cytoscape';
import { overlap, rectBetween } from '../../shared/figure/metrics';
import type { Palette } from '../../shared/figure/palette';
import type { Box, Scene, Target } from '../../shared/figure/scene';
import { edgeElement, nodeElement, stylesheet } from './elements';
import { NodePictures } from './node-pictures';
import { tuneRenderer } from './renderer-tuning';

const MARGIN = 8;

export interface CanvasEvents {
  activate(target: Target): void;
  hover(target: Target | null): void;
}

function samePlace(a: Box | undefined, b: Box | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Keeps a cytoscape instance showing a scene, by patching only what has changed. */
export class Canvas {
  readonly cy: Core;
  private readonly pictures: NodePictures;
  private palette: Palette | undefined;
  private boxes = new Map<string, Box>();
  private signatures = new Map<string, string>();
  /** Nodes that are restyled only once they come into view or, if no arrow needs them, added. */
  private readonly waiting = new Map<Box['id'], ElementDefinition>();

  constructor(container: HTMLElement, events: CanvasEvents) {
    this.cy = cytoscape({
      container,
      layout: { name: 'preset' },
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
      // The camera handles the wheel itself.
      userZoomingEnabled: false,
    });
    this.pictures = new NodePictures(this.cy);
    tuneRenderer(this.cy, this.pictures);
    this.cy.on('viewport resize', () => this.catchUp());
    const targetOf = ({ target }: EventObjectNode): Target | null =>
      this.boxes.get(target.id())?.target ?? null;
    this.cy.on('tap', 'node', (event) => {
      const target = targetOf(event);
      if (target) events.activate(target);
    });
    this.cy.on('mouseover', 'node', (event) => {
      events.hover(targetOf(event));
    });
    this.cy.on('mouseout tap viewport', () => {
      events.hover(null);
    });
  }

  show({ palette, boxes, arrows }: Scene): void {
    const { cy, boxes: oldBoxes, signatures: before } = this;
    this.boxes = new Map(boxes.map((box) => [box.id, box]));
    this.pictures.show(this.boxes, palette);
    const elements = [
      ...boxes.map(nodeElement),
      ...arrows.map((arrow) => edgeElement(arrow, this.boxes)),
    ];
    this.signatures = new Map(
      elements.map((element) => [element.data.id ?? '', JSON.stringify(element)]),
    );
    const joined = new Set(arrows.flatMap(({ from, to }) => [from, to]));
    const moved = (id: string): boolean => !samePlace(oldBoxes.get(id), this.boxes.get(id));
    const isLoose = (id: string): boolean => this.boxes.has(id) && !joined.has(id);
    // An edge cannot be given other ends, so one whose ends have changed is made anew.
    const rejoined = arrows.filter(({ id, from, to }) => {
      const shown = cy.getElementById(id);
      return shown.nonempty() && (shown.data('source') !== from || shown.data('target') !== to);
    });

    cy.batch(() => {
      for (const { id } of rejoined) cy.getElementById(id).remove();
      cy.remove(
        cy
          .elements()
          .filter(
            (each) => !this.signatures.has(each.id()) || (isLoose(each.id()) && moved(each.id())),
          ),
      );
      if (palette !== this.palette) cy.style(stylesheet(palette));
      this.palette = palette;
      const urgent: ElementDefinition[] = [];
      for (const element of elements) {
        const { id = '' } = element.data;
        const shown = cy.hasElementWithId(id);
        if (shown && before.get(id) === this.signatures.get(id)) continue;
        this.waiting.delete(id);
        if (shown ? !moved(id) : isLoose(id)) this.waiting.set(id, element);
        else urgent.push(element);
      }
      this.apply(urgent);
      this.catchUp();
    });
  }

  private apply(elements: ElementDefinition[]): void {
    const added = elements.filter(({ data, classes = [], position }) => {
      const shown = this.cy.getElementById(data.id ?? '');
      if (shown.empty()) return true;
      shown.data(data).classes(classes);
      // Setting even the same place would have every edge of the node worked out again.
      if (position && (position.x !== shown.position('x') || position.y !== shown.position('y')))
        shown.position(position);
      return false;
    });
    if (added.length > 0) this.cy.add(added);
  }

  private catchUp(): void {
    const { x1, y1, x2, y2 } = this.cy.extent();
    const visible = rectBetween(x1 - MARGIN, y1 - MARGIN, x2 + MARGIN, y2 + MARGIN);
    const due: ElementDefinition[] = [];
    for (const [id, element] of this.waiting) {
      const box = this.boxes.get(id);
      if (box && box.shape !== 'none' && !overlap(box, visible)) continue;
      this.waiting.delete(id);
      if (box) due.push(element);
    }
    this.cy.batch(() => this.apply(due));
  }

  destroy(): void {
    this.cy.destroy();
  }
}
