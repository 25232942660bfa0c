import cytoscape, { type Core, type ElementDefinition, type EventObjectNode } from 'cytoscape';
import { overlap, rectBetween } from '../../shared/view/metrics';
import type { Palette } from '../../shared/view/palette';
import type { Box, Scene, Target } from '../../shared/view/scene';
import { drawDirectly } from './direct-drawing';
import { edgeElement, nodeElement, stylesheet } from './elements';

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
  private palette: Palette | undefined;
  private boxes = new Map<string, Box>();
  private signatures = new Map<string, string>();
  /** Nodes whose new look waits until they come into view. */
  private readonly stale = new Map<Box['id'], ElementDefinition>();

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
    drawDirectly(this.cy);
    this.cy.on('viewport resize', () => this.restyleVisible());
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
    const { cy, boxes: oldBoxes } = this;
    this.boxes = new Map(boxes.map((box) => [box.id, box]));
    const elements = [
      ...boxes.map(nodeElement),
      ...arrows.map((arrow) => edgeElement(arrow, this.boxes)),
    ];
    const before = this.signatures;
    this.signatures = new Map(
      elements.map((element) => [element.data.id ?? '', JSON.stringify(element)]),
    );

    cy.batch(() => {
      cy.remove(cy.elements().filter((element) => !this.signatures.has(element.id())));
      if (palette !== this.palette) cy.style(stylesheet(palette));
      this.palette = palette;
      const added: ElementDefinition[] = [];
      for (const element of elements) {
        const { id = '' } = element.data;
        if (before.get(id) === this.signatures.get(id)) continue;
        this.stale.delete(id);
        if (!before.has(id)) added.push(element);
        else if (samePlace(oldBoxes.get(id), this.boxes.get(id))) this.stale.set(id, element);
        else this.update(id, element);
      }
      cy.add(added);
      this.restyleVisible();
    });
  }

  private update(id: string, { data, classes = [], position }: ElementDefinition): void {
    const shown = this.cy.getElementById(id).data(data).classes(classes);
    if (position) shown.position(position);
  }

  private restyleVisible(): void {
    const { x1, y1, x2, y2 } = this.cy.extent();
    const visible = rectBetween(x1, y1, x2, y2);
    this.cy.batch(() => {
      for (const [id, element] of this.stale) {
        const box = this.boxes.get(id);
        if (box && !overlap(box, visible)) continue;
        this.stale.delete(id);
        if (box) this.update(id, element);
      }
    });
  }

  destroy(): void {
    this.cy.destroy();
  }
}
