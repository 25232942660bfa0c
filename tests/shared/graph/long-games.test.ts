import { expect, test } from 'vitest';
import { rankPositions } from '../../../shared/graph/analysis/ranking';
import { trapIndex } from '../../../shared/graph/analysis/trap-index';
import { deepestTraps } from '../../../shared/graph/analysis/traps';
import { graphService } from '../../../shared/graph/service';
import { fromFile, opened } from '../../support/own';

const { queries } = graphService;
const bricks = (heap) => opened({ game: 'bricks', rules: { heap } });
const bestPlay = (open, params) =>
  queries.line(open, { request: { kind: 'bestPlay' }, index: 0, ...params });

test('a heap of a million has its pathways and traps', () => {
  const open = bricks(1_000_000);
  const pathways = Object.values(queries.pathways(open, { limit: 5 }));
  expect(pathways.map(({ moves }) => moves)).toEqual([500_000, 1_000_000, 666_667, 666_667]);
  const { total, rows } = queries.traps(open, { limit: 2 });
  expect(total).toBe(666_666);
  expect(rows.map(({ solved }) => solved.position)).toEqual(['1000000', '999998']);
});

test('ties are counted exactly, except far beyond reach in a reply that comes in pages', () => {
  const open = bricks(600);
  expect(bestPlay(open, {})).toMatchObject({ ties: String(2n ** 200n), tiesCapped: undefined });
  expect(bestPlay(open, { limit: 5 })).toMatchObject({
    ties: String(10n ** 30n),
    tiesCapped: true,
  });
  expect(bestPlay(bricks(30), { limit: 5 })).toMatchObject({ ties: '1024', tiesCapped: undefined });
  const lastMoves = (index) => bestPlay(open, { index }).pathway.positions.at(-2).position;
  expect([0, 1].map(lastMoves).sort()).toEqual(['1', '2']);
});

test('the deepest of very many equally deep traps are those that rank first', async () => {
  const rows = Array.from({ length: 10_000 }, (_, n) => `start,t${n}\nt${n},end\nt${n},last`);
  const { solution } = await fromFile('fan.csv', ['from,to', ...rows, 'last,end'].join('\n'));
  const traps = [...solution.order.all].filter((each) => trapIndex(solution).depth(each) !== null);
  expect(traps).toHaveLength(10_000);
  expect(deepestTraps(solution, 7)).toEqual(rankPositions(solution, traps).slice(0, 7));
});
