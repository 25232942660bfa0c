import { preferencesFor } from '../../../../shared/board/preferences';
import { canonical } from '../../../../shared/core/canonical';
import type { ErrorDetails } from '../../../../shared/core/errors';
import type { GameChoice, StoredGame } from '../../../../shared/core/schemas';
import { OWN_BOARD } from '../../../../shared/board/own';
import type { GameListing } from '../../../../shared/graph/model/definition';
import { readOf, withRead } from '../../../../shared/graph/model/move-graph';
import type { Overview } from '../../../../shared/graph/results';
import { costWords, outlookByPace, TELL_SECONDS } from '../../../../shared/graph/words/cost';
import { USUAL_LAST } from '../../../../shared/graph/views/table/family';
import {
  lastingSchema,
  openFilter,
  placeSchema,
  type GraphState,
  type KeptCondition,
  type Note,
  type PlayTerms,
  type SavedPlace,
  type Setup,
} from '../../../../shared/study/graph-state';
import { sameRules } from '../../../../shared/study/notes';
import { newWorkOfGame, sourceOf, workOfGame } from '../../../../shared/study/own-work';
import type { SideTab } from '../../../../shared/study/views';
import { CallError, hasCode, messageOf } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import type { Notice } from '../../../core/notices.svelte';
import type { OwnWorks } from '../../../core/own-works.svelte';
import { Session } from '../../../core/session.svelte';
import { placeIn, type LoadOptions } from './arrival';
import { BoardBuilder } from './builder.svelte';
import { Explorer, type ExplorerContext, type SolvedGame } from './explorer.svelte';
import { isOnRules, Notebook, type NoteSubject } from './notebook.svelte';
import type { RestoredPlace } from './place';
import { withFormOf } from './own-form';
import { OwnRulesEditor, type EditorContext } from './rules-editor.svelte';
import { visitNote } from './visit-note';

/** A solve that may take longer than this asks first. */
const ASK_SECONDS = 30;

/** A game of the user's has options, or a title and likings, that the library cannot know. */
function listingFor(listed: GameListing, { game, options, board }: Overview): GameListing {
  if (game !== OWN_BOARD || !board) return { ...listed, options: options ?? listed.options };
  return { ...listed, title: board.title ?? listed.title, preferences: preferencesFor(board) };
}

/** The Games workspace: the game that is open, which stays open until another has been solved. */
export class GraphWorkspace implements ExplorerContext, EditorContext {
  readonly notebook: Notebook;
  readonly editor: OwnRulesEditor;
  readonly builder: BoardBuilder;
  game: StoredGame;
  /** Null until the study's game has been solved. */
  explorer = $state.raw<Explorer | null>(null);
  sideTab = $state<SideTab>('moves');
  /** A game that has been chosen but is not open: it is being solved, was refused, or waits to be agreed to. */
  wanted = $state.raw<GameChoice | null>(null);
  refusal = $state.raw<({ message: string } & ErrorDetails) | null>(null);
  /** What the wanted game should take, while the user is being asked whether to solve it. */
  proposal = $state<string | null>(null);
  /** The session that is solving a game, if one is. */
  solving = $state.raw<Session | null>(null);
  /** Every saved field that is not held in another form above. */
  private readonly state: Omit<GraphState, keyof StoredGame | keyof SavedPlace | 'notes'>;
  /** Where the user was, for as long as there is no explorer to say. */
  private readonly unsolvedPlace: SavedPlace;
  private offerBack: Notice | null = null;
  private opening: Promise<unknown> = Promise.resolve();

  constructor(
    readonly environment: Environment,
    readonly own: OwnWorks,
    saved: GraphState,
    private readonly hasExercise: () => boolean,
  ) {
    const { game, rules, from, notes, match } = saved;
    const { catalogue } = environment;
    this.game = $state.raw({ game, rules, from });
    this.state = $state(structuredClone(lastingSchema.parse(saved)));
    this.unsolvedPlace = placeSchema.parse(saved);
    this.notebook = new Notebook(
      notes.map((note) => ({ ...note, rules: catalogue.fullRules(note) })),
    );
    this.editor = new OwnRulesEditor(this, this.state.editor);
    this.builder = new BoardBuilder(this, this.state.editor);
    if (match) this.sideTab = 'play';
  }

  private readonly savedState = $derived.by(() => $state.snapshot(this.state));
  private readonly place = $derived.by(() => this.explorer?.savedPlace ?? this.unsolvedPlace);

  /** As a study saves it. */
  readonly saved: GraphState = $derived.by(() => ({
    ...this.game,
    ...this.savedState,
    ...this.place,
    notes: this.notebook.notes,
  }));

  /** What the form of rules shows, and so what the next change is made to. */
  readonly formGame: StoredGame = $derived.by(() => {
    const { wanted, game } = this;
    if (wanted?.game !== game.game) return game;
    return {
      game: wanted.game,
      rules: this.environment.catalogue.fullRules(wanted),
      from: wanted.from,
    };
  });

  /** The chosen position, as the subject of a note. */
  readonly noteSubject: NoteSubject | null = $derived.by(() => {
    const { explorer, editor, game } = this;
    if (!explorer) return null;
    const work = editor.work?.ran === sourceOf(game) ? editor.work : workOfGame(game, this.own.all);
    return {
      game,
      position: explorer.walk.chosen,
      line: explorer.walk.forNote,
      own: game.game === 'script' ? work?.id : undefined,
    };
  });

  get setup(): Setup {
    return this.state.view;
  }

  get conditions(): KeptCondition[] {
    return this.state.conditions;
  }

  get terms(): PlayTerms {
    return this.state.play;
  }

  get isExercise(): boolean {
    return this.hasExercise();
  }

  /**
   * Solves the study's own game, or shares another study's solution of the same one. Throws if the
   * game is refused or its saved line is not one of its lines.
   */
  async start(other?: Explorer | null): Promise<void> {
    if (other && canonical(other.game) === canonical(this.game)) {
      other.session.share();
      await this.adopt(other.session, () => Promise.resolve(other.overview), { restoring: true });
    } else {
      await this.load(this.game, { restoring: true });
    }
  }

  /** Solves the study's game after a failure, keeping the user's place if it can. */
  solveAgain(): Promise<Explorer | null> {
    return this.attempt(this.game, { keepPlace: true });
  }

  /** Opens a game that the user has chosen. A refusal is shown beside the game that stays. */
  open(choice: GameChoice, askFirst = true): Promise<Explorer | null> {
    const chosen = {
      game: choice.game,
      rules: this.environment.catalogue.fullRules(choice),
      from: choice.from,
    };
    this.builder.leave();
    const alreadyOpen = this.explorer !== null && canonical(chosen) === canonical(this.game);
    // The editor may be showing rules that failed, in front of the game that is open.
    if (!alreadyOpen || this.editor.shown) return this.attempt(choice, { askFirst });
    this.abandon();
    return Promise.resolve(this.explorer);
  }

  /** Opens a game from the library: a built-in one, by default at its first preset, or the editor. */
  begin(game: string, preset?: string): void {
    if (game === 'script') this.editor.resume();
    else if (game === OWN_BOARD) this.builder.beginBlank();
    else
      void this.open({
        game,
        preset: preset ?? this.environment.catalogue.game(game).presets[0].name,
        rules: this.environment.catalogue.game(game).opensWith ?? {},
      });
  }

  /** Goes to a note's position, solving the game that it was written in if the open one does not reach it. */
  visit(note: Note): Promise<void> {
    this.builder.leave();
    return visitNote(this, note);
  }

  /**
   * Solves a game and shows it, after any questions about its file. Null if one of those is
   * declined, or another game has overtaken it. Throws if it is refused or cancelled.
   */
  async load(choice: GameChoice, options: LoadOptions = {}): Promise<Explorer | null> {
    if (choice.game !== 'graph' || options.restoring) return this.solve(choice, options);
    const explorer = await this.environment.asking.settle(
      (read) => this.solve(withRead(choice, read), options),
      readOf(choice),
    );
    if (this.wanted === choice && !this.solving && this.proposal === null) this.wanted = null;
    return explorer;
  }

  /** Reads the open game's file again with these answers, and asks whatever they leave open. */
  readAgain(read: string): void {
    void this.open({ ...withRead(this.game, read), from: undefined });
  }

  private solve(choice: GameChoice, options: LoadOptions): Promise<Explorer | null> {
    const session = new Session(this.environment.host);
    const estimate = async (): Promise<number> => {
      const cost = await session.call('cost', { choice });
      const seconds = cost?.seconds[1] ?? 0;
      if (cost && seconds > TELL_SECONDS) {
        session.outlook = costWords(cost);
        session.refine = outlookByPace(session.outlook);
      }
      return seconds;
    };
    const solve = async (): Promise<Overview | null> => {
      // An editor solves at every change, and shows no forecast.
      if (options.fromEditor) return session.call('open', { choice });
      if (!options.askFirst) {
        // With nothing to ask, the worker need not wait for the page, which at launch is busy.
        const [, overview] = await Promise.all([estimate(), session.call('open', { choice })]);
        return overview;
      }
      if ((await estimate()) <= ASK_SECONDS) return session.call('open', { choice });
      if (this.solving === session) this.proposal = session.outlook;
      return null;
    };
    return this.adopt(session, solve, options);
  }

  /** Gives up the game that is wanted or being solved, and puts the form back to the open one. */
  abandon(): void {
    this.editor.stop();
    this.builder.stop();
    this.solving?.close();
    this.solving = null;
    this.wanted = null;
    this.refusal = null;
    this.proposal = null;
  }

  /** Waits for the game that the user last chose, so that it is the one that is saved. */
  async settled(): Promise<void> {
    await Promise.all([this.opening, this.editor.settled(), this.builder.settled()]);
  }

  close(): void {
    this.environment.notices.withdraw(this.offerBack);
    this.abandon();
    this.explorer?.close();
  }

  private attempt(choice: GameChoice, options: LoadOptions): Promise<Explorer | null> {
    const opening = this.load(choice, options).catch((error: unknown) => {
      if (hasCode(error, 'closed')) {
        this.wanted = null;
      } else {
        const details = error instanceof CallError ? error.details : {};
        this.refusal = { message: messageOf(error), ...details };
      }
      return null;
    });
    this.wanted = choice;
    this.opening = opening;
    return opening;
  }

  /** Makes a session's game the open one, unless another is chosen before it is ready. */
  private async adopt(
    session: Session,
    solve: () => Promise<Overview | null>,
    options: LoadOptions,
  ): Promise<Explorer | null> {
    this.abandon();
    this.solving = session;
    try {
      const overview = await solve();
      const left = { explorer: this.explorer, place: this.place };
      const place = overview && (await placeIn(session, overview, options, left));
      if (!overview || !place) return null;
      const renameNotes = await this.notebook.relocate(session, this.notesFor(overview, options));
      const mergeNotes = await this.notebook.merge(session, {
        game: overview.game,
        rules: overview.rules,
      });
      if (this.solving !== session) return null;
      this.solving = null;
      renameNotes();
      mergeNotes();
      const listing = listingFor(this.environment.catalogue.game(overview.game), overview);
      return this.show({ session, overview, listing }, place, options);
    } catch (error) {
      if (this.solving === session) throw error;
      return null;
    } finally {
      if (this.solving === session) {
        this.solving = null;
        session.close();
        // Rules that were being typed gave way to this game, and are still to be solved.
        if (!options.fromEditor && this.proposal === null) {
          if (this.explorer) this.editor.catchUp();
          this.builder.catchUp();
        }
      }
    }
  }

  /** Picks out the notes that will be on a game of the user's rules, once it is shown. */
  private notesFor(overview: Overview, { fromEditor }: LoadOptions): (note: Note) => boolean {
    const game = { game: overview.game, rules: overview.rules };
    if (game.game !== 'script') return () => false;
    const work = fromEditor ? this.editor.work : undefined;
    if (!work?.ran || work.ran === sourceOf(game)) return (note) => sameRules(note, game);
    const { id, ran } = work;
    const shared = this.own.ofKind('rules').some((other) => other.id !== id && other.ran === ran);
    return (note) => sameRules(note, game) || isOnRules(note, id, ran, shared);
  }

  /** Call it just before a game in progress is ended by anything but Stop. */
  offerGameBack({ match, matchOver, game, savedPlace }: Explorer): void {
    if ((match.record?.positions.length ?? 0) < 2 || matchOver) return;
    const run = (): void => {
      this.sideTab = 'play';
      void this.attempt(game, { place: savedPlace });
    };
    this.offerBack = {
      kind: 'news',
      text: 'You have left a game in progress.',
      action: { label: 'Go back to it', run },
    };
    this.environment.notices.show(this.offerBack);
  }

  private show(solved: SolvedGame, place: RestoredPlace, options: LoadOptions): Explorer {
    const isOtherGame = solved.overview.game !== this.game.game;
    if (isOtherGame) {
      // What was to be charted belongs to the game that is being left.
      this.setup.terms = null;
      this.setup.heatMap = null;
    }
    if (!options.restoring && !options.keepPlace) {
      this.setup.nearby = null;
      this.setup.trapFilter = openFilter(this.setup.trapFilter);
      // The other side may be the one that can win now.
      this.setup.plan.side = null;
      this.setup.sheet.side = null;
      this.setup.sheet.marked = false;
    }
    // A family's table shows every position, unless the user has turned from that to the start's own.
    const isNewTable =
      solved.overview.family?.axes.length === 2 &&
      this.explorer?.overview.family?.axes.length !== 2;
    if (isNewTable && !options.restoring) this.setup.heatMap = USUAL_LAST.table;

    const explorer = new Explorer(this, solved, { place, left: this.explorer, isOtherGame });
    this.environment.notices.clear('lasting');
    if (this.explorer && !place.match) this.offerGameBack(this.explorer);
    this.explorer?.close();
    this.explorer = explorer;
    this.game = explorer.game;
    this.wanted = null;

    const graphFile =
      this.game.game === 'graph' &&
      !workOfGame(this.game, this.own.all) &&
      newWorkOfGame(this.game);
    if (graphFile) this.own.add(graphFile);
    const isFromBuilder = options.restoring
      ? this.builder.shown
      : options.fromEditor && this.game.game === OWN_BOARD;
    if (isFromBuilder) {
      if (options.restoring) this.builder.catchUp();
      return explorer;
    }
    this.builder.follow(this.game);
    const work = options.fromEditor ? this.editor.work : workOfGame(this.game, this.own.all);
    const kept = work && withFormOf(work, this.game, solved.listing);
    if (kept && kept !== work) this.own.replace(kept);
    if (options.restoring && this.editor.shown) this.editor.catchUp();
    else if (!options.fromEditor) this.editor.follow(this.game);
    return explorer;
  }
}
