import { onMount, createContext } from 'svelte';
import type { Commands } from '../core/commands';
import type { Environment } from '../core/environment';
import type { FigureSource } from '../core/on-screen.svelte';

export const [getEnvironment, setEnvironment] = createContext<Environment>();

/** Makes a component's figure the one that is exported, for as long as it is mounted. */
export function offerFigure(figure: FigureSource): void {
  const { onScreen } = getEnvironment();
  $effect(() => {
    onScreen.figure = figure;
    return () => {
      onScreen.figure = null;
    };
  });
}

/** Offers commands for as long as the component is mounted. */
export function offerCommands(handlers: Parameters<Commands['offer']>[0]): void {
  const { commands } = getEnvironment();
  onMount(() => commands.offer(handlers));
}
