import { untrack } from 'svelte';
import type { GameChoice } from '../../../../shared/core/schemas';
import type { GameListing } from '../../../../shared/graph/model/definition';
import type { Overview } from '../../../../shared/graph/results';
import { NO_HIGHLIGHTS, type Features } from '../../../../shared/graph/views/highlights';
import { Painter, type Marks } from '../../../../shared/graph/views/painter';
import {
  positionKey,
  refOf,
  unfolds,
  type ColourBy,
  type Colouring,
  type SolvedPosition,
} from '../../../../shared/graph/views/view';
import type { Query, Result, ViewRequest } from '../../../../shared/protocol';
import { watch, type Answer, type Question } from '../../../core/answer.svelte';
import { notices } from '../../../core/notices.svelte';
import type { Session } from '../../../core/session.svelte';
import { settings } from '../../../core/settings.svelte';
import { CallError } from '../../../core/transport';
import { Match } from './match.svelte';
import { notebook } from './notebook.svelte';
import { Replay } from './replay.svelte';
import { Unfolding } from './unfolding.svelte';
import { Walk, type Place } from './walk.svelte';

/** One solved game, where the user is in it, and what is shown of it. */
export class Explorer {
  readonly walk: Walk;
  readonly tree: Unfolding;
  readonly strategy: Unfolding;
  readonly match: Match;
  readonly replay = new Replay(() =>
    this.match.concealed ||
    !this.viewRequest ||
    this.viewRefusal !== undefined ||
    this.heatMap ||
    this.census
      ? undefined
      : this.painter,
  );
  /** The trap in the Trap view; the deepest until one is picked. */
  trap = $state<string | null>(null);
  /** Whether the network is cut down to the chosen position's neighbours. Null leaves that to its size. */
  nearby = $state<boolean | null>(null);
  /** The node that stays put on the screen when a tree next changes shape. */
  anchor: string | null = null;

  private answers!: { [Q in 'inspect' | 'pathways' | 'traps' | 'view']: Answer<Q> };
  private sliced = $state(false);
  private readonly stopEffects: () => void;

  constructor(
    readonly session: Session,
    readonly overview: Overview,
    readonly listing: GameListing,
    place: Place,
    private readonly reopen: (choice: GameChoice) => void,
  ) {
    this.walk = new Walk(place);
    this.tree = new Unfolding(this.walk);
    this.strategy = new Unfolding(this.walk);
    this.match = new Match(this);
    this.stopEffects = $effect.root(() => {
      this.answers = {
        inspect: this.watch('inspect', () => ({ at: refOf(this.walk.spot) })),
        pathways: this.watch('pathways', () => ({})),
        traps: this.watch('traps', () => ({ limit: settings.setup.markedTraps })),
        view: this.watch('view', () => this.viewRequest && { request: this.viewRequest }),
      };
      $effect(() => this.keepChosenInView());
      $effect(() => this.match.replyWhenDue());
      // Choosing a position ends a replay, which would hide the choice.
      $effect(() => {
        if (this.walk.spot.position) untrack(() => this.replay.goTo(null));
      });
    });
  }

  readonly inspection = $derived.by(() => this.answers.inspect.value);
  /** The chosen position's moves, once they are known. */
  readonly moves = $derived.by(() =>
    this.answers.inspect.fresh ? this.inspection?.moves : undefined,
  );
  readonly pathways = $derived.by(() => this.answers.pathways.value);
  readonly shownRequest = $derived.by(() => this.answers.view.asked?.request);
  readonly painter = $derived.by(
    () => this.answers.view.value && new Painter(this.answers.view.value),
  );
  readonly colouring: Colouring = $derived.by(
    () =>
      (this.viewRequest ? this.painter?.view.colouring : 'winner') ??
      (this.overview.seated ? 'winner' : 'mover'),
  );
  /** Whether the panels must not give away who wins: in play without hints, or in a replay. */
  readonly concealed = $derived.by(
    () => this.match.concealed || this.replay.step < (this.replay.labelling?.steps ?? 0),
  );
  /** The colouring that is wanted, as far as this game has it. */
  readonly colourBy: ColourBy = $derived.by(() => {
    const { impartial, noValues } = this.overview;
    const { colourBy } = settings.setup;
    return !impartial ? 'winner' : colourBy === 'value' && noValues !== null ? 'class' : colourBy;
  });
  /** Whether the Table view has been refused, so that only a heat map or the overview can stand in it. */
  readonly untabled = $derived.by(
    () => settings.setup.name === 'table' && this.answers.view.refusal !== undefined,
  );
  readonly heatMap = $derived.by(() => {
    const table = this.overview.noValues === null ? this.listing.sizeTable : null;
    const { name, heatMap, census } = settings.setup;
    if (!table || name !== 'table' || census || (heatMap === null && !this.untabled)) return null;
    return { table, largest: Math.max(table.first, Math.min(heatMap ?? table.usual, table.most)) };
  });
  /** Whether the overview is in the Table view: by choice, or because nothing else can be. */
  readonly census = $derived.by(
    () =>
      settings.setup.name === 'table' &&
      (settings.setup.census || (this.untabled && !this.heatMap)),
  );
  readonly shownTrap = $derived.by(() => this.trap ?? this.features?.traps.at(0) ?? null);

  readonly features: Features | null = $derived.by(() => {
    const { pathways } = this;
    const list = this.answers.traps.value;
    if (!pathways || !list) return null;
    const traps = list.rows.map(({ spot }) => spot.position);
    return { sides: this.overview.sides, pathways, traps, trapCount: list.total };
  });

  /** The tree or the strategy, if that is what is on the screen. */
  readonly unfolding: Unfolding | null = $derived.by(() => {
    const request = this.shownRequest;
    if (request?.kind !== 'tree') return null;
    return request.strategyInDraw === undefined ? this.tree : this.strategy;
  });

  /** The node for each step of the walked line, where it has one. */
  readonly walked = $derived.by(
    () => this.painter?.locator.trace(this.walk.line, this.unfolding?.rootStep ?? 0) ?? [],
  );
  readonly chosen = $derived.by(() => {
    const { labelling, step } = this.replay;
    return labelling ? labelling.node(step) : this.walked[this.walk.cursor];
  });

  readonly marks: Marks = $derived.by(() => {
    const { features, chosen, colourBy } = this;
    const { labelling, step } = this.replay;
    const always = { features, chosen, colourBy };
    if (labelling) {
      const highlights = { ...NO_HIGHLIGHTS, regions: true };
      return { ...always, highlights, walked: [], unlabelled: labelling.unlabelled(step) };
    }
    return {
      ...always,
      highlights: this.match.concealed ? NO_HIGHLIGHTS : { ...settings.setup.highlights },
      walked: this.walked,
      cursor: this.walk.cursor,
      picked: this.walk.source !== undefined,
      noted: notebook.positionsUnder(this.choice),
    };
  });

  /** What a figure says of the game, which must not give away what the window hides. */
  get subject(): Overview {
    return this.match.concealed ? { ...this.overview, verdict: '' } : this.overview;
  }

  get viewIsFresh(): boolean {
    return this.answers.view.fresh || this.viewRequest === null;
  }

  /** Whether what is drawn belongs to a view that has been left. */
  get showsOtherView(): boolean {
    const nameOf = (request?: ViewRequest | null): string | undefined =>
      request?.kind === 'tree' && request.strategyInDraw !== undefined ? 'strategy' : request?.kind;
    return nameOf(this.shownRequest) !== nameOf(this.viewRequest);
  }

  /** Why the view that is wanted cannot be shown. */
  get viewRefusal(): string | undefined {
    const noTraps = settings.setup.name === 'trap' && this.features?.trapCount === 0;
    return noTraps
      ? 'This game has no traps: nobody who is safe can go wrong.'
      : this.answers.view.refusal;
  }

  /** What was opened, for opening it again. */
  get choice(): GameChoice {
    const { game, rules, from } = this.overview;
    return { game, rules, from: from ?? undefined };
  }

  private get viewRequest(): ViewRequest | null {
    const { name, layout, seated, strategySide } = settings.setup;
    if (name === 'tree') return { ...this.tree.request(layout), neutral: this.match.concealed };
    if (name === 'strategy')
      return { ...this.strategy.request(layout), cutRepeats: true, strategyInDraw: strategySide };
    if (name === 'table') return { kind: 'table', show: this.colourBy };
    if (name === 'trap')
      return this.shownTrap === null ? null : { kind: 'trap', position: this.shownTrap };
    if (name !== 'network' || settings.aspect === null) return null;
    const centre = this.sliced ? refOf(this.walk.spot) : undefined;
    return {
      kind: 'network',
      seated: seated && this.overview.seatable,
      aspect: settings.aspect,
      centre,
      nearby: this.nearby,
      neutral: this.match.concealed,
    };
  }

  watch<Q extends Query>(method: Q, question: () => Question<Q> | null): Answer<Q> {
    return watch(this.session, method, question, this.report.bind(this));
  }

  /** Asks once. A failure is reported, and gives undefined. */
  async ask<Q extends Query>(method: Q, question: Question<Q>): Promise<Result<Q> | undefined> {
    try {
      return await this.session.call(method, question);
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  report(error: unknown, retry?: () => void): void {
    const lost =
      error instanceof CallError && (error.code === 'worker-died' || error.code === 'closed');
    if (!lost) notices.fail(error, retry);
    else if (!this.session.closed) {
      const action = { label: 'Solve again', run: () => this.reopen(this.choice) };
      notices.show({ kind: 'error', text: error.message, action });
    }
  }

  solveFrom(from: string | undefined): void {
    this.reopen({ ...this.choice, from });
  }

  /** Makes a move, unless the walk has already left the position that it was offered at. */
  play(from: SolvedPosition, to: SolvedPosition): void {
    if (positionKey(from) === positionKey(this.walk.spot)) this.walk.move(to, !this.match.active);
  }

  close(): void {
    this.stopEffects();
    this.walk.pause();
    this.replay.pause();
    this.session.close();
  }

  /** A slice follows the chosen position, and a tree unfolds to show the walked line. */
  private keepChosenInView(): void {
    const view = this.painter?.view;
    if (!view || !this.answers.view.fresh) return;
    const { tree } = this;
    if (!unfolds(view)) this.sliced = view.form === 'network' ? view.slice : this.sliced;
    else if (this.unfolding === tree && this.walked.includes(undefined, tree.rootStep)) {
      tree.reveal(this.walk.line.slice(tree.rootStep));
    }
  }
}
