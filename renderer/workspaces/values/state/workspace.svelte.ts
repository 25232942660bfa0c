import { canonical } from '../../../../shared/core/canonical';
import { LIMITS } from '../../../../shared/core/limits';
import type { Side } from '../../../../shared/core/players';
import type { StoredGame } from '../../../../shared/core/schemas';
import type { ValuesState } from '../../../../shared/study/values-state';
import { writeSum } from '../../../../shared/values/model/sum-text';
import type { SumMove } from '../../../../shared/values/results';
import { isRefusal } from '../../../core/connection.svelte';
import type { Environment } from '../../../core/environment';
import { History } from '../../../core/history.svelte';
import { Play, type GameRecord } from '../../../core/play.svelte';
import { Session, type SessionParams } from '../../../core/session.svelte';
import { DrawingEditor } from './drawing-editor.svelte';
import { moverAt } from './turns';

const MAX_HISTORY = 100;

/** The Sums workspace: an expression, the game being played on it, and a Hackenbush drawing. */
export class ValuesWorkspace {
  readonly state: ValuesState;
  readonly session: Session;
  readonly drawing: DrawingEditor;
  /** A position is an expression. */
  readonly play: Play<string>;
  /** The last move that was worked out, and the expression that it left. */
  lastMove = $state.raw<{ side: Side; move: SumMove; leaves: string } | null>(null);
  /** The sums that have been on the workbench, each with the moves played on it. */
  private readonly history: History<GameRecord<string>>;

  constructor({ host, notices }: Environment, saved: ValuesState, session = new Session(host)) {
    this.state = $state(structuredClone(saved));
    this.session = session;
    this.drawing = new DrawingEditor(this.state, this.session, notices);
    this.play = new Play({
      isComputersTurn: (_, step) => moverAt(this.state.first, step) === this.state.computer,
      reply: (expression, step) => this.reply(expression, moverAt(this.state.first, step)),
      onchange: (record) => this.history.amend(record),
      report: (error) => notices.fail(error),
      limit: LIMITS.sumMoves,
    });
    const record = { positions: saved.line, cursor: saved.cursor };
    this.history = new History(record, {
      limit: MAX_HISTORY,
      onchange: (present) => this.take(present),
    });
    this.play.load(record);
  }

  /** As a study saves it. */
  readonly saved: ValuesState = $derived.by(() => $state.snapshot(this.state));
  readonly expression = $derived.by(() => this.state.line[this.state.cursor]);
  /** What the view is about: under Hackenbush that is the drawing, and not the sum. */
  readonly shownExpression = $derived.by(() => {
    const { tab, drawing, number } = this.state;
    if (tab === 'birthdays') return `${number.numerator}/${2 ** number.exponent}`;
    return tab === 'hackenbush' ? drawing && `hackenbush(${drawing})` : this.expression;
  });
  readonly blank = $derived(this.expression.trim() === '');
  readonly mover: Side = $derived.by(() => moverAt(this.state.first, this.state.cursor));
  readonly canUndo = $derived.by(() => this.play.canUndo || this.history.canUndo);
  readonly canRedo = $derived.by(() => this.play.canRedo || this.history.canRedo);

  /** The user's own games that these expressions name, which go with every question about them. */
  gamesIn(...expressions: string[]): Record<string, StoredGame> {
    const names: string[] =
      expressions
        .join(' ')
        .toLowerCase()
        .match(/own\d*/g) ?? [];
    const used = Object.entries(this.state.games).filter(([name]) => names.includes(name));
    return $state.snapshot(Object.fromEntries(used));
  }

  /** The question that the workbench asks of an expression. The sides keep the names that they began with. */
  sumQuestion(expression: string): SessionParams<'sum'> {
    const [began] = this.state.line;
    return { expression, began, games: this.gamesIn(expression, began) };
  }

  /** Starts afresh from another expression. A run of keystrokes is undone as one. */
  set(expression: string, typed = false): void {
    this.history.push({ positions: [expression], cursor: 0 }, typed);
  }

  add(part: string): void {
    this.set(writeSum([this.expression.trim(), part].filter((text) => text !== '')));
  }

  /** The name that a game of the user's has in expressions, or would be given. */
  nameFor(game: StoredGame): string {
    const { games } = this.state;
    // Rules that say nothing of a limit on moves have none.
    const keyOf = (each: StoredGame): string =>
      canonical({ ...each, rules: { moveLimit: 0, ...each.rules } });
    const known = Object.keys(games).find((name) => keyOf(games[name]) === keyOf(game));
    if (known !== undefined) return known;
    let name = 'own';
    for (let number = 2; name in games; number++) name = `own${number}`;
    return name;
  }

  hasName(game: StoredGame): boolean {
    return this.nameFor(game) in this.state.games;
  }

  /** Adds a position of the user's own game, given as `own(…)`. Earlier parts keep their own games. */
  addOwn(part: string, game: StoredGame): void {
    this.add(this.nameOwn(part, game));
  }

  /** Keeps one of the user's games under a name, and gives a position of it by that name. */
  nameOwn(part: string, game: StoredGame): string {
    const name = this.nameFor(game);
    this.state.games[name] = game;
    return part.replace(/^own/, name);
  }

  /** Makes one of the moves that are listed for the expression as it stands. */
  async move(move: SumMove): Promise<void> {
    const { record } = this.play;
    const { mover } = this;
    if (this.play.computersTurn) return;
    const leaves = await this.afterMove(this.expression, mover, move);
    if (this.play.record === record && this.mover === mover) this.play.move(leaves);
  }

  /** Takes back moves, and then edits. */
  undo(): void {
    (this.play.canUndo ? this.play : this.history).undo();
  }

  redo(): void {
    (this.play.canRedo ? this.play : this.history).redo();
  }

  toggleKept(expression: string): void {
    const { kept } = this.state;
    this.state.kept = kept.includes(expression)
      ? kept.filter((each) => each !== expression)
      : [...kept, expression];
  }

  /** Stops telling that an older study had this expression, once the user has asked to read it afresh. */
  forgetRewriting(expression: string): void {
    this.state.rewritten = this.state.rewritten.filter(({ was }) => was !== expression);
  }

  close(): void {
    this.play.load(null);
    this.drawing.play.load(null);
    this.session.close();
  }

  private take(record: GameRecord<string>): void {
    this.state.line = [...record.positions];
    this.state.cursor = record.cursor;
    if (this.play.record !== record) this.play.load(record);
  }

  private async afterMove(expression: string, side: Side, move: SumMove): Promise<string> {
    const { part, index } = move;
    const leaves = await this.session.call('playSum', {
      expression,
      games: this.gamesIn(expression),
      side,
      part,
      index,
    });
    this.lastMove = { side, move, leaves };
    return leaves;
  }

  private async reply(expression: string, side: Side): Promise<string | null> {
    try {
      const { sides } = await this.session.call('sum', this.sumQuestion(expression));
      const { best } = sides.at(side) ?? sides[0];
      return best && (await this.afterMove(expression, side, best));
    } catch (error) {
      // The workbench already says why an expression cannot be read.
      if (isRefusal(error)) return null;
      throw error;
    }
  }
}
