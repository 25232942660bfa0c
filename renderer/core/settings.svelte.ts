import { DARK, LIGHT } from '../../shared/figure/palette';
import type { ExportRequest } from '../../shared/protocol';
import type { KeptState } from '../../shared/study/kept-state';

/** What was chosen for the last export, which the next one starts from. */
interface ExportChoices {
  format: string;
  treeFormat: string;
  scope: 'view' | 'visible' | 'under' | 'whole';
  table: NonNullable<ExportRequest['table']>;
  scale: number;
  withWalk: boolean;
}

/** How the window is set, whichever study it shows. None of this belongs to a study. */
export class Settings {
  theme = $state<KeptState['theme']>('system');
  readonly dark = $derived.by(() =>
    this.theme === 'system' ? this.systemIsDark() : this.theme === 'dark',
  );
  readonly palette = $derived(this.dark ? DARK : LIGHT);
  rulesPanel = $state(true);
  positionPanel = $state(true);
  leftTab = $state<'rules' | 'notes'>('rules');
  dialog = $state<'export' | 'notation' | 'library' | 'glossary' | 'shortcuts' | null>(null);
  /** The term that the glossary opens at. */
  term = $state<string | null>(null);
  /** Whether a long form of rules is unfolded. */
  allRules = $state(false);
  trapOpensFigure = $state(true);
  wholePositionsInNotation = $state(false);
  readonly exports = $state<ExportChoices>({
    format: 'png',
    treeFormat: 'png',
    scope: 'view',
    table: 'positions',
    scale: 2,
    withWalk: true,
  });
  /** The graph pane's width over its height. */
  aspect = $state<number | null>(null);

  constructor(private readonly systemIsDark: () => boolean) {}

  openGlossary(term: string | null): void {
    this.dialog = 'glossary';
    this.term = term;
  }

  /** A small change is ignored, so that it moves no node. */
  reshape(aspect: number): void {
    const next = Math.min(4, Math.max(0.5, Math.round(aspect * 20) / 20));
    if (Math.abs(next / (this.aspect ?? Infinity) - 1) > 0.07) this.aspect = next;
  }
}
