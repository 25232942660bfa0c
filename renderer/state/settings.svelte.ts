import { MediaQuery } from 'svelte/reactivity';
import { DEFAULT_HIGHLIGHTS, DEFAULT_MARKED_TRAPS } from '../../shared/view/highlights';
import { DARK, LIGHT } from '../../shared/view/palette';

export type Theme = 'system' | 'light' | 'dark';
export type ViewName = 'network' | 'tree';
export type SideTab = 'moves' | 'traps' | 'pathways' | 'summary';

const THEME_KEY = 'theme';
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

function storedTheme(): Theme {
  const stored = localStorage.getItem(THEME_KEY);
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

/** How the window is set, whichever game is open. */
class Settings {
  theme = $state(storedTheme());
  readonly dark = $derived(this.theme === 'system' ? systemIsDark.current : this.theme === 'dark');
  readonly palette = $derived(this.dark ? DARK : LIGHT);

  rulesPanel = $state(true);
  positionPanel = $state(true);
  sideTab = $state<SideTab>('moves');
  dialog = $state<'export' | 'help' | null>(null);

  view = $state<ViewName>('network');
  seated = $state(false);
  highlights = $state({ ...DEFAULT_HIGHLIGHTS });
  markedTraps = $state(DEFAULT_MARKED_TRAPS);
  /** The graph pane's width over its height. */
  aspect = $state<number | null>(null);

  /** A small change is ignored, so that it moves no node. */
  reshape(aspect: number): void {
    const next = Math.min(4, Math.max(0.5, Math.round(aspect * 20) / 20));
    if (Math.abs(next / (this.aspect ?? Infinity) - 1) > 0.1) this.aspect = next;
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    localStorage.setItem(THEME_KEY, theme);
  }
}

export const settings = new Settings();
