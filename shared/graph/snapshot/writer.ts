import { unlessRefused } from '../../core/errors';
import { playerLetter, SIDES, type Side } from '../../core/players';
import { distanceAt, marginAt } from '../analysis/margins';
import { moveScore, qualityOf } from '../analysis/ranking';
import { winnerAt } from '../analysis/regions';
import { positionOf } from '../analysis/subgame';
import { hasPictures, solvedAt } from '../drawing/solved-position';
import { sideAfter } from '../model/game';
import { splitMovesLeft } from '../model/move-limit';
import type { Overview } from '../results';
import { readKeptLine } from '../kept-line';
import type { WalkedLine } from '../schemas';
import type { Solution } from '../solver/solve';
import { gameVerdict } from '../words/verdict';
import { Acts } from './acts';
import { extentOf, type Extent, type Oversize } from './extent';
import { PoolWriter } from './pool';
import type { SnapshotRequest } from './request';
import {
  QUALITIES,
  type MoveColumns,
  type Snapshot,
  type SnapshotNote,
  type StateColumns,
} from './snapshot';

const STATES_PER_REPORT = 256;

/** Goes through the states breadth-first, and numbers each when it is first met. */
class SnapshotWriter {
  readonly pool = new PoolWriter();
  readonly acts: Acts;
  readonly states: StateColumns = {
    side: [],
    player: [],
    picture: [],
    text: [],
    winner: [],
    distance: [],
    margin: [],
    moveCount: [],
  };
  readonly moves: MoveColumns = { step: [], act: [], quality: [], symmetry: [] };
  /** By state. */
  private readonly positions: number[] = [];
  /** For each side: its states, by position. */
  private readonly numbers = [new Map<number, number>(), new Map<number, number>()];
  private lastTarget = 0;

  constructor(
    private readonly solution: Solution,
    private readonly extent: Extent,
  ) {
    this.acts = new Acts(solution.game, this.pool);
  }

  writeFrom(root: number, side: Side): void {
    const { positions, solution } = this;
    this.stateOf(root, side);
    for (let state = 0; state < positions.length; state++) {
      if (state % STATES_PER_REPORT === 0) solution.progress('Writing positions', state, null);
      this.writeMoves(positions[state], this.states.side[state]);
    }
  }

  /** A note for each mover that the page has at its position. */
  placeNote({
    position: text,
    side,
    line,
    ...rest
  }: SnapshotRequest['notes'][number]): SnapshotNote[] {
    const { game } = this.solution;
    const position = unlessRefused(() => game.parse(text))?.position;
    if (position === undefined) return [];
    const symmetry = game.symmetries?.ofText(text) ?? 0;
    const way = line && this.wayAlong(line);
    return (side === undefined ? SIDES : [side])
      .flatMap((mover) => this.numbers[mover].get(position) ?? [])
      .sort((a, b) => a - b)
      .map((state, index) => ({
        state,
        symmetry,
        isRepeat: index > 0,
        way: way?.at(-1)?.state === state ? way : undefined,
        ...rest,
      }));
  }

  /** The part of a line that follows the page's start. Undefined unless the page holds all of that. */
  private wayAlong(kept: WalkedLine): SnapshotNote['way'] {
    const { solution, numbers, states } = this;
    const read = readKeptLine(solution, kept);
    if (!read) return undefined;
    const passed = read.line.map(({ position, side }) =>
      numbers[side].get(positionOf(solution, position)),
    );
    const first = passed.indexOf(0);
    if (first < 0) return undefined;
    const way: SnapshotNote['way'] = [];
    let from = 0;
    for (let step = first; step < passed.length - 1; step++) {
      const state = passed[step + 1];
      if (state === undefined || states.moveCount[from] === null) return undefined;
      way.push({ state, parts: read.parts?.at(step) ?? [] });
      from = state;
    }
    return way;
  }

  private stateOf(position: number, side: Side): number {
    const known = this.numbers[side].get(position);
    if (known !== undefined) return known;
    const { solution, states, pool } = this;
    const { game } = solution;
    const picture = game.picture(position, side);
    const margin = marginAt(solution, position);
    states.side.push(side);
    states.player.push(pool.add(game.turns?.player(position) ?? playerLetter(side)));
    states.picture.push(pool.add(picture));
    states.text.push(pool.add(hasPictures(game) ? null : game.format(position)));
    states.winner.push(winnerAt(solution, position, side));
    states.distance.push(distanceAt(solution, position));
    if (margin !== undefined) states.margin.push(margin);
    const state = this.positions.push(position) - 1;
    this.numbers[side].set(position, state);
    return state;
  }

  private writeMoves(position: number, side: Side): void {
    const { solution, extent, states, moves } = this;
    const { game } = solution;
    if (extent.generations.get(position) === extent.depth && solution.degree[position] > 0) {
      states.moveCount.push(null);
      return;
    }
    const scored = this.acts
      .movesAt(position, side)
      .map((move) => ({ move, score: moveScore(solution, position, move.to) }))
      .sort((a, b) => a.score - b.score);
    states.moveCount.push(scored.length);
    for (const { move } of scored) {
      const target = this.stateOf(move.to, sideAfter(game, side, move.to));
      moves.step.push(target - this.lastTarget);
      this.lastTarget = target;
      moves.act.push(move.act);
      moves.quality.push(QUALITIES.indexOf(qualityOf(solution, position, move.to)));
      if (game.symmetries) moves.symmetry.push(move.symmetry);
    }
  }
}

export interface Solved {
  solution: Solution;
  overview: Overview;
}

export interface TakenSnapshot {
  snapshot: Snapshot;
  /** How many notes are on positions that it does not hold. */
  notesLeftOut: number;
}

export function takeSnapshot(
  { solution, overview }: Solved,
  { under = overview.start, depth, notes }: SnapshotRequest,
): TakenSnapshot | Oversize {
  const { game } = solution;
  const { symmetries } = game;
  const root = positionOf(solution, under.position);
  const extent = extentOf(game, root, depth);
  if ('refusal' in extent) return extent;

  const start = solvedAt(solution, root, game.turns?.side(root) ?? under.side);
  const writer = new SnapshotWriter(solution, extent);
  writer.writeFrom(root, start.side);
  const placed = notes.map((note) => writer.placeNote(note));
  const limit = Number(overview.rules.moveLimit);
  const snapshot: Snapshot = {
    verdict: gameVerdict(start, overview.sides, overview.cyclic),
    sides: overview.sides,
    partizan: overview.partizan,
    positions: extent.generations.size,
    depth: extent.depth,
    movesLeft: limit > 0 ? splitMovesLeft(start.position, limit).left : null,
    pool: writer.pool.entries,
    states: writer.states,
    moves: writer.moves,
    symmetries: symmetries && {
      permutations: symmetries.permutations,
      atStart: symmetries.ofText(under.position),
      images: writer.acts.images,
    },
    notes: placed.flat(),
  };
  return { snapshot, notesLeftOut: placed.filter((each) => each.length === 0).length };
}
