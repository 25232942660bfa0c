// Monte Carlo tree search. Every round is kept, in a few numbers, so that the search can be shown as it stood after any.
import type { Progress } from '../core/progress';
import { seededRandom } from '../core/random';
import type { SearchSettings } from './settings';
import type { Role, SearchSpace } from './space';

export type MonteCarloSettings = Pick<SearchSettings, 'rounds' | 'exploration' | 'seed'>;

/** How often a node has been visited, and the sum of those rounds' results. A result is MAX's, from 0 to 1. */
export interface Tally {
  visits: number;
  total: number;
}

export interface MonteCarloNode extends Tally {
  state: number;
  role: Role;
  parent: MonteCarloNode | null;
  /** The move that leads to it. */
  move: number;
  /** By move. A player's are added in the given order, and chance's as they come up. */
  children: (MonteCarloNode | undefined)[];
}

export interface Round {
  /** Where it left the tree. */
  last: MonteCarloNode;
  /** Whether that node was added in this round. If not, it is an end. */
  isNew: boolean;
  /** How many random moves followed, and the end that they came to. Null if play was given up as a draw. */
  length: number;
  end: number | null;
  result: number;
}

/** In a game with cycles, random play that lasts so long counts as a draw. */
export const LONGEST_PLAYOUT = 1000;
/** A result is a whole number of these parts of 1, so that adding results and taking them away rounds nothing. */
const GRAIN = 2 ** 30;
const ROUNDS_BETWEEN_REPORTS = 1024;

/** c √(ln N / n), which favours a move that has been tried little. */
export function bonusOf(visits: number, parentVisits: number, exploration: number): number {
  return exploration * Math.sqrt(Math.log(parentVisits) / visits);
}

/** The move with the most visits, and of those the best mean. Null before any has been tried, or if chance moves. */
export function favouriteMove(
  chooser: Role,
  tallies: readonly (Tally | undefined)[],
): number | null {
  if (chooser !== 'max' && chooser !== 'min') return null;
  const sign = chooser === 'max' ? 1 : -1;
  let favourite: number | null = null;
  let best: Tally = { visits: 0, total: 0 };
  for (const [move, tally] of tallies.entries()) {
    if (!tally || (tally.visits - best.visits || sign * (tally.total - best.total)) <= 0) continue;
    favourite = move;
    best = tally;
  }
  return favourite;
}

export class MonteCarloSearch {
  readonly root: MonteCarloNode;
  readonly rounds: Round[] = [];
  private readonly random: () => number;

  constructor(
    readonly space: SearchSpace,
    readonly settings: MonteCarloSettings,
    progress: Progress,
  ) {
    this.random = seededRandom(settings.seed);
    // The generator's first number is nearly 0 for every small seed.
    this.random();
    this.root = this.newNode(space.root, null, 0);
    for (let round = 0; round < settings.rounds; round++) {
      if (round % ROUNDS_BETWEEN_REPORTS === 0) progress('Playing rounds', round, settings.rounds);
      this.rounds.push(this.playRound());
    }
  }

  /** An end's value, from 0 to 1. */
  scaled(value: number): number {
    const [least, most] = this.space.range;
    if (most === least) return 0.5;
    return Math.round(((value - least) / (most - least)) * GRAIN) / GRAIN;
  }

  private newNode(state: number, parent: MonteCarloNode | null, move: number): MonteCarloNode {
    return { state, role: this.space.role(state), parent, move, children: [], visits: 0, total: 0 };
  }

  private playRound(): Round {
    let last = this.root;
    let isNew = false;
    while (!isNew && last.role !== 'end') {
      const states = this.space.children(last.state);
      const move = this.select(last, states.length);
      isNew = last.children[move] === undefined;
      last = last.children[move] ??= this.newNode(states[move], last, move);
    }
    const round = this.playOut(last, isNew);
    for (let node: MonteCarloNode | null = last; node; node = node.parent) {
      node.visits++;
      node.total += round.result;
    }
    return round;
  }

  /** A move that has not been tried or, failing that, the first with the highest bound. */
  private select({ state, role, children, visits }: MonteCarloNode, moves: number): number {
    if (role === 'chance') return this.drawChance(state);
    if (children.length < moves) return children.length;
    let chosen = 0;
    let highest = -Infinity;
    for (const child of children) {
      if (!child) continue;
      const forMax = child.total / child.visits;
      const mean = role === 'max' ? forMax : 1 - forMax;
      const bonus = bonusOf(child.visits, visits, this.settings.exploration);
      if (mean + bonus <= highest) continue;
      chosen = child.move;
      highest = mean + bonus;
    }
    return chosen;
  }

  private drawChance(state: number): number {
    const chances = this.space.chances(state);
    let left = this.random();
    const move = chances.findIndex((chance) => (left -= chance.valueOf()) < 0);
    return move < 0 ? chances.length - 1 : move;
  }

  private playOut(last: MonteCarloNode, isNew: boolean): Round {
    const { space } = this;
    let { state, role } = last;
    let length = 0;
    for (; role !== 'end'; length++) {
      if (space.hasCycles && length === LONGEST_PLAYOUT)
        return { last, isNew, length, end: null, result: 0.5 };
      const states = space.children(state);
      const move =
        role === 'chance' ? this.drawChance(state) : Math.floor(this.random() * states.length);
      state = states[move];
      role = space.role(state);
    }
    const result = this.scaled(space.valueAt(state).amount.valueOf());
    return { last, isNew, length, end: state, result };
  }
}
