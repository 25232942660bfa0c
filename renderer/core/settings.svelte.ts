import type { PositionNotation } from '../../shared/document/look';
import {
  DEFAULT_DPI,
  type Orientation,
  type PaperSize,
  type PlaceName,
} from '../../shared/document/places';
import { DARK, LIGHT } from '../../shared/figure/palette';
import type { KeptState } from '../../shared/study/kept-state';
import type { Exportable } from './exportable';

/** What was chosen for the last export, which the next one starts from. */
interface ExportChoices {
  format: string;
  reportFormat: string;
  slidesFormat: string;
  table: string | null;
  place: PlaceName;
  /** Null for the kind of slide that suits the format. */
  slidesPlace: PlaceName | null;
  paper: PaperSize;
  orientation: Orientation;
  dpi: number;
  notation: PositionNotation | null;
  withWalk: boolean;
  /** The sections that are left out of a report. */
  omitted: string[];
}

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
  readonly exports = $state<ExportChoices>({
    format: 'png',
    reportFormat: 'pdf',
    slidesFormat: 'pdf',
    table: null,
    place: 'text',
    slidesPlace: null,
    paper: 'a4',
    orientation: 'best',
    dpi: DEFAULT_DPI,
    notation: null,
    withWalk: true,
    omitted: [],
  });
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
