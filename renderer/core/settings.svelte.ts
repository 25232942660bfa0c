import { MediaQuery } from 'svelte/reactivity';
import { DEFAULT_SETUP, type SideTab, type Workspace } from '../../shared/study/defaults';
import type { KeptState } from '../../shared/study/kept-state';
import { DARK, LIGHT } from '../../shared/figure/palette';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** How the window is set, whichever game is open. */
class Settings {
  theme = $state<KeptState['theme']>('system');
  readonly dark = $derived(this.theme === 'system' ? systemIsDark.current : this.theme === 'dark');
  readonly palette = $derived(this.dark ? DARK : LIGHT);

  workspace = $state<Workspace>('games');
  rulesPanel = $state(true);
  positionPanel = $state(true);
  leftTab = $state<'rules' | 'notes'>('rules');
  sideTab = $state<SideTab>('moves');
  dialog = $state<'export' | 'notation' | 'library' | 'glossary' | 'shortcuts' | null>(null);
  /** The term that the glossary opens at. */
  term = $state<string | null>(null);
  /** Whether a long form of rules is unfolded. */
  allRules = $state(false);

  /** The part that a study saves. */
  setup = $state(structuredClone(DEFAULT_SETUP));
  /** The graph pane's width over its height. */
  aspect = $state<number | null>(null);

  /** A small change is ignored, so that it moves no node. */
  reshape(aspect: number): void {
    const next = Math.min(4, Math.max(0.5, Math.round(aspect * 20) / 20));
    if (Math.abs(next / (this.aspect ?? Infinity) - 1) > 0.07) this.aspect = next;
  }
}

export const settings = new Settings();
