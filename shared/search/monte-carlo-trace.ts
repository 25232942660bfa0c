// Monte Carlo tree search as steps: four to a round.
import { formatCount, pluralise } from '../core/text';
import {
  bonusOf,
  favouriteMove,
  type MonteCarloNode,
  type MonteCarloSearch,
  type Round,
  type Tally,
} from './monte-carlo';
import type { Outline } from './space';
import type { Moment, NodeMarks, Trace } from './trace';

export const PHASES = ['select', 'expand', 'simulate', 'back-up'] as const;

/** A sentence gives the reasons for so many moves of a descent: as a rule, one of MAX's and one of MIN's. */
const MOVES_EXPLAINED = 2;

export function showMean(mean: number): string {
  return mean.toFixed(2);
}

function pathTo(last: MonteCarloNode): MonteCarloNode[] {
  const path: MonteCarloNode[] = [];
  for (let node: MonteCarloNode | null = last; node; node = node.parent) path.push(node);
  return path.reverse();
}

export class MonteCarloTrace implements Trace {
  readonly lastStep: number;
  /** The search's nodes that are drawn. */
  private readonly drawn = new Map<MonteCarloNode, Outline>();
  /** The tallies after so many rounds. Going to another step adds or takes away the rounds between. */
  private readonly tallies = new Map<MonteCarloNode, Tally>();
  private counted = 0;

  constructor(
    readonly search: MonteCarloSearch,
    private readonly outline: Outline,
  ) {
    this.lastStep = PHASES.length * search.rounds.length;
    this.drawn.set(search.root, outline);
    for (const [node, { children }] of this.drawn)
      for (const child of node.children)
        if (child && child.move < children.length) this.drawn.set(child, children[child.move]);
    // The first moves are counted even if they are not drawn, for the sake of its choice and its sentences.
    const counted = [...this.drawn.keys()];
    let level = [search.root];
    for (let depth = 0; depth < MOVES_EXPLAINED; depth++) {
      level = level.flatMap(({ children }) => children.flatMap((child) => child ?? []));
      for (const node of level) counted.push(node);
    }
    for (const node of counted) this.tallies.set(node, { visits: 0, total: 0 });
  }

  at(step: number): Moment {
    const finished = Math.floor(step / PHASES.length);
    this.countUpTo(finished);
    if (step === 0) {
      const sentence = 'No round has been played yet.';
      return { kind: 'start', sentence, node: this.outline.id, marks: new Map() };
    }
    const number = Math.ceil(step / PHASES.length);
    const kind = PHASES[(step - 1) % PHASES.length];
    const round = this.search.rounds[number - 1];
    const path = pathTo(round.last);
    if (kind === 'select' && round.isNew) path.pop();
    const sentences = {
      select: () => this.selecting(path),
      expand: () => this.expanding(round),
      simulate: () => this.simulating(round),
      'back-up': () => this.backingUp(round, path),
    };
    const drawnPath = path.flatMap((node) => this.drawn.get(node) ?? []);
    return {
      kind,
      sentence: `Round ${formatCount(number)}. ${sentences[kind]()}`,
      node: drawnPath[kind === 'back-up' ? 0 : drawnPath.length - 1].id,
      marks: this.marks(new Set(path)),
    };
  }

  everyMark(): Map<number, NodeMarks> {
    return this.at(this.lastStep).marks;
  }

  /** The tallies of the root's moves after a step, by move. A move that is never tried is left off the end. */
  rootTalliesAt(step: number): Tally[] {
    this.countUpTo(Math.floor(step / PHASES.length));
    return Array.from(this.search.root.children, (child) => ({
      visits: 0,
      total: 0,
      ...(child && this.tallies.get(child)),
    }));
  }

  private countUpTo(rounds: number): void {
    while (this.counted < rounds) this.count(this.search.rounds[this.counted++], 1);
    while (this.counted > rounds) this.count(this.search.rounds[--this.counted], -1);
  }

  private count({ last, result }: Round, times: number): void {
    for (let node: MonteCarloNode | null = last; node; node = node.parent) {
      const tally = this.tallies.get(node);
      if (!tally) continue;
      tally.visits += times;
      tally.total += times * result;
    }
  }

  private favouriteAt({ role, children }: MonteCarloNode): number | null {
    return favouriteMove(
      role,
      children.map((child) => child && this.tallies.get(child)),
    );
  }

  private marks(path: ReadonlySet<MonteCarloNode>): Map<number, NodeMarks> {
    const { root } = this.search;
    const favourite = this.favouriteAt(root);
    const marks = new Map<number, NodeMarks>();
    for (const [node, { id }] of this.drawn) {
      const { visits, total } = this.tallyOf(node);
      if (visits === 0 && !path.has(node)) continue;
      marks.set(id, {
        status: path.has(node) ? 'open' : 'done',
        value: visits === 0 ? '' : showMean(total / visits),
        visits,
        isChosen: node.parent === root && node.move === favourite,
      });
    }
    return marks;
  }

  private nameOf(node: MonteCarloNode): string {
    return (
      this.drawn.get(node)?.name ?? `a node ${pluralise(pathTo(node).length - 1, 'move')} down`
    );
  }

  private moveTo({ parent, move }: MonteCarloNode): string {
    return parent ? this.search.space.moveName(parent.state, move) : '';
  }

  private tallyOf(node: MonteCarloNode): Tally {
    return this.tallies.get(node) ?? { visits: 0, total: 0 };
  }

  /** The mean is MAX's, as on the nodes, so MIN's highest bound is told as the lowest mean − bonus. */
  private whyTaken(parent: MonteCarloNode, child: MonteCarloNode): string {
    const move = this.moveTo(child);
    if (parent.role === 'chance') return `Chance draws ${move}.`;
    const { visits, total } = this.tallyOf(child);
    const { exploration } = this.search.settings;
    const mean = showMean(total / visits);
    const bonus = showMean(bonusOf(visits, this.tallyOf(parent).visits, exploration));
    return parent.role === 'max'
      ? `MAX picks ${move}: highest mean + bonus, ${mean} + ${bonus}.`
      : `MIN wants a low mean, so picks ${move}: lowest mean − bonus, ${mean} − ${bonus}.`;
  }

  private selecting(path: readonly MonteCarloNode[]): string {
    const last = path[path.length - 1];
    const why = last.role === 'end' ? 'is an end' : 'has an untried move';
    if (path.length === 1) return `Select: ${this.nameOf(last)} ${why}.`;
    const explained = path.slice(1, 1 + MOVES_EXPLAINED);
    const reasons = explained.map((child, depth) => this.whyTaken(path[depth], child));
    const stop = explained.includes(last) ? 'That node' : 'It goes on to a node that';
    return `Select: ${reasons.join(' ')} ${stop} ${why}.`;
  }

  private expanding({ last, isNew }: Round): string {
    if (!isNew) return 'Expand: an end has no move to add.';
    const unseen = this.drawn.has(last) ? '' : ', below what is drawn';
    return `Expand: the move ${this.moveTo(last)} is added to the tree${unseen}.`;
  }

  private simulating({ last, length, end, result }: Round): string {
    const { space } = this.search;
    const from = `Play on from ${this.nameOf(last)}`;
    const moves = pluralise(length, 'random move');
    const counts = `${showMean(result)}, where MAX’s worst end is 0 and best is 1`;
    if (end === null) return `${from}: ${moves} do not end the game, so it counts ${counts}.`;
    const value = `with the value ${space.show(space.valueAt(end))}. That counts ${counts}.`;
    if (length === 0) return `Play on: the game is already over, ${value}`;
    return `${from}: after ${moves} the game ends, ${value}`;
  }

  private backingUp({ result }: Round, path: readonly MonteCarloNode[]): string {
    const { root, space } = this.search;
    const favourite = this.favouriteAt(root);
    const each =
      path.length === 1 ? this.nameOf(root) : `each of the ${path.length} nodes on the way`;
    const news = `Back up: ${each} gains a visit, and ${showMean(result)} goes into its mean.`;
    if (favourite === null) return news;
    return `${news} The most visited move is ${space.moveName(root.state, favourite)}.`;
  }
}
