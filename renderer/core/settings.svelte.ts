import { DARK, LIGHT } from '../../shared/figure/palette';
import { usualExportChoices } from '../../shared/study/export-choices';
import type { KeptState } from '../../shared/study/kept-state';
import type { Exportable } from './exportable';

type Dialog =
  'export' | 'exercises' | 'notation' | 'library' | 'glossary' | 'shortcuts' | 'palette';

/** What the export dialog is opened for. */
export interface ExportIntent {
  /** What it offers, if not all that is on the screen. */
  only?: Exportable[];
  /** The id of what it shows first. */
  first?: string;
  printing?: boolean;
  /** The dialog that it was opened from, which comes back after it. */
  back?: Dialog;
}

/** Stands in for `aspect` until the pane has been measured. */
export const USUAL_ASPECT = 1.5;

/** How the window is set, whichever study it shows. None of this belongs to a study. */
export class Settings {
  theme = $state<KeptState['theme']>('system');
  readonly dark = $derived.by(() =>
    this.theme === 'system' ? this.systemIsDark() : this.theme === 'dark',
  );
  readonly palette = $derived(this.dark ? DARK : LIGHT);
  rulesPanel = $state(true);
  positionPanel = $state(true);
  /** Whether the overview map stays even where it covers something. */
  overviewMap = $state(false);
  leftTab = $state<'rules' | 'ask' | 'notes'>('rules');
  dialog = $state<Dialog | null>(null);
  /** The term that the glossary opens at. */
  term = $state<string | null>(null);
  /** By its text: whether each question of a long form of rules is unfolded. */
  readonly openQuestions = $state<Partial<Record<string, boolean>>>({});
  trapOpensFigure = $state(true);
  wholePositionsInNotation = $state(false);
  readonly exports = $state(usualExportChoices());
  exportIntent = $state.raw<ExportIntent>({});
  /** The graph pane's width over its height. */
  aspect = $state<number | null>(null);

  constructor(private readonly systemIsDark: () => boolean) {}

  openExport(intent: ExportIntent): void {
    this.exportIntent = intent;
    this.dialog = 'export';
  }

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
