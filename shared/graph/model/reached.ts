import { copyList, ListBuilder, longestList } from '../../core/lists';
import { TripleIndex } from '../../core/triple-index';
import type { Progress } from '../../core/progress';
import { recode, type Game } from './game';

// Where play reaches few of a game's numbers, those few are listed and numbered afresh.

/** The most that a search may find. */
export interface SearchBudget {
  positions: number;
  moves: number;
}

/** All that the start reaches, with its moves between the new numbers. */
export interface Listed {
  /** Each position's old number, and its moves left. One that is added later counts as never reached. */
  index: TripleIndex;
  moveCount: number;
  graph: Pick<Game, 'size' | 'bufferSize' | 'successors'>;
}

/** A search that has passed its budget. */
export interface Overrun {
  passed: keyof SearchBudget;
  /** Under a limit on moves: the longest play that it had searched in full. */
  depth: number;
}

/** A breadth-first search. With no limit on moves, `movesLeft` is null, and every position is listed with 0. */
export function listReached(
  game: Game,
  movesLeft: number | null,
  budget: SearchBudget,
  progress: Progress,
): Listed | Overrun {
  const index = new TripleIndex();
  const builder = new ListBuilder();
  const buffer = new Uint32Array(game.bufferSize);
  let moveCount = 0;
  index.add(game.start, movesLeft ?? 0);
  for (let number = 0; number < index.size; number++) {
    if (number % 1024 === 0) progress('Listing positions', index.size, null);
    const left = index.secondOf(number);
    const isCutShort = movesLeft !== null && left === 0;
    const count = isCutShort ? 0 : game.successors(index.firstOf(number), buffer);
    for (let i = 0; i < count; i++) builder.push(index.add(buffer[i], Math.max(0, left - 1)));
    builder.endList();
    moveCount += count;
    if (index.size > budget.positions || moveCount > budget.moves) {
      const passed = index.size > budget.positions ? 'positions' : 'moves';
      return { passed, depth: (movesLeft ?? 0) - left };
    }
  }
  const moves = builder.finish();
  const graph: Listed['graph'] = {
    size: index.size,
    bufferSize: longestList(moves),
    successors: (number, out) => copyList(moves, number, out),
  };
  return { index, moveCount, graph };
}

/** A game with no limit on moves, under the numbers of its list. */
export function listedGame(game: Game, { index, graph }: Listed): Game {
  const numberOf = (position: number): number => index.add(position);
  return { ...recode(game, numberOf, (number) => index.firstOf(number)), ...graph };
}
