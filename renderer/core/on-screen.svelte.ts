import type { Figure } from '../../shared/figure/figure';
import type { Camera } from '../canvas/camera.svelte';

/** Gives nothing while there is none yet. */
type FigureSource = () => Figure | undefined;

/** What the middle of the window is showing, for those who export it: a graph, or a bench's figure. */
export const onScreen = $state<{ camera: Camera | null; figure: FigureSource | null }>({
  camera: null,
  figure: null,
});

/** Makes a component's figure the one that is exported, for as long as it is mounted. */
export function offerFigure(figure: FigureSource): void {
  $effect(() => {
    onScreen.figure = figure;
    return () => (onScreen.figure = null);
  });
}
