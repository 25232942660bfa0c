import type { Rect } from '../../shared/figure/geometry';
import type { Exportable } from './exportable';

/** What the middle of the window is showing, for those who export it. */
export class OnScreen {
  camera = $state.raw<{ readonly visible: Rect; fit(): void } | null>(null);
  /** What the view that is shown offers, and what its workspace offers whichever view that is. */
  ofView = $state.raw<(() => Exportable[]) | null>(null);
  ofWorkspace = $state.raw<(() => Exportable[]) | null>(null);

  /** The first is what the user is looking at. */
  get exportables(): Exportable[] {
    return [...(this.ofView?.() ?? []), ...(this.ofWorkspace?.() ?? [])];
  }
}
