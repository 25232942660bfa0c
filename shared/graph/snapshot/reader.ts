// Follows lines of play through a snapshot, with every part of the picture kept in its place.
import type { Outcome, Side } from '../../core/players';
import { beginsAs, namedFor, wayPlayed, type PlayableMove } from '../../figure/pictures/gestures';
import type { MoveName } from '../../figure/pictures/move';
import type { Picture } from '../../figure/pictures/picture';
import { placingOf, shownAfter, withPlacedGestures } from '../../figure/pictures/placing';
import type { Quality } from '../analysis/ranking';
import type { SolvedPosition } from '../drawing/drawing';
import { PoolReader } from './pool';
import { QUALITIES, type Snapshot, type SnapshotNote } from './snapshot';
import { Turning } from './turning';

/** A position with its mover, and how it ends with best play. */
export interface State extends Pick<
  SolvedPosition,
  'side' | 'player' | 'winner' | 'distance' | 'margin'
> {
  index: number;
  /** Null where its picture says as much. */
  text: string | null;
  /** At the `edge`, the game goes on but the snapshot does not. */
  stop: 'end' | 'edge' | null;
}

/** A state as a line has come to it. */
export interface Visit extends State {
  picture: Picture;
  symmetry: number;
  lastMove?: MoveName & { player: string; gesture?: string[]; playedOn: Picture };
}

export interface VisitMove extends PlayableMove {
  to: State;
  /** How the board is turned after it. */
  symmetry: number;
  /** For the side that makes it. */
  result: Outcome;
  quality: Quality;
}

/** The most ways for the board to be turned that are kept in mind, at each step towards a note. */
const MAX_TURNS_TRIED = 50;

function resultFor(side: Side, { winner }: State): Outcome {
  if (winner === null) return 'draw';
  return winner === side ? 'win' : 'loss';
}

export class SnapshotReader {
  private readonly pool: PoolReader;
  private readonly turning: Turning | undefined;
  /** By state, and one more: the index of its first move. */
  private readonly firstMove: Uint32Array;
  /** By move: the state that it leads to. */
  private readonly targets: Uint32Array;
  /** By state: the one before it on a shortest way from the start. */
  private parents: Int32Array | undefined;

  constructor(readonly snapshot: Snapshot) {
    const { states, moves, symmetries } = snapshot;
    this.pool = new PoolReader(snapshot.pool);
    this.turning = symmetries && new Turning(symmetries.permutations);
    this.firstMove = new Uint32Array(states.moveCount.length + 1);
    for (const [state, count] of states.moveCount.entries())
      this.firstMove[state + 1] = this.firstMove[state] + (count ?? 0);
    this.targets = new Uint32Array(moves.step.length);
    let target = 0;
    for (let move = 0; move < moves.step.length; move++) {
      target += moves.step[move];
      this.targets[move] = target;
    }
  }

  get start(): Visit {
    return this.visitAt({ state: 0, symmetry: this.snapshot.symmetries?.atStart ?? 0 });
  }

  /** A state with no line before it. */
  visitAt({ state, symmetry }: { state: number; symmetry: number }): Visit {
    return { ...this.state(state), symmetry, picture: this.pictureAt(state, symmetry) };
  }

  /** Best first, with their gestures on the picture that is shown. */
  moves(from: Visit): VisitMove[] {
    const { moves, symmetries } = this.snapshot;
    const place = placingOf(this.pictureAt(from.index, 0), from.picture);
    const found: VisitMove[] = [];
    for (let move = this.firstMove[from.index]; move < this.firstMove[from.index + 1]; move++) {
      const act = symmetries?.images[moves.act[move]][from.symmetry] ?? moves.act[move];
      const to = this.state(this.targets[move]);
      found.push({
        ...withPlacedGestures(this.pool.get(act) as PlayableMove, place),
        to,
        symmetry: this.turning?.compose(moves.symmetry[move], from.symmetry) ?? 0,
        result: resultFor(from.side, to),
        quality: QUALITIES[moves.quality[move]],
      });
    }
    return found;
  }

  /** `parts` are those that were chosen, where a move can be played in more than one way. */
  after(from: Visit, move: VisitMove, parts: string[] = []): Visit {
    const { to, symmetry, gestures } = move;
    const gesture = gestures.find((each) => beginsAs(each, parts)) ?? gestures.at(0);
    return {
      ...to,
      symmetry,
      picture: shownAfter(from.picture, gesture ?? [], this.pictureAt(to.index, symmetry)),
      lastMove: { ...namedFor(move, parts), player: from.player, gesture, playedOn: from.picture },
    };
  }

  /** The line that a note's author walked, or else a shortest one. */
  lineTo(note: SnapshotNote): Visit[] {
    if (!note.way) return this.shortestLineTo(note);
    const line = [this.start];
    for (const { state, parts } of note.way) {
      const from = line[line.length - 1];
      const moves = this.moves(from).filter(({ to }) => to.index === state);
      line.push(this.after(from, wayPlayed(moves, parts), parts));
    }
    return line;
  }

  /** If such a line can, it leaves the board turned as the author had it. */
  private shortestLineTo({ state, symmetry }: SnapshotNote): Visit[] {
    interface Trail {
      visit: Visit;
      before?: Trail;
    }
    let trails: Trail[] = [{ visit: this.start }];
    for (const next of this.statesTo(state)) {
      const byTurn = new Map<number, Trail>();
      for (const before of trails.slice(0, MAX_TURNS_TRIED)) {
        for (const move of this.moves(before.visit)) {
          if (move.to.index !== next || byTurn.has(move.symmetry)) continue;
          byTurn.set(move.symmetry, { visit: this.after(before.visit, move), before });
        }
      }
      trails = [...byTurn.values()];
    }

    const look = (turn: number): string => JSON.stringify(this.pictureAt(state, turn));
    const wanted = look(symmetry);
    const chosen = trails.find(({ visit }) => look(visit.symmetry) === wanted) ?? trails[0];
    const line: Visit[] = [];
    for (let trail: Trail | undefined = chosen; trail; trail = trail.before) line.push(trail.visit);
    return line.reverse();
  }

  /** Those after the start, on a shortest way. */
  private statesTo(state: number): number[] {
    const parents = (this.parents ??= this.findParents());
    const states: number[] = [];
    for (let at = state; at !== 0; at = parents[at]) states.push(at);
    return states.reverse();
  }

  /** States are numbered breadth-first, so the first that leads to another is the nearest to the start. */
  private findParents(): Int32Array {
    const parents = new Int32Array(this.firstMove.length - 1).fill(-1);
    for (const state of parents.keys()) {
      for (const to of this.targets.subarray(this.firstMove[state], this.firstMove[state + 1]))
        if (parents[to] < 0) parents[to] = state;
    }
    return parents;
  }

  private state(index: number): State {
    const { side, player, text, winner, distance, margin, moveCount } = this.snapshot.states;
    const count = moveCount[index];
    return {
      index,
      side: side[index],
      player: this.pool.get(player[index]) as string,
      text: this.pool.get(text[index]) as string | null,
      winner: winner[index],
      distance: distance[index],
      margin: margin.at(index),
      stop: count === null ? 'edge' : count === 0 ? 'end' : null,
    };
  }

  private pictureAt(state: number, symmetry: number): Picture {
    const stored = this.pool.get(this.snapshot.states.picture[state]) as Picture;
    return this.turning?.picture(stored, symmetry) ?? stored;
  }
}
