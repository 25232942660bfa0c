import type { Figure } from '../../shared/view/figure';
import type { Camera } from '../graph/camera.svelte';

/** What the middle of the window is showing, for those who export it: a graph, or a bench's figure. */
export const onScreen = $state<{ camera: Camera | null; figure: (() => Figure) | null }>({
  camera: null,
  figure: null,
});

/** Makes a component's figure the one that is exported, for as long as it is mounted. */
export function offerFigure(figure: () => Figure): void {
  $effect(() => {
    onScreen.figure = figure;
    return () => (onScreen.figure = null);
  });
}
