import { createContext } from 'svelte';
import type { Palette } from '../../shared/figure/palette';

/** All that a picture needs to know of where it is shown, which may be the window or an exported page. */
export interface Theme {
  readonly dark: boolean;
  readonly palette: Palette;
}

export const [getTheme, setTheme] = createContext<Theme>();

/** Sets the colours that the style sheets name. */
export function applyTheme({ dark, palette }: Theme): void {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(palette)) style.setProperty(`--${name}`, colour);
  style.colorScheme = dark ? 'dark' : 'light';
}
