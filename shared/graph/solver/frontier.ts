import type { Progress } from '../../core/progress';
import type { Game } from '../model/game';
import { bitsFor, setBit } from '../../core/bits';
import type { Division, SolveSteps, Work } from './chunks';
import { countsUpTo, widenedFor } from './columns';
import type { Layers } from './layers';
import type { Columns, Pass, Scratch } from './passes';

const NO_SCRATCH: Scratch = { frontier: new Int32Array(0), marks: [] };

/** One solve's columns, and its way to ask for a pass over them. */
export class Workspace {
  readonly columns: Columns;
  /** Whether every move was seen to lead to a lower number, or to the next generation. Either rules out cycles. */
  falling = true;
  graded = true;
  /** Where the game gives none, these are stored once its positions have been found. */
  backward: Pick<Work, 'predecessors' | 'bufferSize'>;
  private scratch = NO_SCRATCH;

  constructor(
    readonly game: Game,
    readonly progress: Progress,
    readonly division: Division,
  ) {
    const { size, bufferSize } = game;
    const shared = division.threads > 1;
    this.columns = {
      generation: countsUpTo(1, size, shared),
      degree: countsUpTo(bufferSize, size, shared),
      outcome: countsUpTo(1, size, shared),
      distance: countsUpTo(bufferSize, size, shared),
      open: bitsFor(size, shared),
      ends: bitsFor(size, shared),
    };
    this.backward = {
      predecessors: game.predecessors?.bind(game) ?? (() => 0),
      bufferSize: Math.max(bufferSize, game.mostPredecessors ?? 0),
    };
  }

  /** It is made when a layer first needs it, so a small game pays nothing for it. */
  get bits(): Scratch {
    if (this.scratch === NO_SCRATCH) {
      const { threads } = this.division;
      const bits = (): Int32Array => bitsFor(this.game.size, threads > 1);
      this.scratch = { frontier: bits(), marks: Array.from({ length: threads }, bits) };
    }
    return this.scratch;
  }

  /** Lets a column hold a layer's number. A deep game asks millions of times, so it must be quick. */
  makeRoom(column: 'generation' | 'distance', layer: number): void {
    if (layer === 2 ** 8 || layer === 2 ** 16)
      this.columns[column] = widenedFor(this.columns[column], layer);
  }

  /** Gives the pass's totals. */
  *pass(name: Pass['name'], layer: number, report: Work['report']): SolveSteps<Float64Array> {
    const { chunkWords } = this.division;
    // Spread objects would differ in shape, and V8 would then throw away its code for the passes.
    const { generation, degree, outcome, distance, open, ends } = this.columns;
    const { frontier, marks } = this.scratch;
    const { falling } = this;
    const pass = {
      generation,
      degree,
      outcome,
      distance,
      open,
      ends,
      frontier,
      marks,
      name,
      layer,
      falling,
    };
    const chunks = Math.ceil(this.game.size / 32 / chunkWords);
    return yield { pass, chunkWords, chunks, report, ...this.backward };
  }
}

/** The last layer of a search. It is a stretch of a list while it is small, and a set of bits when it is large. */
export class Frontier {
  /** Its generation, or its distance. */
  layer: number;
  count = 0;
  isLarge = false;
  /** While it is small, it is `layers.list[from]` up to `layers.list[to]`. */
  from = 0;
  to = 0;

  /** It is empty until it has taken its first layer. */
  constructor(
    private readonly workspace: Workspace,
    readonly layers: Layers,
    firstLayer: number,
  ) {
    this.layer = firstLayer - 1;
  }

  get isSmall(): boolean {
    return this.count > 0 && !this.isLarge;
  }

  /** Moves on to the positions that have been pushed since. */
  takeListed(): void {
    const { layers, workspace } = this;
    this.layer++;
    this.from = this.to;
    this.count = layers.listed - this.from;
    this.isLarge = this.count >= workspace.division.largeLayer;
    if (this.isLarge) {
      const bits = workspace.bits.frontier.fill(0);
      for (let index = this.from; index < layers.listed; index++) setBit(bits, layers.list[index]);
      layers.listed = this.from;
      layers.skip(this.layer, this.count);
    }
    this.to = layers.listed;
  }

  /** Moves on to the `total` positions that a pass has left as bits. */
  takeBits(total: number): void {
    // A total is a float. If one were stored here, V8 would throw away the code that uses these objects.
    const count = total | 0;
    const { layers, workspace } = this;
    this.layer++;
    this.from = this.to;
    this.count = count;
    this.isLarge = count >= workspace.division.largeLayer;
    if (this.isLarge) layers.skip(this.layer, count);
    else layers.pushBits(workspace.bits.frontier);
    this.to = layers.listed;
  }
}
