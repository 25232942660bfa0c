import { SvelteMap } from 'svelte/reactivity';
import { LIMITS } from '../../../../shared/core/limits';
import type { PassedStep } from '../../../../shared/graph/service/following';
import type { WalkedLine } from '../../../../shared/graph/schemas';
import {
  positionKey,
  refOf,
  type PositionRef,
  type SolvedPosition,
} from '../../../../shared/graph/drawing/drawing';
import { History } from '../../../core/history.svelte';

const MAX_HISTORY = 500;
const ANIMATION_STEP_MS = 800;
/** Heaps and hands keep their places, and a board stays as it was turned, for so many moves. A longer line is too much to send at each step. */
const MAX_FOLLOWED = 1000;

/** A line that grows past this forgets its beginning, so that it can always be saved. */
export const MAX_LINE_LENGTH = 4 * LIMITS.linePage;

/** The `source` of a line that belongs to the trap in the Trap view. */
export const TRAP_SOURCE = 'trap';

/** A line as requests and studies write it. */
export function formatLine(line: SolvedPosition[]): WalkedLine {
  return { positions: line.map(({ position }) => position), side: line[0].side };
}

export function beginsWith(
  line: readonly PositionRef[],
  beginning: readonly PositionRef[],
): boolean {
  return (
    beginning.length <= line.length &&
    beginning.every((position, step) => positionKey(position) === positionKey(line[step]))
  );
}

function moveKey(step: number, from: PositionRef, to: PositionRef): string {
  return JSON.stringify([step, positionKey(from), positionKey(to)]);
}

export interface LinePlace {
  line: SolvedPosition[];
  /** The index of the chosen position. */
  cursor: number;
  /** The list item that the line came from, until the walk leaves it. */
  source?: string;
  /** Where it is one page of a longer line: how many positions come before it, and after. */
  before?: number;
  after?: number;
}

/** The line being browsed, the chosen position on it, and the history of both. */
export class Walk {
  private readonly history: History<LinePlace>;
  /** The parts of the picture that the user chose for a move, which may have several gestures. */
  private readonly playedParts = new SvelteMap<string, string[]>();
  /** With symmetry, the text of a line's first position as the board was turned there. */
  private readonly firstTexts = new SvelteMap<string, string>();
  private timer = $state.raw<ReturnType<typeof setTimeout> | null>(null);

  constructor(place: LinePlace) {
    this.history = new History(place, { limit: MAX_HISTORY, onchange: () => this.pause() });
  }

  readonly place = $derived.by(() => this.history.present);
  readonly line = $derived(this.place.line);
  readonly cursor = $derived(this.place.cursor);
  readonly source = $derived(this.place.source);
  readonly chosen = $derived(this.line[this.cursor]);
  /** The line as far as the chosen position. */
  readonly soFar = $derived(this.line.slice(0, this.cursor + 1));
  readonly formatted = $derived.by(() => this.withParts(this.line));
  /** The line so far, unless it has no move, or is too long for a note to keep. */
  readonly forNote = $derived.by(() =>
    this.cursor > 0 && this.cursor < LIMITS.noteLine ? this.withParts(this.soFar) : undefined,
  );
  readonly atEnd = $derived(this.cursor === this.line.length - 1);
  readonly animating = $derived(this.timer !== null);
  readonly canGoBack = $derived.by(() => this.history.canUndo);
  readonly canGoForward = $derived.by(() => this.history.canRedo);

  /** The line before the chosen position, as it was played. */
  readonly passed: PassedStep[] = $derived.by(() => {
    const { cursor } = this;
    return this.stepsOf(this.line, cursor > MAX_FOLLOWED ? cursor - 1 : 0, cursor);
  });

  /** As much of the whole line as is followed. */
  readonly followed: PassedStep[] = $derived.by(() => this.stepsOf(this.line, 0, MAX_FOLLOWED + 1));

  private partsAt(line: readonly PositionRef[], step: number): string[] | undefined {
    const to = line.at(step + 1);
    return to && this.playedParts.get(moveKey(step, line[step], to));
  }

  /** The steps of a line from `first` up to `end`, each with the parts that were played there. */
  stepsOf(line: readonly SolvedPosition[], first = 0, end = line.length): PassedStep[] {
    return line.slice(first, end).map((from, index) => ({
      ...(first + index === 0 ? this.asBegun(from) : refOf(from)),
      parts: this.partsAt(line, first + index),
    }));
  }

  /** A line as requests and studies write it. Where symmetry merges moves, it says which were played. */
  withParts(line: SolvedPosition[]): WalkedLine {
    if (line[0].standsFor === undefined) return formatLine(line);
    const parts = line.slice(1).map((_, step) => this.partsAt(line, step) ?? []);
    const { positions, side } = formatLine(line);
    return { positions: [this.asBegun(line[0]).position, ...positions.slice(1)], side, parts };
  }

  /** A line's first position, turned as it was when the line began there. */
  asBegun(first: SolvedPosition): PositionRef {
    return { ...refOf(first), position: this.firstTexts.get(positionKey(first)) ?? first.position };
  }

  /** Says how the board is turned where a line begins. */
  noteFirst(first: SolvedPosition, text: string): void {
    if (first.standsFor !== undefined) this.firstTexts.set(positionKey(first), text);
  }

  /** Takes back in what `withParts` wrote. */
  recallParts(line: readonly PositionRef[], parts: string[][]): void {
    for (const [step, each] of parts.slice(0, line.length - 1).entries())
      this.playedParts.set(moveKey(step, line[step], line[step + 1]), each);
  }

  /** Says how a move from the chosen position is about to be played. */
  noteParts(from: PositionRef, to: PositionRef, parts: string[]): void {
    this.playedParts.set(moveKey(this.cursor, from, to), parts);
  }

  go(place: LinePlace): void {
    this.history.push(place);
  }

  stepTo(cursor: number): void {
    if (cursor === this.cursor || cursor < 0 || cursor >= this.line.length) return;
    this.go({ ...this.place, cursor });
  }

  /** Goes to the end of `line`. If the present line begins that way, the rest of it is kept. */
  follow(line: SolvedPosition[]): void {
    if (beginsWith(this.line, line)) {
      this.stepTo(line.length - 1);
      return;
    }
    const forgotten = Math.max(0, line.length - MAX_LINE_LENGTH);
    const earlier = beginsWith(this.line, [line[0]]) ? (this.place.before ?? 0) : 0;
    this.go({
      line: line.slice(forgotten),
      cursor: line.length - forgotten - 1,
      before: earlier + forgotten,
    });
  }

  /** Goes to a position that was asked for by name, whatever list the line came from. */
  jump(line: SolvedPosition[], before = 0): void {
    const cursor = line.length - 1;
    const along = beginsWith(this.line, line);
    if (along && cursor === this.cursor && this.source === undefined) return;
    this.go(along ? { ...this.place, cursor, source: undefined } : { line, cursor, before });
  }

  /** If it is the line's next move, the rest of the line stays. */
  move(to: SolvedPosition): void {
    this.follow([...this.soFar, to]);
  }

  /** Says where the line came from, without making a step to go back over. */
  attribute(source: string): void {
    if (source !== this.source) this.history.amend({ ...this.place, source });
  }

  cutTo(length: number): void {
    if (length >= this.line.length) return;
    this.go({
      line: this.line.slice(0, length),
      cursor: Math.min(this.cursor, length - 1),
      before: this.place.before,
    });
  }

  /** Steps to the end of the line, from its start if already there. Any other step stops it. */
  animate(): void {
    if (this.atEnd) this.stepTo(0);
    this.pause();
    this.timer = setTimeout(() => {
      this.pause();
      this.stepTo(this.cursor + 1);
      if (!this.atEnd) this.animate();
    }, ANIMATION_STEP_MS);
  }

  pause(): void {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
  }

  back(): void {
    this.history.undo();
  }

  forward(): void {
    this.history.redo();
  }
}
