import { untrack } from 'svelte';
import { LIMITS } from '../../../../shared/core/limits';
import type { Side } from '../../../../shared/core/players';
import type { GameChoice, StoredGame } from '../../../../shared/core/schemas';
import type { Tone } from '../../../../shared/figure/styles';
import type { GameListing } from '../../../../shared/graph/model/definition';
import type { Overview } from '../../../../shared/graph/results';
import { isSlowToSearch } from '../../../../shared/graph/effort';
import {
  NO_HIGHLIGHTS,
  REGIONS_ONLY,
  type Features,
} from '../../../../shared/graph/drawing/highlights';
import { Painter, type Marks } from '../../../../shared/graph/drawing/painter';
import {
  positionKey,
  refOf,
  toneOf,
  type ColourBy,
  type Colouring,
  type PositionRef,
  type SolvedPosition,
} from '../../../../shared/graph/drawing/drawing';
import type { Query, Params, Result } from '../../../../shared/protocol';
import {
  placeSchema,
  type PlayTerms,
  type SavedPlace,
  type Setup,
} from '../../../../shared/study/graph-state';
import { watch, type Answer } from '../../../core/answer.svelte';
import { hasCode } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import { hides, whyHidden, type Doing } from '../../../core/hiding';
import type { Session, SessionParams } from '../../../core/session.svelte';
import { showPosition, type ShownMove } from './shown-position';
import { Inquiry } from './inquiry.svelte';
import { Match } from './match.svelte';
import type { Notebook } from './notebook.svelte';
import { saveLine, type RestoredPlace } from './place';
import { Replay } from './replay.svelte';
import { Unfolding } from './unfolding.svelte';
import type { ViewState } from './view-state';
import { Walk } from './walk.svelte';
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
  readonly isExercise: boolean;
  open(choice: GameChoice): Promise<unknown>;
  solveAgain(): Promise<unknown>;
}

/** How an explorer's game came to be open. */
export interface Arrival {
  place: RestoredPlace;
  /** The explorer that it takes over from. */
  left: Explorer | null;
  /** Whether the game itself has changed, and not only its rules. */
  isOtherGame: boolean;
}

type ViewStateClass<State> = new (explorer: Explorer, arrival: Arrival) => State;

const VIEW_STATES = import.meta.glob<ViewStateClass<ViewState>>('../views/*/state.svelte.ts', {
  eager: true,
  import: 'default',
});

/** Asks about a position, with no more than a page of its moves. */
export function inspecting(position: PositionRef): SessionParams<'inspect'> {
  return { at: refOf(position), limit: LIMITS.linePage };
}

/** One solved game, where the user is in it, and what is drawn of it. */
export class Explorer implements Doing {
  readonly session: Session;
  readonly overview: Overview;
  readonly listing: GameListing;
  readonly setup: Setup;
  readonly walk: Walk;
  readonly match: Match;
  inquiry!: Inquiry;
  readonly replay = new Replay(() =>
    this.graphShown && !this.withoutHints ? this.painter : undefined,
  );
  /** What the view on the screen wants drawn, and whether its graph is in sight. The stage sets both. */
  wantedDrawing = $state.raw<() => ViewRequest | null>(() => null);
  graphShown = $state(false);
  /** Whether the traps and the pathways to highlight are wanted. In a very large game the user has to ask. */
  featuresWanted = $state(false);
  /** The node that stays put on the screen when a tree next changes shape. */
  anchor: string | null = null;
  private answers!: { [Q in 'inspect' | 'pathways' | 'markedTraps' | 'view']: Answer<Q> } & {
    lastPlayed: Answer<'inspect'>;
  };
  private states: ViewState[] = [];
  private readonly stopEffects: () => void;

  constructor(
    readonly context: ExplorerContext,
    { session, overview, listing }: SolvedGame,
    arrival: Arrival,
  ) {
    const { place } = arrival;
    this.session = session;
    this.overview = overview;
    this.listing = listing;
    this.setup = context.setup;
    this.walk = new Walk(place.line);
    for (const { line, parts, firstText } of place.played) {
      this.walk.noteFirst(line[0], firstText);
      this.walk.recallParts(line, parts);
    }
    const isSlow = isSlowToSearch(overview);
    this.featuresWanted = !isSlow;
    const report = (error: unknown): void => this.report(error);
    this.match = new Match(
      { walk: this.walk, session, terms: context.terms, setup: this.setup, report },
      place.match,
    );

    this.stopEffects = $effect.root(() => {
      this.inquiry = new Inquiry(this);
      this.answers = {
        inspect: this.watch('inspect', () => ({
          ...inspecting(
            this.walk.cursor === 0 ? this.walk.asBegun(this.walk.chosen) : this.walk.chosen,
          ),
          passed: this.walk.passed,
        })),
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
      this.states = Object.values(VIEW_STATES).map((State) => new State(this, arrival));
      $effect(() => {
        if (GRAPH_VIEWS[this.setup.name].needsTraps) this.featuresWanted = true;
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
    const place: SavedPlace = {
      ...placeSchema.parse({}),
      line: saveLine(this.walk, this.overview.start),
      match: record
        ? { ...this.walk.withParts(record.positions), cursor: record.cursor }
        : undefined,
    };
    for (const state of this.states) Object.assign(place, state.savedPlace);
    return place;
  });

  /** The chosen position, without whatever is concealed. */
  readonly inspection = $derived.by(() => {
    const { value } = this.answers.inspect;
    return value && showPosition(value, this.concealed);
  });
  /** All that is known of it, unless hints are withheld. */
  readonly hints = $derived.by(() => (this.withoutHints ? undefined : this.answers.inspect.value));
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

  readonly questioner = $derived.by(
    () => this.states.find((state) => state.questioner)?.questioner,
  );

  readonly isDrilled = $derived(this.questioner !== undefined);
  readonly playsWithoutHints = $derived.by(
    () => this.match.active && !this.context.terms.hints && !this.matchOver,
  );
  private readonly hiding = $derived.by(() => whyHidden(this.context.isExercise, this));
  private readonly withoutHints = $derived(this.hiding !== null);

  /** The highlights that are ticked for the view on the screen, which may be changed here. A tree has its own. */
  readonly ticked = $derived.by(() =>
    this.wantedDrawing()?.kind === 'tree' ? this.setup.treeHighlights : this.setup.highlights,
  );

  readonly highlights = $derived.by(() => (this.withoutHints ? NO_HIGHLIGHTS : { ...this.ticked }));

  /** Colouring by value or by temperature asks for the values too. */
  readonly showsValues = $derived.by(
    () => this.setup.values || this.colourBy === 'value' || this.colourBy === 'temperature',
  );

  /** Whether the panels give values: when they are asked for, and beside the view that explains them. */
  readonly tellsValues = $derived.by(() => this.showsValues || this.setup.name === 'explain');

  /** Whether the panels must not give away who wins: without hints, or in a replay. */
  readonly concealed = $derived.by(
    () => this.withoutHints || this.replay.step < (this.replay.labelling?.steps ?? 0),
  );

  /** A view that is hidden is not asked for, and a neutral one is asked for without its answers. */
  private readonly viewRequest: ViewRequest | null = $derived.by(() => {
    const view = GRAPH_VIEWS[this.setup.name];
    const wanted = hides(this.hiding, view) ? null : this.wantedDrawing();
    if (!wanted) return null;
    const filled = { ...wanted, positions: this.setup.positions, values: this.showsValues };
    return view.neutral ? { ...filled, neutral: this.withoutHints } : filled;
  });
  readonly shownRequest = $derived.by(() => this.answers.view.asked?.request);
  readonly painter = $derived.by(
    () => this.answers.view.value && new Painter(this.answers.view.value),
  );

  readonly colouring: Colouring = $derived.by(() => {
    // Beside the Board, the line names the players before the neighbourhood is drawn.
    if (!this.viewRequest || this.viewRequest.kind === 'board') return 'winner';
    return this.painter?.view.colouring ?? (this.overview.seated ? 'winner' : 'mover');
  });

  /** The colouring that is wanted, as far as this game has it. */
  readonly colourBy: ColourBy = $derived.by(() => {
    const { impartial, partizan, noValues } = this.overview;
    if (this.setup.colourBy === 'temperature')
      return partizan && noValues === null ? 'temperature' : 'winner';
    if (!impartial) return 'winner';
    return this.setup.colourBy === 'value' && noValues !== null ? 'class' : this.setup.colourBy;
  });

  /** That of the tree that is on the screen, if one is. */
  readonly unfolding: Unfolding | undefined = $derived.by(() =>
    this.states.filter((state) => state instanceof Unfolding).find(({ isDrawn }) => isDrawn),
  );

  /** The node for each step of the walked line, where it has one. */
  readonly walked = $derived.by(() => {
    const rootStep = this.unfolding?.rootStep ?? 0;
    return this.painter?.locator.trace(this.walk.line, rootStep) ?? [];
  });

  readonly chosenNode = $derived.by(() => {
    const { labelling, step } = this.replay;
    return labelling ? labelling.node(step) : this.walked[this.walk.cursor];
  });

  readonly marks: Marks = $derived.by(() => {
    const { features, chosenNode: chosen, colourBy, walk } = this;
    const { labelling, step } = this.replay;
    if (labelling) {
      const highlights = REGIONS_ONLY;
      return {
        features,
        chosen,
        colourBy,
        highlights,
        walked: [],
        unlabelled: labelling.unlabelled(step),
      };
    }
    const marks: Marks = {
      features,
      chosen,
      chosenName: walk.chosen.named,
      // The start is chosen before the user has chosen anything, and a picked line is shown whole.
      focus: walk.cursor > 0 && walk.source === undefined ? chosen : undefined,
      colourBy,
      highlights: this.highlights,
      walked: this.walked,
      cursor: walk.cursor,
      picked: walk.source !== undefined,
      noted: this.context.notebook.placedIn(this.game),
    };
    if (this.withoutHints) return marks;
    marks.winningOnly = this.setup.winningOnly;
    marks.matches = this.inquiry.marks;
    for (const state of this.states) Object.assign(marks, state.marks);
    return marks;
  });

  /** Whether the painter has the drawing that is wanted. */
  get drawingIsFresh(): boolean {
    return this.answers.view.fresh;
  }

  /** The same, or none is wanted. */
  get viewIsFresh(): boolean {
    return this.drawingIsFresh || this.viewRequest === null;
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

  stateOf<State>(kind: ViewStateClass<State>): State {
    const state = this.states.find((each) => each instanceof kind);
    if (!state) throw new Error(`No view's state.svelte.ts exports ${kind.name} by default.`);
    return state as State;
  }

  /** Looks for a position by its text, and for a line to it that gives nothing hidden away. */
  find(text: string, side?: Side, kept?: Params<'find'>['kept']): Promise<Result<'find'>> {
    const neutral = this.withoutHints;
    return this.session.call('find', { text, side, limit: LIMITS.linePage, neutral, kept });
  }

  /** Starts the search for traps and pathways, or takes it up again after Cancel. */
  findFeatures(): void {
    if (this.featuresWanted) this.session.attempt++;
    this.featuresWanted = true;
  }

  toneOf(position: SolvedPosition): Tone {
    return this.concealed ? 'draw' : toneOf(position, this.colouring);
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
    if (this.questioner?.posed) this.questioner.answer(to);
    else if (this.match.shown && !this.questioner) this.match.play.move(to);
    else this.walk.move(to);
  }

  /** Makes one of the moves that `inspection` offers, by choosing these parts of its picture. */
  makeMove({ to, gestures }: ShownMove, parts: string[] = []): void {
    const { value } = this.answers.inspect;
    const move = value?.moves.find((each) => positionKey(each.to) === positionKey(to));
    if (!value || !move) return;
    this.walk.noteParts(value.solved, to, parts.length > 0 ? parts : (gestures.at(0) ?? []));
    this.play(value.solved, move.to);
  }

  close(): void {
    this.stopEffects();
    this.walk.pause();
    this.replay.pause();
    this.match.play.load(null);
    for (const state of this.states) state.close?.();
    this.session.close();
  }
}
