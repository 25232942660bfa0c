import type { Point } from '../../shared/figure/geometry';
import type { Commands } from '../core/commands';
import { Camera } from './camera.svelte';
import { Canvas, type CanvasEvents } from './canvas';

export const ZOOM_STEP = 1.3;

export interface Mounted {
  canvas: Canvas;
  camera: Camera;
  unmount: () => void;
}

/** A canvas with its camera, which the zoom commands drive until it is unmounted. */
export function mountGraph(
  commands: Commands,
  container: HTMLElement,
  events: CanvasEvents,
  onresize: (camera: Camera) => void,
): Mounted {
  const canvas = new Canvas(container, events);
  const camera = new Camera(canvas.cy);
  const observer = new ResizeObserver(() => onresize(camera));
  observer.observe(container);
  const withdraw = commands.offer({
    zoomIn: () => camera.zoomBy(ZOOM_STEP),
    zoomOut: () => camera.zoomBy(1 / ZOOM_STEP),
    fit: () => camera.fit(),
  });
  const unmount = (): void => {
    withdraw();
    observer.disconnect();
    canvas.destroy();
  };
  return { canvas, camera, unmount };
}

/** A view that `scrolls` does so like a page, and zooms with Ctrl held. Any other always zooms. */
export function turnWheel(event: WheelEvent, camera: Camera | undefined, scrolls: boolean): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
  const dx = event.deltaX * unit;
  const dy = event.deltaY * unit;
  if (scrolls && !event.ctrlKey && !event.metaKey) {
    camera?.scrollBy(event.shiftKey ? dx + dy : dx, event.shiftKey ? 0 : dy);
  } else {
    const pull = Math.max(-100, Math.min(100, event.ctrlKey ? dy * 4 : dy));
    const about: Point = { x: event.offsetX, y: event.offsetY };
    camera?.zoomBy(1.002 ** -pull, about);
  }
}
