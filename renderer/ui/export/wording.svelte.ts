import type { Figure } from '../../../shared/document/figure';
import { isNeutral, type Look } from '../../../shared/document/look';
import { usualWords, type PlaceName, type WordChoice } from '../../../shared/document/places';
import type { Setting } from '../../../shared/document/typeset';
import type { SavedWording } from '../../../shared/study/wording';
import type { Exportable } from '../../core/exportable';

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

/** A figure's title, caption and legend as the user wants them. The study keeps them. */
export class Wording {
  /** What has been typed, as far as the preview has followed it. */
  private followed = $state.raw<Partial<SavedWording['typed']>>({});
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly kept: SavedWording,
    private readonly context: WordingContext,
  ) {
    this.followed = { ...kept.typed };
  }

  get choice(): WordChoice {
    const { place } = this.context;
    return this.kept.ticked[place] ?? usualWords(place);
  }

  /** What the preview and the file are set with. */
  get setting(): Pick<Setting, 'title' | 'caption' | 'legend'> {
    const { choice, followed } = this;
    const textOf = (part: Part): string | undefined =>
      choice[part] ? followed[this.keyOf(part)] : '';
    return { title: textOf('title'), caption: textOf('caption'), legend: choice.legend };
  }

  tick(part: keyof WordChoice, wanted: boolean): void {
    this.kept.ticked[this.context.place] = { ...this.choice, [part]: wanted };
  }

  text(part: Part): string {
    return this.isRewritten(part)
      ? this.kept.typed[this.keyOf(part)]
      : (this.context.figure?.[part] ?? '');
  }

  /** Undefined brings back the figure's own words. */
  type(part: Part, text: string | undefined): void {
    const key = this.keyOf(part);
    const others = Object.entries(this.kept.typed).filter(([each]) => each !== key);
    this.kept.typed = Object.fromEntries(text === undefined ? others : [...others, [key, text]]);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finishTyping(), PAUSE_MS);
  }

  isRewritten(part: Part): boolean {
    return this.keyOf(part) in this.kept.typed;
  }

  finishTyping(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.followed = { ...this.kept.typed };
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
