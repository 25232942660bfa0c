import type { Figure } from '../../../shared/document/figure';
import { isNeutral, type Look } from '../../../shared/document/look';
import { usualWords, type PlaceName, type WordChoice } from '../../../shared/document/places';
import type { Setting } from '../../../shared/document/typeset';
import type { Exportable } from '../../core/exportable';
import type { Settings } from '../../core/settings.svelte';

/** The preview follows a title or a caption once the typing pauses for this long. */
const PAUSE_MS = 200;

type Part = 'title' | 'caption';

/** What the words belong to. */
export interface WordingContext {
  readonly figure: Figure | undefined;
  readonly chosen: Exportable;
  readonly look: Look;
  readonly place: PlaceName;
}

/** A figure's title, caption and legend as the user wants them. What is typed is kept until the window closes. */
export class Wording {
  /** What has been typed, as far as the preview has followed it. */
  private followed = $state.raw<Settings['exports']['rewritten']>({});
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly kept: Settings['exports'],
    private readonly context: WordingContext,
  ) {
    this.followed = { ...kept.rewritten };
  }

  get choice(): WordChoice {
    const { place } = this.context;
    return this.kept.words[place] ?? usualWords(place);
  }

  /** What the preview and the file are set with. */
  get setting(): Pick<Setting, 'title' | 'caption' | 'legend'> {
    const { choice, followed } = this;
    const textOf = (part: Part): string | undefined =>
      choice[part] ? followed[this.keyOf(part)] : '';
    return { title: textOf('title'), caption: textOf('caption'), legend: choice.legend };
  }

  tick(part: keyof WordChoice, wanted: boolean): void {
    this.kept.words[this.context.place] = { ...this.choice, [part]: wanted };
  }

  text(part: Part): string {
    return this.kept.rewritten[this.keyOf(part)] ?? this.context.figure?.[part] ?? '';
  }

  /** Undefined brings back the figure's own words. */
  type(part: Part, text: string | undefined): void {
    this.kept.rewritten[this.keyOf(part)] = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finishTyping(), PAUSE_MS);
  }

  isRewritten(part: Part): boolean {
    return this.kept.rewritten[this.keyOf(part)] !== undefined;
  }

  finishTyping(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.followed = { ...this.kept.rewritten };
  }

  /**
   * A figure is known by its own title and by the beginning of its caption, which is its rules. Words
   * that were typed beside the answers may repeat them, so a figure without its answers is another.
   */
  private keyOf(part: Part): string {
    const { figure, chosen, look } = this.context;
    const rules = figure?.caption.split('. ')[0];
    return JSON.stringify([
      part,
      chosen.stem,
      figure?.title,
      rules,
      part === 'caption' && isNeutral(look),
    ]);
  }
}
