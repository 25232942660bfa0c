import cytoscape, { type Core, type ElementDefinition, type EventObjectNode } from 'cytoscape';
import type { Palette } from '../../shared/view/palette';
import type { Box, Scene, Target } from '../../shared/view/scene';
import { edgeElement, nodeElement, stylesheet } from './elements';

export interface CanvasEvents {
  activate(target: Target): void;
  hover(target: Target | null): void;
}

/** Keeps a cytoscape instance showing a scene, by patching only what has changed. */
export class Canvas {
  readonly cy: Core;
  private palette: Palette | undefined;
  private boxes = new Map<string, Box>();
  private signatures = new Map<string, string>();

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
    const { cy } = this;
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
        if (!before.has(id)) added.push(element);
        else if (before.get(id) !== this.signatures.get(id)) {
          const shown = cy.getElementById(id);
          shown.data(element.data).classes(element.classes ?? []);
          if (element.position) shown.position(element.position);
        }
      }
      cy.add(added);
    });
  }

  destroy(): void {
    this.cy.destroy();
  }
}
