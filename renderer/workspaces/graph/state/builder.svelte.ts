import { readData } from '../../../../shared/board/data';
import { RulesFault } from '../../../../shared/board/fault';
import { compileRules } from '../../../../shared/board/rules';
import type { BoardGameData } from '../../../../shared/board/schema';
import { canonical } from '../../../../shared/core/canonical';
import type { StoredGame } from '../../../../shared/core/schemas';
import type { EditorState } from '../../../../shared/study/graph-state';
import { boardTextOf, gameOfBoard } from '../../../../shared/study/own-board';
import {
  draftOf,
  newBoardWork,
  newWorkOfGame,
  workOfGame,
  type OwnBoard,
} from '../../../../shared/study/own-work';
import { hasCode, messageOf } from '../../../core/connection.svelte';
import { History } from '../../../core/history.svelte';
import { PausedSolve } from './paused-solve';
import type { EditorContext } from './rules-editor.svelte';

const UNDO_STEPS = 500;

const BLANK_NAME = 'My board game';
const BLANK = readData({
  board: { shape: 'square', rows: 3, columns: 3 },
  moves: [{ kind: 'place' }],
});

/** Why a draft that makes sense has not been solved. */
interface Failure {
  /** The game that was tried, as canonical text. */
  game: string;
  message: string;
  isTooLarge: boolean;
}

function faultIn(data: BoardGameData): RulesFault | null {
  try {
    compileRules(data);
    return null;
  } catch (error) {
    if (error instanceof RulesFault) return error;
    throw error;
  }
}

/** A chosen start holds only for the data that was last solved. */
function gameOfDraft(work: OwnBoard): StoredGame {
  const draft = draftOf(work);
  const from = canonical(draft) === canonical(work.ran) ? work.from : undefined;
  return { ...gameOfBoard(draft, work.settings), from };
}

/** The builder of the user's own board games. Each change goes straight into the study's list of them. */
export class BoardBuilder {
  private lastFailure = $state.raw<Failure | null>(null);
  /** By the id of the game. */
  private readonly histories: Partial<Record<number, History<BoardGameData>>> = {};
  private readonly solves = new PausedSolve(() => this.run());

  constructor(
    private readonly context: EditorContext,
    private readonly state: EditorState,
  ) {}

  readonly work = $derived.by(() => this.context.own.find('board', this.state.board));
  readonly shown = $derived.by(() => this.state.building && this.work !== undefined);
  private readonly data = $derived(this.work?.data);
  private readonly wanted = $derived(this.work && gameOfDraft(this.work));

  /** What makes no sense in the draft. */
  readonly fault = $derived(this.data ? faultIn(this.data) : null);
  readonly failure = $derived(
    this.wanted && this.lastFailure?.game === canonical(this.wanted) ? this.lastFailure : null,
  );

  /** Whether the open game is the draft as it stands. */
  readonly solved = $derived.by(() => {
    const { catalogue } = this.context.environment;
    const open = this.context.explorer?.game;
    if (!open || !this.wanted) return false;
    return canonical(catalogue.fullRules(open)) === canonical(catalogue.fullRules(this.wanted));
  });

  /** Undo and Redo for one game, kept while another is being built. */
  historyOf({ id, data }: OwnBoard): History<BoardGameData> {
    this.histories[id] ??= new History(data, {
      limit: UNDO_STEPS,
      onchange: (present) => {
        this.amend({ data: present });
      },
    });
    return this.histories[id];
  }

  /** Starts a new game on an empty board. */
  beginBlank(): void {
    const { own } = this.context;
    const untouched = own.ofKind('board').find((work) => this.isUntouched(work));
    this.show(untouched?.id ?? own.add(newBoardWork(BLANK, BLANK_NAME)));
  }

  /** Shows the game with this data, adding it to the study if it has none such. */
  begin(data: BoardGameData, name: string, more: Pick<OwnBoard, 'origin' | 'settings'> = {}): void {
    const { own } = this.context;
    const added = { ...newBoardWork(data, name), ...more };
    const known = own
      .ofKind('board')
      .find((work) => work.name.startsWith(name) && canonical(work.data) === canonical(added.data));
    this.show(known?.id ?? own.add(added));
  }

  /** Shows a copy of the library's game that is open, with its options as they are. */
  beginCopy(): void {
    const { explorer } = this.context;
    if (!explorer?.overview.board) return;
    const { game, rules } = explorer.game;
    const kept = Object.entries(rules).filter(
      ([option, value]) => (option === 'symmetry' || option === 'moveLimit') && value,
    );
    const settings = Object.fromEntries(kept);
    const { board, partizan } = explorer.overview;
    // Games of Left and Right write their positions in their own way, so the copy would share none.
    const origin = partizan ? gameOfBoard(board, settings) : { game, rules };
    this.begin(board, `My ${explorer.listing.title}`, { origin, settings });
  }

  show(id: number): void {
    this.state.board = id;
    this.state.building = true;
    this.state.shown = false;
    void this.solve();
  }

  /** Turns to the views of the open game, which is then the one to come back to. */
  leave(): void {
    const { game, own } = this.context;
    const open = workOfGame(game, own.all);
    if (open?.kind === 'board') this.state.board = open.id;
    this.state.building = false;
  }

  /** Takes a new draft, as one step of Undo. */
  change(next: BoardGameData): void {
    const { work, context } = this;
    if (!work) return;
    try {
      // A study could not be kept with a draft of the wrong form.
      const data = readData(next);
      if (canonical(data) !== canonical(work.data)) this.historyOf(work).push(data);
    } catch (error) {
      if (!(error instanceof RulesFault)) throw error;
      context.environment.notices.fail(`${error.problem} ${error.cure}`);
    }
  }

  rename(name: string): void {
    if (!this.work) return;
    this.context.own.rename(this.work.id, name);
    this.solves.afterPause();
  }

  setSymmetry(symmetry: boolean): void {
    this.amend({ settings: { ...this.work?.settings, symmetry } });
  }

  /** Gives up a solve that is waiting for the changes to pause. */
  stop(): void {
    this.solves.stop();
  }

  settled(): Promise<void> {
    return this.solves.settled();
  }

  /** Solves the draft now, even if that has failed before. */
  solve(): Promise<void> {
    this.lastFailure = null;
    return this.solves.now();
  }

  /** Waits for the draft to be solved, and says whether it was. */
  async ready(): Promise<boolean> {
    await this.solves.finished();
    return this.solved;
  }

  /** Solves the draft that is shown, unless it is already known to fail. */
  catchUp(): void {
    if (this.shown && !this.failure) void this.solve();
  }

  /** Keeps up with a game that was opened from elsewhere, such as a note. */
  follow(opened: StoredGame): void {
    const { own } = this.context;
    const added = newWorkOfGame(opened);
    if (added?.kind === 'board' && !workOfGame(opened, own.all)) own.add(added);
    this.leave();
    this.discardUntouched();
  }

  private amend(change: Partial<OwnBoard>): void {
    const { work, context } = this;
    if (!work) return;
    // A solve of the draft as it was would only be in the way.
    context.abandon();
    context.own.replace({ ...work, ...change });
    this.solves.afterPause();
  }

  /** An empty board that was only looked at is no work of the user's, and would clutter the list. */
  private discardUntouched(): void {
    const { game, own } = this.context;
    const open = workOfGame(game, own.all);
    for (const work of own.ofKind('board'))
      if (work !== open && this.isUntouched(work)) own.discard(work.id);
  }

  private isUntouched(work: OwnBoard): boolean {
    const { notebook, own } = this.context;
    const isNoted = notebook.notes.some((note) => workOfGame(note, own.all) === work);
    const isBlank = canonical(work.data) === canonical(BLANK) && !this.histories[work.id]?.canRedo;
    return isBlank && work.name.replace(/ \d+$/, '') === BLANK_NAME && !isNoted;
  }

  private async run(): Promise<void> {
    const { work, wanted, context } = this;
    if (!work || !wanted) return;
    context.abandon();
    if (this.fault) return;
    if (this.solved) {
      this.markRun(work);
      return;
    }
    // An edit leaves it the same game, so the user's line stays if it can still be played.
    const edited = work.ran !== null && canonical(work.ran) === boardTextOf(context.game);
    // A game in progress was begun under other rules. Its moves become the line.
    if (edited && context.explorer?.match.active) context.explorer.match.stop();
    try {
      const explorer = await context.load(wanted, { fromEditor: true, keepPlace: edited });
      if (!explorer) return;
      this.state.board = work.id;
      this.markRun(work);
      this.discardUntouched();
      if (!edited && work.origin) {
        // Compare then begins with the game that this one is a change to.
        explorer.setup.compareGame = work.origin.game;
        explorer.setup.compareWith = work.origin.rules;
        explorer.setup.compareFrom = null;
      }
    } catch (error) {
      this.lastFailure = {
        game: canonical(wanted),
        message: hasCode(error, 'closed') ? 'Solving was cancelled.' : messageOf(error),
        isTooLarge: hasCode(error, 'too-large'),
      };
    }
  }

  /** Files the game's notes under the draft that has just been solved. */
  private markRun(solved: OwnBoard): void {
    const { own, notebook } = this.context;
    const work = own.find('board', solved.id);
    const ran = draftOf(solved);
    if (!work || canonical(work.ran) === canonical(ran)) return;
    own.replace({ ...work, ran, from: undefined });
    if (work.ran) notebook.carryOverBoard(canonical(work.ran), canonical(ran));
  }
}
