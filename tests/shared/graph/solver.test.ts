import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchCertain } from '../../../shared/graph/analysis/certain';
import { finitePlay, hasCycle } from '../../../shared/graph/analysis/finite';
import { pathways } from '../../../shared/graph/analysis/pathways';
import { outcomeAt } from '../../../shared/graph/solver/solve';
import { trapDepthAt, trapIndex } from '../../../shared/graph/analysis/trap-index';
import { deepestTraps, trapAt } from '../../../shared/graph/analysis/traps';
import { anyGraph, graphGame } from '../../support/games';
import { everyLine, forMover, naiveSolve } from '../../support/naive';
import { distanceAt } from '../../../shared/graph/analysis/margins';

const forAnyGraph = (check) =>
  fc.assert(
    fc.property(anyGraph, (solution) => check(solution, naiveSolve(solution.game))),
    { numRuns: 600 },
  );
const loops = (line) => new Set(line).size < line.length;

test('outcomes and distances agree with a naive solver', () => {
  forAnyGraph((solution, { graph, value }) => {
    for (const position of graph.keys()) {
      const found = {
        outcome: outcomeAt(solution, position),
        distance: distanceAt(solution, position),
      };
      expect(found).toEqual(value(position));
    }
  });
});

test('a win is certain exactly when every line ends with the same winner', () => {
  forAnyGraph((solution, { graph }) => {
    const { game } = solution;
    const result = (line) =>
      loops(line)
        ? 'draw'
        : line
            .slice(1)
            .reduceRight(
              (outcome, to, i) => forMover(game, line[i], to, outcome),
              game.ending(line.at(-1)),
            );
    for (const position of graph.keys()) {
      const results = new Set(everyLine(graph, position).map(result));
      expect(finitePlay(solution).isCertain(position)).toBe(
        results.size === 1 && !results.has('draw'),
      );
    }
  });
});

test('looking at one position gives what a pass over the whole game gives', () => {
  forAnyGraph((solution, { graph }) => {
    const search = { certain: new Set(), movesLeft: Infinity };
    for (const position of graph.keys()) {
      const certain = finitePlay(solution).isCertain(position);
      expect(searchCertain(solution, position, search)).toBe(certain);
      expect(trapDepthAt(solution, position)).toBe(trapIndex(solution).depth(position));
    }
  });
});

test('pathways are as short and as long as any line', () => {
  forAnyGraph((solution, { graph, value }) => {
    const lines = everyLine(graph, solution.game.start);
    const lengths = lines.filter((line) => !loops(line)).map((line) => line.length);
    const { shortest, longest, bestPlay, longestForcedWin } = pathways(solution);
    expect(hasCycle(solution)).toBe(lines.some(loops));
    expect(shortest.length).toBe(lengths.length > 0 ? Math.min(...lengths) : 0);
    for (const line of [shortest, longest, bestPlay])
      if (line.length > 0) expect(lines).toContainEqual(line);
    if (lines.some(loops)) expect(loops(longest)).toBe(true);
    else expect(longest.length).toBe(Math.max(...lengths));

    const { distance } = value(solution.game.start);
    expect(bestPlay.map((each) => value(each).distance)).toEqual(
      bestPlay.map((_, step) => (distance === null ? null : distance - step)),
    );
    const farthest = Math.max(...[...graph.keys()].map((each) => value(each).distance ?? -1));
    expect(longestForcedWin.length).toBe(farthest + 1);
  });
});

test('traps have the depth, moves and set-up that their definition gives', () => {
  forAnyGraph((solution, { graph, value }) => {
    const result = (from, to) => forMover(solution.game, from, to, value(to).outcome);
    const falls = (from) => graph.get(from).filter((to) => result(from, to) === 'loss');
    const expected = [...graph.keys()].filter(
      (each) => value(each).outcome !== 'loss' && falls(each).length > 0,
    );
    const traps = deepestTraps(solution, Infinity).map((position) => trapAt(solution, position));
    expect(new Set(traps.map(({ position }) => position))).toEqual(new Set(expected));
    expect(traps.map(({ depth }) => depth)).toEqual(
      traps.map(({ depth }) => depth).sort((a, b) => b - a),
    );

    const isSound = (line) =>
      line.slice(1).every((to, i) => result(line[i], to) === value(line[i]).outcome);
    for (const { position, depth, trapMoves, escapes, setUp, punishment } of traps) {
      expect(new Set(trapMoves)).toEqual(new Set(falls(position)));
      expect(trapMoves.length + escapes.length).toBe(graph.get(position).length);
      expect(depth).toBe(Math.max(...trapMoves.map((to) => value(to).distance)));
      expect(punishment).toHaveLength(depth + 1);
      const ways = everyLine(graph, solution.game.start)
        .map((line) => line.slice(0, line.indexOf(position) + 1))
        .filter((line) => line.length > 0 && isSound(line));
      expect(setUp.length).toBe(ways.length > 0 ? Math.min(...ways.map((line) => line.length)) : 0);
      if (ways.length > 0) expect(ways).toContainEqual(setUp);
    }
  });
});

test('no count overflows: 70,000 moves deep, and 300 moves wide', () => {
  const chain = graphGame(
    Array.from({ length: 70_001 }, (_, i) => ({ moves: i < 70_000 ? [i + 1] : [] })),
  );
  expect(distanceAt(chain, chain.game.start)).toBe(70_000);
  expect(pathways(chain).longest).toHaveLength(70_001);
  expect(pathways(chain).shortest).toHaveLength(70_001);

  const ends = Array.from({ length: 300 }, (_, i) => ({
    moves: [],
    ending: i < 299 ? 'win' : 'draw',
  }));
  const fan = graphGame([{ moves: ends.map((_, i) => i + 1) }, ...ends]);
  expect(outcomeAt(fan, fan.game.start)).toBe('draw');
});
