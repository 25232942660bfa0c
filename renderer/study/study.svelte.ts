import type { Exercise } from '../../shared/exercise/schema';
import { LIMITS } from '../../shared/core/limits';
import type { GameChoice, StoredGame } from '../../shared/core/schemas';
import type { GameListing } from '../../shared/graph/model/definition';
import { isOwn } from '../../shared/graph/model/move-graph';
import { graphStateSchema } from '../../shared/study/graph-state';
import type { OpenedWork } from '../../shared/study/methods';
import {
  gameOfWork,
  isUsersGame,
  sourceOf,
  workOfGame,
  type OwnWork,
} from '../../shared/study/own-work';
import { STUDY_FORMAT, STUDY_VERSION, type StudyData } from '../../shared/study/schema';
import type { GameSource } from '../../shared/study/strategic-state';
import type { ValuesState } from '../../shared/study/values-state';
import type { WorkspaceName } from '../../shared/study/views';
import {
  withCopies,
  withoutStaleIds,
  workOfTree,
  type SavedWording,
} from '../../shared/study/wording';
import type { Environment } from '../core/environment';
import { whyHidden } from '../core/hiding';
import { OwnWorks } from '../core/own-works.svelte';
import { GraphWorkspace } from '../workspaces/graph/state/workspace.svelte';
import { StrategicWorkspace } from '../workspaces/strategic/state/workspace.svelte';
import { ValuesWorkspace } from '../workspaces/values/state/workspace.svelte';
import { ExerciseSets } from './exercise-sets.svelte';
import type { GraphViewName } from '../../shared/graph/views';
import { tabFor } from '../../shared/study/strategic-state';

/** A search of a game with more positions, or with cycles, begins with a depth. */
const MAX_SEARCHED_WHOLE = 20_000;
const USUAL_DEPTH = 4;

/**
 * One study: its three workspaces, and the user's own trees, rules, graphs and board games. Opening a file makes
 * a new one, and a lesson has one of its own, so nothing can carry over from one to another.
 */
export class Study {
  readonly own: OwnWorks;
  readonly games: GraphWorkspace;
  readonly sums: ValuesWorkspace;
  readonly trees: StrategicWorkspace;
  readonly sets: ExerciseSets;
  readonly wording: SavedWording;
  workspace = $state<WorkspaceName>('games');
  /** The exercise that is waiting for its answer. */
  exercise = $state.raw<Exercise | null>(null);
  /** Why the workspace that is shown hides its answers, if it does. */
  readonly hiding = $derived.by(() =>
    whyHidden(this.exercise !== null, this.workspace === 'games' ? this.games.explorer : null),
  );
  /** Takes a move in a sum as the answer. */
  onanswer: ((answer: string) => void) | null = null;
  /** The title of the explanation that a lesson's step is about. */
  section: string | null = null;

  /** A study that is `temporary` belongs to Learn, and is never saved. It takes over the threads for sums and trees of a `predecessor`, which is about to be closed. */
  constructor(
    private readonly environment: Environment,
    data: StudyData,
    readonly temporary = false,
    predecessor?: Study,
  ) {
    this.workspace = data.workspace;
    this.own = new OwnWorks(data.own);
    this.games = new GraphWorkspace(
      environment,
      this.own,
      graphStateSchema.parse(data),
      () => this.exercise !== null,
    );
    this.sums = new ValuesWorkspace(environment, data.sums, predecessor?.sums.session.share());
    this.trees = new StrategicWorkspace(
      environment,
      this.own,
      data.trees,
      () => this.exercise !== null,
      (source, id) => {
        this.wording.typed = withCopies(this.savedWording.typed, workOfTree(source), id);
      },
      predecessor?.trees.session.share(),
    );
    this.sets = new ExerciseSets(data.sets);
    const ids = data.own.map(({ id }) => id);
    const typed = withoutStaleIds(data.wording.typed, ids);
    this.wording = $state(structuredClone({ ...data.wording, typed }));
  }

  private readonly savedWording = $derived.by(() => $state.snapshot(this.wording));

  /** As a file saves it. */
  readonly data: StudyData = $derived.by(() => ({
    format: STUDY_FORMAT,
    version: STUDY_VERSION,
    workspace: this.workspace,
    ...this.games.saved,
    sums: this.sums.saved,
    trees: this.trees.saved,
    own: this.own.all,
    sets: this.sets.all,
    wording: this.savedWording,
  }));

  /** Waits until what the user has typed or chosen is in the study. */
  async settled(): Promise<void> {
    await Promise.all([this.games.settled(), this.trees.settled()]);
  }

  close(): void {
    this.games.close();
    this.sums.close();
    this.trees.close();
  }

  showView(name: GraphViewName): void {
    this.workspace = 'games';
    this.games.builder.leave();
    this.games.setup.name = name;
  }

  /** Starts a game on the Board, once the builder's draft is solved. */
  async playDraft(): Promise<void> {
    const { games } = this;
    if (!(await games.builder.ready())) return;
    this.showView('board');
    this.environment.settings.positionPanel = true;
    games.sideTab = 'play';
    games.explorer?.match.start(games.explorer.overview.start);
  }

  showSum(expression: string): void {
    this.sums.set(expression);
    this.showSums('workbench');
  }

  /** `game` is the one that the part is a position of. */
  addToSum(part: string, game?: StoredGame): void {
    const inCalculator = this.workspace === 'sums' && this.sums.state.tab === 'calculator';
    if (game && isOwn(game)) this.sums.addOwn(part, game);
    else this.sums.add(part);
    this.showSums(inCalculator ? 'calculator' : 'workbench');
  }

  /** The part takes the place of the sum, which Undo brings back. */
  showThermograph(part: string, game: StoredGame): void {
    this.sums.set(isOwn(game) ? this.sums.nameOwn(part, game) : part);
    this.showSums('temperature');
    this.environment.notices.tell('This position has replaced the sum. Undo brings the sum back.');
  }

  editDrawing(picture: string): void {
    this.sums.drawing.write(picture);
    this.showSums('hackenbush');
  }

  /** Solves a game and turns to its network. If it is refused, the workspace stays. */
  async showGraphOf(choice: GameChoice): Promise<void> {
    if (await this.games.load(choice)) this.showView('network');
  }

  /** Shows a board game as a tree with payoffs: as it is open under Games, if it is and can be, and otherwise small. */
  unfold({ name, asTree = {} }: GameListing): void {
    const { game, explorer } = this.games;
    const isOpen = game.game === name && (isUsersGame(game) || explorer?.overview.cyclic === false);
    const small = { game: name, rules: asTree };
    this.workspace = 'trees';
    void this.trees.openGame(isOpen ? game : small).then((opened) => {
      const isTooLarge = !opened && isOpen && this.trees.wanted === game && !isUsersGame(game);
      if (isTooLarge) void this.trees.openGame(small);
    });
  }

  /** Opens the game in Payoffs' search, at the chosen position. If it is refused, Games stays on screen. */
  async searchFromHere(): Promise<void> {
    const { explorer } = this.games;
    if (!explorer) return;
    const { trees } = this;
    const { search } = trees.state;
    const { game, overview, walk } = explorer;
    const { named } = walk.chosen;
    const searchFrom = named === overview.start.named ? '' : named;
    if (!(await trees.openGame({ ...game, searchFrom }))) {
      if (trees.refusal !== null) this.environment.notices.fail(trees.refusal);
      trees.dismissRefusal();
      return;
    }
    const isEndless = overview.cyclic || overview.positions > MAX_SEARCHED_WHOLE;
    if (isEndless) search.depth ??= USUAL_DEPTH;
    Object.assign(trees.state, { searching: true, searchStep: 0, searchTab: tabFor(search) });
    this.workspace = 'trees';
  }

  /** Turns to Play in Games, with the search that is set in Payoffs as the opponent. */
  async playAgainstSearch(source: GameSource, depth: number): Promise<void> {
    const { games } = this;
    const { game, preset, rules, from } = source;
    if (!(await games.load({ game, preset, rules, from }))) return;
    games.terms.opponent = 'sighted';
    games.terms.evaluation = this.trees.state.search.evaluation;
    games.setup.lure.sight = Math.min(depth, LIMITS.sight);
    this.showView('board');
    this.environment.settings.positionPanel = true;
    games.sideTab = 'play';
  }

  /** Adds rules, a board game, a graph or a tree from a file to the study, and shows it. */
  async importFile(file: OpenedWork): Promise<void> {
    if ('efg' in file) {
      this.workspace = 'trees';
      await this.trees.openFile(file.name, file.efg);
      return;
    }
    if ('board' in file) {
      this.games.builder.begin(file.board, file.board.title ?? file.name);
      this.showRules();
      return;
    }
    const source = sourceOf(file.choice);
    if (source !== null) {
      this.games.editor.begin(source, file.name);
      this.showRules();
      return;
    }
    // A file that the study has already keeps its answers and its start.
    const known = workOfGame(file.choice, this.own.all);
    if (known) await this.openWork(known);
    else if (await this.games.load(file.choice)) this.workspace = 'games';
  }

  async openWork(work: OwnWork): Promise<void> {
    if (work.kind === 'tree') {
      this.workspace = 'trees';
      await this.trees.openOwn(work.id);
    } else if (work.kind === 'rules') {
      this.games.editor.show(work.id);
      this.showRules();
    } else if (work.kind === 'board') {
      this.games.builder.show(work.id);
      this.showRules();
    } else {
      this.workspace = 'games';
      const { explorer, editor, builder } = this.games;
      const solved = explorer !== null && this.isOpen(work) && !editor.shown && !builder.shown;
      if (!solved) await this.games.open(gameOfWork(work));
    }
  }

  /** Whether a workspace has it open, and so it cannot be removed. */
  isOpen(work: OwnWork): boolean {
    const { editor, builder, game } = this.games;
    if (work.kind === 'tree') return this.trees.ownTree?.id === work.id;
    return (
      (editor.shown && editor.work?.id === work.id) ||
      (builder.shown && builder.work?.id === work.id) ||
      workOfGame(game, this.own.all)?.id === work.id
    );
  }

  /** A board game's name is its title too, so the open one is solved again under it. */
  renameWork(work: OwnWork, name: string): void {
    const { builder } = this.games;
    const isBuilt = builder.work?.id === work.id && (builder.shown || builder.solved);
    this.own.rename(work.id, name);
    if (isBuilt && !builder.failure) void builder.solve();
  }

  removeWork(work: OwnWork): void {
    if (!this.isOpen(work)) this.own.remove(work);
  }

  /** Brings the left panel's rules into sight. */
  showRules(): void {
    const { settings } = this.environment;
    this.workspace = 'games';
    settings.rulesPanel = true;
    settings.leftTab = 'rules';
  }

  private showSums(tab: ValuesState['tab']): void {
    this.workspace = 'sums';
    this.sums.state.tab = tab;
  }
}
