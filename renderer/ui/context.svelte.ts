import { onMount, createContext } from 'svelte';
import type { Look } from '../../shared/document/look';
import type { Commands } from '../core/commands';
import type { Environment } from '../core/environment';
import {
  figureExport,
  type Exportable,
  type FigureSource,
  type FigureWords,
} from '../core/exportable';

export const [getEnvironment, setEnvironment] = createContext<Environment>();
export const [getFigureWords, setFigureWords] = createContext<FigureWords>();

/** Offers things to the export dialog for as long as the component, a view or a workspace, is mounted. */
export function offerExports(
  owner: 'ofView' | 'ofWorkspace',
  exportables: () => Exportable[],
): void {
  const { onScreen } = getEnvironment();
  $effect(() => {
    onScreen[owner] = exportables;
    return () => {
      if (onScreen[owner] === exportables) onScreen[owner] = null;
    };
  });
}

/** Offers a view's one figure. `stem` begins its file's name. */
export function offerFigure(stem: string, source: FigureSource, looks?: (keyof Look)[]): void {
  offerExports('ofView', () => [figureExport('view', 'This view', stem, source, looks)]);
}

/** The same for a figure with no answers in it, which may be had while they are hidden. */
export function offerNeutralFigure(stem: string, source: FigureSource): void {
  offerExports('ofView', () => [
    { ...figureExport('view', 'This view', stem, source), neutral: true },
  ]);
}

/** Offers commands for as long as the component is mounted. */
export function offerCommands(handlers: Parameters<Commands['offer']>[0]): void {
  const { commands } = getEnvironment();
  onMount(() => commands.offer(handlers));
}
