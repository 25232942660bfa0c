import { LIMITS } from '../../../../shared/core/limits';
import { otherSide, type Side } from '../../../../shared/core/players';
import type { GameChoice } from '../../../../shared/core/schemas';
import { isOwn } from '../../../../shared/graph/model/move-graph';
import { DEFAULT_SUMS } from '../../../../shared/study/defaults';
import type { Sums } from '../../../../shared/study/schema';
import { writeSum } from '../../../../shared/values/model/sum-text';
import { settings } from '../../../core/settings.svelte';

const MAX_EARLIER = 100;

type Game = Pick<Sums, 'line' | 'cursor'>;

/** The sums workbench: the expression, the moves played on it, and the sums that are kept. */
class SumsDesk {
  /** As a study saves it. */
  state = $state(structuredClone(DEFAULT_SUMS));
  /** The sums that have been replaced, which Undo brings back. */
  private earlier = $state.raw<Game[]>([]);
  private typing = false;

  readonly expression = $derived(this.state.line[this.state.cursor]);
  readonly mover: Side = $derived(
    this.state.cursor % 2 ? otherSide(this.state.first) : this.state.first,
  );
  /** Goes with every question about an expression. */
  readonly own = $derived($state.snapshot(this.state.own));
  readonly atEnd = $derived(this.state.cursor === this.state.line.length - 1);
  readonly canUndo = $derived(this.state.cursor > 0 || this.earlier.length > 0);

  load(state: Sums): void {
    [this.state, this.earlier] = [structuredClone(state), []];
  }

  /** Starts afresh from another expression. A run of keystrokes is undone as one. */
  set(expression: string, typed = false): void {
    const { line, cursor } = $state.snapshot(this.state);
    if (!(typed && this.typing))
      this.earlier = [...this.earlier, { line, cursor }].slice(-MAX_EARLIER);
    this.typing = typed;
    Object.assign(this.state, { line: [expression], cursor: 0 });
  }

  show(expression: string): void {
    this.set(expression);
    [settings.workspace, this.state.tab] = ['sums', 'workbench'];
  }

  /** `from` is the game that the part is a position of. */
  add(part: string, from?: GameChoice): void {
    if (from && isOwn(from)) this.state.own = from;
    const [shown, { tab }] = [settings.workspace === 'sums', this.state];
    this.show(writeSum([this.expression.trim(), part].filter((text) => text !== '')));
    if (shown && tab === 'calculator') this.state.tab = tab;
  }

  /** Makes a move, unless the game has already left the position that it was offered at. */
  play(from: string, to: string): void {
    const { line, cursor } = this.state;
    if (from !== this.expression) return;
    this.typing = false;
    const played = [...line.slice(0, cursor + 1), to];
    // Dropping two moves at a time keeps whose turn it is.
    this.state.line = played.slice(played.length > LIMITS.sumMoves ? 2 : 0);
    this.state.cursor = this.state.line.length - 1;
  }

  /** Drops the moves after this one, so that the computer moves again. */
  playOn(): void {
    this.state.line = this.state.line.slice(0, this.state.cursor + 1);
  }

  /** Back to the user's last turn, or from the start to the sum before this one. */
  undo(): void {
    const { state } = this;
    this.typing = false;
    if (state.cursor > 0)
      state.cursor = Math.max(0, state.cursor - (otherSide(this.mover) === state.computer ? 2 : 1));
    else {
      Object.assign(state, this.earlier.at(-1));
      this.earlier = this.earlier.slice(0, -1);
    }
  }

  redo(): void {
    const { state } = this;
    state.cursor = Math.min(
      state.line.length - 1,
      state.cursor + (otherSide(this.mover) === state.computer ? 2 : 1),
    );
  }

  toggleKept(expression: string): void {
    const { kept } = this.state;
    this.state.kept = kept.includes(expression)
      ? kept.filter((each) => each !== expression)
      : [...kept, expression];
  }
}

export const sums = new SumsDesk();
