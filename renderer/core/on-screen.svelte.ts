import type { Figure } from '../../shared/figure/figure';
import type { Rect } from '../../shared/figure/geometry';

/** Gives nothing while there is none yet. */
export type FigureSource = () => Figure | undefined;

/** What the middle of the window is showing, for those who export it: a graph, or another figure. */
export class OnScreen {
  camera = $state.raw<{ readonly visible: Rect; fit(): void } | null>(null);
  figure = $state.raw<FigureSource | null>(null);
}
