import type { FrontMatter } from '../../../shared/document/article';
import type { Figure } from '../../../shared/document/figure';
import type { Look } from '../../../shared/document/look';
import { usualWords, type PlaceName, type WordChoice } from '../../../shared/document/places';
import type { Setting } from '../../../shared/document/typeset';
import {
  frontMatterFor,
  isOnFigure,
  suits,
  typedFor,
  type Filing,
  type WordingPart,
  type SavedWording,
  type TypedWords,
} from '../../../shared/study/wording';
import { takesFrontMatter, type Exportable, type FigureWords } from '../../core/exportable';

/** The preview follows the words once the typing pauses for this long. */
const PAUSE_MS = 200;

/** Typed words that a figure does not take, and what differs from when they were typed. */
export interface SetAside {
  text: string;
  reason: 'answers' | 'position' | 'line' | 'game';
}

/** What the words belong to. */
export interface WordingContext {
  readonly figure: Figure | undefined;
  readonly chosen: Exportable;
  readonly look: Look;
  readonly place: PlaceName;
}

/** A figure's title, caption and legend, or a report's front matter, as the user wants them. The study keeps them. */
export class Wording {
  /** What has been typed, as far as the preview has followed it. */
  private followed = $state.raw<Pick<SavedWording, 'typed' | 'author'>>({ typed: [], author: '' });
  private readonly kept: SavedWording;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly words: FigureWords,
    private readonly context: WordingContext,
  ) {
    this.kept = words.kept;
    this.follow();
  }

  private get filing(): Filing | undefined {
    const { chosen, figure, look } = this.context;
    if (takesFrontMatter(chosen)) return this.words.filingOfReport(chosen);
    return figure && this.words.filingOf(chosen, figure, look);
  }

  private typedIn(typed: TypedWords[], part: WordingPart): string | undefined {
    const { filing } = this;
    return filing && typedFor(typed, part, filing);
  }

  get choice(): WordChoice {
    const { place, chosen } = this.context;
    return this.kept.ticked[place] ?? usualWords(place, chosen.slides);
  }

  /** What the preview and the file are set with. */
  get setting(): Pick<Setting, 'title' | 'caption' | 'legend'> {
    const { choice, followed } = this;
    const textOf = (part: 'title' | 'caption'): string | undefined =>
      choice[part] ? this.typedIn(followed.typed, part) : '';
    return { title: textOf('title'), caption: textOf('caption'), legend: choice.legend };
  }

  /** Undefined for an article that has a heading of its own, as a problem sheet has. */
  get frontMatter(): FrontMatter | undefined {
    const { filing } = this;
    return filing && frontMatterFor(this.followed, filing);
  }

  get author(): string {
    return this.kept.author;
  }

  set author(name: string) {
    this.kept.author = name;
    this.followSoon();
  }

  tick(part: keyof WordChoice, wanted: boolean): void {
    this.kept.ticked[this.context.place] = { ...this.choice, [part]: wanted };
  }

  text(part: WordingPart): string {
    const usual = part === 'opening' ? undefined : this.context.figure?.[part];
    return this.typedIn(this.kept.typed, part) ?? usual ?? '';
  }

  /** What was last typed for such a figure, if this one has nothing typed and does not take that. */
  setAside(part: WordingPart): SetAside | undefined {
    const { filing } = this;
    if (!filing || this.isRewritten(part)) return undefined;
    const alike = this.kept.typed.filter(
      (words) => words.part === part && words.figure === filing.figure && words.text !== '',
    );
    const hidden = alike.find((words) => isOnFigure(words, filing));
    if (hidden) return { text: hidden.text, reason: 'answers' };
    const last = alike.findLast(({ work }) => work === filing.work) ?? alike.at(-1);
    const inSameWork = this.context.chosen.lines ? 'line' : 'position';
    return last && { text: last.text, reason: last.work === filing.work ? inSameWork : 'game' };
  }

  /** Undefined brings back the figure's own words. */
  type(part: WordingPart, text: string | undefined): void {
    const { filing } = this;
    if (!filing) return;
    const { answers, ...place } = filing;
    const revealing = answers && part === 'caption';
    // A caption for the figure without its answers outlasts one that is typed beside them.
    const isReplaced = (words: TypedWords): boolean =>
      words.part === part &&
      suits(words, filing) &&
      (text === undefined || words.revealing === revealing);
    const others = this.kept.typed.filter((words) => !isReplaced(words));
    this.kept.typed =
      text === undefined ? others : [...others, { ...place, part, text, revealing }];
    this.followSoon();
  }

  isRewritten(part: WordingPart): boolean {
    return this.typedIn(this.kept.typed, part) !== undefined;
  }

  finishTyping(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.follow();
  }

  private followSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finishTyping(), PAUSE_MS);
  }

  private follow(): void {
    this.followed = { typed: [...this.kept.typed], author: this.kept.author };
  }
}
