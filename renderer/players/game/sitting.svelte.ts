import type { Side } from '../../../shared/core/players';
import { REPLY_PAUSE } from '../../../shared/figure/pictures/motion';
import type { Picture } from '../../../shared/figure/pictures/picture';
import {
  SnapshotReader,
  type State,
  type Visit,
  type VisitMove,
} from '../../../shared/graph/snapshot/reader';
import type { Snapshot, SnapshotNote } from '../../../shared/graph/snapshot/snapshot';
import { Play } from '../../core/play.svelte';
import { inShownOrder } from '../../workspaces/graph/state/shown-position';

/** A position's picture, with the move that led to it marked. */
export function markedPicture({ picture, lastMove }: Visit): Picture {
  return { ...picture, lastMove: lastMove?.gesture, before: lastMove?.playedOn };
}

/** The reader's game against perfect play. */
export class Sitting {
  readonly reader: SnapshotReader;
  /** The side that the reader plays. */
  own = $state<Side | 'both'>(0);
  hints = $state(true);
  /** The move that the list points at. */
  pointed = $state.raw<VisitMove>();

  /** Where the reader has jumped to. No reply is made there until it is asked for. */
  private jumpedTo = $state.raw<Visit>();

  private readonly play = new Play<Visit>({
    isComputersTurn: (visit) => this.isComputers(visit),
    reply: (visit) => this.reply(visit),
    report: reportError,
  });

  readonly line = $derived(this.play.record?.positions ?? []);
  readonly visit = $derived(this.line[this.line.length - 1]);
  readonly moves = $derived(this.movesAt(this.visit));
  readonly isWaiting = $derived(this.play.computersTurn);
  readonly isPaused = $derived(this.isWaiting && this.visit === this.jumpedTo);
  /** The step of the reader's last move, or −1. */
  private readonly lastTurn = $derived(
    this.line.slice(0, -1).findLastIndex((visit) => !this.isComputers(visit)),
  );
  readonly canTakeBack = $derived(this.lastTurn >= 0);
  /** The steps whose notes are shown: the present one, and those that replies have passed since the reader moved. */
  readonly stepsInSight = $derived.by(() => {
    const last = this.line.length - 1;
    const first = this.visit === this.jumpedTo ? last : Math.min(last, this.lastTurn + 1);
    return [...this.line.keys()].slice(first);
  });

  constructor(readonly snapshot: Snapshot) {
    this.reader = new SnapshotReader(snapshot);
    const { start } = this.reader;
    this.own = start.side;
    this.goTo([start]);
  }

  movesAt(visit: Visit): VisitMove[] {
    return inShownOrder(this.reader.moves(visit), !this.hints);
  }

  notesAt({ index }: State): SnapshotNote[] {
    return this.snapshot.notes.filter(({ state }) => state === index);
  }

  move(move: VisitMove, parts?: string[]): void {
    this.play.move(this.reader.after(this.visit, move, parts));
  }

  takeBack(): void {
    if (this.canTakeBack) this.play.playOn(this.lastTurn);
  }

  restart(): void {
    this.play.start(this.reader.start);
  }

  playAs(own: Side | 'both'): void {
    this.own = own;
    this.resume();
  }

  resume(): void {
    this.jumpedTo = undefined;
    this.play.resume();
  }

  /** The position stays to be looked at, whoever is to move there. */
  goTo(positions: Visit[]): void {
    const cursor = positions.length - 1;
    this.jumpedTo = positions[cursor];
    this.play.load({ positions, cursor });
  }

  private isComputers({ stop, side }: State): boolean {
    return stop === null && this.own !== 'both' && side !== this.own;
  }

  /** Any of the best moves, so that one game is not like the last. */
  private async reply(visit: Visit): Promise<Visit> {
    await new Promise((resolve) => setTimeout(resolve, 2 * REPLY_PAUSE));
    const best = this.reader.moves(visit).filter(({ quality }) => quality === 'best');
    return this.reader.after(visit, best[Math.floor(Math.random() * best.length)]);
  }
}
