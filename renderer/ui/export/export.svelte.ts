import { withFrontMatter, type Article } from '../../../shared/document/article';
import { articlePages } from '../../../shared/document/article-pages';
import { TooManyPages, type Figure, type Reduction } from '../../../shared/document/figure';
import { USUAL_LOOK, type Look } from '../../../shared/document/look';
import { placeFor, slidePlace, type PlaceName } from '../../../shared/document/places';
import { typesetFigure, type Page, type Typeset } from '../../../shared/document/typeset';
import { messageOf } from '../../core/connection.svelte';
import type { Environment } from '../../core/environment';
import type { DataChoice, DataExport, Exportable, FigureWords } from '../../core/exportable';
import type { ExportIntent, Settings } from '../../core/settings.svelte';
import { deliver } from '../../core/transport';
import { offersFor, type FormatOffer } from './offers';
import { printPages } from './print';
import { copyPage, writeAndSave, type FileToWrite } from './saving.svelte';
import { Wording } from './wording.svelte';

/** The next export starts with these as they were left. Hiding the answers is for one visit only. */
const KEPT_TICKS = ['withWalk', 'notes', 'outcomes'] as const;

/** What has been prepared for the chosen format: one of these. */
interface Prepared {
  figures?: Figure[];
  article?: Article;
  description?: Awaited<ReturnType<DataExport['describe']>>;
  failure?: PagePreview;
  /** With a failure: the figure from before it, whose words stay in their fields. */
  lastFigure?: Figure;
}

/** The pages as they will be written, or why there are none. */
export interface PagePreview {
  typeset?: Typeset;
  /** For a table that is written as text. */
  text?: string;
  refusal?: string;
  /** With a refusal: how many generations of the tree would not be refused. */
  generations?: number;
  /** And a larger place that would take the figure. */
  place?: PlaceName;
  /** And what could be left out of it. */
  reductions?: readonly Reduction[];
}

function refusalOf(error: unknown): PagePreview {
  const refusal = messageOf(error);
  if (!(error instanceof TooManyPages)) return { refusal };
  const { generations, place, reductions } = error;
  return { refusal, generations, place, reductions };
}

/** One visit to the export dialog: what is chosen, and what that makes. Make it where effects can be made. */
export class Export {
  private readonly kept: Settings['exports'];
  private chosenId = $state<string>();
  /** The user's changes to the look. */
  private changes = $state<Partial<Look>>({});
  readonly wording: Wording;
  onePage = $state(false);
  private prepared = $state.raw<Prepared>({});
  /** Whether `prepared` is for what is chosen now. */
  fresh = $state(false);

  constructor(
    private readonly environment: Environment,
    private readonly request: ExportIntent,
    words: FigureWords,
    private readonly listed: () => Exportable[],
  ) {
    this.kept = environment.settings.exports;
    this.wording = new Wording(words, this);
    this.chosenId = request.first;
    $effect(() => this.prepare());
  }

  get printing(): boolean {
    return this.request.printing === true;
  }

  readonly exportables = $derived.by(() =>
    this.listed().filter((each) => !this.printing || (each.figures ?? each.report)),
  );
  readonly chosen: Exportable = $derived.by(
    () => this.exportables.find(({ id }) => id === this.chosenId) ?? this.exportables[0],
  );
  readonly offers = $derived(offersFor(this.chosen));
  /** Reports and slides each remember a format of their own. */
  private readonly formatKey = $derived.by(() => {
    if (this.chosen.report) return 'reportFormat';
    return this.chosen.slides ? 'slidesFormat' : 'format';
  });
  readonly offer: FormatOffer = $derived.by(() => {
    const { kept, offers } = this;
    if (this.printing) return offers[0];
    const wanted = kept[this.formatKey];
    return offers.find(({ name }) => name === wanted) ?? offers[0];
  });

  private readonly heededChanges: Partial<Look> = $derived.by(() => {
    const heeded: string[] = this.chosen.looks ?? [];
    return Object.fromEntries(
      Object.entries(this.changes).filter(([part]) => heeded.includes(part)),
    );
  });

  /** Whether the user has hidden the answers, and then chosen something that shows them all the same. */
  readonly showsHidden = $derived.by(() => {
    const isHeeded =
      this.offer.kind === 'data'
        ? this.chosen.data?.optionalAnswers === true || !this.offer.format.answers
        : this.offer.kind === 'picture' && 'answers' in this.heededChanges;
    return this.changes.answers === false && !isHeeded;
  });

  private readonly isNarrow: boolean = $derived.by(() => this.place === 'half');

  readonly look: Look = $derived.by(() => {
    const { notation, withWalk, notes, outcomes } = this.kept;
    const { looks = [] } = this.chosen;
    const known = notation !== null && notation in (this.chosen.notations ?? {});
    return {
      ...USUAL_LOOK,
      notation: known ? notation : null,
      isNarrow: this.isNarrow,
      withWalk,
      notes: notes && looks.includes('notes'),
      outcomes: outcomes && looks.includes('outcomes'),
      positions: this.chosen.content?.positions ?? null,
      ...this.chosen.look,
      ...this.heededChanges,
    };
  });

  /** A report and a print are always on paper. */
  readonly onPaper = $derived.by(() => this.printing || this.offer.kind === 'article');
  readonly place: PlaceName = $derived.by(() => {
    const { paper, place, slidesPlace } = this.kept;
    if (this.onPaper) return paper;
    return this.chosen.slides ? (slidesPlace ?? slidePlace(this.offer.name)) : place;
  });
  readonly sections = $derived.by(() =>
    Object.keys(this.chosen.report?.sections ?? {}).filter(
      (name) => !this.kept.omitted.includes(name),
    ),
  );

  readonly figure = $derived(this.prepared.figures?.[0] ?? this.prepared.lastFigure);
  /** What a report is called unless the user says otherwise. */
  readonly usualTitle = $derived(this.prepared.article?.title ?? this.chosen.data?.usualTitle);
  readonly article = $derived.by(() => {
    const { article } = this.prepared;
    const { frontMatter } = this.wording;
    return article && frontMatter ? withFrontMatter(article, frontMatter) : article;
  });
  readonly description = $derived(this.prepared.description);

  readonly dataChoice: DataChoice | undefined = $derived.by(() => {
    if (this.offer.kind !== 'data') return undefined;
    const { format } = this.offer;
    const wanted = this.kept.table ?? this.chosen.data?.usualTable;
    const table = format.tables.find((name) => name === wanted) ?? format.tables.at(0);
    return { format, table, answers: this.look.answers };
  });

  readonly proof: PagePreview = $derived.by(() => {
    const { prepared, kept, wording, offer, chosen, article } = this;
    try {
      if (offer.kind === 'table' && chosen.table)
        return { text: offer.write(chosen.table, chosen.label) };
      if (article)
        return {
          typeset: { pages: articlePages(article, kept.paper), labelPoints: null },
        };
      if (!prepared.figures) return prepared.failure ?? {};
      const setting = {
        place: placeFor(this.place, this.offer.name),
        orientation: kept.orientation,
        ...wording.setting,
        onePage: this.onePage,
      };
      return { typeset: typesetFigure(prepared.figures, setting) };
    } catch (error) {
      return refusalOf(error);
    }
  });

  /** Whether a figure goes on to further pages. */
  readonly isCut = $derived(
    (this.proof.typeset?.pages.length ?? 0) > (this.prepared.figures?.length ?? Infinity),
  );

  readonly ready = $derived(this.fresh && this.proof.refusal === undefined);

  choose(id: string): void {
    this.chosenId = id;
    this.changes.generations = null;
    this.onePage = false;

    this.prepared = {};
  }

  chooseFormat(name: string): void {
    this.kept[this.formatKey] = name;
  }

  choosePlace(name: PlaceName): void {
    if (this.chosen.slides) this.kept.slidesPlace = name;
    else this.kept.place = name;
  }

  change<Part extends keyof Look>(part: Part, value: Look[Part]): void {
    this.changes[part] = value;
    if (part === 'notation') this.kept.notation = this.look.notation;
    const tick = KEPT_TICKS.find((each) => each === part);
    if (tick) this.kept[tick] = this.look[tick];
  }

  reduce({ change }: Reduction): void {
    for (const part of Object.keys(change) as (keyof Look)[])
      this.change(part, change[part] ?? null);
  }

  /** The pages with all that has been typed. Throws if they are refused. */
  private finalPages(): Page[] {
    this.wording.finishTyping();
    const { typeset: made, refusal } = this.proof;
    if (!made) throw new Error(refusal);
    return made.pages;
  }

  private get title(): string {
    const { wording } = this;
    return this.article?.title ?? (wording.choice.title ? wording.text('title') : '');
  }

  async save(): Promise<void> {
    this.wording.finishTyping();
    const { environment, chosen, offer, article, dataChoice, title } = this;
    const { paper, dpi } = this.kept;
    if (dataChoice && chosen.data) {
      const stem =
        dataChoice.table === undefined ? chosen.stem : `${chosen.stem}-${dataChoice.table}`;
      const name = `${stem}.${offer.extension}`;
      const saved = await chosen.data.save(dataChoice, name, this.wording.frontMatter);
      environment.notices.saved(deliver(saved, name));
      return;
    }
    const save = (write: FileToWrite['write']): Promise<void> =>
      writeAndSave(environment, {
        stem: chosen.stem,
        extension: offer.extension,
        title,
        dpi,
        write,
      });
    if (offer.kind === 'picture') {
      const pages = this.finalPages();
      await save((options) => offer.format.write(pages, options));
    } else if (offer.kind === 'article' && article) {
      await save((options) => offer.format.write(article, paper, options));
    } else if (offer.kind === 'table' && chosen.table) {
      const text = offer.write(chosen.table, chosen.label);
      await save(() => Promise.resolve([text]));
    }
  }

  async copy(page: number): Promise<void> {
    const pages = this.finalPages();
    await copyPage(this.environment, pages[Math.min(page, pages.length - 1)], this.kept.dpi);
  }

  print(): Promise<void> {
    return printPages(this.finalPages(), this.title);
  }

  private readonly kind = $derived(this.offer.kind);

  /** Undefined while there is nothing to prepare from yet. */
  private async make(): Promise<Prepared | undefined> {
    const { chosen, kind, dataChoice } = this;
    if (kind === 'article' && chosen.report)
      return { article: await chosen.report.article(this.sections) };
    if (dataChoice && chosen.data) return { description: await chosen.data.describe(dataChoice) };
    if (kind === 'table') return {};
    const figures = await chosen.figures?.(this.look);
    return figures && { figures };
  }

  private prepare(): () => void {
    let current = true;
    this.fresh = false;
    const accept = (made: Prepared | undefined): void => {
      if (!current || made === undefined) return;
      this.prepared = made;
      this.fresh = true;
    };
    this.make().then(accept, (error: unknown) =>
      accept({ failure: refusalOf(error), lastFigure: this.figure }),
    );
    return () => (current = false);
  }
}
