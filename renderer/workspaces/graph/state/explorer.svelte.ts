import { untrack } from 'svelte';
import { LIMITS } from '../../../../shared/core/limits';
import type { Side } from '../../../../shared/core/players';
import type { GameChoice, StoredGame } from '../../../../shared/core/schemas';
import type { GameListing } from '../../../../shared/graph/model/definition';
import type { Overview } from '../../../../shared/graph/results';
import { isSlowToSearch } from '../../../../shared/graph/effort';
import { NO_HIGHLIGHTS, type Features } from '../../../../shared/graph/drawing/highlights';
import { Painter, type Marks } from '../../../../shared/graph/drawing/painter';
import { sheetMarks } from '../../../../shared/graph/drawing/picked-out';
import {
  positionKey,
  refOf,
  type ColourBy,
  type Colouring,
  type PositionRef,
  type SolvedPosition,
} from '../../../../shared/graph/drawing/drawing';
import type { Query, Result } from '../../../../shared/protocol';
import type { PlayTerms, SavedPlace, Setup } from '../../../../shared/study/graph-state';
import { watch, type Answer } from '../../../core/answer.svelte';
import { hasCode } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import type { Session, SessionParams } from '../../../core/session.svelte';
import type { Drill } from './drill.svelte';
import { Inquiry } from './inquiry.svelte';
import { Match } from './match.svelte';
import type { Notebook } from './notebook.svelte';
import { saveLine, type RestoredPlace } from './place';
import { Replay } from './replay.svelte';
import { SheetFinder, WatchedSheet } from './sheet-finder.svelte';
import { Unfolding } from './unfolding.svelte';
import { formatLine, TRAP_SOURCE, Walk } from './walk.svelte';
import { GRAPH_VIEWS, type ViewRequest } from '../../../../shared/graph/views';

/** A game that a worker has solved. */
export interface SolvedGame {
  session: Session;
  overview: Overview;
  listing: GameListing;
}

/** What an explorer needs of the workspace around it. */
export interface ExplorerContext {
  readonly environment: Environment;
  readonly setup: Setup;
  readonly terms: PlayTerms;
  readonly notebook: Notebook;
  /** Whether an exercise is waiting, so that nothing may give away who wins. */
  readonly quiz: boolean;
  open(choice: GameChoice): Promise<unknown>;
  solveAgain(): Promise<unknown>;
}

/** Asks about a position, with no more than a page of its moves. */
export function inspecting(position: PositionRef): SessionParams<'inspect'> {
  return { at: refOf(position), limit: LIMITS.linePage };
}

/** One solved game, where the user is in it, and what is drawn of it. */
export class Explorer {
  readonly session: Session;
  readonly overview: Overview;
  readonly listing: GameListing;
  readonly setup: Setup;
  readonly walk: Walk;
  readonly tree: Unfolding;
  readonly strategy: Unfolding;
  readonly match: Match;
  readonly sheetFinder: SheetFinder;
  cheatSheet!: WatchedSheet;
  inquiry!: Inquiry;
  /** The test of the cheat sheet, while one is going on. */
  drill = $state.raw<Drill | null>(null);
  /** The latest one, which can be taken up again. */
  lastDrill = $state.raw<Drill | null>(null);
  readonly replay = new Replay(() =>
    this.graphShown && !this.withoutHints ? this.painter : undefined,
  );
  /** What the view on the screen wants drawn, and whether its graph is in sight. The stage sets both. */
  wantedDrawing = $state.raw<() => ViewRequest | null>(() => null);
  graphShown = $state(false);
  /** The trap that was last picked. */
  pickedTrap = $state.raw<{ position: string; side?: Side } | null>(null);
  /** The traps that were picked for the Map. Without any, it chooses its own. */
  mapTraps = $state.raw<string[]>();
  /** Whether the network is a slice, which has to be asked for again around each chosen position. */
  sliced = $state(false);
  /** Whether the traps and the pathways to highlight are wanted. In a very large game the user has to ask. */
  featuresWanted = $state(false);
  /** Whether Compare has been shown, and with it a rival. */
  wasCompared = false;
  /** The node that stays put on the screen when a tree next changes shape. */
  anchor: string | null = null;
  private answers!: { [Q in 'inspect' | 'pathways' | 'markedTraps' | 'view']: Answer<Q> } & {
    lastPlayed: Answer<'inspect'>;
  };
  private readonly stopEffects: () => void;

  constructor(
    readonly context: ExplorerContext,
    { session, overview, listing }: SolvedGame,
    place: RestoredPlace,
  ) {
    this.session = session;
    this.overview = overview;
    this.listing = listing;
    this.setup = context.setup;
    this.walk = new Walk(place.line);
    this.tree = new Unfolding(this.walk, place.tree);
    this.strategy = new Unfolding(this.walk, place.strategy);
    if (place.trap !== undefined) this.pickedTrap = { position: place.trap, side: place.trapSide };
    this.mapTraps = place.mapTraps;
    const isSlow = isSlowToSearch(overview);
    this.featuresWanted = !isSlow;
    const report = (error: unknown): void => this.report(error);
    this.match = new Match(
      { walk: this.walk, session, terms: context.terms, setup: this.setup, report },
      place.match,
    );
    this.sheetFinder = new SheetFinder(context.environment, this.game, overview, (error, retry) =>
      this.report(error, retry),
    );

    this.stopEffects = $effect.root(() => {
      this.cheatSheet = new WatchedSheet(this.sheetFinder, () => {
        const { side, sight, marked } = this.setup.sheet;
        return marked || this.setup.name === 'sheet' ? { side, habit: { sight } } : null;
      });
      this.inquiry = new Inquiry(this);
      this.answers = {
        inspect: this.watch('inspect', () => inspecting(this.walk.chosen)),
        pathways: this.watch('pathways', () =>
          this.featuresWanted ? { limit: LIMITS.linePage } : null,
        ),
        // Slow searches are asked for one at a time, so that Cancel leaves none waiting.
        markedTraps: this.watch('markedTraps', () =>
          !isSlow || this.pathways ? { count: this.setup.markedTraps } : null,
        ),
        view: this.watch('view', () => this.viewRequest && { request: this.viewRequest }),
        // A drawn position may or may not be an end. A decided one says so by its distance.
        lastPlayed: this.watch('inspect', () =>
          this.lastPlayed?.distance === null ? inspecting(this.lastPlayed) : null,
        ),
      };
      $effect(() => this.keepChosenInView());
      $effect(() => {
        if (GRAPH_VIEWS[this.setup.name].needsTraps) this.featuresWanted = true;
      });
      $effect(() => {
        if (this.setup.name === 'compare') this.wasCompared = true;
      });
      // Choosing a position ends a replay, which would hide the choice.
      $effect(() => {
        if (this.walk.chosen.position) untrack(() => this.replay.goTo(null));
      });
    });
    this.match.play.resume();
  }

  /** As a study saves it. */
  readonly savedPlace: SavedPlace = $derived.by(() => {
    const { record } = this.match;
    return {
      line: saveLine(this.walk, this.overview.start),
      match: record ? { ...formatLine(record.positions), cursor: record.cursor } : undefined,
      tree: this.tree.saved,
      strategy: this.strategy.saved,
      trap: this.pickedTrap?.position,
      trapSide: this.pickedTrap?.side,
      mapTraps: this.mapTraps,
    };
  });

  readonly inspection = $derived.by(() => this.answers.inspect.value);
  /** The chosen position's moves, once they are known. */
  readonly moves = $derived.by(() =>
    this.answers.inspect.fresh ? this.inspection?.moves : undefined,
  );
  readonly pathways = $derived.by(() => this.answers.pathways.value);

  readonly features: Features | null = $derived.by(() => {
    const traps = this.answers.markedTraps.value;
    const { sides } = this.overview;
    if (this.pathways && traps) return { sides, pathways: this.pathways, ...traps };
    if (!isSlowToSearch(this.overview)) return null;
    return { sides, pathways: null, traps: [], trapCount: null };
  });

  private readonly lastPlayed = $derived.by(() => this.match.play.position);

  /** Whether the game being played has reached an end. */
  readonly matchOver = $derived.by(() => {
    const { fresh, value } = this.answers.lastPlayed;
    return this.lastPlayed?.distance === 0 || (fresh && value?.moves.length === 0);
  });

  /** Whether everything that tells who is winning is hidden: in an exercise or a drill, or in play with hints off. */
  readonly withoutHints = $derived.by(
    () =>
      this.context.quiz ||
      this.drill !== null ||
      (this.match.active && !this.context.terms.hints && !this.matchOver),
  );

  /** Whether the panels must not give away who wins: without hints, or in a replay. */
  readonly concealed = $derived.by(
    () => this.withoutHints || this.replay.step < (this.replay.labelling?.steps ?? 0),
  );

  /**
   * The trap for the Trap view. It is the chosen position, unless that is no trap or was chosen
   * from the picked trap's own line. Until one is picked, the deepest stands in.
   */
  readonly shownTrap: { position: string; side?: Side } | null = $derived.by(() => {
    const { inspection } = this;
    if (this.walk.source !== TRAP_SOURCE) {
      if (!inspection) return null;
      if (inspection.trapDepth !== null) return refOf(inspection.solved);
    }
    const deepest = this.features?.deepestTrap;
    return this.pickedTrap ?? (deepest === undefined ? null : { position: deepest });
  });

  private readonly viewRequest = $derived.by(() => this.wantedDrawing());
  readonly shownRequest = $derived.by(() => this.answers.view.asked?.request);
  readonly painter = $derived.by(
    () => this.answers.view.value && new Painter(this.answers.view.value),
  );

  readonly colouring: Colouring = $derived.by(() => {
    const ofView = this.viewRequest ? this.painter?.view.colouring : 'winner';
    return ofView ?? (this.overview.seated ? 'winner' : 'mover');
  });

  /** The colouring that is wanted, as far as this game has it. */
  readonly colourBy: ColourBy = $derived.by(() => {
    const { impartial, partizan, noValues } = this.overview;
    if (this.setup.colourBy === 'temperature')
      return partizan && noValues === null ? 'temperature' : 'winner';
    if (!impartial) return 'winner';
    return this.setup.colourBy === 'value' && noValues !== null ? 'class' : this.setup.colourBy;
  });

  /** The tree or the strategy, if that is what is on the screen. */
  readonly unfolding: Unfolding | null = $derived.by(() => {
    const request = this.shownRequest;
    if (request?.kind !== 'tree') return null;
    return request.strategyInDraw === undefined ? this.tree : this.strategy;
  });

  /** The node for each step of the walked line, where it has one. */
  readonly walked = $derived.by(() => {
    const rootStep = this.unfolding?.rootStep ?? 0;
    return this.painter?.locator.trace(this.walk.line, rootStep) ?? [];
  });

  readonly chosenNode = $derived.by(() => {
    const { labelling, step } = this.replay;
    return labelling ? labelling.node(step) : this.walked[this.walk.cursor];
  });

  readonly sheetMarks = $derived.by(() => {
    const { sheet } = this.cheatSheet;
    const isMarked = this.setup.sheet.marked && !this.withoutHints;
    return isMarked && sheet ? sheetMarks(sheet, this.overview.sides) : undefined;
  });

  readonly marks: Marks = $derived.by(() => {
    const { features, chosenNode: chosen, colourBy, walk } = this;
    const { labelling, step } = this.replay;
    if (labelling) {
      const highlights = { ...NO_HIGHLIGHTS, regions: true };
      return {
        features,
        chosen,
        colourBy,
        highlights,
        walked: [],
        unlabelled: labelling.unlabelled(step),
      };
    }
    return {
      features,
      chosen,
      chosenName: walk.chosen.named,
      // The start is chosen before the user has chosen anything, and a picked line is shown whole.
      focus: walk.cursor > 0 && walk.source === undefined ? chosen : undefined,
      winningOnly: this.setup.winningOnly && !this.withoutHints,
      colourBy,
      highlights: this.withoutHints ? NO_HIGHLIGHTS : { ...this.setup.highlights },
      walked: this.walked,
      cursor: walk.cursor,
      picked: walk.source !== undefined,
      noted: this.context.notebook.under(this.game),
      matches: this.inquiry.marks,
      sheet: this.sheetMarks,
    };
  });

  get viewIsFresh(): boolean {
    return this.answers.view.fresh || this.viewRequest === null;
  }

  /** Whether what is drawn belongs to a view that has been left. */
  get showsOtherView(): boolean {
    const nameOf = (request?: ViewRequest | null): string | undefined =>
      request?.kind === 'tree' && request.strategyInDraw !== undefined ? 'strategy' : request?.kind;
    return nameOf(this.shownRequest) !== nameOf(this.viewRequest);
  }

  /** Why the drawing that is wanted cannot be made. */
  get viewRefusal(): string | undefined {
    return this.answers.view.refusal;
  }

  /** Whether the traps and the pathways are being looked for, or have been found. */
  get seeksFeatures(): boolean {
    return (
      this.featuresWanted && !this.answers.pathways.stopped && !this.answers.markedTraps.stopped
    );
  }

  /** Starts the search for traps and pathways, or takes it up again after Cancel. */
  findFeatures(): void {
    if (this.featuresWanted) this.session.attempt++;
    this.featuresWanted = true;
  }

  /** A side that the user may not have chosen yet: until then, the winner, or else the first. */
  sideOrWinner(side: Side | null): Side {
    return side ?? this.overview.start.winner ?? 0;
  }

  get game(): StoredGame {
    const { game, rules, from } = this.overview;
    return { game, rules, from: from ?? undefined };
  }

  watch<Q extends Query>(method: Q, question: () => SessionParams<Q> | null): Answer<Q> {
    const { notices } = this.context.environment;
    return watch(this.session, method, question, {
      notices,
      report: (error, retry) => this.report(error, retry),
    });
  }

  /** Asks once. A failure is reported, and gives undefined. */
  async ask<Q extends Query>(
    method: Q,
    question: SessionParams<Q>,
  ): Promise<Result<Q> | undefined> {
    try {
      return await this.session.call(method, question);
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  report(error: unknown, retry?: () => void): void {
    const { notices } = this.context.environment;
    if (this.session.closed) return;
    if (hasCode(error, 'worker-died', 'closed')) {
      const action = { label: 'Solve again', run: () => void this.context.solveAgain() };
      notices.show({ kind: 'error', text: error.message, action });
    } else {
      notices.fail(error, retry);
    }
  }

  solveFrom(from: string | undefined): void {
    void this.context.open({ ...this.game, from });
  }

  /**
   * Makes a move, unless the walk has already left the position that it was offered at. It is a move
   * of the game being played if that is the game's position, and otherwise only of the line.
   */
  play(from: SolvedPosition, to: SolvedPosition): void {
    if (positionKey(from) !== positionKey(this.walk.chosen)) return;
    if (this.drill?.posed) this.drill.answer(to);
    else if (this.match.shown && !this.drill) this.match.play.move(to);
    else this.walk.move(to);
  }

  close(): void {
    this.stopEffects();
    this.walk.pause();
    this.replay.pause();
    this.match.play.load(null);
    this.drill?.pause();
    this.sheetFinder.session.close();
    this.session.close();
  }

  /** A slice follows the chosen position, and a tree unfolds to show the walked line. */
  private keepChosenInView(): void {
    const view = this.painter?.view;
    if (!view || !this.answers.view.fresh) return;
    const { tree } = this;
    if (view.form === 'network') this.sliced = view.slice;
    if (this.unfolding === tree && this.walked.includes(undefined, tree.rootStep))
      tree.reveal(this.walk.line.slice(tree.rootStep));
  }
}
