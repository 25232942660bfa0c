// A drawing is laid out afresh for the room that a page leaves it.
import type { Room } from '../../document/figure';
import { scenePages } from '../../document/scene-pages';
import type { Size } from '../../figure/geometry';
import type { Scene } from '../../figure/scene';
import type { Graphic } from '../../figure/shapes';
import type { Drawing } from './drawing';

/** A drawing that has been placed, and how to cut a scene of it into pages. */
export interface PlacedView {
  view: Drawing;
  pages(scene: Scene): Graphic[];
}

/** A screen's worth, for a drawing that keeps its natural size but whose labels have changed. */
const NATURAL_ROOM = { width: 1300, height: 930 };

export function cutAnywhere(view: Drawing, room: Room | null): PlacedView {
  return { view, pages: (scene) => scenePages(scene, view, room) };
}

/** The placing of a drawing whose layout can fill a room of any size. */
export function placedBy<View extends Drawing>(
  layOut: (view: View, size: Size) => Drawing,
): (view: View, room: Room | null, relabelled: boolean) => PlacedView {
  return (view, room, relabelled) =>
    cutAnywhere(room || relabelled ? layOut(view, room ?? NATURAL_ROOM) : view, room);
}
